#pragma once

#include "formats/byte_reader.h"

namespace pmucheck {

bool is_gzip(std::string_view bytes);
// The least is the default, since a board does most of the compressing.
enum class Effort : uint8_t { least, most };
std::string gzip(std::string_view bytes, Effort effort = Effort::least);
// Throws FormatError for damaged data, and for data that grows beyond `limit`.
std::string gunzip(std::string_view bytes, size_t limit);
// The same for the gzip or zlib stream that `bytes` starts with, which it takes off.
std::string take_deflated(std::string_view& bytes, size_t limit);
uint32_t checksum(std::string_view bytes, uint32_t so_far = 0);

}  // namespace pmucheck
