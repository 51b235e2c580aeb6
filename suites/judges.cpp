#include "suites/judges.h"

#include <cerrno>

#include "formats/perf_attr.h"

namespace pmucheck {
namespace {

const std::vector<Judge>& all_judges() {
  static const std::vector<Judge> kAll = [] {
    std::vector<Judge> all;
    for (const auto table :
         {env_judges(), dt_judges(), events_judges(), attribute_judges(), accuracy_judges(),
          counter_judges(), irq_judges(), find_line_judges(), record_judges(), profile_judges(),
          breakpoints_judges(), tracepoints_judges(), symbols_judges(), perf_tool_judges()})
      all.insert(all.end(), table.begin(), table.end());
    return all;
  }();
  return kAll;
}

}  // namespace

Strings method_names() {
  Strings names;
  for (const Judge& judge : all_judges()) names.emplace_back(judge.method);
  return names;
}

const Judge& judge_for(std::string_view method) {
  return *std::find_if(all_judges().begin(), all_judges().end(),
                       [&](const Judge& judge) { return judge.method == method; });
}

double Case::limit(const std::string& name) const {
  if (!check.limits.contains(name))
    throw MissingEvidence(fmt::format("{} has no limit '{}'", check.id, name));
  return check.limits.at(name);
}

void choose_event(const Machine& machine, Job& job, const std::string& event,
                  const std::string& key) {
  const KernelPmu* pmu = machine.pmu(job.cpu());
  int64_t type = PERF_TYPE_SOFTWARE;
  int64_t config = event == "cpu-clock" ? PERF_COUNT_SW_CPU_CLOCK : PERF_COUNT_SW_TASK_CLOCK;
  if (const auto code = parse_integer(event)) {
    type = pmu ? pmu->type : int64_t{PERF_TYPE_RAW};
    config = *code;
  } else if (const GenericEvent* generic = find_generic_event(event)) {
    type = generic->type;
    config = static_cast<int64_t>(generic->config);
    // On a hybrid part, the upper half says which PMU is meant.
    if (machine.is_x86() && machine.pmus.size() > 1 && pmu) config |= pmu->type << 32;
  } else if (event != "cpu-clock" && event != "task-clock") {
    throw MissingEvidence(fmt::format("'{}' is no event", event));
  }
  // type, config, and whether to count user mode alone
  job.params.set(
      key + "-code",
      fmt::format("{} {} {}", type, config,
                  type == PERF_TYPE_SOFTWARE || machine.has_mode_filter(job.cpu()) ? 1 : 0));
}

std::string prepare_event(const Machine& machine, Job& job) {
  choose_event(machine, job, job.text("event"));
  return "";
}

void prefer_cpu_with_pmu(const Machine& machine, Job& job) {
  std::stable_partition(job.cpus.begin(), job.cpus.end(),
                        [&](int cpu) { return machine.pmu(cpu) != nullptr; });
}

bool is_denial(int64_t error) { return error == EACCES || error == EPERM; }

void report_denial(const Machine& machine, Verdict& verdict, int64_t error) {
  Finding& finding = verdict.undecided(
      "env.perf-denied",
      fmt::format("perf_event_open gave {}", errno_name(static_cast<int>(error))));
  finding.cpus.clear();
  if (error == EACCES) {
    finding.because =
        fmt::format("perf_event_paranoid is {}, and this is user {}",
                    trim(machine.facts.fact("paranoid").bytes), machine.facts.number_or("uid", -1));
  } else if (error == ENOSYS || machine.facts.number_or("seccomp", 0) != 0) {
    finding.because =
        "the kernel has perf, but a seccomp filter refuses the call, as containers do";
    finding.fix =
        "Run outside the container, or allow perf_event_open in its seccomp profile and add "
        "CAP_PERFMON.";
  } else {
    finding.because = "a security module, or a lack of CAP_PERFMON, forbids it";
  }
}

std::string blame_kconfig(const Machine& machine, const Strings& symbols) {
  const Strings off = machine.unset(symbols);
  if (!off.empty()) return fmt::format("{} {} not set", join(off), off.size() == 1 ? "is" : "are");
  return fmt::format("it needs CONFIG_{}{}", join(symbols, ", CONFIG_"),
                     machine.kconfig.empty() ? "" : ", which the configuration has");
}

}  // namespace pmucheck
