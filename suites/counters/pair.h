#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// An event that has no known count, with and without what should provoke it.
struct Pair : Topic {
  struct Params : SpinParams {
    // With these the workload follows a ring of pointers. Without them it branches on data.
    Field<size_t> stride = optional("stride");
    Field<size_t> calm_links = optional("calm-links");
    Field<size_t> links = optional("links");
    Field<size_t> links_on_64_bit = optional("links-on-64-bit");
  };
  struct Limits : Fields {
    Field<double> ratio = required("ratio");
    Field<double> least_per_round = required("least-per-round");
  };
  struct Seen : Fields {
    Field<Readings> calm = safe("calm");
    Field<Readings> provoked = safe("provoked");
  };
};

}  // namespace pmucheck
