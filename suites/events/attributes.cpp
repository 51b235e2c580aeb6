// Opens `cycles` with each flag of perf_event_attr alone, and then with the flags that each known
// profiler sets.
//
// Some flags are the kernel's own business, so every PMU must accept them. The exclude_* flags are
// needed only where the core can count by privilege level. The rest are recorded, for comparisons.
//
// It breaks where the driver's event_init refuses more than it should.

#include "suites/events/attributes.h"

#include <cerrno>
#include <ctime>

#include "formats/perf_attr.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// The event with these bits and no others. Nothing is ever enabled.
perf_event_attr with_bits(const ChosenEvent& event, const Strings& bits, bool samples) {
  constexpr uint64_t kPreciseIpMask = 3;
  perf_event_attr attr = event.attr();
  attr.exclude_kernel = 0;
  attr.exclude_hv = 0;
  if (samples) attr.sample_period = 1'000'000;
  for (const std::string& bit : bits) {
    if (bit.starts_with("precise_ip"))
      attr.precise_ip =
          static_cast<uint64_t>(parse_integer(bit.substr(bit.size() - 1)).value_or(1)) &
          kPreciseIpMask;
    else if (!set_attr_flag(attr, bit))
      throw SystemError(format_text("set '{}', which is no attribute", bit), EINVAL);
  }
  if (attr.use_clockid) attr.clockid = CLOCK_MONOTONIC;
  if (attr.freq) attr.sample_freq = 100;
  return attr;
}

void probe_attributes(ProbeOf<Attributes>& probe) {
  probe.open(with_bits(probe.params, {}, false));
  const bool can_sample = probe.open_error(with_bits(probe.params, {}, true)) == 0;
  probe.seen.can_sample = can_sample;
  for (const std::string& bit : probe.params.bits()) {
    const bool for_sampling = bit == "freq" || bit.starts_with("precise_ip");
    if (can_sample || !for_sampling)
      probe.seen.open_error[bit] = probe.open_error(with_bits(probe.params, {bit}, for_sampling));
  }
}

void judge_attributes(const InputOf<Attributes>& input, Verdict& verdict) {
  if (!input.seen.can_sample.has()) throw MissingEvidence("the plain event did not open");
  const bool filters = input.machine.has_mode_filter(input.cpu());
  Strings refused;
  for (const std::string& bit : input.seen.open_error.names()) {
    const int error = input.seen.open_error[bit]();
    verdict.state("accepts-" + replace_all(bit, "=", "-"), error == 0 ? 1 : 0);
    if (error != 0) refused.push_back(bit);
    if (contains(input.params.essential(), bit) ||
        (filters && contains(input.params.filters(), bit)))
      verdict.expect("essential-flags-accepted", error == 0,
                     format_text("cycles opens, but gives {} with {}", errno_name(error), bit));
  }
  verdict.pass_if_clean(refused.empty() ? "every setting is accepted"
                                        : "all are accepted but " + join(refused));
}
const Measurement kAttributes("attributes", probe_attributes, judge_attributes);

// Each profiler's bits all together and, if that fails, each alone.
void probe_profilers(ProbeOf<Profilers>& probe) {
  for (const std::string& name : probe.params.kept_bits.names()) {
    const auto error_with = [&](const Strings& bits) {
      return probe.open_error(with_bits(probe.params, bits, probe.params.samples[name]()));
    };
    const Strings bits = probe.params.kept_bits[name]();
    probe.seen.error_without_bits[name] = error_with({});
    const int error = error_with(bits);
    probe.seen.open_error[name] = error;
    if (error == 0) continue;
    for (const std::string& bit : bits)
      probe.seen.error_with_one_bit[format_text("{}/{}", name, bit)] = error_with({bit});
  }
}

void judge_profilers(const InputOf<Profilers>& input, Verdict& verdict) {
  const Profilers::Seen& seen = input.seen;
  Strings working;
  for (const std::string& name : input.params.kept_bits.names()) {
    const int error = seen.open_error[name]();
    verdict.state(name, error == 0 ? 1 : 0);
    if (error == 0) working.push_back(name);
    // A PMU that cannot sample at all is irq.delivery's to report.
    if (seen.error_without_bits[name].value_or(0) != 0) continue;
    Strings guilty;
    for (const std::string& bit : seen.error_with_one_bit.names(name + "/")) {
      if (seen.error_with_one_bit[format_text("{}/{}", name, bit)]() != 0) guilty.push_back(bit);
    }
    if (verdict.expect("profiler-opens", error == 0,
                       format_text("{} sets {}, which gives {}", name,
                                   guilty.empty() ? "a combination of bits" : join(guilty),
                                   errno_name(error))))
      continue;
    Diagnosis& finding = verdict.breach();
    finding.about = name;
    if (!input.machine.has_mode_filter(input.cpu()))
      finding.because =
          "this core cannot count by privilege level, so its driver refuses exclude_* bits";
  }
  verdict.pass_if_clean("these can open their events: " + join(working));
}
const Measurement kProfilers("profilers", probe_profilers, judge_profilers);

}  // namespace

SkipReason Attributes::Params::prepare(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  return NamedEvent::prepare(machine, job);
}

SkipReason Profilers::Params::prepare(const Machine& machine, Job& job) {
  for (Profiler& profiler : machine.database->profilers()) {
    std::erase_if(profiler.sets,
                  [&](const std::string& bit) { return contains(profiler.drops, bit); });
    kept_bits[profiler.name] = profiler.sets;
    samples[profiler.name] = profiler.samples;
  }
  prefer_cpu_with_pmu(machine, job);
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
