// Reads one cycle counter after the same loop in each of its states: never enabled, enabled,
// disabled, enabled again, and reset.
//
// By perf_event_open(2), an event counts only while it is enabled, and a reset clears its count.
//
// It breaks where the driver's start or stop does not reach the hardware, as under some
// hypervisors.

#include "suites/counters/control.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_control(ProbeOf<Control>& probe) {
  const PerfEvent event = probe.open(probe.params.attr());
  const Work spin = probe.params.spinning();
  const auto work_while_disabled = [&] {
    spin();
    return event.read();
  };
  const auto work_while_enabled = [&] {
    event.enable();
    spin();
    event.disable();
    return event.read();
  };
  probe.seen.never_enabled = work_while_disabled();
  probe.seen.enabled = work_while_enabled();
  probe.seen.disabled = work_while_disabled();
  probe.seen.enabled_again = work_while_enabled();
  event.reset();
  probe.seen.reset = work_while_disabled();
}

void judge_control(const InputOf<Control>& input, Verdict& verdict) {
  const Control::Seen& seen = input.seen;
  if (Counts({seen.enabled_again()}).empty()) return report_shared_counter(verdict);

  const int64_t disabled = seen.disabled().count;
  // A round cannot take less than a cycle.
  const auto least = static_cast<int64_t>(input.params.rounds());
  verdict.expect_equal("never-enabled", "the count of an event that was never enabled",
                       seen.never_enabled().count, 0);
  verdict.expect(
      "stops", disabled == seen.enabled().count,
      format_text("a disabled event went on from {} to {}", seen.enabled().count, disabled));
  verdict.expect("restarts", seen.enabled_again().count >= disabled + least,
                 format_text("enabled a second time, the event went only from {} to {}", disabled,
                             seen.enabled_again().count));
  verdict.expect_equal("resets", "the count after a reset", seen.reset().count, 0);
  verdict.pass_if_clean("the count moves only while enabled, and reset clears it");
}
const Measurement kControl("control", probe_control, judge_control);

}  // namespace
}  // namespace pmucheck
