#pragma once

#include "suites/method.h"

// For checks that are a table of small experiments, each with one number as its outcome.
namespace pmucheck {

struct Cases : Topic {
  struct Params : Parameters {
    Field<std::string> scratch = field("scratch");
    Field<std::string> probe_event = field("probe-event");
    Field<std::string> cgroup = field("cgroup");
    Field<bool> is_32_bit_on_64 = safe("is-32-bit-on-64");
    // By the names in cases.cpp.
    Family<bool> is_harmless = safe("is-harmless/*");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Family<int64_t> outcome = safe("outcome/*");
  };
};

// A number, or a negative errno. Nothing where this machine does not allow the experiment.
using CaseResult = std::optional<int64_t>;

struct Case {
  const char* what;  // the outcome, in words. The evidence is stored under this
  int64_t truth;
  CaseResult (*run)(ProbeOf<Cases>&);
  const char* expectation;
  const char* since = "3.10";
};

void run_cases(std::span<const Case> cases, ProbeOf<Cases>& probe);
void judge_cases(std::span<const Case> cases, const InputOf<Cases>& input, Verdict& verdict);

// The probe and the judge of a table, for its Measurement.
template <const auto& Table>
void probe_table(ProbeOf<Cases>& probe) {
  run_cases(Table, probe);
}
template <const auto& Table>
void judge_table(const InputOf<Cases>& input, Verdict& verdict) {
  judge_cases(Table, input, verdict);
}

}  // namespace pmucheck
