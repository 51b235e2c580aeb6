#include "suites/samples/profiling.h"

#include <unistd.h>

namespace pmucheck {

double take_profile(ProbeContext& probe, const ProfileParams& params, SeenProfile& seen,
                    const ProfileOptions& options) {
  constexpr double kMostCpuSeconds = 3;
  perf_event_attr attr = params.attr();
  int64_t period = params.period.value_or(0) * options.slowdown;
  seen.sample_every(
      attr, period,
      PERF_SAMPLE_IP | PERF_SAMPLE_TIME | (options.call_depth ? PERF_SAMPLE_CALLCHAIN : 0));
  // From Linux 7.3 on, a plain user may not ask for the kernel's part of a call chain.
  attr.exclude_callchain_kernel = options.call_depth && attr.exclude_kernel && geteuid() != 0;
  if (params.frequency.has()) {
    const int64_t frequency = allowed_frequency(params.frequency() / options.slowdown);
    attr.freq = 1;
    attr.sample_freq = static_cast<uint64_t>(frequency);
    period = 1'000'000'000 / frequency;
  }
  seen.period = period;

  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 32);
  const size_t wanted = params.samples();
  std::string bytes;
  size_t samples = 0;
  uint32_t seed = 1;
  if (options.kernel_stops_it)
    probe.control(event, PERF_EVENT_IOC_REFRESH, 2 * wanted, "PERF_EVENT_IOC_REFRESH");
  else
    event.enable();
  const double start = thread_cpu_seconds();
  while (samples < wanted && thread_cpu_seconds() < start + kMostCpuSeconds) {
    run_hot_functions(seed, options.call_depth.value_or(0));
    const std::string fresh = ring.drain();
    bytes += fresh;
    samples += count_samples(fresh, {attr.sample_type});
  }
  const double nanoseconds = (thread_cpu_seconds() - start) * 1e9;
  event.disable();
  seen.timer_resolution = timer_resolution_nanoseconds();
  seen.cpu_nanoseconds = static_cast<int64_t>(nanoseconds);
  seen.hot = HotFunctions::of_this_process();
  seen.nest = address_of(pmucheck_nest);
  seen.ring = bytes + ring.drain();
  return nanoseconds / static_cast<double>(std::max<size_t>(samples, 1)) /
         static_cast<double>(period);
}

}  // namespace pmucheck
