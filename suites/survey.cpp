#include <sys/prctl.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "dts-checks/tree.h"
#include "formats/proc_files.h"
#include "suites/probes.h"

namespace pmucheck {
namespace {

void survey_cpuid([[maybe_unused]] Recorder& out) {
#ifdef __x86_64__
  const auto leaf = [](unsigned number) {
    std::array<unsigned, 4> registers{};
    __get_cpuid_count(number, 0, registers.data(), &registers[1], &registers[2], &registers[3]);
    return registers;
  };
  out.number("cpuid-hypervisor", leaf(1)[2] >> 31);
  // Intel's version of architectural performance monitoring, and AMD's PerfCtrExtCore.
  out.number("cpuid-pmu",
             (leaf(0xa)[0] & 0xff) != 0 || (leaf(0x80000001)[2] >> 23 & 1) != 0 ? 1 : 0);
#endif
}

void survey_cpus(Recorder& out) {
  const Fact cpuinfo = read_fact("/proc/cpuinfo");
  out.fact("cpuinfo", cpuinfo);
  const Fact online = read_fact("/sys/devices/system/cpu/online");
  if (!cpuinfo.known() || !online.known())
    throw SystemError(
        "read /proc/cpuinfo and /sys/devices/system/cpu/online (mount /proc and /sys)",
        cpuinfo.known() ? online.error : cpuinfo.error);
  out.fact("online", online);
  Strings barred;
  for (const int cpu : parse_cpu_list(online.bytes)) {
    if (try_pin_to(cpu) != 0) barred.push_back(std::to_string(cpu));
    out.fact(fmt::format("of-node/{}", cpu),
             read_link(fmt::format("/sys/devices/system/cpu/cpu{}/of_node", cpu)));
  }
  out.text("barred", join(barred, ","));
}

void survey_pmus(Recorder& out) {
  const std::string devices = "/sys/bus/event_source/devices";
  for (const std::string& name : list_directory(devices)) {
    const std::string device = fmt::format("{}/{}/", devices, name);
    out.fact("pmu-type/" + name, read_fact(device + "type"));
    const Fact cpus = read_fact(device + "cpus");
    out.fact("pmu-cpus/" + name, cpus);
    // A server has hundreds of uncore PMUs, which are not ours to judge.
    if (file_exists(device + "cpumask") && !cpus.known()) continue;
    for (const auto& [folder, key] : {std::pair{"events", "pmu-event"}, {"format", "pmu-format"}}) {
      for (const std::string& file : list_directory(device + folder))
        out.fact(fmt::format("{}/{}/{}", key, name, file),
                 read_fact(fmt::format("{}{}/{}", device, folder, file)));
    }
  }
}

void survey_tree(Recorder& out) {
  // Only root may read the blob, and Linux 3.10 has none.
  const Fact blob = read_fact("/sys/firmware/fdt");
  if (blob.known()) return out.fact("tree", blob);
  for (const char* directory : {"/sys/firmware/devicetree/base", "/proc/device-tree"}) {
    if (!file_exists(std::string(directory) + "/compatible")) continue;
    try {
      return out.text("tree", dt::flatten_directory(directory));
    } catch (const std::runtime_error& error) {
      return out.text("tree-problem", error.what());
    }
  }
  if (!blob.absent()) out.text("tree-problem", "/sys/firmware/fdt gives " + errno_name(blob.error));
}

}  // namespace

void survey(Recorder& out) {
  utsname names{};
  ensure(uname(&names) == 0, "call uname");
  out.text("release", names.release);
  out.text("machine", names.machine);
  out.number("word-bits", 8 * sizeof(long));
  out.number("uid", geteuid());
  out.number("seccomp", std::max(prctl(PR_GET_SECCOMP), 0));
  out.fact("paranoid", read_fact("/proc/sys/kernel/perf_event_paranoid"));
  out.fact("max-sample-rate", read_fact("/proc/sys/kernel/perf_event_max_sample_rate"));
  out.fact("nmi-watchdog", read_fact("/proc/sys/kernel/nmi_watchdog"));
  out.fact("log", read_kernel_log());
  const Fact built_in = read_fact("/proc/config.gz");
  out.fact("kconfig",
           built_in.known() ? built_in : read_fact(std::string("/boot/config-") + names.release));
  survey_cpuid(out);
  survey_pmus(out);
  survey_tree(out);
  survey_cpus(out);
}

}  // namespace pmucheck
