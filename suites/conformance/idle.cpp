// Samples a whole CPU with two clocks, of which one has exclude_idle, while the probe sleeps and
// then spins.
//
// By perf_event_open(2), that attribute keeps a software event from sampling the idle task, and no
// other. The plain clock shows whether the CPU did idle.
//
// It breaks in perf_swevent_hrtimer.

#include "suites/conformance/idle.h"

#include <unistd.h>

#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

IdleSamples::Samples count_by_task(Ring& ring) {
  IdleSamples::Samples samples;
  for (const Record& record :
       read_ring(ring.drain(), {.sample_type = PERF_SAMPLE_TID, .has_sample_id = false})) {
    if (record.is_sample() && record.pid == 0) ++samples.of_idle_task;
    if (record.is_sample() && std::cmp_equal(record.pid, getpid())) ++samples.of_probe;
  }
  return samples;
}

void probe_idle_samples(ProbeOf<IdleSamples>& probe) {
  // Long enough for a kernel that samples only once a tick.
  constexpr useconds_t kPhaseMicroseconds = 100'000;
  probe.seen.in_pid_namespace = is_in_pid_namespace();
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.sample_period = static_cast<uint64_t>(1'000'000'000 / allowed_frequency(500));
  attr.sample_type = PERF_SAMPLE_TID;
  const Placement whole_cpu{.pid = kEveryTask, .cpu = probe.job.cpu()};
  const PerfEvent plain = probe.open(attr, whole_cpu);
  attr.exclude_idle = 1;
  const PerfEvent excluding = probe.open(attr, whole_cpu);
  Ring plain_ring = map_ring(plain, 16);
  Ring excluding_ring = map_ring(excluding, 16);
  // The plain one runs within the other's time, so a busy machine cannot favour it.
  excluding.enable();
  plain.enable();
  usleep(kPhaseMicroseconds);
  spin_for(kPhaseMicroseconds / 1e6);
  plain.disable();
  excluding.disable();
  probe.seen.plain = count_by_task(plain_ring);
  probe.seen.excluding = count_by_task(excluding_ring);
}

void judge_idle_samples(const InputOf<IdleSamples>& input, Verdict& verdict) {
  constexpr int64_t kEnoughSamples = 6;
  if (input.seen.in_pid_namespace())
    return verdict.skip(SkipKind::not_applicable,
                        "in a pid namespace, all tasks outside it look like the idle task");
  const IdleSamples::Samples plain = input.seen.plain();
  const IdleSamples::Samples excluding = input.seen.excluding();
  if (std::min(plain.of_idle_task, plain.of_probe) < kEnoughSamples)
    return verdict.skip(SkipKind::not_applicable, "too few samples show the idle task");
  // Not 0, since older kernels give a task that has just been reaped the pid 0 too.
  verdict.expect("idle-left-out", 2 * excluding.of_idle_task < plain.of_idle_task,
                 format_text("the idle task has {} samples with exclude_idle, and {} without",
                             excluding.of_idle_task, plain.of_idle_task));
  verdict.expect("others-kept", excluding.of_probe > 0,
                 "with exclude_idle, a task that spins has no samples");
  verdict.pass_if_clean("exclude_idle leaves out the idle task, and no other");
}
const Measurement kIdleSamples("idle-samples", probe_idle_samples, judge_idle_samples);

}  // namespace
}  // namespace pmucheck
