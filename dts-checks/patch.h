#pragma once

#include "dts-checks/source_text.h"

namespace pmucheck::dt {

// Makes the edits in the texts of the source's files, which `files` then holds. The source must
// have been made with `files` as they are. Throws NoSafeEdit.
void edit_source(const Source& source, const Edits& edits, ChangedFiles& files);
// For `patch -p1` in `root`. Throws InputError.
std::string unified_diff(const ChangedFiles& files, const std::string& root);

}  // namespace pmucheck::dt
