// Waits until the kernel has taken perf's hooks out of the scheduler. Then it watches the context
// switches of a whole CPU, first by counting them and then by their records.
//
// The kernel has those hooks only while some task has an event, and for a second afterwards. Every
// other check runs within that second, but `perf stat -a` on an idle board does not.
//
// It breaks where an event needs a hook that account_event does not put in for it.

#include "suites/conformance/alone.h"

#include <unistd.h>

#include "formats/perf_attr.h"
#include "suites/method.h"
#include "suites/sampling.h"

namespace pmucheck {
namespace {

int64_t sleep_with(const PerfEvent& event) {
  event.enable();
  const int64_t before = thread_usage().sleeps;
  for (int round = 0; round < 5; ++round) usleep(500);
  const int64_t sleeps = thread_usage().sleeps - before;
  event.disable();
  return sleeps;
}

void probe_lone_events(ProbeOf<LoneEvents>& probe) {
  const Placement whole_cpu{.pid = kEveryTask, .cpu = probe.job.cpu()};
  const perf_event_attr counting = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES);
  const PerfEvent counter = probe.open(counting, whole_cpu);
  // The kernel's delayed work may be some ticks late.
  usleep(1'150'000);
  const int64_t counted_sleeps = sleep_with(counter);
  probe.seen.counted = {counted_sleeps, counter.read().count};

  perf_event_attr listening = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_DUMMY);
  set_attr_flag(listening, "context_switch");
  const PerfEvent listener = probe.open(listening, whole_cpu);
  Ring ring = map_ring(listener, 4);
  const int64_t recorded_sleeps = sleep_with(listener);
  const std::vector<Record> records = read_ring(ring.drain(), {.has_sample_id = false});
  probe.seen.recorded = {recorded_sleeps,
                         std::ssize(of_type(records, PERF_RECORD_SWITCH_CPU_WIDE))};
}

void judge_lone_events(const InputOf<LoneEvents>& input, Verdict& verdict) {
  const auto expect_all = [&](const char* id, const char* verb, LoneEvents::Switches switches) {
    if (switches.sleeps == 0) throw MissingEvidence("the probe never slept");
    verdict.expect(
        id, switches.seen >= switches.sleeps,
        format_text("while no task has an event, one of a whole CPU {} {} switches in {} sleeps",
                    verb, switches.seen, switches.sleeps));
  };
  expect_all("counted-alone", "counts", input.seen.counted());
  expect_all("recorded-alone", "records", input.seen.recorded());
  verdict.pass_if_clean("a CPU's events see context switches while no task has an event");
}
const Measurement kLoneEvents("lone-events", probe_lone_events, judge_lone_events);

}  // namespace
}  // namespace pmucheck
