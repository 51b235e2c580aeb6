#pragma once

#include "reports/page.h"

namespace pmucheck {

// The summary of `pmucheck dt` on more than one tree.
void write_many_trees(Page& page, const Run& run, const TextStyle& style);

}  // namespace pmucheck
