#pragma once

#include "suites/sampling.h"

namespace pmucheck {

// A known number of hits, after one on a neighbouring address.
struct Hits : Topic {
  struct Params : Parameters {
    Field<std::string> kind = required("kind");
    Field<int64_t> hits = required("hits");
    Field<int64_t> period = optional("period");  // with it, the hits are sampled

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : SeenRing {
    Field<uint64_t> address = safe("address");
    Field<int64_t> count = safe("count");
  };
};

// The same, with SIGIO for each overflow.
struct HitSignals : Topic {
  struct Params : Parameters {
    Field<std::string> kind = required("kind");
    Field<int64_t> hits = required("hits");
    Field<int64_t> period = required("period");
  };
  struct Seen : Fields {
    Field<int64_t> count = safe("count");
    Field<int64_t> signals = safe("signals");
  };
};

}  // namespace pmucheck
