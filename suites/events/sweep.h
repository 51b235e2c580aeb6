#pragma once

#include "suites/judge_input.h"

namespace pmucheck {

// An event's smallest counts over a workload's rounds, and over twice as many.
struct SweptCounts {
  int64_t once = 0;
  int64_t twice = 0;

  auto stored() { return std::tie(once, twice); }
};

// Every event of a core's PMU over the whole battery. Each family is by the event's name.
struct Sweep : Topic {
  struct Params : Parameters {
    Field<int> repeats = required("repeats");
    Field<bool> recounts_zeros = safe("recounts-zeros");
    Family<EventCode> code = safe("code/*");
    Family<std::string> unencodable = safe("unencodable/*");  // why

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Limits : PercentLimit {
    Field<double> ratio = required("ratio");
    Field<double> least_per_round = required("least-per-round");
    Field<double> absurd_per_round = required("absurd-per-round");
    Field<double> relation_percent = required("relation-percent");
  };
  struct Seen : Fields {
    Field<Strings> workloads = safe("workloads");
    Field<Numbers> rounds = safe("rounds");
    Family<std::vector<SweptCounts>> counts = safe("counts/*");  // for each workload
    Family<int> open_error = safe("errno/*");                    // EBUSY: it never got a counter
  };
};

void judge_sweep(const InputOf<Sweep>& input, Verdict& verdict);

}  // namespace pmucheck
