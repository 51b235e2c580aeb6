#pragma once

#include <span>

#include "core/verdict.h"
#include "suites/machine.h"

namespace pmucheck {

using EvidenceById = std::map<std::string, Evidence>;

// All that a judge may look at.
struct Case {
  const Machine& machine;
  const Check& check;
  const Job& job;
  const Evidence& seen;
  const EvidenceById& earlier;

  int cpu() const { return job.cpu(); }
  // One of the check's `limits`.
  double limit(const std::string& name) const;
  // The errno with which the kernel ended the probe by refusing an event, or 0. A judge that has
  // nothing to say about it need not ask: reading the missing evidence reports it.
  int refusal() const { return static_cast<int>(seen.number_or("refused", 0)); }
};

struct Judge {
  std::string_view method;
  void (*decide)(const Case&, Verdict&);
  // Adds to the job's params what the probe must know of the machine. Returns why the check does
  // not apply here, or nothing.
  std::string (*prepare)(const Machine&, Job&) = nullptr;
};

std::span<const Judge> env_judges();
std::span<const Judge> dt_judges();
std::span<const Judge> events_judges();
std::span<const Judge> attribute_judges();
std::span<const Judge> accuracy_judges();
std::span<const Judge> counter_judges();
std::span<const Judge> irq_judges();
std::span<const Judge> find_line_judges();
std::span<const Judge> record_judges();
std::span<const Judge> profile_judges();
std::span<const Judge> breakpoints_judges();
std::span<const Judge> tracepoints_judges();
std::span<const Judge> symbols_judges();
std::span<const Judge> perf_tool_judges();

Strings method_names();
const Judge& judge_for(std::string_view method);

// Tells the probe how to open `event`, which is a name of perf's or a raw code, on the job's CPU.
void choose_event(const Machine& machine, Job& job, const std::string& event,
                  const std::string& key = "event");
// A `prepare` for checks whose params name their `event`.
std::string prepare_event(const Machine& machine, Job& job);
// A cluster's first CPU may be one that the driver left out.
void prefer_cpu_with_pmu(const Machine& machine, Job& job);
bool is_denial(int64_t error);
// Undecided, with what it would take to be allowed.
void report_denial(const Machine& machine, Verdict& verdict, int64_t error);
// "CONFIG_A is not set", where the configuration shows it; otherwise "it needs CONFIG_A, CONFIG_B".
std::string blame_kconfig(const Machine& machine, const Strings& symbols);

}  // namespace pmucheck
