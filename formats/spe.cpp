#include "formats/spe.h"

namespace pmucheck {

// The packets are in the Arm Architecture Reference Manual, "Statistical Profiling Extension
// Sample Record Specification".
std::vector<uint64_t> spe_instruction_addresses(std::string_view bytes) {
  constexpr uint8_t kFirstExtension = 0x20;
  constexpr uint8_t kFirstWithPayload = 0x40;
  constexpr uint8_t kInstructionAddress = 0xb0;
  constexpr uint64_t kAddressBits = (uint64_t{1} << 56) - 1;
  std::vector<uint64_t> addresses;
  bool has_high_index = false;
  for (ByteReader in(bytes); in.left() > 0;) {
    const auto header = static_cast<uint8_t>(in.bytes(1)[0]);
    const size_t payload = header < kFirstWithPayload ? 0 : size_t{1} << (header >> 4 & 3);
    if (payload > in.left()) break;
    if (header == kInstructionAddress && !has_high_index)
      addresses.push_back(in.u64() & kAddressBits);
    else
      in.bytes(payload);
    has_high_index = header > kFirstExtension && header < kFirstWithPayload;
  }
  return addresses;
}

}  // namespace pmucheck
