#pragma once

#include <vector>

#include "formats/byte_reader.h"

namespace pmucheck {

// The address of each sampled instruction in a buffer of Arm's Statistical Profiling Extension,
// without its top byte. A packet that the buffer's end has cut is left out.
std::vector<uint64_t> spe_instruction_addresses(std::string_view bytes);

}  // namespace pmucheck
