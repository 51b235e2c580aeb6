#include "suites/breakpoints/traps.h"

#include <linux/hw_breakpoint.h>

#include "kernels/workloads.h"
#include "suites/probe_context.h"

namespace pmucheck {
namespace {

// Far enough apart that no core's watchpoint granule holds two.
struct alignas(64) WatchedWord {
  uint32_t value;
};
WatchedWord watched[kTargetCount];

}  // namespace

Trap trap_of(const std::string& kind, size_t index) {
#ifdef __arm__
  constexpr uint64_t kThumbBit = 1;
  if (kind == "thumb")
    return {breakpoint_attr(HW_BREAKPOINT_X, address_of(pmucheck_thumb_target) & ~kThumbBit,
                            HW_BREAKPOINT_LEN_2),
            pmucheck_thumb_target};
#endif
  if (kind == "execute") {
    char* target = reinterpret_cast<char*>(pmucheck_targets) + index * kTargetSize;
    return {breakpoint_attr(HW_BREAKPOINT_X, address_of(target), pmucheck_breakpoint_length),
            reinterpret_cast<void (*)()>(target)};
  }
  uint32_t* word = &watched[index].value;
  // A store that faults the page in could be counted when it is retried.
  pmucheck_write_word(word);
  const uint32_t accesses = (kind == "write" ? 0U : uint32_t{HW_BREAKPOINT_R}) |
                            (kind == "read" ? 0U : uint32_t{HW_BREAKPOINT_W});
  return {breakpoint_attr(accesses, address_of(word), HW_BREAKPOINT_LEN_4), [word] {
            pmucheck_read_word(word);
            pmucheck_write_word(word);
          }};
}

}  // namespace pmucheck
