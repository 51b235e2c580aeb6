#pragma once

#include "suites/samples/profiling.h"

namespace pmucheck {

// Where the samples fall, among three functions that take 60, 30 and 10 percent of the time.
struct Attribution : Topic {
  struct Params : ProfileParams {
    Field<size_t> depth = optional("depth");  // of the calls, for the flame graph
  };
  struct Limits : Fields {
    Field<double> sigmas = required("sigmas");
  };
  using Seen = SeenProfile;
};

// The callers of those samples.
struct Callchain : Topic {
  struct Params : ProfileParams {
    Field<size_t> depth = required("depth");
  };
  using Seen = SeenProfile;
};

}  // namespace pmucheck
