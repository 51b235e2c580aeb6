#include "suites/env/pmu_driver.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_pmu_driver(BenchOf<PmuDriver>& bench) {
  bench.seen.open_error = bench.open_error(bench.params.attr());
}

void report_absent_pmu(const Case& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  if (machine.layout && machine.layout->limited_by(Soc::Limit::locked))
    return verdict.skip(SkipKind::silicon, machine.layout->soc->reason);
  Finding& finding = verdict.missing("env.pmu-absent", "the kernel has no hardware PMU");
  if (!machine.arch.driver_log.empty()) finding.log = machine.logged(machine.arch.driver_log[0]);
  if (machine.arch.has_device_tree && !machine.is_guest_without_pmu()) {
    finding.because = "no driver has bound: " + given.blame_kconfig();
    if (const Strings unset = given.unset_options(); !unset.empty())
      finding.fix = Fix::advice(format_text("Set {}=y.", join(unset, "=y and ")));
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

void judge_pmu_driver(const CaseOf<PmuDriver>& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  const Core* core = machine.core(given.cpu());
  // A cluster's first CPU may be one that the driver left out.
  int cpu = given.cpu();
  for (const auto& [other, kind] : machine.cores) {
    if (!machine.pmu(cpu) && kind == core) cpu = other;
  }
  const KernelPmu* pmu = machine.pmu(cpu);
  if (!pmu && given.seen.open_error() != 0) return report_absent_pmu(given, verdict);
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
