// Checks that a PMU node's interrupts resolve, and that each has a possible number and type and no
// other owner.
//
// The limits are those of the interrupt controller's binding and of the PMU driver's probe. Each
// finding quotes what the kernel will log.
//
// It breaks where a number or a flag is mistyped, or copied from another device.

#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

constexpr const char* kNoIrqsLog = "no irqs for PMU, sampling events not supported";
constexpr const char* kOldNoIrqsLog = "no irqs for PMUs defined";
constexpr const char* kRequestLog = "unable to request IRQn for ARM PMU counters";

Diagnosis& report_wiring(const Layout& layout, const Pmu& pmu, Verdict& verdict,
                         const char* expectation, std::string message) {
  Diagnosis& finding =
      report(verdict, expectation, pmu, pmu.interrupts_property(), std::move(message));
  finding.fix = renumber_from_table(layout, pmu);
  return finding;
}

std::string irq_names(const std::vector<Irq>& irqs) {
  Strings names;
  for (const Irq& irq : irqs) names.push_back(irq.name());
  return join_some(names, 8);
}

bool find_mixture(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (pmu.irqs().size() < 2 || std::none_of(pmu.irqs().begin(), pmu.irqs().end(),
                                            [](const Irq& irq) { return irq.per_cpu(); }))
    return false;
  Diagnosis& finding =
      report_wiring(layout, pmu, verdict, "ppi-stands-alone",
                    format_text("a per-CPU interrupt must stand alone, but the node has {}",
                                irq_names(pmu.irqs())));
  finding.because = "the driver refuses the node";
  finding.log = "multiple PPIs or mismatched SPI/PPI detected";
  return true;
}

bool find_duplicate(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  std::vector<const Irq*> requested;
  for (const Pmu& owner : layout.pmus) {
    for (const auto& [cpu, index] : owner.irq_of_cpu) {
      const Irq& irq = owner.irqs()[index];
      if (irq.per_cpu()) continue;
      if (&owner == &pmu &&
          std::any_of(requested.begin(), requested.end(),
                      [&](const Irq* earlier) { return earlier->same_as(irq); })) {
        Diagnosis& finding = report_wiring(layout, pmu, verdict, "own-irq-for-each-cpu",
                                           format_text("{} is given to two CPUs", irq.name()));
        finding.because = "the second request for the IRQ fails, and the driver gives up";
        finding.log = kRequestLog;
        return true;
      }
      requested.push_back(&irq);
    }
  }
  return false;
}

bool find_impossible_number(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  for (const Irq& irq : pmu.irqs()) {
    if (!irq.is_beyond_the_gic()) continue;
    Diagnosis& finding = report_wiring(
        layout, pmu, verdict, "number-possible",
        format_text("a GIC has no {}: they end at {}", irq.name(), irq.last_number()));
    finding.because = "a dts counts PPIs from interrupt id 16 and SPIs from id 32";
    return true;
  }
  return false;
}

// The finding blocks dt.numbers, and its fix must not repeat numbers that are wrong.
void renumber_too(const Layout& layout, const Pmu& pmu, const std::vector<Irq>& retyped,
                  Diagnosis& finding) {
  Pmu changed = pmu;
  changed.interrupts.irqs = retyped;
  const bool has_wrong_number =
      std::any_of(pmu.irq_of_cpu.begin(), pmu.irq_of_cpu.end(), [&](const auto& wired) {
        const auto truth = true_irq(layout, *layout.cpu(wired.first));
        return truth && !truth->same_as(retyped[wired.second]);
      });
  const Fix fix = has_wrong_number ? renumber_from_table(layout, changed) : Fix{};
  if (std::none_of(fix.edits.begin(), fix.edits.end(),
                   [](const Edit& edit) { return !edit.cells.empty(); }))
    return;
  finding.fix = fix;
  finding.message += "; and the numbers are not the SoC's";
}

void find_wrong_type(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const std::map<uint32_t, const char*> names = {
      {0, "NONE"}, {1, "EDGE_RISING"}, {2, "EDGE_FALLING"}, {3, "EDGE_BOTH"}, {8, "LEVEL_LOW"}};
  const std::vector<Irq> truth = true_irqs(layout, cpus_of(layout, pmu));
  std::vector<Irq> corrected = pmu.irqs();
  const Irq* worst = nullptr;
  bool refused = false;
  for (size_t i = 0; i < corrected.size(); ++i) {
    const Irq& irq = pmu.irqs()[i];
    if (!irq.has_gic_form()) continue;
    const uint32_t type = irq.trigger();
    const bool socs_own = !truth.empty() && truth[0].has_gic_form() && truth[0].trigger() == type &&
                          type == kEdgeRising;
    if (type == kLevelHigh || (type == kLevelLow && !irq.has_refused_type()) || socs_own) continue;
    corrected[i].cells[kFlagsCell] = (irq.cells[kFlagsCell] & ~kTriggerMask) | kLevelHigh;
    if (refused) continue;
    refused = irq.has_refused_type();
    if (refused || !worst) worst = &irq;
  }
  if (!worst) return;
  const uint32_t type = worst->trigger();
  Diagnosis& finding =
      report(verdict, refused ? "type-accepted" : "type-level-high", pmu, pmu.interrupts_property(),
             format_text("{} has type {}, but a PMU holds its IRQ high", worst->name(),
                         names.contains(type) ? format_text("IRQ_TYPE_{}", names.at(type))
                                              : std::to_string(type)));
  finding.because = refused ? "the GIC refuses that type, and the driver gives up"
                            : "the driver probes all the same";
  finding.log = refused ? format_text("Setting trigger mode {} for irq N failed", type) : "";
  if (type == 0) finding.log = "a WARNING from the GIC driver, about an invalid type";
  if (!refused)
    finding.effect = "perf works as long as no overflow comes while the IRQ is still raised.";
  finding.fix = Fix::editing(set_irqs(layout, pmu, corrected));
  if (refused) renumber_too(layout, pmu, corrected, finding);
}

bool is_pmu(const Layout& layout, const Node& node) {
  const auto is_it = [&](const Pmu& pmu) { return pmu.node == &node; };
  return std::any_of(layout.pmus.begin(), layout.pmus.end(), is_it) ||
         std::any_of(layout.unbound.begin(), layout.unbound.end(), is_it) ||
         std::any_of(layout.copies.begin(), layout.copies.end(), is_it);
}

void find_clash(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  for (const auto& [owner, irqs] : layout.all_irqs()) {
    const Node& node = *owner;
    if (is_pmu(layout, node)) continue;
    for (const Irq& theirs : irqs) {
      const auto ours =
          std::find_if(pmu.irq_of_cpu.begin(), pmu.irq_of_cpu.end(),
                       [&](const auto& wired) { return pmu.irqs()[wired.second].same_as(theirs); });
      if (ours == pmu.irq_of_cpu.end()) continue;
      const std::vector<Irq> truth = true_irqs(layout, cpus_of(layout, pmu));
      const bool ours_is_right = std::any_of(truth.begin(), truth.end(),
                                             [&](const Irq& irq) { return irq.same_as(theirs); });
      Diagnosis& finding = report_wiring(
          layout, pmu, verdict,
          ours_is_right && node.disabled_by() ? "no-disabled-owner" : "no-other-owner",
          format_text("{} is also the interrupt of {}", theirs.name(), node.path()));
      finding.because =
          node.disabled_by()
              ? "that node is disabled, so the driver probes, but one of the two numbers is wrong"
              : "whichever driver asks second does not get the IRQ";
      if (!node.disabled_by())
        finding.log = theirs.per_cpu() ? kRequestLog : "genirq: Flags mismatch";
      if (!ours_is_right) return;
      finding.fix = Fix::advice(format_text(
          "The PMU's number is the SoC's own. Correct the interrupt of {}.", node.path()));
      finding.location.culprit = node.path();

      return;
    }
  }
}

// A property that a later kernel reads leaves this one without an IRQ.
bool find_too_new(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (pmu.irqs().empty()) return false;
  if (pmu.has_one_per_cpu_irq() && !layout.kernel.ppi) {
    report_wiring(
        layout, pmu, verdict, "driver-takes-ppi",
        format_text("this kernel's driver takes no per-CPU IRQ, such as {}", pmu.irqs()[0].name()))
        .log = kRequestLog;
    return true;
  }
  if (layout.kernel.interrupts_extended || pmu.node->has("interrupts")) return false;
  Diagnosis& finding = report_wiring(layout, pmu, verdict, "driver-reads-extended",
                                     "this kernel does not read interrupts-extended");
  finding.log = kOldNoIrqsLog;
  if (finding.fix.empty() && std::all_of(pmu.irqs().begin(), pmu.irqs().end(), [&](const Irq& irq) {
        return irq.controller == pmu.irqs()[0].controller;
      }))
    finding.fix = Fix::editing(set_irqs(layout, pmu, pmu.irqs()));
  return true;
}

void report_no_irqs(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  const std::string typed = misspelling_of(*pmu.node, "interrupts");
  Diagnosis& finding =
      report_wiring(layout, pmu, verdict, "has-interrupts",
                    "the node has no interrupts" +
                        (typed.empty() ? "" : format_text(" ('{}' is not read)", typed)));
  finding.because = "the driver binds, and only counts";
  if (layout.kernel.strict_probe) finding.log = kNoIrqsLog;
  if (!layout.kernel.counting_without_irqs) {
    finding.because = "this kernel's driver binds, and then refuses every event";
    finding.log = kOldNoIrqsLog;
    finding.effect = "perf stat shows <not supported>, and perf record cannot use hardware events.";
  }
  if (layout.limited_by(Soc::Limit::no_irq)) blame_silicon(layout, finding);
}

void check_interrupts(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    if (find_too_new(layout, pmu, verdict)) continue;
    if (!pmu.interrupts.problem.empty()) {
      Diagnosis& finding =
          report_wiring(layout, pmu, verdict, "interrupts-resolve", pmu.interrupts.problem);
      finding.because = pmu.irqs().empty()
                            ? "the driver finds no interrupt, and only counts"
                            : "the driver stops there, and leaves the later CPUs uncovered";
      if (pmu.irqs().empty()) finding.log = kNoIrqsLog;
    } else if (pmu.irqs().empty()) {
      report_no_irqs(layout, pmu, verdict);
    }
    leave_to_unknown_controller(pmu, verdict);
  }
  verdict.pass_if_clean("every interrupt resolves to a known controller");
}
const Rule kInterruptsRule("dt-interrupts", check_interrupts);

void check_irqs(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    if (find_mixture(layout, pmu, verdict) || find_duplicate(layout, pmu, verdict) ||
        find_impossible_number(layout, pmu, verdict))
      continue;
    find_wrong_type(layout, pmu, verdict);
    find_clash(layout, pmu, verdict);
    leave_to_unknown_controller(pmu, verdict);
  }
  verdict.pass_if_clean("the IRQs are of one kind, level-triggered and the PMU's alone");
}
const Rule kIrqsRule("dt-irqs", check_irqs);

}  // namespace
}  // namespace pmucheck::dt
