#pragma once

#include <cstdint>
#include <string>

namespace pmucheck {

// The bytes of these values, one after another.
template <class... Values>
std::string packed(Values... values) {
  return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

inline std::string packed_record(uint32_t type, const std::string& body) {
  return packed(type, uint16_t{0}, static_cast<uint16_t>(8 + body.size())) + body;
}

}  // namespace pmucheck
