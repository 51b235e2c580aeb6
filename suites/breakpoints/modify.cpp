#include "suites/breakpoints/modify.h"

#include "suites/breakpoints/traps.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_moved_trap(BenchOf<MovedTrap>& bench) {
  const int64_t hits = bench.params.hits();
  const Trap before = trap_of("execute", 0);
  Trap after = trap_of("execute", 1);
  const PerfEvent event = bench.open(before.attr, kThisTask);
  const auto count_after = [&](const Trap& trap) {
    for (int64_t hit = 0; hit < hits; ++hit) trap.hit();
    return event.read().count;
  };
  event.enable();
  const int64_t first = count_after(before);
  after.attr.disabled = 0;
  if (const int error = event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &after.attr))
    bench.refuse(error, "PERF_EVENT_IOC_MODIFY_ATTRIBUTES");
  bench.seen.counts = {first, count_after(before), count_after(after)};
}

void judge_moved_trap(const CaseOf<MovedTrap>& given, Verdict& verdict) {
  const auto [old_before, old_after, new_after] = given.seen.counts();
  const int64_t hits = given.params.hits();
  if (old_before != hits || old_after != hits || new_after != 2 * hits)
    verdict.fail("breakpoints.miscounted",
                 format_text("after {} hits each at the old address, the old again and the new, "
                             "the count was {}, {} and {}",
                             hits, old_before, old_after, new_after));
  verdict.pass_if_clean("after the move only the new address counts");
}
const Measurement kMovedTrap("breakpoint-modify", probe_moved_trap, judge_moved_trap);

}  // namespace
}  // namespace pmucheck
