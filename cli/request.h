#pragma once

#include "cli/options.h"
#include "engine/setup.h"

namespace pmucheck {

// Whether the value of --board is a file, and not a shipped board file's name.
bool names_board_file(const std::string& board);
// What the options give replaces what `request` had, but skips add up. Throws InputError.
Request request_from(const Options& options, Request request = Request());
// Plain or gzipped, as the file is. Throws InputError.
std::string read_kconfig(const std::string& path);

}  // namespace pmucheck
