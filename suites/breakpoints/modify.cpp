// Hits a breakpoint, moves it with PERF_EVENT_IOC_MODIFY_ATTRIBUTES, and then hits the old address
// and the new one.
//
// After the move only the new address may count, in the task and in each child that has inherited
// the event.
//
// It breaks where the kernel leaves the old address in a debug register, or does not pass the
// change on to the children.

#include "suites/breakpoints/modify.h"

#include "suites/breakpoints/traps.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_moved_trap(ProbeOf<MovedTrap>& probe) {
  const int64_t hits = probe.params.hits();
  const bool in_child = probe.params.in_child.value_or(false);
  Trap before = trap_of("execute", 0);
  Trap after = trap_of("execute", 1);
  before.attr.inherit = after.attr.inherit = in_child;
  const PerfEvent event = probe.open(before.attr, kThisTask);
  // Without this, the scheduler may let parent and child trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  // The old address twice, and then the new.
  int round = 0;
  const auto hit_next = [&] {
    const Trap& trap = round++ < 2 ? before : after;
    for (int64_t hit = 0; hit < hits; ++hit) trap.hit();
  };
  std::optional<ControlledChild> child;
  if (in_child) child.emplace(hit_next);
  const auto count_next = [&] {
    child ? child->act() : hit_next();
    return event.read().count;
  };
  event.enable();
  const int64_t first = count_next();
  after.attr.disabled = 0;
  if (const int error = event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &after.attr))
    probe.refuse(error, "PERF_EVENT_IOC_MODIFY_ATTRIBUTES");
  probe.seen.counts = {first, count_next(), count_next()};
}

void judge_moved_trap(const InputOf<MovedTrap>& input, Verdict& verdict) {
  const auto [old_before, old_after, new_after] = input.seen.counts();
  const int64_t hits = input.params.hits();
  verdict.expect("only-new-address-counts",
                 old_before == hits && old_after == hits && new_after == 2 * hits,
                 format_text("after {} hits each at the old address, the old again and the new, "
                             "the count was {}, {} and {}",
                             hits, old_before, old_after, new_after));
  verdict.pass_if_clean("after the move only the new address counts");
}
const Measurement kMovedTrap("breakpoint-modify", probe_moved_trap, judge_moved_trap);

}  // namespace
}  // namespace pmucheck
