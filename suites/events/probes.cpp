#include "suites/probes.h"

#include <cerrno>
#include <ctime>

#include "formats/perf_attr.h"

namespace pmucheck {
namespace {

void probe_generic_events(Bench& bench) {
  for (const GenericEvent& event : generic_events())
    bench.number("errno/" + event.name, bench.open_error(bench.event(event.name)));
}

// Cycles with these bits and no others. Nothing is ever enabled.
perf_event_attr with_bits(const Bench& bench, const Strings& bits, bool samples) {
  perf_event_attr attr = bench.event();
  attr.exclude_kernel = 0;
  attr.exclude_hv = 0;
  if (samples) attr.sample_period = 1'000'000;
  for (const std::string& bit : bits) {
    if (bit.starts_with("precise_ip"))
      attr.precise_ip =
          static_cast<uint64_t>(parse_integer(bit.substr(bit.size() - 1)).value_or(1)) & 3;
    else if (!set_attr_flag(attr, bit))
      throw SystemError(fmt::format("set '{}', which is no attribute", bit), EINVAL);
  }
  if (attr.use_clockid) attr.clockid = CLOCK_MONOTONIC;
  if (attr.freq) attr.sample_freq = 100;
  return attr;
}

void probe_attributes(Bench& bench) {
  bench.open(with_bits(bench, {}, false));
  const bool samples = bench.open_error(with_bits(bench, {}, true)) == 0;
  bench.number("samples", samples ? 1 : 0);
  for (const std::string& bit : words(bench.job.text("bits"))) {
    const bool for_sampling = bit == "freq" || bit.starts_with("precise_ip");
    if (samples || !for_sampling)
      bench.number("errno/" + bit, bench.open_error(with_bits(bench, {bit}, for_sampling)));
  }
}

// Each profiler with the bits that it will not give up: all together, then each alone.
void probe_profilers(Bench& bench) {
  for (const std::string& name : bench.job.params.names_under("keeps/")) {
    const Strings bits = words(bench.job.text("keeps/" + name));
    const bool samples = bench.job.flag("samples/" + name);
    bench.number("bare/" + name, bench.open_error(with_bits(bench, {}, samples)));
    const int error = bench.open_error(with_bits(bench, bits, samples));
    bench.number("errno/" + name, error);
    for (const std::string& bit : error == 0 ? Strings{} : bits)
      bench.number(fmt::format("alone/{}/{}", name, bit),
                   bench.open_error(with_bits(bench, {bit}, samples)));
  }
}

constexpr Probe kEventsProbes[] = {
    {"generic-events", probe_generic_events},
    {"attributes", probe_attributes},
    {"profilers", probe_profilers},
};

}  // namespace

std::span<const Probe> events_probes() { return kEventsProbes; }

}  // namespace pmucheck
