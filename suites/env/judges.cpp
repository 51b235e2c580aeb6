#include "suites/judges.h"

#include <cerrno>

namespace pmucheck {
namespace {

void judge_board(const Case& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  if (!machine.misfit.empty()) {
    verdict.fail("env.board-mismatch", machine.misfit);
    return;
  }
  for (const auto& [core, count] : machine.board.cpus) {
    const std::string& id = core;
    const auto online =
        std::count_if(machine.cores.begin(), machine.cores.end(),
                      [&](const auto& cpu) { return cpu.second && cpu.second->id == id; });
    if (online < count)
      verdict.undecided("env.cpu-offline",
                        fmt::format("{} of the {} {} CPUs of {} are online", online, count,
                                    machine.database->core(core)->name, machine.board.name));
  }
  verdict.pass(fmt::format("{} fits {}", machine.board.name, machine.describe_cores()));
}

void judge_perf_syscall(const Case& given, Verdict& verdict) {
  if (given.refusal() != ENOSYS) {
    given.seen.text("opened");
    verdict.pass("a software event opens");
  } else if (given.machine.facts.fact("paranoid").absent()) {
    verdict
        .fail("env.perf-not-built",
              "perf_event_open gave ENOSYS, and there is no perf_event_paranoid")
        .because = blame_kconfig(given.machine, {"PERF_EVENTS"});
  } else {
    report_denial(given.machine, verdict, ENOSYS);
  }
}

void report_absent_pmu(const Case& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  if (machine.layout && machine.layout->limited_by("locked"))
    return verdict.skip(machine.layout->soc->reason);
  Finding& finding = verdict.missing("env.pmu-absent", "the kernel has no hardware PMU");
  if (machine.is_x86()) {
    const bool virtual_machine = machine.facts.number_or("cpuid-hypervisor", 0) == 1;
    finding.because = virtual_machine
                          ? "the hypervisor gives this machine none"
                          : "the kernel does not know this CPU, or the firmware keeps the counters";
    finding.log = machine.logged("Performance Events");
    finding.fix =
        virtual_machine
            ? "Turn on the virtual PMU (QEMU: -cpu host,pmu=on), or use a bare-metal machine."
            : "Try a newer kernel, and look for a setting about performance counters in the "
              "firmware.";
    return;
  }
  finding.because = "no driver has bound: " + blame_kconfig(machine, {"ARM_PMU", "HW_PERF_EVENTS"});
  finding.log = machine.logged("hw perfevents");
}

// Linux has spelt the same driver "ARMv7 Cortex-A9", "ARMv7_Cortex_A9" and "armv7_cortex_a9".
const Driver* driver_named(const Database& database, const std::string& name) {
  const std::string plain = replace_all(replace_all(lowercase(name), " ", "_"), "-", "_");
  const auto& drivers = database.drivers();
  const auto found = std::find_if(drivers.begin(), drivers.end(),
                                  [&](const Driver& driver) { return driver.name == plain; });
  return found == drivers.end() ? nullptr : &*found;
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

void judge_pmu_driver(const Case& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  const Core* core = machine.core(given.cpu());
  const KernelPmu* pmu = nullptr;
  for (const auto& [cpu, kind] : machine.cores) {
    if (!pmu && kind == core) pmu = machine.pmu(cpu);
  }
  if (!pmu && given.seen.number("errno") != 0) return report_absent_pmu(given, verdict);
  const Driver* driver = pmu ? driver_named(*machine.database, pmu->name) : nullptr;
  if (driver && core && !drives(*machine.database, *driver, *core))
    verdict.fail("env.pmu-wrong-driver", fmt::format("{} drives a {}", pmu->name, core->name)).log =
        machine.logged("PMU driver");
  verdict.pass(pmu ? pmu->name + " is registered" : "cycles opens");
}

void judge_unchanged(const Case& given, Verdict& verdict) {
  const int64_t before = given.machine.facts.number_or("max-sample-rate", 0);
  const int64_t after = given.seen.number_or("max-sample-rate", 0);
  if (after < before)
    verdict.note("env.sample-rate-lowered", fmt::format("it went from {} to {}", before, after));
  verdict.pass(fmt::format("perf_event_max_sample_rate is {}", after));
}

constexpr Judge kEnvJudges[] = {
    {"board", judge_board},
    {"perf-syscall", judge_perf_syscall},
    {"pmu-driver", judge_pmu_driver, prepare_event},
    {"unchanged", judge_unchanged},
};

}  // namespace

std::span<const Judge> env_judges() { return kEnvJudges; }

}  // namespace pmucheck
