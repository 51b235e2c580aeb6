#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pmucheck {

// Bytes that are not what their format says. Callers add the file's name, or make it a finding.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Reads little-endian fields from the front of a buffer, and never past its end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  size_t left() const { return rest_.size(); }

  std::string_view bytes(uint64_t count) {
    if (count > rest_.size()) throw FormatError("a field reaches past the end of its record");
    const std::string_view taken = rest_.substr(0, static_cast<size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  uint64_t unsigned_field(size_t size) {
    const std::string_view field = bytes(size);
    uint64_t value = 0;
    for (size_t i = size; i-- > 0;) value = value << 8 | static_cast<unsigned char>(field[i]);
    return value;
  }

  uint16_t u16() { return static_cast<uint16_t>(unsigned_field(2)); }
  uint32_t u32() { return static_cast<uint32_t>(unsigned_field(4)); }
  // In one load, since a recording has a hundred million. pmucheck runs only little-endian.
  uint64_t u64() {
    uint64_t value = 0;
    std::memcpy(&value, bytes(sizeof value).data(), sizeof value);
    return value;
  }

  // The rest of the buffer, as a string that is padded with zeros.
  std::string padded_string() {
    const std::string_view field = bytes(left());
    const size_t end = field.find('\0');
    if (end == std::string_view::npos) throw FormatError("a string has no terminator");
    return std::string(field.substr(0, end));
  }

 private:
  std::string_view rest_;
};

}  // namespace pmucheck
