#include "dts-checks/fragments.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

constexpr std::string_view kPmuProperties[] = {"compatible",       "status",
                                               "interrupts",       "interrupts-extended",
                                               "interrupt-parent", "interrupt-affinity",
                                               "interrupt-names",  "secure-reg-access"};

std::string compatible_fix(const Layout& layout, const Pmu& pmu) {
  const Core* core = core_of(layout, pmu);
  const std::string right = core ? right_compatible(layout, *core) : "";
  return right.empty() ? "" : amend(*pmu.node, {fmt::format("compatible = \"{}\";", right)});
}

void report_unbound(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (const Node* off = pmu.node->disabled_by(); off && pmu.driver) {
    Finding& finding =
        report(verdict, Severity::error, "dt.pmu-disabled", pmu,
               fmt::format("{} has status \"{}\"", off->path(), off->string("status")));
    finding.because = "the kernel creates no device for it, and logs nothing";
    finding.fix = amend(*off, {"status = \"okay\";"});
    if (layout.limited_by("locked")) blame_silicon(layout, finding);
    return;
  }
  const Strings given = pmu.node->strings("compatible");
  Finding& finding = report(
      verdict, Severity::error, "dt.compatible-unknown", pmu,
      given.empty() ? "the node has no compatible"
                    : fmt::format("no driver has the compatible \"{}\"", join(given, "\", \"")));
  finding.because = "no driver binds to the node, and the kernel logs nothing";
  finding.fix = compatible_fix(layout, pmu);
}

Severity weigh_mismatch(const Layout& layout, const Driver& given, const Core& core) {
  const Driver* right = layout.database.driver(right_compatible(layout, core));
  const bool same_events = right && right->event_map == given.event_map;
  return same_events || (given.generic && core.armv8) ? Severity::warning : Severity::error;
}

}  // namespace

Finding& report(Verdict& verdict, Severity severity, const char* code, const Pmu& pmu,
                std::string message) {
  Finding& finding = verdict.add(severity, code, std::move(message));
  finding.subject = pmu.node->path();
  finding.cpus = pmu.meant_for;
  return finding;
}

void blame_silicon(const Layout& layout, Finding& finding) {
  finding.severity = Severity::warning;
  finding.inherent = true;
  finding.because = layout.soc->reason;
  finding.fix =
      "No dts can mend this. Where there are no hardware samples, use: perf record -e cpu-clock";
}

std::string misspelling_of(const Node& node, std::string_view name) {
  for (const Property& property : node.properties) {
    if (property.name.size() < 40 && !contains(kPmuProperties, property.name) &&
        edit_distance(lowercase(property.name), name) <= 2)
      return std::string(property.name);
  }
  return "";
}

void check_node(const Layout& layout, Verdict& verdict) {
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
        "dt.pmu-missing", fmt::format("the tree has no PMU node for its {}", join(names, " and ")));
    finding.subject = "/";
    for (const Cpu& cpu : layout.cpus) {
      if (contains(orphans, cpu.core)) finding.cpus.push_back(cpu.number);
    }
    finding.because = "the kernel registers no PMU for those CPUs, and logs nothing";
    finding.fix = new_nodes_from_table(layout, orphans);
    if (finding.fix.empty())
      finding.fix = fmt::format(
          "Add a node with compatible = \"{}\" and the PMU's interrupts from the SoC's manual. "
          "With the node in place, pmucheck --find-irq finds the lines on the board.",
          right_compatible(layout, *orphans[0]));
    if (layout.limited_by("locked")) blame_silicon(layout, finding);
  }
  if (layout.cpus.empty()) {
    verdict.skip("not judged: the tree describes no CPU");
  } else if (!layout.pmus.empty()) {
    verdict.pass(layout.describe_pmus());
  } else if (!verdict.result.findings.empty()) {
    verdict.skip(verdict.result.findings[0].because);
  } else {
    verdict.skip(fmt::format("not judged: pmucheck knows no PMU driver for the core \"{}\"",
                             layout.cpus[0].node->string("compatible")));
  }
}

void check_spelling(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    for (const std::string_view name : kPmuProperties) {
      const std::string typed = misspelling_of(*pmu.node, name);
      if (typed.empty()) continue;
      Finding& finding = report(verdict, Severity::warning, "dt.property-misspelt", pmu,
                                fmt::format("'{}' is not '{}'", typed, name));
      finding.fix = fmt::format("Rename '{}' to '{}'.", typed, name);
    }
  }
  verdict.pass("no property is a near miss of one that the driver reads");
}

void check_compatible(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    std::vector<const Core*> judged;
    for (const int number : layout.online(pmu.meant_for)) {
      const Cpu& cpu = *layout.cpu(number);
      if (contains(judged, cpu.core)) continue;
      judged.push_back(cpu.core);
      if (!cpu.core) {
        verdict.skip(fmt::format("not judged: pmucheck does not know the core \"{}\"",
                                 cpu.node->string("compatible")));
        continue;
      }
      const Driver& driver = *pmu.driver;
      if (contains(cpu.core->pmu_compatibles, driver.compatible) ||
          (cpu.core->armv8 && driver.compatible == "arm,armv8-pmuv3"))
        continue;
      const Severity severity = weigh_mismatch(layout, driver, *cpu.core);
      Finding& finding =
          report(verdict, severity, "dt.compatible-mismatch", pmu,
                 fmt::format("\"{}\" is on a {}", driver.compatible, cpu.core->name));
      finding.because =
          severity == Severity::error
              ? "the driver binds, and programs another core's event numbers"
              : "the driver binds under another core's name; its event numbers happen to fit";
      finding.log = fmt::format("enabled with {} PMU driver", driver.name);
      if (severity == Severity::warning)
        finding.effect = "perf works, but shows the PMU under the wrong name.";
      finding.fix = compatible_fix(layout, pmu);
    }
  }
  verdict.pass("each node's compatible fits its cores");
}

void check_secure_access(const Layout& layout, Verdict& verdict) {
  // Firmware that offers PSCI keeps the secure state for itself.
  const Node* psci = layout.tree.at("/psci");
  const bool non_secure =
      (psci && !psci->disabled_by()) || layout.cpus[0].node->string("enable-method") == "psci";
  for (const Pmu& pmu : layout.pmus) {
    if (pmu.driver->armv8) continue;
    if (pmu.node->has("secure-reg-access") && non_secure) {
      Finding& finding =
          report(verdict, Severity::error, "dt.secure-access-forbidden", pmu,
                 "secure-reg-access is set, but the tree's PSCI shows that Linux runs non-secure");
      finding.because = "the driver writes SDER, which is an undefined instruction there";
      finding.log = "Internal error: Oops - undefined instruction, in armv7pmu_reset";
      finding.fix = amend(*pmu.node, {"/delete-property/ secure-reg-access;"});
    } else if (!pmu.node->has("secure-reg-access") && !non_secure && layout.soc &&
               layout.soc->needs_secure_access) {
      Finding& finding =
          report(verdict, Severity::warning, "dt.secure-access-missing", pmu,
                 "secure-reg-access is not set, on a SoC whose boards have needed it");
      finding.because =
          "where Linux runs in the secure state, events count only if the boot loader or the "
          "driver sets SDER";
      finding.fix = "/* only if Linux runs in the secure state */\n" +
                    amend(*pmu.node, {"secure-reg-access;"});
    }
  }
  verdict.pass("secure-reg-access fits the firmware");
}

}  // namespace pmucheck::dt
