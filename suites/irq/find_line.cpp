#include "suites/irq/find_line.h"

#include <fcntl.h>

#include "dts-checks/edits.h"
#include "suites/irq/gic.h"
#include "suites/irq/overflow.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

const dt::Node* root_gic(const dt::Layout& layout) {
  for (const dt::Node& node : layout.tree.nodes()) {
    const Controller* kind = node.has("interrupt-controller") && !node.disabled_by()
                                 ? dt::kind_of(node, layout.database)
                                 : nullptr;
    if (kind && kind->style == Controller::Style::gic) return &node;
  }
  return nullptr;
}

const dt::Pmu* pmu_node_of(const dt::Layout& layout, int cpu) {
  const auto found = std::find_if(layout.pmus.begin(), layout.pmus.end(),
                                  [&](const dt::Pmu& pmu) { return contains(pmu.meant_for, cpu); });
  return found == layout.pmus.end() ? nullptr : &*found;
}

// Returns what stands in the way, or nothing.
std::string locate_gic(const Machine& machine, const Job& job, FindLine::Params& params) {
  constexpr uint64_t kAff0 = 0xff;
  if (!machine.layout) return "there is no device tree to take the GIC's address from";
  const dt::Layout& layout = *machine.layout;
  const dt::Node* gic = root_gic(layout);
  if (!gic) return "this board has no GIC, and other controllers do not show masked lines";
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
    params.can_sample[name] = !pmu->lines().empty();
  }
  return "";
}

// The ids that are pending after an overflow, but neither before it nor once the event is closed.
Numbers watch_overflow(BenchOf<FindLine>& bench, int cpu,
                       const std::function<std::set<int64_t>()>& pending) {
  constexpr int64_t kPastACountingEventsOverflow = (int64_t{1} << 31) + (int64_t{1} << 26);
  const bool samples = bench.params.can_sample[std::to_string(cpu)]();
  const int64_t period = bench.params.period();
  perf_event_attr attr = bench.params.attr();
  if (samples) attr.sample_period = static_cast<uint64_t>(period);
  std::set<int64_t> unrelated = pending();
  std::set<int64_t> during;
  {
    const PerfEvent event = bench.open(attr, {.cpu = cpu});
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

void find_line_of(BenchOf<FindLine>& bench, const Descriptor& memory, int cpu) {
  const FindLine::Params& params = bench.params;
  const std::string name = std::to_string(cpu);
  pin_to(cpu);
  const GicPage distributor(memory, params.distributor[name]());
  const GicPage private_lines(
      memory, params.redistributors.has()
                  ? find_ppi_frame(memory, params.redistributors(), params.affinity[name]())
                  : params.distributor[name]());
  Suspects suspects;
  for (int round = 0;
       round < params.most_rounds() && (round < params.least_rounds() || suspects.ids.size() > 1);
       ++round) {
    const Numbers ids =
        watch_overflow(bench, cpu, [&] { return pending_ids(distributor, private_lines); });
    bench.seen.pending_ids[format_text("{}/{}", cpu, round)] = ids;
    suspects.narrow(ids);
  }
}

void probe_find_line(BenchOf<FindLine>& bench) {
  if (bench.params.obstacle.has()) return;
  try {
    const Descriptor memory(open("/dev/mem", O_RDONLY | O_SYNC | O_CLOEXEC));
    ensure(static_cast<bool>(memory), "open /dev/mem (it needs root and CONFIG_DEVMEM)");
    for (const int cpu : bench.job.cpus) find_line_of(bench, memory, cpu);
  } catch (const SystemError& error) {
    bench.seen.obstacle = error.what();
  }
}

// One round alone proves nothing.
Numbers suspects_of(const FindLine::Seen& seen, int cpu) {
  const std::string start = format_text("{}/", cpu);
  Suspects suspects;
  for (const std::string& round : seen.pending_ids.names(start))
    suspects.narrow(seen.pending_ids[start + round]());
  return suspects.rounds < 2 ? Numbers{} : suspects.ids;
}

// In the numbering of the node's own interrupt parent, where that passes such a line on.
dt::Line line_for(const dt::Layout& layout, const dt::Pmu& pmu, int64_t id) {
  const bool ppi = id < kFirstSpiId;
  const dt::Node* controller = pmu.lines().empty() ? dt::interrupt_parent(layout.tree, *pmu.node)
                                                   : pmu.lines()[0].controller;
  const Controller* kind = controller ? dt::kind_of(*controller, layout.database) : nullptr;
  if (ppi || !kind || kind->style != Controller::Style::stacked) controller = root_gic(layout);
  Cells cells = {ppi ? dt::kPpi : dt::kSpi,
                 static_cast<uint32_t>(id - (ppi ? kFirstPpiId : kFirstSpiId)), dt::kLevelHigh};
  if (ppi && !dt::kind_of(*controller, layout.database)->redistributors)
    cells[dt::kFlagsCell] |= dt::ppi_cpu_mask(layout.cpus.size());
  if (controller->cell("#interrupt-cells") == dt::kCellsWithPartition)
    cells.push_back(pmu.partitioned ? pmu.lines()[0].cells[dt::kPartitionCell] : 0);
  return dt::make_line(layout.tree, layout.database, *controller, cells);
}

const dt::Line* named_for(const dt::Pmu& pmu, int cpu) {
  return pmu.line_of_cpu.contains(cpu) ? &pmu.lines()[pmu.line_of_cpu.at(cpu)] : nullptr;
}

// CPUs whose interrupts arrive keep the line that they have.
Edits corrected_node(const dt::Layout& layout, const dt::Pmu& pmu,
                     const std::map<int, dt::Line>& found) {
  std::vector<dt::Line> lines;
  std::vector<const dt::Cpu*> cpus;
  for (const int cpu : pmu.meant_for) {
    const dt::Line* line = found.contains(cpu) ? &found.at(cpu) : named_for(pmu, cpu);
    if (found.contains(cpu) && line->per_cpu()) return dt::set_wiring(layout, pmu, {*line}, {});
    // A line that all CPUs share can serve only the first.
    if (!line || line->per_cpu() ||
        std::any_of(lines.begin(), lines.end(),
                    [&](const dt::Line& other) { return other.same_as(*line); }))
      continue;
    lines.push_back(*line);
    cpus.push_back(layout.cpu(cpu));
  }
  return dt::set_wiring(layout, pmu, lines, cpus);
}

// Returns why the line is not known, or nothing.
std::string identify_line(const CaseOf<FindLine>& given, int cpu, std::map<int, dt::Line>& found,
                          Strings& sightings) {
  const dt::Layout& layout = *given.machine.layout;
  const Numbers suspects = suspects_of(given.seen, cpu);
  if (suspects.empty())
    return "no line went pending at an overflow. It is not wired, or is secure, or waits behind a "
           "combiner, crossbar or CTI, or another driver takes it";
  const dt::Pmu& pmu = *pmu_node_of(layout, cpu);
  Strings names;
  for (const int64_t id : suspects) names.push_back(line_for(layout, pmu, id).name());
  if (suspects.size() > 1) return join_some(names, 8) + " all went pending at every overflow";
  const dt::Line line = line_for(layout, pmu, suspects[0]);
  const dt::Line* named = named_for(pmu, cpu);
  if (named && named->same_as(line))
    return format_text("{} is the right line, but it is masked or disabled", line.name());
  found[cpu] = line;
  add_once(sightings, format_text("{} names {}, but {} went pending at each overflow{}",
                                  pmu.node->path(), named ? named->name() : "no line", line.name(),
                                  line.per_cpu() ? "" : format_text(" of cpu{}", cpu)));
  return "";
}

void judge_find_line(const CaseOf<FindLine>& given, Verdict& verdict) {
  if (given.refusal() != 0) throw MissingEvidence("no overflow could be caused");
  const std::string obstacle = given.params.obstacle.text() + given.seen.obstacle.text();
  if (!obstacle.empty()) {
    verdict.undecided("irq.line-not-found", obstacle);
    return;
  }
  if (!given.machine.layout || !root_gic(*given.machine.layout))
    throw MissingEvidence("the tree has no GIC");
  const dt::Layout& layout = *given.machine.layout;
  std::map<int, dt::Line> found;
  Strings sightings;
  for (const int cpu : given.job.cpus) {
    const std::string doubt = pmu_node_of(layout, cpu) ? identify_line(given, cpu, found, sightings)
                                                       : "it has no PMU node";
    if (!doubt.empty()) verdict.undecided("irq.line-not-found", doubt).cpus = {cpu};
  }
  if (found.empty()) return;
  Finding& finding = verdict.fail("irq.line-found", join(sightings, "; "));
  std::vector<const dt::Pmu*> nodes;
  for (const auto& [cpu, line] : found) {
    finding.cpus.push_back(cpu);
    add_once(nodes, pmu_node_of(layout, cpu));
  }
  Edits edits;
  for (const dt::Pmu* node : nodes) {
    const Edits more = corrected_node(layout, *node, found);
    edits.insert(edits.end(), more.begin(), more.end());
  }
  finding.fix = Fix::editing(std::move(edits));
}
const Measurement kFindLine("find-line", probe_find_line, judge_find_line);

}  // namespace

Exemption FindLine::Params::prepare(const Machine& machine, Job& job) {
  if (std::string problem = locate_gic(machine, job, *this); !problem.empty())
    obstacle = std::move(problem);
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
