// Compares each PMU node's `compatible` with the cores that it serves.
//
// The compatible chooses the driver's table of event numbers, and the kernel does not check it
// against the CPU. pmu-db/cores.yaml has the right ones, from the binding arm/pmu.yaml.
//
// It breaks where a tree was copied from another SoC, or one node serves two kinds of core.

#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

constexpr std::string_view kArchitectedPmu = "arm,armv8-pmuv3";

bool fits(const Driver& driver, const Core& core) {
  return contains(core.pmu_compatibles, driver.compatible) ||
         (core.armv8 && driver.compatible == kArchitectedPmu) || (core.any_pmu && driver.armv8);
}

// Trees that a 32-bit kernel boots have the ARMv7 timer, with few exceptions.
bool is_for_64_bits(const Layout& layout) {
  if (layout.kernel.bits != 0) return layout.kernel.bits == 64;
  return std::any_of(layout.tree.nodes().begin(), layout.tree.nodes().end(), [](const Node& node) {
    return node.strings("compatible") == Strings{"arm,armv8-timer"};
  });
}

void report_stand_in(const Layout& layout, const Pmu& pmu, const Core& core, Verdict& verdict) {
  Diagnosis& finding = report(
      verdict, is_for_64_bits(layout) ? "driver-exists-on-64-bit" : "no-stand-in-driver", pmu,
      "compatible", format_text("\"{}\" is on a {}", pmu.driver->compatible, core.name));
  finding.because =
      "only a 32-bit kernel has that driver, and before Linux 6.4 it has no other for this core";
  finding.effect =
      "A 32-bit kernel counts with an ARMv7 core's events. A 64-bit kernel finds no PMU.";
  Strings names = right_compatibles(layout, core);
  if (layout.kernel.bits != 64) add_once(names, pmu.driver->compatible);
  finding.fix = Fix::editing({set_strings(pmu.node->path(), "compatible", names)});
}

// The CPUs of the core that the node's compatible names.
std::vector<const Cpu*> named_cluster(const Layout& layout, const Pmu& pmu) {
  for (const Core* core : layout.cores()) {
    if (core && contains(core->pmu_compatibles, pmu.driver->compatible))
      return layout.cluster(core);
  }
  return {};
}

// The compatible is right and the partition wrong, unless another node serves the compatible's
// cores, or the node's own name sides with the partition, as in "pmu_a72".
Edits partition_edits(const Layout& layout, const Pmu& pmu, const Core& wrong_core) {
  const std::vector<const Cpu*> cluster = named_cluster(layout, pmu);
  if (!pmu.partition || pmu.irqs()[0].partition() == 0 || cluster.empty()) return {};
  const bool is_served = std::any_of(layout.pmus.begin(), layout.pmus.end(), [&](const Pmu& other) {
    return &other != &pmu && other.driver == pmu.driver &&
           core_of(layout, other) == cluster[0]->core;
  });
  if (is_served || pmu.node->name.ends_with(wrong_core.id.substr(wrong_core.id.rfind('-') + 1)))
    return {};
  const Node* right = partition_with(layout, cluster);
  if (!right) return {set_cpus(pmu.partition->path(), "affinity", cluster)};
  // Nothing refers to it, so it may have no phandle yet.
  Edit edit{.node = pmu.node->path(),
            .property = pmu.interrupts_property(),
            .cells = {pmu.irqs()[0].cells}};
  edit.cells[0].resize(kPartitionCell);
  edit.partition = right->path();
  if (edit.property != "interrupts") edit.controller = pmu.irqs()[0].controller->path();
  return {edit};
}

void report_mismatch(const Layout& layout, const Pmu& pmu, const Core& core, Verdict& verdict) {
  const Driver& driver = *pmu.driver;
  const Strings right = right_compatibles(layout, core);
  const bool same_events =
      (driver.generic && core.armv8) ||
      (!right.empty() && layout.database.driver(right[0])->event_map == driver.event_map);
  Diagnosis& finding = report(verdict, same_events ? "own-name" : "own-events", pmu, "compatible",
                              format_text("\"{}\" is on a {}", driver.compatible, core.name));
  finding.because =
      same_events ? "the driver binds under another core's name; its event numbers happen to fit"
                  : "the driver binds, and programs another core's event numbers";
  finding.log = format_text("enabled with {} PMU driver", driver.name);
  if (same_events) finding.effect = "perf works, but shows the PMU under the wrong name.";
  finding.fix = Fix::editing(partition_edits(layout, pmu, core));
  if (finding.fix.empty()) {
    finding.fix = compatible_fix(layout, pmu);
    return;
  }
  finding.message += format_text(", which its partition {} holds", pmu.partition->path());
  // They are left without an IRQ.
  for (const Cpu* cpu : named_cluster(layout, pmu)) add_once(finding.cpus, cpu->number);
  finding.location = {finding.fix.edits[0].node, finding.fix.edits[0].property};
}

void check_compatible(const Layout& layout, Verdict& verdict) {
  if (layout.cpus_assumed)
    return verdict.skip(SkipKind::unknown_core, "the tree describes no CPU; --board can");
  for (const Pmu& pmu : layout.pmus) {
    std::vector<const Core*> judged;
    for (const int number : layout.online(pmu.meant_for)) {
      const Cpu& cpu = *layout.cpu(number);
      if (contains(judged, cpu.core)) continue;
      judged.push_back(cpu.core);
      if (!cpu.core)
        verdict.skip(SkipKind::unknown_core, format_text("pmucheck does not know the core \"{}\"",
                                                         cpu.string("compatible")));
      else if (fits(*pmu.driver, *cpu.core))
        continue;
      else if (!cpu.core->armv8 || !pmu.driver->serves_armv8)
        report_mismatch(layout, pmu, *cpu.core, verdict);
      else if (layout.kernel.bits != 32)
        report_stand_in(layout, pmu, *cpu.core, verdict);
    }
  }
  verdict.pass_if_clean("each node's compatible fits its cores");
}
const Rule kCompatibleRule("dt-compatible", check_compatible);

}  // namespace
}  // namespace pmucheck::dt
