#include "suites/env/pmu_driver.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_pmu_driver(ProbeOf<PmuDriver>& probe) {
  const int error = probe.open_error(probe.params.attr());
  probe.seen.open_error = error;
  if (error != 0) probe.seen.log = read_kernel_log();
}

Fix advise_on_unbound_node(const JudgeInput& input) {
  if (const Strings unset = input.unset_options(); !unset.empty())
    return Fix::advice(format_text("Set {}=y.", join(unset, "=y and ")));
  if (input.machine.hides_its_tree())
    return Fix::advice(
        "The tree probably lacks a PMU node. To have it judged, let /proc/device-tree show it, "
        "which "
        "takes CONFIG_PROC_DEVICETREE, or give the dtb to 'pmucheck dt'.");
  return {};
}

void report_absent_pmu(const JudgeInput& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  if (machine.layout && machine.layout->limited_by(Soc::Limit::locked))
    return verdict.skip(SkipKind::silicon, machine.layout->soc->reason);
  Finding& finding = verdict.missing("env.pmu-absent", "the kernel has no hardware PMU");
  if (!machine.arch.driver_log.empty()) finding.log = machine.logged(machine.arch.driver_log[0]);
  if (!machine.failed_probe(input.cpu()).empty()) {
    blame_failed_probe(machine, input.cpu(), finding);
  } else if (machine.arch.has_device_tree && !machine.is_guest_without_pmu()) {
    finding.because = "no driver has bound: " + input.blame_kconfig();
    finding.fix = advise_on_unbound_node(input);
  } else if (machine.is_virtual()) {
    finding.because = "the hypervisor gives this machine none";
    finding.fix = Fix::advice(
        "Turn on the virtual PMU (QEMU: -cpu host,pmu=on), or use a bare-metal machine.");
  } else {
    finding.because = "the kernel does not know this CPU, or the firmware keeps the counters";
    finding.fix = Fix::advice(
        "Try a newer kernel, and look for a setting about performance counters in the firmware.");
  }
}

// An old driver asks for its lines only when an event opens, and passes on the errno.
void judge_late_request(const InputOf<PmuDriver>& input, Verdict& verdict) {
  const int error = input.seen.open_error();
  if (error != ENODEV && error != EINVAL && error != EBUSY) return;
  if (const std::string limit = input.machine.silicon_limit(input.cpu()); !limit.empty())
    return verdict.skip(SkipKind::silicon, limit);
  Finding& finding = verdict.missing(
      "env.pmu-unusable", "the PMU is registered, but cycles gives " + errno_name(error));
  finding.log = last_line_with(input.seen.log.text(), "hw perfevents:");
}

bool drives(const Database& database, const Driver& driver, const Core& core) {
  if (core.armv8 && driver.armv8) return true;
  bool has_own = false;
  for (const std::string& compatible : core.pmu_compatibles) {
    const Driver* own = database.driver(compatible);
    if (own && own->event_map == driver.event_map) return true;
    has_own = has_own || own;
  }
  return !has_own;
}

void judge_pmu_driver(const InputOf<PmuDriver>& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  const Core* core = machine.core(input.cpu());
  // A cluster's first CPU may be one that the driver left out.
  int cpu = input.cpu();
  for (const auto& [other, kind] : machine.cores) {
    if (!machine.pmu(cpu) && kind == core) cpu = other;
  }
  const KernelPmu* pmu = machine.pmu(cpu);
  if (!pmu && input.seen.open_error() != 0) return report_absent_pmu(input, verdict);
  if (!machine.generation.strict_probe) judge_late_request(input, verdict);
  const Driver* driver = machine.driver(cpu);
  if (machine.has_stand_in_driver(cpu)) {
    Finding& finding = verdict.warn("env.pmu-wrong-driver",
                                    format_text("{} stands in on a {}", pmu->name, core->name));
    finding.effect = "Cycles and instructions are right. Other events follow the ARMv7 core's map.";
    finding.fix = Fix::advice(
        "From Linux 6.4 on, set CONFIG_ARM_PMUV3=y. Keep the node's fallback compatible.");
  } else if (driver && core && !drives(*machine.database, *driver, *core))
    verdict.fail("env.pmu-wrong-driver", format_text("{} drives a {}", pmu->name, core->name)).log =
        machine.logged("PMU driver");
  verdict.pass_if_clean(pmu ? pmu->name + " is registered" : "cycles opens");
}
const Measurement kPmuDriver("pmu-driver", probe_pmu_driver, judge_pmu_driver);

}  // namespace
}  // namespace pmucheck
