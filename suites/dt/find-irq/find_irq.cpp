// Finds the IRQ that a PMU really raises. It makes a counter overflow, and reads the pending bits
// of the interrupt controller (GIC) through /dev/mem.
//
// The GIC marks an IRQ as pending even while it is masked. So the one that is pending after each
// overflow, and neither before nor afterwards, is the PMU's.
//
// It differs from the device tree's where the tree has a wrong number, or gives a CPU another CPU's
// IRQ.

#include "suites/dt/find-irq/find_irq.h"

#include <fcntl.h>

#include "formats/proc_files.h"
#include "machine/device-tree/provider.h"
#include "suites/dt/find-irq/gic.h"
#include "suites/dt/find-irq/tree_irqs.h"
#include "suites/method.h"
#include "suites/overflow.h"

namespace pmucheck {
namespace {

// The CPUs that take a PMU interrupt during the work.
Numbers takers_during(const std::string& row, const std::function<void()>& work) {
  InterruptCounts before = parse_interrupts(read_fact("/proc/interrupts").bytes, row);
  work();
  Numbers takers;
  for (const auto& [label, counts] : parse_interrupts(read_fact("/proc/interrupts").bytes, row)) {
    for (const auto& [cpu, count] : counts) {
      if (count != before[label][cpu]) add_once(takers, int64_t{cpu});
    }
  }
  return takers;
}

// Returns what stands in the way, or nothing.
std::string locate_gic(const Machine& machine, const Job& job, FindIrq::Params& params) {
  constexpr uint64_t kAff0 = 0xff;
  if (!layout_of(machine)) return "there is no device tree to take the GIC's address from";
  const dt::Layout& layout = *layout_of(machine);
  const dt::Node* gic = root_gic(layout);
  if (!gic) return "this board has no GIC, and other controllers do not show masked IRQs";
  const auto distributor = dt::physical_region(*gic, 0);
  const auto redistributors = dt::physical_region(*gic, 1);
  const bool version_3 = dt::kind_of(*gic, layout.database)->redistributors;
  if (!distributor || (version_3 && !redistributors))
    return format_text("the address of {} does not translate", gic->path());
  if (version_3 && redistributors) params.redistributors = *redistributors;
  for (const int number : job.cpus) {
    const dt::Cpu* cpu = layout.cpu(number);
    const dt::Pmu* pmu = pmu_node_of(layout, number);
    if (!cpu || !pmu) return format_text("the tree has no PMU node for cpu{}", number);
    const std::string name = std::to_string(number);
    // Exynos4 gives each CPU its own copy of the banked registers.
    params.distributor[name] =
        distributor->address + gic->cell("cpu-offset").value_or(0) * (cpu->reg & kAff0);
    params.affinity[name] = redistributor_affinity(cpu->reg);
    params.can_sample[name] = !pmu->irqs().empty();
  }
  return "";
}

// The ids that are pending after an overflow, but neither before it nor once the event is closed.
Numbers watch_overflow(ProbeOf<FindIrq>& probe, int cpu,
                       const std::function<std::set<int64_t>()>& pending) {
  constexpr int64_t kPastACountingEventsOverflow = (int64_t{1} << 31) + (int64_t{1} << 26);
  const bool samples = probe.params.can_sample[std::to_string(cpu)]();
  const int64_t period = probe.params.period();
  perf_event_attr attr = probe.params.attr();
  if (samples) attr.sample_period = static_cast<uint64_t>(period);
  std::set<int64_t> unrelated = pending();
  std::set<int64_t> during;
  {
    const PerfEvent event = probe.open(attr, {.cpu = cpu});
    event.enable();
    // Being scheduled out clears the overflow, so this looks often and never sleeps.
    count_to(event, samples ? 4 * period : kPastACountingEventsOverflow, samples ? 10'000 : 200'000,
             [&] { during.merge(pending()); });
  }
  unrelated.merge(pending());
  Numbers ids;
  std::set_difference(during.begin(), during.end(), unrelated.begin(), unrelated.end(),
                      std::back_inserter(ids));
  return ids;
}

// The ids that went pending in every round that showed any.
struct Suspects {
  Numbers ids;
  size_t rounds = 0;

  void narrow(const Numbers& pending) {
    if (pending.empty()) return;
    if (rounds++ == 0) ids = pending;
    std::erase_if(ids, [&](int64_t id) { return !contains(pending, id); });
  }
};

void find_irq_of(ProbeOf<FindIrq>& probe, const Descriptor& memory, int cpu) {
  const FindIrq::Params& params = probe.params;
  const std::string name = std::to_string(cpu);
  pin_to(cpu);
  const GicPage distributor(memory, params.distributor[name]());
  const GicPage private_irqs(
      memory, params.redistributors.has()
                  ? find_ppi_frame(memory, params.redistributors(), params.affinity[name]())
                  : params.distributor[name]());
  Suspects suspects;
  for (int round = 0;
       round < params.most_rounds() && (round < params.least_rounds() || suspects.ids.size() > 1);
       ++round) {
    Numbers ids;
    Numbers takers = takers_during(params.row(), [&] {
      ids = watch_overflow(probe, cpu, [&] { return pending_ids(distributor, private_irqs); });
    });
    // Another user of the PMU causes interrupts without any overflow here.
    const Numbers busy = takers_during(
        params.row(), [&] { pmucheck_spin(static_cast<size_t>(params.period()), nullptr); });
    std::erase_if(takers, [&](int64_t taker) { return taker == cpu || contains(busy, taker); });
    probe.seen.pending_ids[format_text("{}/{}", cpu, round)] = ids;
    probe.seen.takers[format_text("{}/{}", cpu, round)] = takers;
    suspects.narrow(ids);
  }
}

void probe_find_irq(ProbeOf<FindIrq>& probe) {
  if (probe.params.obstacle.has()) return;
  try {
    const Descriptor memory(open("/dev/mem", O_RDONLY | O_SYNC | O_CLOEXEC));
    ensure(static_cast<bool>(memory), "open /dev/mem (it needs root and CONFIG_DEVMEM)");
    for (const int cpu : probe.job.cpus) find_irq_of(probe, memory, cpu);
  } catch (const SystemError& error) {
    probe.seen.obstacle = error.what();
  }
}

// One round alone proves nothing.
Numbers suspects_of(const Family<Numbers>& rounds, int cpu) {
  const std::string start = format_text("{}/", cpu);
  Suspects suspects;
  for (const std::string& round : rounds.names(start)) suspects.narrow(rounds[start + round]());
  return suspects.rounds < 2 ? Numbers{} : suspects.ids;
}

// The IRQ of the CPU that took this one's overflows, or null. While the kernel still handles a
// IRQ, it does not stay pending.
const dt::Irq* irq_of_taker(const InputOf<FindIrq>& input, int cpu) {
  const Numbers takers = suspects_of(input.seen.takers, cpu);
  if (takers.size() != 1) return nullptr;
  const auto taker = static_cast<int>(takers[0]);
  const dt::Pmu* pmu = pmu_node_of(*layout_of(input.machine), taker);
  return pmu ? named_for(*pmu, taker) : nullptr;
}

// What the search has found out about all CPUs.
struct Search {
  std::map<int, dt::Irq> raised;
  std::map<int, std::string> doubts;
};

void identify_irq(const InputOf<FindIrq>& input, int cpu, Search& search) {
  const dt::Layout& layout = *layout_of(input.machine);
  const dt::Pmu* pmu = pmu_node_of(layout, cpu);
  const Numbers suspects = suspects_of(input.seen.pending_ids, cpu);
  if (!pmu) {
    search.doubts[cpu] = "it has no PMU node";
  } else if (suspects.size() == 1) {
    search.raised[cpu] = irq_for(layout, *pmu, suspects[0]);
  } else if (const dt::Irq* taken = irq_of_taker(input, cpu)) {
    search.raised[cpu] = *taken;
  } else if (suspects.empty()) {
    search.doubts[cpu] =
        "no IRQ went pending at an overflow. It is not wired, or is secure, or waits behind a "
        "combiner, crossbar or CTI, or another driver takes it";
  } else {
    Strings names;
    for (const int64_t id : suspects) names.push_back(irq_for(layout, *pmu, id).name());
    search.doubts[cpu] = join_some(names, 8) + " all went pending at every overflow";
  }
}

// The other CPUs that raise this SPI: by the search or, where their interrupts arrive, by the tree.
std::vector<int> sharers_of(const InputOf<FindIrq>& input, const Search& search, int cpu) {
  const dt::Irq& irq = search.raised.at(cpu);
  std::vector<int> sharers;
  for (const auto& [other, core] : input.machine.cores) {
    const dt::Pmu* pmu = pmu_node_of(*layout_of(input.machine), other);
    if (other == cpu || !pmu || irq.per_cpu() || search.doubts.contains(other)) continue;
    const dt::Irq* its =
        search.raised.contains(other) ? &search.raised.at(other) : named_for(*pmu, other);
    if (its && its->same_as(irq)) sharers.push_back(other);
  }
  return sharers;
}

// Half a correction could take an IRQ from a CPU that has no other.
Fix correction(const dt::Layout& layout, const Search& search,
               const std::map<int, dt::Irq>& wrong) {
  std::vector<const dt::Pmu*> nodes;
  for (const auto& [cpu, irq] : wrong) add_once(nodes, pmu_node_of(layout, cpu));
  const bool is_ppi = wrong.begin()->second.per_cpu();
  for (const auto& [cpu, doubt] : search.doubts) {
    if (!is_ppi && contains(nodes, pmu_node_of(layout, cpu)))
      return Fix::advice(format_text(
          "Take cpu{}'s IRQ from the SoC's manual, and put it into the PMU node with those found.",
          cpu));
  }
  Edits edits;
  for (const dt::Pmu* node : nodes) {
    const Edits more = corrected_node(layout, *node, wrong);
    edits.insert(edits.end(), more.begin(), more.end());
  }
  return Fix::editing(std::move(edits));
}

void judge_find_irq(const InputOf<FindIrq>& input, Verdict& verdict) {
  if (input.refusal() != 0) throw MissingEvidence("no overflow could be caused");
  const std::string obstacle = input.params.obstacle.text() + input.seen.obstacle.text();
  if (!obstacle.empty()) {
    verdict.undecided("irq.line-not-found", obstacle);
    return;
  }
  if (!layout_of(input.machine) || !root_gic(*layout_of(input.machine)))
    throw MissingEvidence("the tree has no GIC");
  const dt::Layout& layout = *layout_of(input.machine);
  Search search;
  for (const int cpu : input.job.cpus) identify_irq(input, cpu, search);
  for (const auto& [cpu, doubt] : search.doubts)
    verdict.undecided("irq.line-not-found", doubt).cpus = {cpu};
  std::map<int, dt::Irq> wrong;
  Strings sightings;
  for (const auto& [cpu, irq] : search.raised) {
    const dt::Pmu& pmu = *pmu_node_of(layout, cpu);
    const dt::Irq* named = named_for(pmu, cpu);
    const std::vector<int> sharers = sharers_of(input, search, cpu);
    if (named && named->same_as(irq)) {
      if (sharers.empty())
        verdict
            .undecided("irq.line-not-found",
                       format_text("{} is the right IRQ, but it is masked or disabled", irq.name()))
            .cpus = {cpu};
      continue;
    }
    wrong[cpu] = irq;
    add_once(sightings, format_text("{} names {}, but {} went pending at each overflow{}",
                                    pmu.node->path(), named ? named->name() : "no IRQ", irq.name(),
                                    irq.per_cpu() ? "" : format_text(" of cpu{}", cpu)));
    if (!sharers.empty())
      add_once(sightings, format_text("{} is shared by {}, and can serve only the first",
                                      irq.name(), plural(sharers.size() + 1, "CPU")));
  }
  if (wrong.empty()) return;
  Diagnosis& finding = verdict.broken("tree-names-true-irq", join(sightings, "; "));
  for (const auto& [cpu, irq] : wrong) finding.cpus.push_back(cpu);
  finding.fix = correction(layout, search, wrong);
}
const Measurement kFindIrq("find-irq", probe_find_irq, judge_find_irq);

}  // namespace

SkipReason FindIrq::Params::prepare(const Machine& machine, Job& job) {
  row = machine.arch.interrupt_row;
  if (std::string problem = locate_gic(machine, job, *this); !problem.empty())
    obstacle = std::move(problem);
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
