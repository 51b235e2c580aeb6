// Takes a CPU offline and brings it back, while an event stays open. Later checks then repeat their
// measurements on that CPU.
//
// A suspend does the same to every CPU but one, so an event from before must count there again.
//
// It breaks where the firmware cannot restart the CPU, or the kernel does not restore its perf
// state.

#include "suites/hotplug/cycle.h"

#include <unistd.h>

#include <cerrno>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Under cgroup v1, every cpuset but the root loses a CPU that goes offline, and never gets it back.
bool has_old_cpusets() {
  for (const std::string& line : lines(read_fact("/proc/cgroups").bytes)) {
    const Strings columns = words(line);  // name, hierarchy, number of cgroups
    if (columns.size() > 2 && columns[0] == "cpuset" && columns[1] != "0" && columns[2] != "1")
      return mount_point_of("cgroup", "cpuset_v2_mode").empty();
  }
  return false;
}

void probe_hotplug_cycle(ProbeOf<HotplugCycle>& probe) {
  if (has_old_cpusets()) {
    probe.seen.has_old_cpusets = true;
    return;
  }
  const int cpu = probe.job.cpu();
  const std::string online = format_text("/sys/devices/system/cpu/cpu{}/online", cpu);
  const PerfEvent faults = probe.open(page_fault_attr(), {});
  // Old drivers set their interrupts up anew when the last event has been closed.
  if (probe.params.code.has()) {
    if (auto held = probe.try_open(probe.params.attr(), {})) probe.keep(std::move(*held));
  }
  const int going = write_setting(online, "0");
  probe.seen.going = going;
  if (going != 0) return;
  probe.seen.opens_when_offline = PerfEvent::open(page_fault_attr(), {kEveryTask, cpu}).has_value();
  perf_event_attr minor_faults = page_fault_attr();
  minor_faults.config = PERF_COUNT_SW_PAGE_FAULTS_MIN;
  const PerfEvent opened_when_offline = probe.open(minor_faults, {});
  usleep(static_cast<useconds_t>(probe.params.milliseconds()) * 1000);
  const int coming = write_setting(online, "1");
  probe.seen.coming = coming;
  if (coming != 0) return;
  // The root cpuset may get its CPU back a little later.
  for (int tries = 0; tries < 1000 && try_pin_to(cpu) != 0; ++tries) usleep(1000);
  pin_to(cpu);
  faults.enable();
  opened_when_offline.enable();
  fault_pages();
  probe.seen.faults = faults.read().count;
  probe.seen.faults_of_later_event = opened_when_offline.read().count;
}

void judge_hotplug_cycle(const InputOf<HotplugCycle>& input, Verdict& verdict) {
  if (input.seen.has_old_cpusets.has()) {
    verdict
        .undecided("env.probe-failed",
                   "not tried: the cpusets of cgroup v1 would lose the CPU for good")
        .fix =
        Fix::advice("Stop the containers that have cpusets, or mount those with cpuset_v2_mode.");
    return;
  }
  const int going = input.seen.going();
  if (going == EACCES || going == EROFS) {
    verdict.undecided("env.probe-failed", "cannot take the CPU offline: " + errno_name(going)).fix =
        Fix::advice("Run as root, outside a container.");
    return;
  }
  if (going == ENOENT)
    return verdict.skip(SkipKind::unsupported, input.unset_options().empty()
                                                   ? "this CPU cannot be taken offline"
                                                   : input.blame_kconfig());
  if (going != 0)
    return verdict.skip(SkipKind::unsupported,
                        "the kernel keeps this CPU online: " + errno_name(going));
  const int coming = input.seen.coming();
  if (!verdict.expect("comes-back", coming == 0, "bringing it back gives " + errno_name(coming)))
    return;
  verdict.expect_within("counts-again", "the count of page faults there", input.seen.faults(),
                        kBatch, kBatch + kMostStrayFaults);
  if (input.seen.faults_of_later_event.has()) {
    verdict.expect_within("counts-again", "that count by an event that was opened meanwhile",
                          input.seen.faults_of_later_event(), kBatch, kBatch + kMostStrayFaults);
    verdict.expect("refused-when-offline", !input.seen.opens_when_offline(),
                   "an event for the whole CPU opens while that is offline");
  }
  verdict.pass_if_clean("the CPU went offline, and came back");
}
const Measurement kHotplugCycle("hotplug-cycle", probe_hotplug_cycle, judge_hotplug_cycle);

}  // namespace

SkipReason HotplugCycle::Params::prepare(const Machine& machine, Job& job) {
  if (machine.cores.size() < 2) return Skip{SkipKind::not_applicable, "there is only one CPU"};
  if (const std::string limit = machine.firmware->why_irq_may_move(job.cpu()); !limit.empty())
    return Skip{SkipKind::silicon, "not tried: " + limit};
  if (machine.pmu(job.cpu())) code = choose_event(machine, job.cpu(), "cycles");
  return {};
}

}  // namespace pmucheck
