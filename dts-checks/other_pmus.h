#pragma once

#include "dts-checks/layout.h"

namespace pmucheck::dt {

struct OtherPmuNode {
  const Node* node;
  const OtherPmu* kind;
};
// The enabled nodes of PMUs that are no core's own.
std::vector<OtherPmuNode> all_other_pmu_nodes(const Layout& layout);

}  // namespace pmucheck::dt
