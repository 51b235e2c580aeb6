// Allows the PMU's interrupts a nanosecond each, and takes some, with that limit on and then off.
//
// By Documentation/admin-guide/sysctl/kernel.rst, the kernel lowers perf_event_max_sample_rate when
// they take more than perf_cpu_time_max_percent, unless that is 0.
//
// It breaks in perf_sample_event_took, in the handlers of those two sysctls, or in a driver that
// does not time its interrupts.

#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr const char* kPercentPath = "/proc/sys/kernel/perf_cpu_time_max_percent";
constexpr const char* kRatePath = "/proc/sys/kernel/perf_event_max_sample_rate";
// 1% of its period is a nanosecond.
constexpr int64_t kHighRate = 10'000'000;

int64_t sample_rate() { return parse_integer(read_fact(kRatePath).bytes).value_or(0); }

// Nothing where an administrator has the limit off, since the rate cannot be written then.
CaseResult with_settings(const char* percent, const std::function<CaseResult()>& run) {
  const std::string old_percent = read_fact(kPercentPath).bytes;
  const int64_t old_rate = sample_rate();
  if (write_setting(kRatePath, std::to_string(kHighRate)) != 0) return std::nullopt;
  const bool is_set =
      write_setting(kPercentPath, "1") == 0 && write_setting(kPercentPath, percent) == 0;
  const CaseResult result = is_set ? run() : std::nullopt;
  write_setting(kPercentPath, old_percent);
  write_setting(kRatePath, std::to_string(old_rate));
  return result;
}

// False too where the scheduler's clock is too coarse to time them.
bool take_interrupts(ProbeOf<Cases>& probe) {
  constexpr size_t kEnough = 100;
  perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES);
  attr.exclude_kernel = attr.exclude_hv = 1;
  if (probe.open_error(attr) != 0) attr.exclude_kernel = attr.exclude_hv = 0;
  attr.sample_period = 200'000;
  attr.sample_type = PERF_SAMPLE_TIME;
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return false;
  Ring ring = map_ring(*event, 16);
  event->enable();
  const SampleLayout layout{.sample_type = PERF_SAMPLE_TIME, .has_sample_id = false};
  const std::string bytes = collect_samples(ring, layout, kEnough, [] { spin_for(0.001); });
  const auto samples = of_type(read_ring(bytes, layout), PERF_RECORD_SAMPLE);
  const auto at_one_time = [](const Record& a, const Record& b) { return a.time == b.time; };
  return samples.size() >= kEnough &&
         std::adjacent_find(samples.begin(), samples.end(), at_one_time) == samples.end();
}

CaseResult lowerings_with_limit(ProbeOf<Cases>& probe) {
  return with_settings("1", [&] {
    return take_interrupts(probe) ? CaseResult(sample_rate() < kHighRate) : std::nullopt;
  });
}

CaseResult lowerings_without_limit(ProbeOf<Cases>& probe) {
  return with_settings("0", [&] {
    const int64_t before = sample_rate();
    return take_interrupts(probe) ? CaseResult(sample_rate() != before) : std::nullopt;
  });
}

CaseResult refused_rates_that_apply(ProbeOf<Cases>& /*probe*/) {
  return with_settings("0", [] {
    const int64_t wanted = sample_rate() - 1;
    return write_setting(kRatePath, std::to_string(wanted)) != 0 && sample_rate() == wanted;
  });
}

// clang-format off
const Case kCpuTimeLimit[] = {
    {"the number of times that slow interrupts lower the sample rate", 1, lowerings_with_limit, "rate-lowered"},
    {"the number of times that they change it while perf_cpu_time_max_percent is 0", 0, lowerings_without_limit, "rate-left-alone"},
    {"the number of sample rates that are refused and yet take effect", 0, refused_rates_that_apply, "rate-left-alone"}};
// clang-format on

const Measurement kCpuTimeLimitCases("cpu-time-limit", probe_table<kCpuTimeLimit>,
                                     judge_table<kCpuTimeLimit>);

}  // namespace
}  // namespace pmucheck
