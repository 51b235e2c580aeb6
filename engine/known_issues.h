#pragma once

#include "core/result.h"
#include "core/selection.h"
#include "pmu-db/loader/known_issue_lists.h"

namespace pmucheck {

// Excuses the failures that the list expects, with their symptoms and the checks that they block,
// and notes the entries that no longer occur.
void apply_known_issues(const std::vector<KnownIssue>& issues, const Selection& selection,
                        Run& run);

// A list, as YAML, that excuses each root cause of this run where it has occurred.
std::string draft_known_issues(const Run& run);

}  // namespace pmucheck
