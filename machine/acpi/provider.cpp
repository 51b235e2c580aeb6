// An Arm machine that is described by ACPI. Its tables are not read, so only measurements tell
// whether they are right. Guests and servers have the same kind of tables; the log tells them
// apart.
#include "machine/acpi/provider.h"

namespace pmucheck {
namespace {

constexpr const char* kCheckTheMadt =
    "Have the firmware's maker check the Performance Interrupt GSIV in each GICC entry of the "
    "MADT.";

class AcpiFirmware : public Firmware {
 public:
  bool is_virtual(const Machine& machine) const override {
    return !machine.logged("hypervisor services detected").empty() ||
           !machine.logged("started at EL1").empty();
  }

  bool may_be_guest(const Machine& machine) const override {
    return is_virtual(machine) || machine.logged("started at EL2").empty();
  }

  std::string sign_of_withheld_pmu(const Machine& machine) const override {
    return machine.lacks_option("HW_PERF_EVENTS") ? "" : "the hypervisor gives it none";
  }

  void explain_absent_pmu(const Machine& machine, int cpu, const std::string& options,
                          const Strings& unset, Diagnosis& finding) const override {
    if (!unset.empty()) {
      finding.because = options;
      finding.fix = Fix::advice(format_text("Set {}=y.", join(unset, "=y and ")));
    } else if (is_virtual(machine)) {
      Firmware::explain_absent_pmu(machine, cpu, options, unset, finding);
    } else {
      finding.because = "a hypervisor hides the PMU, or the ACPI tables do not describe it";
      finding.fix = Fix::advice(
          format_text("In a virtual machine, turn on its PMU. On a real one: {}", kCheckTheMadt));
    }
  }

  std::string fix_for(const std::string& code) const override {
    const Strings about_the_irq = {"counters.cpu-uncovered", "irq.no-line", "irq.not-delivered",
                                   "irq.wrong-cpu", "irq.spurious"};
    if (contains(about_the_irq, code)) return kCheckTheMadt;
    if (code == "counters.cycles-only")
      return "The firmware must allow non-invasive debug. In a virtual machine, suspect the "
             "hypervisor's event filter.";
    return "";
  }

  void copy_redacted(Survey& kept) const override { kept.has_acpi = true; }
};

}  // namespace

std::unique_ptr<Firmware> detect_acpi(Machine& machine) {
  // A tree that its own provider has turned down is the EFI stub's, which describes nothing.
  const bool is_acpi = machine.survey.has_acpi.value_or(false) || machine.survey.tree.has();
  return is_acpi ? std::make_unique<AcpiFirmware>() : nullptr;
}

}  // namespace pmucheck
