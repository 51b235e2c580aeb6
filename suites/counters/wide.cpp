#include "suites/counters/wide.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_unread_wrap(BenchOf<UnreadWrap>& bench) {
  constexpr int64_t kPastTheWrap = (int64_t{1} << 32) / 8 * 9;
  perf_event_attr attr = bench.params.attr();
  const Work spin = bench.params.spinning();
  const Counts each(take_readings(bench, attr, bench.here(), bench.params.repeats, spin));
  const int64_t per_spin = each.empty() ? 0 : static_cast<int64_t>(each.best());
  if (per_spin < static_cast<int64_t>(bench.params.rounds()))
    throw std::runtime_error("no counter is free");
  const int64_t spins = kPastTheWrap / per_spin + 1;
  // The counter must run on while its interrupt is on the way.
  attr.exclude_kernel = 0;
  const PerfEvent event = bench.open(attr, {.pid = kEveryTask, .cpu = bench.job.cpu()});
  event.enable();
  for (int64_t done = 0; done < spins; ++done) spin();
  bench.seen.reading = event.read();
  bench.seen.expected = spins * per_spin;
}

void judge_unread_wrap(const CaseOf<UnreadWrap>& given, Verdict& verdict) {
  const Reading reading = given.seen.reading();
  if (Counts({reading}).empty()) return report_shared_counter(verdict);
  const int64_t expected = given.seen.expected();
  // Other tasks only add to it, and a lost wrap leaves a ninth.
  const std::string message = format_text(
      "work of {} cycles, with no read in between, counted as {}", expected, reading.count);
  if (reading.count < expected / 2)
    verdict.fail("counters.wrap-wrong", message).fix = Fix::advice(
        "The driver must arm a counting event for half the counter's range, so that its interrupt "
        "comes in time. On ARM, commit 5727347180eb did so.");
  verdict.pass_if_clean(message);
}
const Measurement kUnreadWrap("unread-wrap", probe_unread_wrap, judge_unread_wrap);

void probe_long_counter(BenchOf<LongCounter>& bench) {
  const SpinParams& params = bench.params;
  bench.seen.readings =
      take_readings(bench, params.attr(), bench.here(), params.repeats, params.spinning());
}

void judge_long_counter(const CaseOf<LongCounter>& given, Verdict& verdict) {
  const Counts counts(given.seen.readings());
  if (counts.empty()) return report_shared_counter(verdict);
  const double expected = spin_instructions(given, given.params.rounds());
  verdict.pass_or_fail(
      expect_instructions(verdict, counts.best(), expected, given.limits), "counters.long-wrong",
      format_text("a long counter has {:.0f} of {:.0f} instructions", counts.best(), expected));
}
const Measurement kLongCounter("long-counter", probe_long_counter, judge_long_counter);

}  // namespace

Exemption LongCounter::Params::prepare(const Machine& machine, Job& job) {
  if (machine.pmu_folder(machine.survey.pmu_format, job.cpu()).contains("long"))
    return NamedEvent::prepare(machine, job);
  return Skip{SkipKind::not_applicable, "this PMU has no term for a long counter"};
}

}  // namespace pmucheck
