#include "suites/probes.h"

namespace pmucheck {
namespace {

void probe_perf_syscall(Bench& bench) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.exclude_kernel = 1;
  bench.open(attr);
  bench.number("opened", 1);
}

void probe_pmu_driver(Bench& bench) { bench.number("errno", bench.open_error(bench.event())); }

void probe_unchanged(Bench& bench) {
  bench.fact("max-sample-rate", read_fact("/proc/sys/kernel/perf_event_max_sample_rate"));
}

constexpr Probe kEnvProbes[] = {
    {"perf-syscall", probe_perf_syscall},
    {"pmu-driver", probe_pmu_driver},
    {"unchanged", probe_unchanged},
};

}  // namespace

std::span<const Probe> env_probes() { return kEnvProbes; }

}  // namespace pmucheck
