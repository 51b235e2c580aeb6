#pragma once

#include <vector>

#include "formats/byte_reader.h"

namespace pmucheck {

struct TraceField {
  std::string name;
  size_t offset = 0;
  size_t size = 0;
  bool is_signed = false;
  bool is_array = false;
  bool is_dynamic = false;   // __data_loc or __rel_loc: the field says where the data is
  bool is_relative = false;  // __rel_loc
};

// A tracepoint's `format` file, and the decoding of raw samples by it. All throw FormatError.
struct TraceFormat {
  std::string name;
  uint64_t id = 0;
  std::vector<TraceField> fields;

  static TraceFormat parse(std::string_view text);
  const TraceField& field(std::string_view field_name) const;
  int64_t integer(std::string_view raw, std::string_view field_name) const;
  // Element `index` of an array of `count` unsigned integers.
  uint64_t element(std::string_view raw, std::string_view field_name, size_t index,
                   size_t count) const;
  std::string string(std::string_view raw, std::string_view field_name) const;
};

// What a __data_loc points at, as perf reads it: up to its NUL, whatever length it gives.
std::string string_at(std::string_view raw, uint64_t data_loc);

}  // namespace pmucheck
