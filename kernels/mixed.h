#pragma once

#include <cstddef>
#include <cstdint>

// One instruction of pmucheck_mixed.
struct MixedInstruction {
  uint32_t offset;
  uint16_t reached;  // times in one call
  uint16_t passed;   // fewer for a conditional instruction of 32-bit ARM
  char text[56];
};

extern "C" {
// Has the kinds of instruction that a kernel must emulate or fix up when it steps over them: calls,
// jumps and returns, and those that read the program counter. Its result depends on those.
size_t pmucheck_mixed(size_t seed);
// The last has no text.
extern const MixedInstruction pmucheck_mixed_instructions[];
}
