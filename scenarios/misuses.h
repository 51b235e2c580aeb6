#pragma once

#include <cstdint>
#include <string_view>

namespace pmucheck::scenario {

// Calls that the kernel must refuse, whatever has happened before, and that must change nothing.
// Snapshots store the number, so add only at the end.
enum class Misuse : uint8_t {
  short_read,
  own_ring,
  leave_mapped_ring,
  other_ring_size,
  private_ring,
  pause_without_ring,
  bad_filter,
  huge_period,
  member_of_member,
  bad_fields,
};

inline constexpr std::string_view kMisuseSentences[] = {
    "read {subject} into a buffer that is one byte short",
    "send the records of {subject} to itself",
    "send the records of {subject} nowhere, while its own ring is mapped",
    "map the ring of {subject} with another size",
    "map a private ring for {subject}",
    "pause the ring that {subject} does not have",
    "give {subject} a filter that does not parse",
    "set the period of {subject} to 2^63",
    "open an event whose leader is the member {subject}",
    "open events like {subject}, each with one invalid field",
};

}  // namespace pmucheck::scenario
