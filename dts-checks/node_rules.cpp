// Checks that each kind of core has a PMU node to which the kernel will bind a driver, and the
// node's other properties.
//
// The kernel binds only to an enabled node at the root or on a bus, with a compatible that this
// version has. It logs nothing where it does not.
//
// It breaks where the SoC's .dtsi has no node, or a board disables, moves or misspells it.

#include "dts-checks/edits.h"
#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

// The driver of a later Linux, or an earlier one, that the node names.
const Driver* driver_elsewhere(const Layout& layout, const Pmu& pmu) {
  for (const std::string& name : pmu.node->strings("compatible")) {
    if (const Driver* driver = layout.database.driver(name)) return driver;
  }
  return nullptr;
}

void report_unbound(const Layout& layout, const Pmu& pmu, Verdict& verdict) {
  if (const Node* off = pmu.node->disabled_by(); off && pmu.driver) {
    Diagnosis& finding =
        report(verdict, "node-enabled", pmu, "status",
               format_text("{} has status \"{}\"", off->path(), off->string("status")));
    finding.location.node = off->path();
    finding.because = "the kernel creates no device for it, and logs nothing";
    finding.fix = Fix::editing({set_strings(off->path(), "status", {"okay"})});
    if (layout.limited_by(Soc::Limit::locked)) blame_silicon(layout, finding);
    return;
  }
  if (const Node* above = pmu.node->hidden_by(); above && pmu.driver) {
    report(verdict, "node-on-a-bus", pmu, "",
           format_text("the node lies inside {}, which is no bus", above->path()))
        .because = "the kernel creates devices only at the root and on buses, and logs nothing";
    return;
  }
  const Strings given = pmu.node->strings("compatible");
  const Driver* driver = driver_elsewhere(layout, pmu);
  Diagnosis& finding = report(
      verdict, driver && driver->until.empty() ? "driver-in-this-version" : "compatible-known", pmu,
      "compatible",
      given.empty() ? "the node has no compatible"
                    : format_text("no driver has the compatible \"{}\"", join(given, "\", \"")));
  if (driver) {
    finding.message =
        format_text("this {}kernel has no driver for \"{}\"",
                    layout.kernel.bits == 32 && driver->armv8 ? "32-bit " : "", driver->compatible);
  }
  finding.because = "no driver binds to the node, and the kernel logs nothing";
  finding.fix = compatible_fix(layout, pmu);
  if (const std::string typed = misspelling_of(*pmu.node, "compatible");
      given.empty() && !typed.empty()) {
    finding.message += format_text(" ('{}' is not read)", typed);
    finding.location.property = typed;
    if (layout.driver(pmu.node->string(typed)))
      finding.fix =
          Fix::editing({set_strings(pmu.node->path(), "compatible", pmu.node->strings(typed))});
  }
}

void report_missing(const Layout& layout, const std::vector<const Core*>& orphans,
                    Verdict& verdict) {
  Strings names;
  for (const Core* core : orphans) names.push_back(core->name);
  Diagnosis& finding = verdict.broken(
      "node-exists", format_text("the tree has no PMU node for its {}", join(names, " and ")));
  finding.location.node = "/";
  for (const Cpu& cpu : layout.cpus) {
    if (contains(orphans, cpu.core)) finding.cpus.push_back(cpu.number);
  }
  finding.because = "the kernel registers no PMU for those CPUs, and logs nothing";
  finding.fix = Fix::editing(new_nodes_from_table(layout, orphans));
  if (finding.fix.empty())
    finding.fix = Fix::advice(format_text(
        "Add a node with compatible = \"{}\" and the PMU's interrupts from the SoC's manual. "
        "With the node in place, pmucheck --find-irq finds the IRQs on the board.",
        join(right_compatibles(layout, *orphans[0]), "\", \"")));
  if (layout.limited_by(Soc::Limit::locked)) blame_silicon(layout, finding);
}

void report_unserved_cluster(const Layout& layout, const Core& core, Verdict& verdict) {
  Diagnosis& finding =
      report(verdict, "driver-serves-each-cluster", layout.pmus[0], "",
             format_text("this kernel serves only one cluster, so the {} has no PMU of its own",
                         core.name));
  finding.cpus.clear();
  for (const Cpu* cpu : layout.cluster(&core)) finding.cpus.push_back(cpu->number);
  finding.quirk = "this is a known limit of this kernel's driver";
  finding.inherent = true;
  finding.because = "its driver takes one node, and gives interrupt i to logical CPU i";
  finding.effect =
      "Counts and samples can be trusted only on CPUs of the node's kind that get their own IRQ.";
  finding.fix = Fix::advice(
      "No dts can fix this, and this kernel would refuse a second node. Use a newer kernel, or "
      "keep the profiled task on that cluster.");
}

void report_cores_without_node(const Layout& layout, Verdict& verdict) {
  std::vector<const Core*> orphans;
  for (const Cpu& cpu : layout.cpus) {
    if (cpu.online && cpu.core && !contains(orphans, cpu.core) &&
        !right_compatibles(layout, *cpu.core).empty())
      orphans.push_back(cpu.core);
  }
  for (const Pmu& pmu : layout.pmus) {
    for (const int number : pmu.meant_for) std::erase(orphans, layout.cpu(number)->core);
    // A node in the wrong partition is the compatible rule's business.
    if (pmu.partition)
      std::erase_if(orphans, [&](const Core* core) {
        return contains(core->pmu_compatibles, pmu.driver->compatible);
      });
  }
  for (const Pmu& pmu : layout.unbound) {
    size_t adopted =
        layout.cpus_assumed && layout.pmus.empty() && !driver_elsewhere(layout, pmu) ? 1 : 0;
    for (const int number : pmu.meant_for) adopted += std::erase(orphans, layout.cpu(number)->core);
    if (adopted > 0) report_unbound(layout, pmu, verdict);
  }
  if (orphans.empty()) return;
  if (!layout.has_too_many_clusters()) return report_missing(layout, orphans, verdict);
  if (layout.pmus.empty()) return report_missing(layout, {orphans[0]}, verdict);
  report_unserved_cluster(layout, *orphans[0], verdict);
}

void report_copy(const Pmu& copy, Verdict& verdict) {
  Diagnosis& finding =
      report(verdict, "node-not-repeated", copy, "",
             format_text("{} repeats {}", copy.node->path(), copy.original->path()));
  finding.because = "the first node probes, and the second finds its IRQs taken";
  finding.fix = Fix::editing({{.action = Edit::Action::remove_node, .node = copy.node->path()}});
}

void skip_without_pmu(const Layout& layout, Verdict& verdict) {
  const std::vector<const Core*> cores = layout.cores();
  if (layout.cpus.empty() || layout.cpus_assumed)
    leave_to_unknown_cpus(verdict);
  else if (layout.limited_by(Soc::Limit::locked))
    verdict.skip(SkipKind::silicon, layout.soc->reason);
  else if (contains(cores, nullptr) && layout.cluster(nullptr)[0]->string("compatible").empty())
    verdict.skip(SkipKind::not_judged, "the tree does not say what its CPUs are");
  else if (contains(cores, nullptr))
    verdict.skip(SkipKind::not_judged,
                 format_text("pmucheck does not know the core \"{}\"",
                             layout.cluster(nullptr)[0]->string("compatible")));
  else
    verdict.skip(SkipKind::unsupported, "Linux has no driver for a PMU of this " + cores[0]->name);
}

void check_node(const Layout& layout, Verdict& verdict) {
  if (layout.hypervisor_withholds_pmu())
    return verdict.skip(SkipKind::not_applicable, "the hypervisor gives this machine no PMU");
  report_cores_without_node(layout, verdict);
  for (const Pmu& copy : layout.copies) report_copy(copy, verdict);
  if (!layout.contradiction.empty())
    verdict.broken("soc-consistent", layout.contradiction).location = {"/", "compatible"};
  if (layout.pmus.size() > 1 && !layout.kernel.several_pmus) {
    Diagnosis& finding = report(verdict, "driver-takes-several-nodes", layout.pmus[1], "",
                                "this kernel takes only one PMU node");
    finding.cpus.clear();
    finding.log = "attempt to register multiple PMU devices!";
    finding.effect = "The first node's driver programs every CPU, and the others get no samples.";
  }
  if (layout.pmus.empty())
    skip_without_pmu(layout, verdict);
  else
    verdict.pass_if_clean(layout.describe_pmus());
}
const Rule kNodeRule("dt-node", check_node, Rule::Needs::nothing);

void check_spelling(const Layout& layout, Verdict& verdict) {
  for (const Pmu& pmu : layout.pmus) {
    for (const std::string_view name : kPmuProperties) {
      const std::string typed = misspelling_of(*pmu.node, name);
      if (typed.empty()) continue;
      Diagnosis& finding =
          report(verdict, "no-near-miss", pmu, typed, format_text("'{}' is not '{}'", typed, name));
      finding.fix = Fix::advice(format_text("Rename '{}' to '{}'.", typed, name));
    }
  }
  verdict.pass_if_clean("no property is a near miss of one that the driver reads");
}
const Rule kSpellingRule("dt-spelling", check_spelling);

void check_secure_access(const Layout& layout, Verdict& verdict) {
  if (!layout.kernel.secure_reg_access)
    return verdict.skip(SkipKind::unsupported, "this kernel does not read secure-reg-access");
  // Firmware that offers PSCI keeps the secure state for itself.
  const Node* psci = layout.tree.at("/psci");
  const bool non_secure =
      (psci && !psci->disabled_by()) || layout.cpus[0].string("enable-method") == "psci";
  for (const Pmu& pmu : layout.pmus) {
    if (pmu.driver->armv8) continue;
    if (pmu.node->has("secure-reg-access") && non_secure) {
      Diagnosis& finding =
          report(verdict, "not-set-when-non-secure", pmu, "secure-reg-access",
                 "secure-reg-access is set, but the tree's PSCI shows that Linux runs non-secure");
      finding.because = "the driver writes SDER, which is an undefined instruction there";
      finding.log = "Internal error: Oops - undefined instruction, in armv7pmu_reset";
      finding.fix = Fix::editing({remove_property(*pmu.node, "secure-reg-access")});
    } else if (!pmu.node->has("secure-reg-access") && !non_secure && layout.soc &&
               layout.soc->needs_secure_access) {
      Diagnosis& finding =
          report(verdict, "set-where-needed", pmu, "secure-reg-access",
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
