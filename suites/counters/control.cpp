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
  const auto broken = [&](const std::string& message) {
    verdict.fail("counters.control-broken", message);
  };
  const int64_t disabled = seen.disabled().count;
  // A round cannot take less than a cycle.
  const auto least = static_cast<int64_t>(input.params.rounds());
  if (seen.never_enabled().count != 0)
    broken(format_text("an event that was never enabled counted {}", seen.never_enabled().count));
  else if (disabled != seen.enabled().count)
    broken(format_text("a disabled event went on from {} to {}", seen.enabled().count, disabled));
  else if (seen.enabled_again().count < disabled + least)
    broken(format_text("enabled a second time, the event went only from {} to {}", disabled,
                       seen.enabled_again().count));
  else if (seen.reset().count != 0)
    broken(format_text("after a reset the count is {}", seen.reset().count));
  verdict.pass_if_clean("the count moves only while enabled, and reset clears it");
}
const Measurement kControl("control", probe_control, judge_control);

}  // namespace
}  // namespace pmucheck
