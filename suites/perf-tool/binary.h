#pragma once

#include "suites/perf-tool/running.h"

namespace pmucheck {

// Whether perf starts.
struct PerfPresent : Topic {
  using Params = PerfParams;
  using Seen = SeenPerf;
};

// What perf says that it was built with.
struct PerfFeatures : Topic {
  struct Params : PerfParams {
    Field<Strings> features = required("features");  // each as "FEATURE=LIBRARY"
  };
  using Seen = SeenPerf;
};

// Each absolute path in the binary that leads to an interpreter or to perf's helpers.
struct PerfPaths : Topic {
  struct Params : Parameters {
    Field<std::string> perf = provided("perf");
  };
  struct Seen : Fields {
    Family<bool> exists = field("exists/*");
  };
};

}  // namespace pmucheck
