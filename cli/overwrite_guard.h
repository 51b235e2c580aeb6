#pragma once

#include "cli/options.h"

namespace pmucheck {

// The files that the command will replace.
Strings output_paths(const Options& options);

// Whether a file that starts so is the JSON of compare or of matrix.
bool is_overview(std::string_view head);

// A slip of the hand, or a shell's *, must not replace a user's file with a report. An output may
// replace something that pmucheck reads only if that same option writes such files.
// Throws InputError.
void refuse_to_overwrite_inputs(const Options& options);

}  // namespace pmucheck
