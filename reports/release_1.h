#pragma once

#include "core/result.h"

namespace pmucheck {

// Release 1's JSON has subjects, skip kinds, locations and edits only inside its ids and its prose.
// This is the one place that takes them out of there.
void complete_release_1_result(Result& result);
// A target of release 1 names the check in progress only for people: "[3/40] env.perf".
Result pending_in_release_1(const std::string& progress);

}  // namespace pmucheck
