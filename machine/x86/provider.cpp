// On x86 the CPU describes its own PMU through CPUID, and its interrupt is always the local APIC's.
// So the firmware has nothing to get wrong, and all that matters is whether there is a hypervisor.

#include "machine/x86/provider.h"

namespace pmucheck {
namespace {

class X86Firmware : public Firmware {
 public:
  bool is_virtual(const Machine& machine) const override {
    return machine.survey.cpuid_has_hypervisor.value_or(false);
  }
  std::string sign_of_withheld_pmu(const Machine& machine) const override {
    return machine.survey.cpuid_has_pmu.value_or(true) ? "" : "its CPUID offers none";
  }
};

}  // namespace

std::unique_ptr<Firmware> detect_x86(Machine& machine) {
  return machine.survey.cpuid_has_hypervisor.has() ? std::make_unique<X86Firmware>() : nullptr;
}

}  // namespace pmucheck
