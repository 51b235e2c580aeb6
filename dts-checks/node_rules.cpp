#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

constexpr std::string_view kArchitectedPmu = "arm,armv8-pmuv3";

Fix compatible_fix(const Layout& layout, const Pmu& pmu) {
  const Core* core = core_of(layout, pmu);
  const std::string right = core ? right_compatible(layout, *core) : "";
  return right.empty() ? Fix{} : Fix::editing({set_string(pmu.node->path(), "compatible", right)});
}

void report_unbound(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (const Node* off = pmu.node->disabled_by(); off && pmu.driver) {
    Finding& finding =
        report(verdict, Severity::error, "dt.pmu-disabled", pmu, "status",
               format_text("{} has status \"{}\"", off->path(), off->string("status")));
    finding.because = "the kernel creates no device for it, and logs nothing";
    finding.fix = Fix::editing({set_string(off->path(), "status", "okay")});
    if (layout.limited_by(Soc::Limit::locked)) blame_silicon(layout, finding);
    return;
  }
  const Strings given = pmu.node->strings("compatible");
  Finding& finding = report(
      verdict, Severity::error, "dt.compatible-unknown", pmu, "compatible",
      given.empty() ? "the node has no compatible"
                    : format_text("no driver has the compatible \"{}\"", join(given, "\", \"")));
  finding.because = "no driver binds to the node, and the kernel logs nothing";
  finding.fix = compatible_fix(layout, pmu);
}

Severity weigh_mismatch(const Layout& layout, const Driver& given, const Core& core) {
  const Driver* right = layout.database.driver(right_compatible(layout, core));
  const bool same_events = right && right->event_map == given.event_map;
  return same_events || (given.generic && core.armv8) ? Severity::warning : Severity::error;
}

void check_node(const Layout& layout, Verdict& verdict) {
  if (layout.hypervisor_withholds_pmu())
    return verdict.skip(SkipKind::not_applicable, "the hypervisor gives this machine no PMU");
  // The cores that no enabled node is meant for.
  std::vector<const Core*> orphans;
  for (const Cpu& cpu : layout.cpus) {
    if (cpu.online && cpu.core && !right_compatible(layout, *cpu.core).empty())
      add_once(orphans, cpu.core);
  }
  for (const Pmu& pmu : layout.pmus) {
    for (const int number : pmu.meant_for) std::erase(orphans, layout.cpu(number)->core);
  }
  for (const Pmu& pmu : layout.unbound) {
    size_t adopted = 0;
    for (const int number : pmu.meant_for) adopted += std::erase(orphans, layout.cpu(number)->core);
    if (adopted > 0) report_unbound(layout, pmu, verdict);
  }
  if (!orphans.empty()) {
    Strings names;
    for (const Core* core : orphans) names.push_back(core->name);
    Finding& finding = verdict.fail(
        "dt.pmu-missing", format_text("the tree has no PMU node for its {}", join(names, " and ")));
    finding.location.node = "/";
    for (const Cpu& cpu : layout.cpus) {
      if (contains(orphans, cpu.core)) finding.cpus.push_back(cpu.number);
    }
    finding.because = "the kernel registers no PMU for those CPUs, and logs nothing";
    finding.fix = Fix::editing(new_nodes_from_table(layout, orphans));
    if (finding.fix.empty())
      finding.fix = Fix::advice(format_text(
          "Add a node with compatible = \"{}\" and the PMU's interrupts from the SoC's manual. "
          "With the node in place, pmucheck --find-irq finds the lines on the board.",
          right_compatible(layout, *orphans[0])));
    if (layout.limited_by(Soc::Limit::locked)) blame_silicon(layout, finding);
  }
  if (layout.pmus.size() > 1 && !layout.generation.several_pmus) {
    Finding& finding = report(verdict, Severity::error, "dt.driver-too-old", layout.pmus[1], "",
                              "this kernel takes only one PMU node");
    finding.cpus.clear();
    finding.log = "attempt to register multiple PMU devices!";
    finding.effect = "The first node's driver programs every CPU, and the others get no samples.";
  }
  if (layout.cpus.empty()) {
    verdict.skip(SkipKind::not_judged, "not judged: the tree describes no CPU");
  } else if (!layout.pmus.empty()) {
    verdict.pass_if_clean(layout.describe_pmus());
  } else if (!verdict.result.findings.empty()) {
    verdict.skip(SkipKind::silicon, verdict.result.findings[0].because);
  } else {
    verdict.skip(SkipKind::not_judged,
                 format_text("not judged: pmucheck knows no PMU driver for the core \"{}\"",
                             layout.cpus[0].string("compatible")));
  }
}
const Rule kNodeRule("dt-node", check_node, Rule::Needs::nothing);

void check_spelling(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    for (const std::string_view name : kPmuProperties) {
      const std::string typed = misspelling_of(*pmu.node, name);
      if (typed.empty()) continue;
      Finding& finding = report(verdict, Severity::warning, "dt.property-misspelt", pmu, typed,
                                format_text("'{}' is not '{}'", typed, name));
      finding.fix = Fix::advice(format_text("Rename '{}' to '{}'.", typed, name));
    }
  }
  verdict.pass_if_clean("no property is a near miss of one that the driver reads");
}
const Rule kSpellingRule("dt-spelling", check_spelling);

void check_compatible(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    std::vector<const Core*> judged;
    for (const int number : layout.online(pmu.meant_for)) {
      const Cpu& cpu = *layout.cpu(number);
      if (contains(judged, cpu.core)) continue;
      judged.push_back(cpu.core);
      if (!cpu.core) {
        verdict.skip(SkipKind::not_judged,
                     format_text("not judged: pmucheck does not know the core \"{}\"",
                                 cpu.string("compatible")));
        continue;
      }
      const Driver& driver = *pmu.driver;
      if (contains(cpu.core->pmu_compatibles, driver.compatible) ||
          (cpu.core->armv8 && driver.compatible == kArchitectedPmu))
        continue;
      if (cpu.core->armv8 && driver.serves_armv8 && layout.kernel_bits == 32) continue;
      const Severity severity = weigh_mismatch(layout, driver, *cpu.core);
      Finding& finding =
          report(verdict, severity, "dt.compatible-mismatch", pmu, "compatible",
                 format_text("\"{}\" is on a {}", driver.compatible, cpu.core->name));
      finding.because =
          severity == Severity::error
              ? "the driver binds, and programs another core's event numbers"
              : "the driver binds under another core's name; its event numbers happen to fit";
      finding.log = format_text("enabled with {} PMU driver", driver.name);
      if (severity == Severity::warning)
        finding.effect = "perf works, but shows the PMU under the wrong name.";
      finding.fix = compatible_fix(layout, pmu);
    }
  }
  verdict.pass_if_clean("each node's compatible fits its cores");
}
const Rule kCompatibleRule("dt-compatible", check_compatible);

void check_secure_access(const Layout& layout, Verdict& verdict) {
  if (!layout.generation.secure_reg_access)
    return verdict.skip(SkipKind::unsupported, "this kernel does not read secure-reg-access");
  // Firmware that offers PSCI keeps the secure state for itself.
  const Node* psci = layout.tree.at("/psci");
  const bool non_secure =
      (psci && !psci->disabled_by()) || layout.cpus[0].string("enable-method") == "psci";
  for (const Pmu& pmu : layout.pmus) {
    if (pmu.driver->armv8) continue;
    if (pmu.node->has("secure-reg-access") && non_secure) {
      Finding& finding =
          report(verdict, Severity::error, "dt.secure-access-forbidden", pmu, "secure-reg-access",
                 "secure-reg-access is set, but the tree's PSCI shows that Linux runs non-secure");
      finding.because = "the driver writes SDER, which is an undefined instruction there";
      finding.log = "Internal error: Oops - undefined instruction, in armv7pmu_reset";
      finding.fix = Fix::editing({remove_property(*pmu.node, "secure-reg-access")});
    } else if (!pmu.node->has("secure-reg-access") && !non_secure && layout.soc &&
               layout.soc->needs_secure_access) {
      Finding& finding =
          report(verdict, Severity::warning, "dt.secure-access-missing", pmu, "secure-reg-access",
                 "secure-reg-access is not set, on a SoC whose boards have needed it");
      finding.because =
          "where Linux runs in the secure state, events count only if the boot loader or the "
          "driver sets SDER";
      finding.fix = Fix::editing({{.node = pmu.node->path(), .property = "secure-reg-access"}},
                                 "only if Linux runs in the secure state");
    }
  }
  verdict.pass_if_clean("secure-reg-access fits the firmware");
}
const Rule kSecureAccessRule("dt-secure-access", check_secure_access);

}  // namespace
}  // namespace pmucheck::dt
