#pragma once

#include "core/result.h"

namespace pmucheck {

// Release 1's JSON has subjects, skip kinds, locations and edits only inside its ids and its prose.
// This is the one place that takes them out of there.
void complete_release_1_result(Result& result);
// Releases 1 and 2 stored no weights, and did not mark what a busy machine may have caused.
void complete_unweighed_finding(Finding& finding, Status status_of_check);

}  // namespace pmucheck
