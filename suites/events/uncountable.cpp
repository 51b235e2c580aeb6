// Opens generic event numbers that mean nothing, and the generic events that this core's table does
// not map.
//
// perf_event_open(2) gives ENOENT or EINVAL for those, so that perf can print <not supported>. One
// that opens and reads 0 misleads.
//
// It breaks where the driver leaves a gap in its event map, or does not check the map's bounds.

#include "suites/events/uncountable.h"

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "suites/events/table.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_uncountable(ProbeOf<Uncountable>& probe) {
  constexpr uint64_t kBeyond = 0x70;
  const std::pair<uint32_t, uint64_t> nonsense[] = {{PERF_TYPE_HARDWARE, kBeyond},
                                                    {PERF_TYPE_HW_CACHE, kBeyond},
                                                    {PERF_TYPE_HW_CACHE, kBeyond << 8},
                                                    {PERF_TYPE_HW_CACHE, kBeyond << 16}};
  Strings opened;
  for (const auto& [type, config] : nonsense) {
    perf_event_attr attr = probe.params.code["cycles"]().attr();
    attr.type = type;
    attr.config |= config;
    if (probe.open_error(attr) == 0) opened.push_back(format_text("{}:{:#x}", type, config));
  }
  probe.seen.nonsense_that_opens = opened;
  for (const std::string& name : probe.params.unmapped()) {
    const auto event = PerfEvent::open(probe.params.code[name]().attr(), probe.here());
    if (!event) continue;
    // Stores, loads and branches, which miss every cache that ARMv7 has.
    constexpr size_t kSize = 4 * kMegabyte;
    const Mapping memory(kSize);
    event->enable();
    pmucheck_chase(100'000, link_ring({memory.data(), kSize}, 64));
    probe.seen.count[name] = event->read().count;
  }
}

void judge_uncountable(const InputOf<Uncountable>& input, Verdict& verdict) {
  const Strings opened = input.seen.nonsense_that_opens();
  verdict.expect("nonsense-refused", opened.empty(),
                 "these are no events, but open: " + join(opened));
  Strings silent = input.seen.count.names();
  std::erase_if(silent, [&](const std::string& name) { return input.seen.count[name]() != 0; });
  // ARMv7's maps no longer change. Those of newer cores may be ahead of pmu-db.
  const KernelPmu* pmu = input.machine.pmu(input.cpu());
  verdict.expect(
      pmu && pmu->name.starts_with("armv7") ? "unmapped-refused" : "unlisted-refused",
      silent.empty(),
      "the core lacks these, yet they open, and count nothing: " + join_some(silent, 12));
  verdict.pass_if_clean("what the core cannot count is refused");
}
const Measurement kUncountable("uncountable", probe_uncountable, judge_uncountable);

}  // namespace

SkipReason Uncountable::Params::prepare(const Machine& machine, Job& job) {
  const bool has_whole_table = !prepare_table(machine, job) && machine.arch.whole_event_tables &&
                               !machine.table(job.cpu())->partial;
  code["cycles"] = choose_event(machine, job.cpu(), "cycles");
  Strings names;
  for (const GenericEvent& event : generic_events()) {
    if (!has_whole_table || event.name == "cycles" ||
        machine.table(job.cpu())->with_generic_name(event.name))
      continue;
    names.push_back(event.name);
    code[event.name] = choose_event(machine, job.cpu(), event.name);
  }
  unmapped = names;
  return {};
}

}  // namespace pmucheck
