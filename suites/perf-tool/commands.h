#pragma once

#include "suites/perf-tool/running.h"

namespace pmucheck {

// A command whose output must have certain words.
struct PerfOutput : Topic {
  struct Params : PerfParams {
    Field<Strings> expect = required("expect");
    Field<Strings> hope = optional("hope");  // their absence is only a warning
  };
  using Seen = SeenPerf;
};

// The count that perf stat prints.
struct PerfStat : Topic {
  struct Params : PerfParams {
    Field<std::string> event = required("event");
  };
  struct Limits : Fields {
    Field<double> least = optional("least");
    Field<double> most = optional("most");
  };
  using Seen = SeenPerf;
};

// The shares that perf report gives the three hot functions.
struct PerfReport : Topic {
  using Params = PerfParams;
  struct Limits : Fields {
    Field<double> sigmas = required("sigmas");
  };
  struct Seen : SeenPerf {
    Field<bool> stripped = safe("stripped");  // pmucheck's own file does not name the functions
  };
};

}  // namespace pmucheck
