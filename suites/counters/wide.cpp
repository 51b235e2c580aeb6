// Two probes of counts that need more than 32 bits. One runs past 2^32 cycles without reading the
// event. The other asks for a counter of 64 bits.
//
// perf_event_open(2) gives every event 64 bits, whatever the hardware has. The expected counts come
// from a short run of the same loop.
//
// It breaks where the driver misses a wrap that no read or context switch shows it, or chains two
// counters wrongly.

#include "suites/counters/wide.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_unread_wrap(ProbeOf<UnreadWrap>& probe) {
  constexpr int64_t kPastTheWrap = (int64_t{1} << 32) / 8 * 9;
  perf_event_attr attr = probe.params.attr();
  const Work spin = probe.params.spinning();
  const Counts each(take_readings(probe, attr, probe.here(), probe.params.repeats, spin));
  const int64_t per_spin = each.empty() ? 0 : static_cast<int64_t>(each.best());
  if (per_spin < static_cast<int64_t>(probe.params.rounds()))
    throw std::runtime_error("no counter is free");
  const int64_t spins = kPastTheWrap / per_spin + 1;
  // The counter must run on while its interrupt is on the way.
  attr.exclude_kernel = 0;
  const PerfEvent event = probe.open(attr, {.pid = kEveryTask, .cpu = probe.job.cpu()});
  event.enable();
  for (int64_t done = 0; done < spins; ++done) spin();
  probe.seen.reading = event.read();
  probe.seen.expected = spins * per_spin;
}

void judge_unread_wrap(const InputOf<UnreadWrap>& input, Verdict& verdict) {
  const Reading reading = input.seen.reading();
  if (Counts({reading}).empty()) return report_shared_counter(verdict);
  const int64_t expected = input.seen.expected();
  // Other tasks only add to it, and a lost wrap leaves a ninth.
  const std::string message = format_text(
      "work of {} cycles, with no read in between, counted as {}", expected, reading.count);
  if (!verdict.expect("wrap-counted", reading.count >= expected / 2, message))
    verdict.breach().fix = Fix::advice(
        "The driver must arm a counting event for half the counter's range, so that its interrupt "
        "comes in time. On ARM, commit 5727347180eb did so.");
  verdict.pass_if_clean(message);
}
const Measurement kUnreadWrap("unread-wrap", probe_unread_wrap, judge_unread_wrap);

void probe_long_counter(ProbeOf<LongCounter>& probe) {
  const LongCounter::Params& params = probe.params;
  perf_event_attr attr = params.attr();
  // The driver loads the counter with minus the period.
  if (params.carry_after.has()) attr.sample_period = (uint64_t{1} << 32) + params.carry_after();
  probe.seen.readings = take_readings(probe, attr, probe.here(), params.repeats, params.spinning());
}

void judge_long_counter(const InputOf<LongCounter>& input, Verdict& verdict) {
  if (has_only_one_counter(input) || host_holds_a_counter(input))
    return verdict.skip(SkipKind::silicon, "a long counter may take two that are free");
  if (input.params.carry_after.has() && input.refusal() == EOPNOTSUPP)
    return verdict.skip(SkipKind::unsupported,
                        "without an interrupt, a counter cannot be given a period");
  const Counts counts(input.seen.readings());
  if (counts.empty()) return report_shared_counter(verdict);
  const double expected = spin_instructions(input, input.params.rounds());
  const std::string message =
      format_text("a long counter has {:.0f} of {:.0f} instructions", counts.best(), expected);
  expect_instructions(verdict, counts.best(), expected, input.limits, message);
  verdict.pass_if_clean(message);
}
const Measurement kLongCounter("long-counter", probe_long_counter, judge_long_counter);

}  // namespace

SkipReason LongCounter::Params::prepare(const Machine& machine, Job& job) {
  if (machine.pmu_folder(machine.survey.pmu_format, job.cpu()).contains("long"))
    return NamedEvent::prepare(machine, job);
  return Skip{SkipKind::not_applicable, "this PMU has no term for a long counter"};
}

}  // namespace pmucheck
