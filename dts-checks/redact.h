#pragma once

#include "dts-checks/layout.h"

namespace pmucheck::dt {

// A new tree with only what the rules read: CPUs, PMUs, and who has which interrupt. Names and
// compatibles that pmucheck does not know are replaced.
struct RedactedTree {
  explicit RedactedTree(const Layout& layout);

  std::string blob;
  std::map<const Node*, std::string> paths;  // in the new tree
};

}  // namespace pmucheck::dt
