// On a machine with several kinds of core, runs the same loop on one CPU of each kind. One event
// for each PMU follows the task, and so does one plain `instructions` event.
//
// The loop's instructions are known from its assembly, and each PMU's event must count its own part
// of them.
//
// It breaks where an event does not stop and start with the task's moves. The plain event counts on
// one PMU only, by design; that matters where the kernel gives perf no way to name the PMU.

#include "suites/counters/clusters.h"

#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

int as_cpu(const std::string& name) { return static_cast<int>(parse_integer(name).value_or(0)); }

// Apple's and x86's drivers use perf's generic name.
std::string name_of_instructions(const Machine& machine, int cpu) {
  return machine.pmu_folder(machine.survey.pmu_event, cpu).contains("instructions")
             ? "instructions"
             : "inst_retired";
}

void probe_across_clusters(ProbeOf<AcrossClusters>& probe) {
  const Strings cpus = probe.params.own_code.names();
  perf_event_attr attr = probe.params.attr();
  attr.config = PERF_COUNT_HW_INSTRUCTIONS;
  const PerfEvent plain = probe.open(attr, {});
  std::vector<PerfEvent> own;
  for (const std::string& cpu : cpus) {
    const EventCode code = probe.params.own_code[cpu]();
    own.push_back(probe.open(code.attr(), {}));
    perf_event_attr named = attr;
    named.config |= uint64_t{code.type} << EventCode::kPmuTypeShift;
    const auto opened = probe.try_open(code.type == attr.type ? code.attr() : named, {});
    probe.seen.error_naming_pmu[cpu] = opened ? 0 : opened.error();
  }
  for (const PerfEvent& event : own) event.enable();
  plain.enable();
  Numbers plain_counts;
  for (const std::string& cpu : cpus) {
    pin_to(as_cpu(cpu));
    const int64_t before = plain.read().count;
    pmucheck_spin(probe.params.rounds(), nullptr);
    plain_counts.push_back(plain.read().count - before);
  }
  for (const PerfEvent& event : own) event.disable();
  for (size_t i = 0; i < cpus.size(); ++i) {
    probe.seen.plain[cpus[i]] = plain_counts[i];
    probe.seen.own[cpus[i]] = own[i].read();
  }
}

void judge_across_clusters(const InputOf<AcrossClusters>& input, Verdict& verdict) {
  Strings missed;
  Strings events;
  bool can_name_pmus = true;
  for (const std::string& cpu : input.params.own_code.names()) {
    const KernelPmu* pmu = input.machine.pmu(as_cpu(cpu));
    if (!pmu) throw MissingEvidence("no PMU has cpu" + cpu);
    // Each kind of core has its own errata.
    const double expected = spin_instructions(input, input.params.rounds(), as_cpu(cpu));
    const double least = expected * (1 - input.limits.percent() / 100);
    const auto count = static_cast<double>(input.seen.own[cpu]().count);
    verdict.measure(pmu->name, count);
    // Twice as many would be the other cluster's work too.
    verdict.expect(
        "each-pmu-counts", count >= least && count <= 2 * least,
        format_text("a task ran {:.0f} instructions on each cluster, and {} counted {:.0f}",
                    expected, pmu->name, count));
    if (static_cast<double>(input.seen.plain[cpu]()) < least) missed.push_back(pmu->name);
    events.push_back(
        format_text("{}/{}/", pmu->name, name_of_instructions(input.machine, as_cpu(cpu))));
    can_name_pmus = can_name_pmus && input.seen.error_naming_pmu[cpu]() == 0;
  }
  const std::string message = "a task's plain instructions event does not count on " + join(missed);
  if (!verdict.expect("generic-event-usable", missed.empty() || can_name_pmus, message))
    verdict.breach().confirm = format_text("perf stat -e instructions,{} true", join(events, ","));
  else if (!missed.empty())
    verdict.note("counters.cluster-missed", message).fix =
        Fix::advice("Use a perf as new as this kernel, which opens the event on each PMU.");
  verdict.pass_if_clean("with an event for each PMU, a task's count follows it across clusters");
}
const Measurement kAcrossClusters("across-clusters", probe_across_clusters, judge_across_clusters);

}  // namespace

std::optional<EventCode> instructions_of_own_pmu(const Machine& machine, int cpu) {
  if (machine.arch.pmu_type_in_config) return choose_event(machine, cpu, "instructions");
  const EventTable* table = machine.table(cpu);
  if (const Event* raw = table ? table->with_generic_name("instructions") : nullptr)
    return choose_event(machine, cpu, std::to_string(raw->code));
  const auto listed = machine.pmu_folder(machine.survey.pmu_event, cpu);
  const std::string name = name_of_instructions(machine, cpu);
  if (!listed.contains(name)) return std::nullopt;
  return choose_event(machine, cpu, listed.at(name));
}

SkipReason AcrossClusters::Params::prepare(const Machine& machine, Job& job) {
  const std::vector<int> cpus = one_cpu_of_each_pmu(machine, job);
  if (cpus.size() < 2) return Skip{SkipKind::not_applicable, "there is no second PMU to move to"};
  for (const int cpu : cpus) {
    const auto own = instructions_of_own_pmu(machine, cpu);
    if (!own) return Skip{SkipKind::not_judged, "pmu-db has no code for instructions on a cluster"};
    own_code[std::to_string(cpu)] = *own;
  }
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
