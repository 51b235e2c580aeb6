// Starts a sampling event with a period so long that it never ends, shortens it with
// PERF_EVENT_IOC_PERIOD, and then makes it endless again.
//
// perf_event_open(2) says that a new period takes effect at once. So samples must begin after the
// first change and stop after the second.
//
// It breaks where the kernel or the driver waits for the old period to run out.

#include "suites/control/new_period.h"

#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_new_period(ProbeOf<NewPeriod>& probe) {
  constexpr uint64_t kEndless = uint64_t{1} << 40;
  constexpr int64_t kMostPeriods = 400;
  const int64_t period = probe.params.period();
  perf_event_attr attr = probe.params.attr();
  attr.sample_period = kEndless;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 8);
  const auto run = [&](int64_t periods) {
    const int64_t start = event.read().count;
    const double end = thread_cpu_seconds() + 2;
    NewPeriod::Phase phase;
    // A hypervisor's pause moves the clocks, but does none of the rounds.
    for (int64_t rounds = 0;
         phase.samples < NewPeriod::kWanted &&
         (phase.counted < periods * period || rounds < 4 * periods) && thread_cpu_seconds() < end;
         ++rounds) {
      pmucheck_spin(20'000, nullptr);
      phase.samples += static_cast<int64_t>(count_samples(ring.drain(), {}));
      phase.counted = event.read().count - start;
    }
    return phase;
  };
  const auto change_to = [&](uint64_t value) {
    probe.control(event, PERF_EVENT_IOC_PERIOD, reinterpret_cast<uintptr_t>(&value),
                  "PERF_EVENT_IOC_PERIOD");
  };
  event.enable();
  run(1);
  change_to(static_cast<uint64_t>(period));
  probe.seen.shortened = run(kMostPeriods);
  change_to(kEndless);
  ring.skip();
  probe.seen.lengthened = run(2 * NewPeriod::kWanted);
}

void judge_new_period(const InputOf<NewPeriod>& input, Verdict& verdict) {
  const NewPeriod::Phase shortened = input.seen.shortened();
  const int64_t periods = shortened.counted / std::max<int64_t>(input.params.period(), 1);

  // A change may itself bring one sample about.
  verdict.expect_within("shorter-period",
                        format_text("the number of samples in {} new, short periods", periods),
                        shortened.samples, std::min(periods, NewPeriod::kWanted), periods + 2);
  verdict.expect_within("longer-period", "the number of samples after the period was made endless",
                        input.seen.lengthened().samples, 0, 2);
  verdict.pass_if_clean("a new period takes effect at once");
}
const Measurement kNewPeriod("new-period", probe_new_period, judge_new_period);

}  // namespace
}  // namespace pmucheck
