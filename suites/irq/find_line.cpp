#include "dts-checks/fragments.h"
#include "suites/judges.h"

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
std::string locate_gic(const Machine& machine, Job& job) {
  if (!machine.layout) return "there is no device tree to take the GIC's address from";
  const dt::Layout& layout = *machine.layout;
  const dt::Node* gic = root_gic(layout);
  if (!gic) return "this board has no GIC, and other controllers do not show masked lines";
  const auto distributor = dt::physical_region(*gic, 0);
  const auto redistributors = dt::physical_region(*gic, 1);
  const bool version_3 = dt::kind_of(*gic, layout.database)->redistributors;
  if (!distributor || (version_3 && !redistributors))
    return fmt::format("the address of {} does not translate", gic->path());
  if (version_3 && redistributors)
    job.params.set("redistributors",
                   fmt::format("{} {}", redistributors->address, redistributors->size));
  for (const int number : job.cpus) {
    const dt::Cpu* cpu = layout.cpu(number);
    const dt::Pmu* pmu = pmu_node_of(layout, number);
    if (!cpu || !pmu) return fmt::format("the tree has no PMU node for cpu{}", number);
    // Exynos4 gives each CPU its own copy of the banked registers.
    job.params.set(fmt::format("distributor/{}", number),
                   std::to_string(distributor->address +
                                  gic->cell("cpu-offset").value_or(0) * (cpu->reg & 0xff)));
    job.params.set(fmt::format("affinity/{}", number),
                   std::to_string((cpu->reg & 0xffffff) | (cpu->reg >> 32 & 0xff) << 24));
    job.params.set(fmt::format("samples/{}", number), pmu->lines().empty() ? "false" : "true");
  }
  return "";
}

std::string prepare_find_line(const Machine& machine, Job& job) {
  if (const std::string obstacle = locate_gic(machine, job); !obstacle.empty())
    job.params.set("obstacle", obstacle);
  return prepare_event(machine, job);
}

// The ids that went pending in every round that showed any. One round alone proves nothing.
Numbers suspects_of(const Case& given, int cpu) {
  const std::string prefix = fmt::format("pending/{}/", cpu);
  Numbers suspects;
  size_t rounds = 0;
  for (const std::string& round : given.seen.names_under(prefix)) {
    const Numbers ids = given.seen.numbers(prefix + round);
    if (ids.empty()) continue;
    if (rounds++ == 0) suspects = ids;
    std::erase_if(suspects, [&](int64_t id) { return !contains(ids, id); });
  }
  return rounds < 2 ? Numbers{} : suspects;
}

// In the numbering of the node's own interrupt parent, where that passes such a line on.
dt::Line line_for(const dt::Layout& layout, const dt::Pmu& pmu, int64_t id) {
  const bool ppi = id < 32;
  const dt::Node* controller = pmu.lines().empty() ? dt::interrupt_parent(layout.tree, *pmu.node)
                                                   : pmu.lines()[0].controller;
  const Controller* kind = controller ? dt::kind_of(*controller, layout.database) : nullptr;
  if (ppi || !kind || kind->style != Controller::Style::stacked) controller = root_gic(layout);
  Cells cells = {ppi ? dt::kPpi : dt::kSpi, static_cast<uint32_t>(id - (ppi ? 16 : 32)),
                 dt::kLevelHigh};
  if (ppi && !dt::kind_of(*controller, layout.database)->redistributors)
    cells[2] |= ((1U << std::min<size_t>(layout.cpus.size(), 8)) - 1) << 8;
  if (controller->cell("#interrupt-cells") == 4)
    cells.push_back(pmu.partitioned ? pmu.lines()[0].cells[3] : 0);
  return dt::make_line(layout.tree, layout.database, *controller, cells);
}

const dt::Line* named_for(const dt::Pmu& pmu, int cpu) {
  return pmu.line_of_cpu.contains(cpu) ? &pmu.lines()[pmu.line_of_cpu.at(cpu)] : nullptr;
}

// CPUs whose interrupts arrive keep the line that they have.
std::string corrected_node(const dt::Layout& layout, const dt::Pmu& pmu,
                           const std::map<int, dt::Line>& found) {
  std::vector<dt::Line> lines;
  std::vector<const dt::Cpu*> cpus;
  for (const int cpu : pmu.meant_for) {
    const dt::Line* line = found.contains(cpu) ? &found.at(cpu) : named_for(pmu, cpu);
    if (found.contains(cpu) && line->per_cpu())
      return dt::amend(*pmu.node, dt::wiring_statements(layout, &pmu, {*line}, {}));
    // A line that all CPUs share can serve only the first.
    if (!line || line->per_cpu() ||
        std::any_of(lines.begin(), lines.end(),
                    [&](const dt::Line& other) { return other.same_as(*line); }))
      continue;
    lines.push_back(*line);
    cpus.push_back(layout.cpu(cpu));
  }
  return dt::amend(*pmu.node, dt::wiring_statements(layout, &pmu, lines, cpus));
}

// Returns why the line is not known, or nothing.
std::string identify_line(const Case& given, int cpu, std::map<int, dt::Line>& found,
                          Strings& sightings) {
  const dt::Layout& layout = *given.machine.layout;
  const Numbers suspects = suspects_of(given, cpu);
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
    return fmt::format("{} is the right line, but it is masked or disabled", line.name());
  found[cpu] = line;
  add_once(sightings, fmt::format("{} names {}, but {} went pending at each overflow{}",
                                  pmu.node->path(), named ? named->name() : "no line", line.name(),
                                  line.per_cpu() ? "" : fmt::format(" of cpu{}", cpu)));
  return "";
}

void judge_find_line(const Case& given, Verdict& verdict) {
  if (given.refusal() != 0) throw MissingEvidence("no overflow could be caused");
  const std::string obstacle =
      given.job.params.fact("obstacle").bytes + given.seen.fact("obstacle").bytes;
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
  Strings fixes;
  Finding& finding = verdict.fail("irq.line-found", join(sightings, "; "));
  for (const auto& [cpu, line] : found) {
    finding.cpus.push_back(cpu);
    add_once(fixes, corrected_node(layout, *pmu_node_of(layout, cpu), found));
  }
  finding.fix = join(fixes, "\n");
}

constexpr Judge kFindLineJudges[] = {
    {"find-line", judge_find_line, prepare_find_line},
};

}  // namespace

std::span<const Judge> find_line_judges() { return kFindLineJudges; }

}  // namespace pmucheck
