#include "suites/topic.h"

#include "formats/event_terms.h"
#include "formats/perf_attr.h"

namespace pmucheck {
namespace {

// A kernel older than 4.4 has no format folder on ARM, so the core's table stands in.
Configs encode_for(const Machine& machine, int cpu, const std::string& terms) {
  PmuFormat format = machine.pmu_folder(machine.survey.pmu_format, cpu);
  if (const EventTable* table = machine.table(cpu); table && format.empty())
    format = table->format();
  try {
    return encode_terms(parse_terms(terms), format);
  } catch (const FormatError& error) {
    throw MissingEvidence(format_text("'{}' is no event: {}", terms, error.what()));
  }
}

}  // namespace

perf_event_attr EventCode::attr() const {
  perf_event_attr attr = make_attr(type, config);
  if (further_configs.size() == 2) {
    attr.config1 = further_configs[0];
    attr.config2 = further_configs[1];
  }
  attr.exclude_kernel = attr.exclude_hv = (filters & kUserOnly) != 0;
  attr.exclude_guest = (filters & kHostOnly) != 0;
  return attr;
}

EventCode choose_event(const Machine& machine, int cpu, const std::string& event) {
  if (event == "cpu-clock")
    return {PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK, EventCode::kUserOnly};
  if (event == "task-clock")
    return {PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK, EventCode::kUserOnly};
  const KernelPmu* pmu = machine.pmu(cpu);
  const uint32_t pmu_type = pmu ? static_cast<uint32_t>(pmu->type) : uint32_t{PERF_TYPE_RAW};
  unsigned filters = 0;
  if (machine.has_mode_filter(cpu)) filters |= EventCode::kUserOnly;
  if (machine.core(cpu) && machine.core(cpu)->host_only) filters |= EventCode::kHostOnly;
  if (const auto code = parse_integer(event))
    return {pmu_type, static_cast<uint64_t>(*code), filters};
  if (const GenericEvent* generic = find_generic_event(event)) {
    const bool names_pmu = machine.arch.pmu_type_in_config && machine.pmus.size() > 1 && pmu;
    return {generic->type,
            generic->config | (names_pmu ? uint64_t{pmu_type} << EventCode::kPmuTypeShift : 0),
            filters};
  }
  if (!contains(event, '=')) throw MissingEvidence(format_text("'{}' is no event", event));
  const auto [config, config1, config2] = encode_for(machine, cpu, event);
  EventCode code{pmu_type, config, filters};
  if (config1 != 0 || config2 != 0) code.further_configs = {config1, config2};
  return code;
}

std::vector<int> one_cpu_of_each_pmu(const Machine& machine, const Job& job) {
  std::vector<int> cpus;
  for (const KernelPmu& pmu : machine.pmus) {
    const auto first =
        std::find_first_of(job.cpus.begin(), job.cpus.end(), pmu.cpus.begin(), pmu.cpus.end());
    if (first != job.cpus.end()) add_once(cpus, *first);
  }
  return cpus;
}

SkipReason skip_lone_cpu(const Job& job) {
  if (job.cpus.size() > 1) return {};
  return Skip{SkipKind::not_applicable, "this takes two CPUs"};
}

void prefer_cpu_with_pmu(const Machine& machine, Job& job) {
  std::stable_partition(job.cpus.begin(), job.cpus.end(),
                        [&](int cpu) { return machine.pmu(cpu) != nullptr; });
}

}  // namespace pmucheck
