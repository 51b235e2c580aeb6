// Opens a watchpoint of each length at each offset in a doubleword, and loads each byte in and
// beside it.
//
// The kernel may refuse a range that the hardware cannot watch. One that it accepts must fire for
// its own bytes and for no others.
//
// It breaks where the kernel turns length and offset into the wrong byte mask.

#include "suites/breakpoints/ranges.h"

#include "suites/breakpoints/traps.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_watched_ranges(ProbeOf<WatchedRanges>& probe) {
  constexpr int64_t kDoubleword = 8;
  alignas(64) static volatile char memory[64];
  memory[0] = 1;
  perf_event_attr attr = trap_of("read-write").attr;
  attr.disabled = 0;
  std::vector<WatchedRanges::Range> ranges;
  for (const int64_t length : {1, 2, 4, 8}) {
    for (int64_t offset = 0; offset < kDoubleword; ++offset) {
      volatile char* first = memory + 2 * kDoubleword + offset;
      attr.bp_addr = address_of(first);
      attr.bp_len = static_cast<uint64_t>(length);
      const auto event = PerfEvent::open(attr, kThisTask);
      WatchedRanges::Range range{offset, length, event ? 0 : event.error()};
      int64_t hits = 0;
      for (int64_t byte = -1; event && byte <= length; ++byte) {
        [[maybe_unused]] const char loaded = first[byte];
        const int64_t before = std::exchange(hits, event->read().count);
        if (hits > before) range.fired |= uint64_t{1} << (byte + 1);
      }
      ranges.push_back(range);
    }
  }
  probe.seen.ranges = ranges;
}

void judge_watched_ranges(const InputOf<WatchedRanges>& input, Verdict& verdict) {
  const std::vector<WatchedRanges::Range> ranges = input.seen.ranges();
  size_t opened = 0;
  for (const WatchedRanges::Range& range : ranges) {
    const std::string which =
        format_text("a watchpoint of length {} at offset {}", range.length, range.offset);
    if (range.offset == 0 && range.length <= 4)
      verdict.expect("aligned-range-opens", range.error == 0,
                     format_text("{} gives {}", which, errno_name(range.error)));
    if (range.offset > 0 && range.offset < 4 && range.length == 1)
      verdict.expect("any-byte-opens", range.error == 0,
                     format_text("{} gives {}", which, errno_name(range.error)));
    if (range.error != 0) continue;
    ++opened;
    const bool crosses_doubleword = range.offset + range.length > 8;
    const uint64_t own_bytes = ((uint64_t{1} << (range.length & 0xf)) - 1) << 1;
    verdict.expect(crosses_doubleword ? "crossing-range-whole" : "own-bytes-fire",
                   (range.fired & own_bytes) == own_bytes,
                   which + " opens, but misses some of its bytes");
    verdict.expect("other-bytes-silent", (range.fired & ~own_bytes) == 0,
                   which + " fires for a byte beside it");
  }
  verdict.pass_if_clean(
      format_text("{} of {} ranges open, and each watches just its bytes", opened, ranges.size()));
}
const Measurement kWatchedRanges("watched-ranges", probe_watched_ranges, judge_watched_ranges);

}  // namespace
}  // namespace pmucheck
