// Opens a cycle counter on a whole CPU, lets that CPU sleep, and then runs a loop on it.
//
// Each round of the loop takes a cycle at least, so the counter must still move.
//
// It breaks where an idle state powers the PMU down, and the driver does not restore it.

#include "suites/counters/idle.h"

#include <unistd.h>

#include "suites/method.h"

namespace pmucheck {
namespace {

// A task's event is programmed anew at each switch, which would hide a reset. The last CPU is
// taken, because the first often may not power down.
void probe_idle(ProbeOf<Idle>& probe) {
  const int cpu = probe.job.cpus.back();
  const Work spin = probe.params.spinning();
  pin_to(cpu);
  const PerfEvent event = probe.open(probe.params.attr(), {.pid = kEveryTask, .cpu = cpu});
  event.enable();
  spin();
  usleep(1000 * probe.params.milliseconds());
  const Reading before = event.read();
  spin();
  const Reading after = event.read();
  probe.seen.readings = Readings{
      {after.count - before.count, after.enabled - before.enabled, after.running - before.running}};
}

void judge_idle(const InputOf<Idle>& input, Verdict& verdict) {
  const Counts counts(input.seen.readings());
  if (counts.empty()) return report_shared_counter(verdict);
  const size_t rounds = input.params.rounds();
  verdict.conclude("counts-after-sleep", counts.best() >= static_cast<double>(rounds),
                   format_text("after a sleep, {} rounds of a loop counted {:.0f} cycles", rounds,
                               counts.best()));
}
const Measurement kIdle("idle", probe_idle, judge_idle);

}  // namespace
}  // namespace pmucheck
