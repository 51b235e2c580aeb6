// Compares the PMU's interrupt numbers with the SoC's own, from pmu-db/socs.
//
// The numbers are wired in the silicon, so every board with that SoC has the same. The kernel
// cannot check them: with a wrong one it waits for an IRQ that never comes.
//
// It breaks where a number is an interrupt ID and not an SPI number, is another SoC's, or is given
// to the wrong CPU.

#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

// On a board, the measurement knows better.
void compare_with_architecture(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (layout.kernel.running || !pmu.has_one_per_cpu_irq() || !pmu.driver->armv8) return;
  const Irq& irq = pmu.irqs()[0];
  if (!irq.has_gic_form() ||
      (irq.cells[kTypeCell] == kPpi && irq.cells[kNumberCell] == kRecommendedPpi))
    return;
  Diagnosis& finding = report(
      verdict, "recommended-ppi", pmu, pmu.interrupts_property(),
      format_text("the node has {} where Arm recommends PPI {}", irq.name(), kRecommendedPpi));
  finding.because = "pmu-db does not know this SoC, and a few SoCs do use another PPI";
  finding.effect = "If it is wrong, perf stat works, and perf record captures no hardware samples.";
}

// A manual counts PPIs from 16 and SPIs from 32, but a dts counts both from 0.
std::string mistaken_for_ids(const Pmu& pmu, const std::vector<Irq>& truth) {
  const auto first_id = [](const Irq& irq) { return irq.per_cpu() ? 16U : 32U; };
  for (const Irq& irq : pmu.irqs()) {
    if (!irq.has_gic_form()) return "";
    Irq lower = irq;
    lower.cells[kNumberCell] -= first_id(irq);
    if (std::none_of(truth.begin(), truth.end(),
                     [&](const Irq& own) { return own.same_as(lower); }))
      return "";
  }
  return format_text(". Each is {} too high: these are interrupt IDs", first_id(pmu.irqs()[0]));
}

void check_numbers(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    if (pmu.has_unknown_controller()) {
      leave_to_unknown_controller(pmu, verdict);
    } else if (!compare_with_table(layout, pmu, verdict)) {
      verdict.skip(SkipKind::unknown_soc, layout.contradiction.empty()
                                              ? "pmu-db has no interrupt numbers for this SoC"
                                              : "the tree contradicts its root compatible");
      if (!verdict.has_breach_of("socs-numbers") && !verdict.has_breach_of("socs-order"))
        compare_with_architecture(layout, pmu, verdict);
    }
  }
  if (layout.soc) verdict.pass_if_clean("the numbers agree with " + layout.soc->source);
}
const Rule kNumbersRule("dt-numbers", check_numbers);

}  // namespace

bool compare_with_table(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const std::vector<const Cpu*> cpus = cpus_of(layout, pmu);
  const std::vector<Irq> all_true = true_irqs(layout, cpus);
  bool knows_all = !pmu.irq_of_cpu.empty() || !all_true.empty();
  std::vector<int> wrong;
  Strings seen;
  bool only_misplaced = true;
  for (const Cpu* cpu : cpus) {
    if (!pmu.irq_of_cpu.contains(cpu->number) || !cpu->online) continue;
    const Irq& given = pmu.irqs()[pmu.irq_of_cpu.at(cpu->number)];
    const auto truth =
        true_irq(layout, layout.limited_by(Soc::Limit::shared_irq) ? *cpus[0] : *cpu);
    knows_all = knows_all && truth;
    if (!truth || given.same_as(*truth)) continue;
    wrong.push_back(cpu->number);
    only_misplaced =
        only_misplaced && std::any_of(all_true.begin(), all_true.end(),
                                      [&](const Irq& irq) { return irq.same_as(given); });
    const std::string whose =
        given.numbering == truth->numbering ? "" : format_text(" of {}", truth->controller->name);
    add_once(seen, format_text("{} has {} where the SoC has {}{}",
                               given.per_cpu() ? "the node" : cpu_names({cpu->number}),
                               given.name(), truth->name(), whose));
  }
  if (wrong.empty()) return knows_all && layout.soc;
  Diagnosis& finding =
      report(verdict, only_misplaced ? "socs-order" : "socs-numbers", pmu,
             pmu.interrupts_property(), join_some(seen, 4) + mistaken_for_ids(pmu, all_true));
  finding.fix = renumber_from_table(layout, pmu);
  if (finding.fix.edits.size() == 1) finding.location.property = finding.fix.edits[0].property;
  finding.cpus = wrong;
  finding.because =
      format_text("the driver {}; the SoC's numbers are from {}",
                  only_misplaced ? "handles each overflow on a CPU that had none"
                                 : "cannot tell, and waits on an IRQ that never fires",
                  layout.soc->source);
  finding.log = only_misplaced ? "irq N: nobody cared"
                               : format_text("enabled with {} PMU driver", pmu.driver->name);
  return true;
}

}  // namespace pmucheck::dt
