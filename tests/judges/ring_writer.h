#pragma once

#include <linux/perf_event.h>

#include <string>
#include <vector>

namespace pmucheck {

// Lays records out as perf_event_open(2) describes them, in words of 64 bits.
using Words = std::vector<uint64_t>;

inline std::string bytes_of(const Words& words) {
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint64_t)};
}

// Two fields of 32 bits that share a word, as pid and tid do.
constexpr uint64_t halves(uint32_t first, uint32_t second) {
  return uint64_t{second} << 32 | first;
}

// With its terminator, and filled up to a whole word.
inline std::string padded(std::string text) {
  text.resize(text.size() / sizeof(uint64_t) * sizeof(uint64_t) + sizeof(uint64_t));
  return text;
}

inline std::string record(uint32_t type, const std::string& body, uint16_t misc = 0) {
  const perf_event_header header{type, misc, static_cast<uint16_t>(sizeof header + body.size())};
  return std::string(reinterpret_cast<const char*>(&header), sizeof header) + body;
}

inline std::string sample(const Words& fields, uint16_t misc = PERF_RECORD_MISC_USER) {
  return record(PERF_RECORD_SAMPLE, bytes_of(fields), misc);
}

// The time, the id and the stream id, and then `sample_id`.
inline std::string throttle_edge(uint32_t type, const Words& sample_id) {
  return record(type, bytes_of({0, 0, 0}) + bytes_of(sample_id));
}

// The ring with one field overwritten. `word` counts from its start, and a header is one word.
template <class Field>
std::string with_field(std::string ring, size_t word, Field value, size_t byte = 0) {
  return ring.replace(word * sizeof(uint64_t) + byte, sizeof value,
                      reinterpret_cast<const char*>(&value), sizeof value);
}
// The bytes at which a header has `misc`, and a word has its second half.
constexpr size_t kMisc = 4, kSecondHalf = 4;

template <class Make>
std::string each_of(uint64_t count, Make make) {
  std::string ring;
  for (uint64_t index = 0; index < count; ++index) ring += make(index);
  return ring;
}

}  // namespace pmucheck
