// On x86 the CPU describes its own PMU through CPUID, and its interrupt is always the local APIC's.
// So the firmware has nothing to get wrong, and all that matters is whether there is a hypervisor.

#include "machine/x86/provider.h"

namespace pmucheck {
namespace {

// VMware's default: CPUID offers a PMU, and marks each of its events as unavailable.
bool has_pmu_without_events(const Survey& survey) {
  const bool is_described =
      !survey.pmu_event.names("cpu/").empty() || !survey.pmu_format.names("cpu/").empty();
  return is_described && !survey.pmu_event["cpu/cpu-cycles"].has() &&
         !survey.pmu_event["cpu/instructions"].has();
}

class X86Firmware : public Firmware {
 public:
  bool is_virtual(const Machine& machine) const override {
    return machine.survey.cpuid_has_hypervisor.value_or(false);
  }
  std::string sign_of_withheld_pmu(const Machine& machine) const override {
    if (!machine.survey.cpuid_has_pmu.value_or(true)) return "its CPUID offers none";
    if (has_pmu_without_events(machine.survey))
      return "its CPUID offers one without any event, as VMware does until 'Virtualize CPU "
             "performance counters' is set";
    if (!machine.logged("PMU not available due to virtualization").empty())
      return "the kernel has found that its counter registers do nothing";
    return "";
  }

  std::string fix_for(const std::string& code) const override {
    const Strings about_counting = {"counters.dead", "counters.cycles-only",
                                    "counters.cpu-uncovered", "counters.kernel-uncounted",
                                    "events.counter-count"};
    if (contains(about_counting, code))
      return "Read the lines after 'Performance Events:' in dmesg. In a virtual machine, the "
             "hypervisor must pass the PMU on. Otherwise look for a firmware setting that reserves "
             "the counters.";
    if (contains(Strings{"irq.no-line", "irq.miscounted", "irq.spurious"}, code))
      return "Check that the local APIC is on (no nolapic), and look for lost NMIs in dmesg. In a "
             "virtual machine, the hypervisor must pass on the PMI.";
    return "";
  }
};

}  // namespace

std::unique_ptr<Firmware> detect_x86(Machine& machine) {
  const Survey& survey = machine.survey;
  if (!survey.cpuid_has_hypervisor.has()) return nullptr;
  // A PMU that can count nothing is as good as none.
  if (survey.cpuid_has_hypervisor() && has_pmu_without_events(survey)) machine.pmus.clear();
  return std::make_unique<X86Firmware>();
}

}  // namespace pmucheck
