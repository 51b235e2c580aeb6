#include "suites/counters/control.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_control(BenchOf<Control>& bench) {
  const PerfEvent event = bench.open(bench.params.attr());
  const Work spin = bench.params.spinning();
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
  bench.seen.never_enabled = work_while_disabled();
  bench.seen.enabled = work_while_enabled();
  bench.seen.disabled = work_while_disabled();
  bench.seen.enabled_again = work_while_enabled();
  event.reset();
  bench.seen.reset = work_while_disabled();
}

void judge_control(const CaseOf<Control>& given, Verdict& verdict) {
  const Control::Seen& seen = given.seen;
  if (Counts({seen.enabled_again()}).empty()) return report_shared_counter(verdict);
  const auto broken = [&](const std::string& message) {
    verdict.fail("counters.control-broken", message);
  };
  const int64_t disabled = seen.disabled().count;
  // A round cannot take less than a cycle.
  const auto least = static_cast<int64_t>(given.params.rounds());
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
