// Works out which CPU each of a PMU node's interrupts goes to, and whether every CPU has one.
//
// The rules are those of drivers/perf/arm_pmu_platform.c: one per-CPU interrupt (PPI) serves all
// CPUs or its partition, and shared ones (SPIs) go by interrupt-affinity, or else by their order.
//
// It breaks where interrupt-affinity is missing or wrong, or a tree for one CPU is reused for
// several.

#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

// The table's wiring; without one, the node's IRQs for its CPUs in order, if the counts agree.
Fix affinity_fix(const Layout& layout, const Pmu& pmu) {
  Fix fix = rewire_from_table(layout, pmu);
  if (!fix.empty() || !layout.can_use_affinity() || pmu.has_one_per_cpu_irq() ||
      pmu.irqs().size() != pmu.meant_for.size())
    return fix;
  std::vector<const Cpu*> cpus;
  cpus.reserve(pmu.meant_for.size());
  for (const int number : pmu.meant_for) cpus.push_back(layout.cpu(number));
  return Fix::editing({set_cpus(pmu.node->path(), "interrupt-affinity", cpus)},
                      "if the interrupts are in the order of the CPUs");
}

const Pmu* rival_of(const Layout& layout, const Pmu& pmu) {
  for (const Pmu& other : layout.pmus) {
    if (&other != &pmu &&
        std::any_of(pmu.irq_of_cpu.begin(), pmu.irq_of_cpu.end(),
                    [&](const auto& wired) { return other.irq_of_cpu.contains(wired.first); }))
      return &other;
  }
  return nullptr;
}

void judge_shared_ppi(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const Pmu* rival = rival_of(layout, pmu);
  if (!rival || pmu.partition ||
      (rival < &pmu && rival->has_one_per_cpu_irq() && !rival->partition))
    return;
  Diagnosis& finding =
      report(verdict, "ppi-partitioned", pmu, pmu.interrupts_property(),
             format_text("{} has no partition, so this node and {} both claim every CPU",
                         pmu.irqs()[0].name(), rival->node->path()));
  finding.cpus.clear();
  finding.because =
      "each driver binds to all CPUs, and the one that probes last gets every interrupt";
  finding.log = format_text("enabled with {} PMU driver", pmu.driver->name);
  finding.effect =
      "perf uses one core's events on the other too, and the other PMUs' events get no samples.";
  finding.fix = rewire_from_table(layout, pmu);
  const std::vector<const Core*> cores = layout.cores();
  if (rival > &pmu && cores.size() == 1 && cores[0] && !cores[0]->any_pmu) {
    const bool keeps_second = contains(cores[0]->pmu_compatibles, rival->driver->compatible) &&
                              rival->driver != pmu.driver;
    finding.location = {(keeps_second ? &pmu : rival)->node->path(), ""};
    finding.effect =
        "The interrupts go to a PMU that perf may not be using, so it gets no samples.";
    finding.fix =
        Fix::editing({{.action = Edit::Action::remove_node, .node = finding.location.node}});
  }
  if (finding.fix.empty())
    finding.fix = Fix::advice(
        "On a GICv3, set #interrupt-cells = <4>, add a node under ppi-partitions for each kind of "
        "core, and name it in the fourth cell of each PMU's interrupt.");
}

void judge_guessed_affinity(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const bool strays =
      std::any_of(pmu.irq_of_cpu.begin(), pmu.irq_of_cpu.end(),
                  [&](const auto& wired) { return !contains(pmu.meant_for, wired.first); });
  // One IRQ for several CPUs of one kind is the coverage rule's business.
  if (!strays && (pmu.irqs().size() < 2 || layout.cpus.size() < 2)) return;
  const std::string typed = misspelling_of(*pmu.node, "interrupt-affinity");
  Diagnosis& finding = report(verdict, strays ? "affinity-for-clusters" : "affinity-given", pmu,
                              "interrupt-affinity",
                              "the node has no interrupt-affinity" +
                                  (typed.empty() ? "" : format_text(" ('{}' is not read)", typed)));
  finding.because =
      strays ? "the driver gives interrupt i to logical CPU i, which is another kind of core"
             : "the driver gives interrupt i to logical CPU i, which is right only while the first "
               "CPU boots";
  finding.log = "no interrupt-affinity property, guessing.";
  if (strays) finding.effect = "perf finds no PMU on this cluster, and the wrong one on the other.";
  finding.fix = affinity_fix(layout, pmu);
}

void report_invalid_affinity(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const AffinityFault& fault = pmu.affinity_faults.back();
  Diagnosis& finding = report(
      verdict, layout.kernel.strict_probe ? "affinity-valid" : "affinity-valid-for-newer-kernels",
      pmu, "interrupt-affinity", fault.message);
  finding.fix = layout.can_use_affinity()
                    ? affinity_fix(layout, pmu)
                    : Fix::advice(
                          "Nothing is needed for this kernel. For a newer one, name one CPU "
                          "node for each interrupt.");
  if (layout.kernel.strict_probe) {
    finding.because = fault.fatal ? "the driver refuses the node"
                                  : "the driver skips that interrupt, and leaves its CPU uncovered";
    finding.log = fault.log;
  } else {
    finding.because = "this kernel gives interrupt i to logical CPU i instead";
    finding.effect = "None with this kernel. Today's finds no PMU, on one CPU or on all.";
  }
}

void report_overruled_affinity(const Pmu& pmu, Verdict& verdict) {
  Diagnosis& finding = report(verdict, "affinity-read", pmu, "interrupt-affinity",
                              "interrupt-affinity names the CPUs out of order, and is not read");
  finding.effect =
      "This kernel gives interrupt i to logical CPU i. A newer one follows the property.";
  finding.fix =
      Fix::advice("Keep the interrupts, and so their CPUs too, in the order of the CPUs.");
}

void note_unused_irqs(const Pmu& pmu, Verdict& verdict) {
  Diagnosis& finding =
      verdict.note("dt.irq-extra", format_text("the driver ignores {} for which there is no CPU",
                                               plural(pmu.unused_irqs, "interrupt")));
  finding.location = {pmu.node->path(), pmu.interrupts_property()};
  finding.cpus = pmu.meant_for;
}

void check_affinity(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    if (!pmu.affinity_faults.empty()) {
      report_invalid_affinity(layout, pmu, verdict);
    } else if (layout.cpus_assumed) {
      if (!pmu.has_one_per_cpu_irq()) leave_to_unknown_cpus(verdict);
    } else if (pmu.has_unknown_reach()) {
      leave_to_unknown_controller(pmu, verdict);
    } else if (pmu.affinity_overruled) {
      report_overruled_affinity(pmu, verdict);
    } else if (pmu.has_one_per_cpu_irq()) {
      judge_shared_ppi(layout, pmu, verdict);
    } else if (!pmu.has_affinity()) {
      if (layout.can_use_affinity()) judge_guessed_affinity(layout, pmu, verdict);
    } else if (const Pmu* rival = rival_of(layout, pmu);
               rival && rival < &pmu && rival->has_affinity()) {
      Diagnosis& finding = report(
          verdict, "one-node-for-each-cpu", pmu, "interrupt-affinity",
          format_text("interrupt-affinity names a CPU that {} has too", rival->node->path()));
      finding.because = "two drivers program one PMU";
    }
    if (pmu.unused_irqs > 0) note_unused_irqs(pmu, verdict);
  }
  // These block dt.numbers. But a PPI's number depends on no affinity, so it is compared here.
  const bool failed =
      verdict.has_breach_of("ppi-partitioned") || verdict.has_breach_of("affinity-for-clusters") ||
      verdict.has_breach_of("affinity-valid") || verdict.has_breach_of("one-node-for-each-cpu");
  for (const Pmu& pmu : layout.pmus) {
    if (failed && pmu.has_one_per_cpu_irq()) compare_with_table(layout, pmu, verdict);
  }
  verdict.pass_if_clean("each interrupt belongs to one CPU");
}
const Rule kAffinityRule("dt-affinity", check_affinity);

void blame_partition(const Layout& layout, const Pmu& pmu, Diagnosis& finding) {
  const char* property = pmu.partition->has("cpus") ? "cpus" : "affinity";
  finding.message = format_text("no interrupt for {}: the partition {} of {} leaves it out",
                                cpu_names(finding.cpus), pmu.partition->path(), pmu.node->path());
  finding.location = {pmu.partition->path(), property};
  std::vector<const Cpu*> cpus = layout.members_of(*pmu.partition);
  for (const int number : finding.cpus) cpus.push_back(layout.cpu(number));
  std::sort(cpus.begin(), cpus.end());
  finding.fix = Fix::editing({set_cpus(pmu.partition->path(), property, cpus)});
}

// The node that should have served that CPU.
const Pmu& owner_of(const Layout& layout, const Cpu& cpu) {
  for (const Pmu& pmu : layout.pmus) {
    if (core_of(layout, pmu) == cpu.core) return pmu;
  }
  for (const Pmu& pmu : layout.pmus) {
    if (cpu.core && contains(cpu.core->pmu_compatibles, pmu.driver->compatible)) return pmu;
  }
  return layout.pmus[0];
}

void check_coverage(const Layout& layout, Verdict& verdict) {
  if (layout.has_too_many_clusters())
    return verdict.skip(SkipKind::not_applicable, "this kernel serves only one cluster");
  for (const Pmu& pmu : layout.pmus) {
    if (layout.cpus_assumed && !pmu.has_one_per_cpu_irq()) return leave_to_unknown_cpus(verdict);
    if (pmu.has_unknown_reach()) return leave_to_unknown_controller(pmu, verdict);
  }
  std::map<const Pmu*, std::vector<int>> uncovered;
  for (const Cpu& cpu : layout.cpus) {
    const auto covers = [&](const Pmu& pmu) {
      return pmu.irq_of_cpu.contains(cpu.number) ||
             (pmu.irqs().empty() && contains(pmu.meant_for, cpu.number));
    };
    if (!cpu.online || std::any_of(layout.pmus.begin(), layout.pmus.end(), covers)) continue;
    uncovered[&owner_of(layout, cpu)].push_back(cpu.number);
  }
  for (const auto& [pmu, cpus] : uncovered) {
    Diagnosis& finding =
        report(verdict, "every-cpu-has-irq", *pmu, pmu->interrupts_property(),
               format_text("no interrupt for {}: the node has only {}", cpu_names(cpus),
                           pmu->irqs().size() == 1 ? pmu->irqs()[0].name()
                                                   : std::to_string(pmu->irqs().size())));
    finding.cpus = cpus;
    finding.because = "the driver leaves out every CPU that has no interrupt";
    if (!pmu->has_affinity() && !pmu->partition)
      finding.log = "no interrupt-affinity property, guessing.";
    if (!layout.kernel.strict_probe) {
      finding.because = "this kernel counts on such a CPU, but never hears of its overflows";
      finding.log.clear();
      finding.effect = "perf record captures no hardware samples there, and long counts wrap.";
      finding.confirm = "perf record -e cycles -C {cpu} -- sleep 1";
    }
    const std::vector<const Cpu*> served = cpus_of(layout, *pmu);
    const std::vector<Irq> truth = true_irqs(layout, served);
    if (pmu->partition && core_of(layout, *pmu) == layout.cpu(cpus[0])->core)
      blame_partition(layout, *pmu, finding);
    else if (!truth.empty() && (truth[0].per_cpu() || truth.size() == served.size()))
      finding.fix = rewire_from_table(layout, *pmu);
    if (layout.limited_by(Soc::Limit::shared_irq)) blame_silicon(layout, finding);
  }
  if (std::all_of(layout.pmus.begin(), layout.pmus.end(),
                  [](const Pmu& pmu) { return pmu.irqs().empty(); }))
    verdict.skip(SkipKind::not_applicable, "the node has no interrupts");
  verdict.pass_if_clean("every CPU has an interrupt");
}
const Rule kCoverageRule("dt-coverage", check_coverage);

}  // namespace
}  // namespace pmucheck::dt
