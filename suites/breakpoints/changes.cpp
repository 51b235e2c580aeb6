// Moves a breakpoint that is disabled, enables it, and hits the new address. Then gives others
// attributes that are invalid, and hits their old address. Each is hit only once.
//
// A call that fails changes nothing, and a move holds whether or not the breakpoint is enabled.
//
// It breaks in modify_user_hw_breakpoint_check.

#include "suites/breakpoints/changes.h"

#include <linux/hw_breakpoint.h>

#include "suites/breakpoints/traps.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

struct BadChange {
  const char* name;
  void (*spoil)(perf_event_attr&);
};

const BadChange kBadChanges[] = {
    {"an odd address", [](perf_event_attr& attr) { attr.bp_addr |= 1; }},
    {"a length of 0", [](perf_event_attr& attr) { attr.bp_len = 0; }},
    {"no type", [](perf_event_attr& attr) { attr.bp_type = HW_BREAKPOINT_EMPTY; }},
    {"another field", [](perf_event_attr& attr) { attr.exclude_hv = 0; }}};

int64_t count_after_hit(const PerfEvent& event, const Trap& trap) {
  event.enable();
  trap.hit();
  return event.read().count;
}

void probe_changed_trap(ProbeOf<ChangedTrap>& probe) {
  const Trap before = trap_of("execute", 0);
  const Trap after = trap_of("execute", 1);
  {
    const PerfEvent event = probe.open(before.attr, kThisTask);
    probe.control(event, PERF_EVENT_IOC_MODIFY_ATTRIBUTES, reinterpret_cast<uintptr_t>(&after.attr),
                  "PERF_EVENT_IOC_MODIFY_ATTRIBUTES");
    probe.seen.at_new_address = count_after_hit(event, after);
  }
  for (const BadChange& change : kBadChanges) {
    const PerfEvent event = probe.open(before.attr, kThisTask);
    perf_event_attr attr = after.attr;
    change.spoil(attr);
    if (event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &attr) != 0)
      probe.seen.after_refusal[change.name] = count_after_hit(event, before);
  }
}

void judge_changed_trap(const InputOf<ChangedTrap>& input, Verdict& verdict) {
  verdict.expect_equal("moved-while-disabled",
                       "the count of one hit, where the breakpoint was moved while disabled,",
                       input.seen.at_new_address(), 1);
  for (const std::string& name : input.seen.after_refusal.names())
    verdict.expect_equal("refusal-changes-nothing",
                         format_text("the count of one hit, after a refused move with {},", name),
                         input.seen.after_refusal[name](), 1);
  verdict.pass_if_clean("a disabled breakpoint moves, and a refused move changes nothing");
}
const Measurement kChangedTrap("breakpoint-changes", probe_changed_trap, judge_changed_trap);

}  // namespace
}  // namespace pmucheck
