#include "dts-checks/other_pmus.h"

#include "dts-checks/rules.h"

namespace pmucheck::dt {
namespace {

// Most names are told apart by a pattern's ends, which is far quicker than the glob.
bool is_named_by(std::string_view name, const std::string& pattern) {
  constexpr size_t kPlainStart = 7;
  const std::string_view ends = pattern;
  if (ends.starts_with('*')) return name.ends_with(ends.substr(1));
  return name.starts_with(ends.substr(0, kPlainStart)) && glob_matches(pattern, std::string(name));
}

const OtherPmu* other_pmu_named(const Database& database, std::string_view compatibles) {
  while (!compatibles.empty()) {
    const std::string_view name = compatibles.substr(0, compatibles.find('\0'));
    compatibles.remove_prefix(std::min(name.size() + 1, compatibles.size()));
    for (const OtherPmu& kind : database.other_pmus()) {
      for (const std::string& pattern : kind.compatibles) {
        if (is_named_by(name, pattern)) return &kind;
      }
    }
  }
  return nullptr;
}

std::vector<OtherPmuNode> other_pmus_among(const Layout& layout,
                                           const std::vector<const Node*>& nodes) {
  std::vector<OtherPmuNode> found;
  for (const Node* node : nodes) {
    const Property* compatible = node->find("compatible");
    const OtherPmu* kind =
        compatible ? other_pmu_named(layout.database, compatible->bytes) : nullptr;
    if (kind && !node->disabled_by()) found.push_back({node, kind});
  }
  return found;
}

void report_other(Verdict& verdict, const OtherPmuNode& pmu, const char* expectation,
                  std::string message, const char* because) {
  Diagnosis& finding = verdict.broken(expectation, std::move(message));
  finding.location = {pmu.node->path(),
                      pmu.node->has("interrupts-extended") ? "interrupts-extended" : "interrupts"};
  finding.cpus.clear();
  finding.aside = true;
  finding.effect = format_text(
      "The {} does not probe, or misses its overflows. The cores' own PMU is not affected.",
      pmu.kind->name);
  finding.fix =
      Fix::advice(format_text("Take the interrupt of {} from the SoC's manual.", pmu.node->path()));
  finding.confirm = "ls /sys/bus/event_source/devices; cat /proc/interrupts";
  finding.because = because;
  if (!pmu.kind->polled) return;
  finding.quirk = "mainline's driver does not use this interrupt";
  finding.because = format_text("the tree is wrong, but Linux polls the {}", pmu.kind->name);
  finding.effect = "None with mainline's driver.";
}

// A PMU may share an IRQ with the block that it is part of, and with others of its kind.
bool may_share(const Layout& layout, const OtherPmuNode& pmu, const Node& other) {
  const Property* compatible = other.find("compatible");
  if (pmu.node->parent == &other || other.parent == pmu.node) return true;
  if (compatible && other_pmu_named(layout.database, compatible->bytes) == pmu.kind) return true;
  // The cores' own PMU has the rule of IRQs.
  return std::any_of(layout.pmus.begin(), layout.pmus.end(),
                     [&](const Pmu& own) { return own.node == &other; });
}

void find_other_clash(const Layout& layout, const OtherPmuNode& pmu, const Irq& irq,
                      Verdict& verdict) {
  for (const auto& [other, irqs] : layout.all_irqs()) {
    const auto same = [&](const Irq& theirs) { return theirs.same_as(irq); };
    if (other == pmu.node || std::none_of(irqs.begin(), irqs.end(), same) ||
        may_share(layout, pmu, *other))
      continue;
    const std::string message = format_text("{} of the {} is also the interrupt of {}", irq.name(),
                                            pmu.kind->name, other->path());
    if (other->disabled_by())
      return report_other(
          verdict, pmu, "no-disabled-owner", message,
          "that node is disabled, so the driver probes, but one of the two numbers is wrong");
    return report_other(verdict, pmu, "no-other-owner", message,
                        "whichever driver asks second does not get the IRQ");
  }
}

void check_other_pmus(const Layout& layout, Verdict& verdict) {
  Strings judged;
  for (const OtherPmuNode& pmu : other_pmus_among(layout, layout.tree.interrupt_users())) {
    const Interrupts interrupts = resolve_interrupts(layout.tree, layout.database, *pmu.node);
    if (!interrupts.problem.empty())
      report_other(verdict, pmu, "interrupts-resolve", interrupts.problem,
                   "the driver finds no interrupt there");
    for (const Irq& irq : interrupts.irqs) {
      add_once(judged, pmu.node->path());
      if (irq.is_beyond_the_gic())
        report_other(verdict, pmu, "number-possible",
                     format_text("a GIC has no {}: they end at {}", irq.name(), irq.last_number()),
                     "a dts counts PPIs from interrupt id 16 and SPIs from id 32");
      else if (irq.has_refused_type())
        report_other(
            verdict, pmu, "type-accepted",
            format_text("{} has type {}, where a GIC takes only rising edges and high levels",
                        irq.name(), irq.trigger()),
            "the GIC refuses that type, and the driver gives up");
      else if (irq.has_gic_form() && irq.per_cpu() != pmu.kind->per_cpu)
        report_other(verdict, pmu, "right-kind-of-irq",
                     format_text("the {} has {}, but needs {}", pmu.kind->name, irq.name(),
                                 pmu.kind->per_cpu ? "a PPI" : "an SPI"),
                     "the driver's request for the IRQ fails");
      else
        find_other_clash(layout, pmu, irq, verdict);
    }
  }
  verdict.pass_if_clean(judged.empty() ? "no other PMU has an interrupt"
                                       : "the IRQs of " + join_some(judged, 4) +
                                             " are possible, and their own");
}
const Rule kOtherPmusRule("dt-other-pmus", check_other_pmus, Rule::Needs::a_tree);

}  // namespace

std::vector<OtherPmuNode> all_other_pmu_nodes(const Layout& layout) {
  std::vector<const Node*> nodes;
  for (const Node& node : layout.tree.nodes()) nodes.push_back(&node);
  return other_pmus_among(layout, nodes);
}

}  // namespace pmucheck::dt
