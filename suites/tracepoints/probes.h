#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// Known calls of a function that has a kprobe or a uprobe, as `perf probe` would set it.
struct DynamicProbe : Topic {
  struct Params : Parameters {
    Field<std::string> pmu = required("pmu");  // "kprobe" or "uprobe"
    Field<bool> at_return = optional("at-return");
    Field<int64_t> calls = required("calls");
    Field<uint32_t> type = safe("type");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<std::string> obstacle = field("obstacle");
    Field<int64_t> count = safe("count");
  };
};

// Two kprobes on one function, sampled into one ring: at its entry, and some instructions on.
struct ProbeOffset : Topic {
  using Params = DynamicProbe::Params;
  struct Seen : SeenRing {
    Field<int64_t> offset = safe("offset");  // missing where the kernel took none
  };
};

}  // namespace pmucheck
