#pragma once

#include "suites/judge_input.h"
#include "suites/samples/hot_functions.h"
#include "suites/sampling.h"

namespace pmucheck {

// Samples for which the hardware itself notes the place.
struct PreciseParams : NamedEvent {
  Field<int64_t> period = required("period");
  Field<size_t> samples = required("samples");
};

struct SeenPrecise : SeenRing {
  Field<int> open_error = safe("errno");
  Field<HotFunctions> hot = safe("hot");
  Field<unsigned> precise_ip = safe("precise-ip");  // the level that opened
};

struct Precise : Topic {
  struct Params : PreciseParams {
    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Seen = SeenPrecise;
};

struct BranchRecords : Topic {
  using Params = PreciseParams;
  using Seen = SeenPrecise;
};

// Arm's Statistical Profiling Extension, which is a PMU of its own.
struct Spe : Topic {
  struct Params : Parameters {
    Field<int64_t> period = required("period");
    Field<int> passes = required("passes");
    Field<uint32_t> type = safe("type");  // absent where the kernel has no such PMU

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : Fields {
    Field<HotFunctions> hot = safe("hot");
    Field<std::string> packets = field("packets");
  };
};

// The workload spends nearly all its time in the hot functions, so half is far too little.
bool judge_places(const std::vector<uint64_t>& addresses, const HotFunctions& hot,
                  const std::string& noun, Verdict& verdict);
// By sysfs, or by the core's table.
bool core_has_event(const Machine& machine, int cpu, const std::string& name);
void report_not_offered(const std::string& what, std::string because, std::string advice,
                        Verdict& verdict);

}  // namespace pmucheck
