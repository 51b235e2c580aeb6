#include "suites/program/sampler.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <numeric>

#include "core/error.h"
#include "kernels/workloads.h"
#include "suites/sampling.h"
#include "target/perf_event.h"
#include "target/process.h"

namespace pmucheck {
namespace {

constexpr uint64_t kProfileFields = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME |
                                    PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_REGS_USER;

perf_event_attr profiling_attr(bool on_pmu) {
  constexpr int64_t kProfileHertz = 999;
  perf_event_attr attr = on_pmu ? make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES)
                                : make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.freq = attr.sample_id_all = attr.exclude_kernel = attr.exclude_callchain_kernel = 1;
  attr.sample_freq = static_cast<uint64_t>(allowed_frequency(kProfileHertz));
  attr.sample_type = kProfileFields;
  attr.sample_regs_user = stack_pointer_mask();
  return attr;
}

std::vector<int> online_cpus() {
  std::vector<int> cpus(static_cast<size_t>(sysconf(_SC_NPROCESSORS_CONF)));
  std::iota(cpus.begin(), cpus.end(), 0);
  std::erase_if(cpus, [](int cpu) {
    return read_fact(format_text("/sys/devices/system/cpu/cpu{}/online", cpu))
        .bytes.starts_with('0');
  });
  return cpus;
}

// A PMU may open and yet give no samples, on some CPUs or on all.
bool pmu_samples_on_each(const std::vector<int>& cpus) {
  Child trial([&] {
    for (const int cpu : cpus) {
      auto event = PerfEvent::open(profiling_attr(true), {.cpu = cpu});
      auto ring = event ? Ring::map(*event, 1) : tl::unexpected(event.error());
      if (!ring) return 1;
      if (try_pin_to(cpu) != 0) continue;
      event->enable();
      for (const double end = thread_cpu_seconds() + 0.05; ring->drain().empty();
           pmucheck_spin(10'000, nullptr)) {
        if (thread_cpu_seconds() > end) return 1;
      }
    }
    return 0;
  });
  return trial.wait() == 0;
}

// A ring for each CPU, which all threads share.
class Rings {
 public:
  explicit Rings(Profile& profile) : profile_(profile) {}

  // Returns 0 or an errno.
  int watch(const std::vector<pid_t>& threads, bool waits_for_exec) {
    const std::vector<int> cpus = online_cpus();
    profile_.uses_pmu = pmu_samples_on_each(cpus);
    perf_event_attr attr = profiling_attr(profile_.uses_pmu);
    attr.inherit = attr.mmap = attr.comm = attr.task = 1;
    attr.disabled = attr.enable_on_exec = waits_for_exec;
    for (const int cpu : cpus) {
      if (const int error = watch_on(cpu, threads, attr)) return error;
    }
    return rings_.empty() ? ESRCH : 0;
  }

  // Waits for records, and hands on those that no later one can come before.
  void collect(double seconds) {
    usleep(static_cast<useconds_t>(seconds * 1e6));
    const uint64_t settled = latest_;
    for (Ring& ring : rings_) {
      for (Record& record :
           parse_records(ring.drain(), {kProfileFields, 0, stack_pointer_mask()})) {
        latest_ = std::max(latest_, record.time);
        waiting_.emplace(record.time, std::move(record));
      }
    }
    for (; !waiting_.empty() && waiting_.begin()->first <= settled;
         waiting_.erase(waiting_.begin()))
      profile_.add(waiting_.begin()->second);
  }

  void finish() {
    for (const PerfEvent& event : events_) event.disable();
    collect(0);
    collect(0);
  }

 private:
  int watch_on(int cpu, const std::vector<pid_t>& threads, const perf_event_attr& attr) {
    // Half of what any user may lock for each CPU.
    const size_t pages = std::max<size_t>(kMegabyte / 4 / page_size(), 1);
    const size_t owner = events_.size();
    for (const pid_t thread : threads) {
      auto event = PerfEvent::open(attr, {thread, cpu});
      if (!event && (event.error() == ESRCH || event.error() == ENODEV)) continue;
      if (!event) return event.error();
      if (events_.size() > owner) {
        event->share_ring_of(events_[owner]);
      } else {
        auto ring = Ring::map(*event, pages);
        if (!ring) return ring.error();
        rings_.push_back(std::move(*ring));
      }
      events_.push_back(std::move(*event));
    }
    return 0;
  }

  Profile& profile_;
  std::vector<PerfEvent> events_;
  std::vector<Ring> rings_;
  std::multimap<uint64_t, Record> waiting_;
  uint64_t latest_ = 0;
};

constexpr double kSecondsBetweenDrains = 0.02;
volatile pid_t running_command = 0;

// A terminal sends its signals to the command too. Any other sender knows only of pmucheck.
void pass_on_signals(pid_t command) {
  running_command = command;
  struct sigaction action{};
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  action.sa_sigaction = [](int number, siginfo_t* info, void* /*context*/) {
    if (info->si_code != SI_KERNEL && running_command != 0) kill(running_command, number);
  };
  for (const int number : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2})
    sigaction(number, &action, nullptr);
}

void sample_command(const Strings& command, Profile& profile) {
  if (find_program(command[0]).empty())
    throw InputError(command[0], "no such program, or it cannot be run");
  Pipe go, failure;
  const pid_t child = fork();
  ensure(child >= 0, "fork");
  if (child == 0) {
    go.write_end.close();
    std::signal(SIGXFSZ, SIG_DFL);
    std::string word;
    if (append_from(go.read_end.get(), word)) {
      execute(command);
      write_all(failure.write_end.get(), "failed");
    }
    _exit(127);
  }
  failure.write_end.close();
  Rings rings(profile);
  profile.refusal = rings.watch({child}, true);
  pass_on_signals(child);
  if (profile.refusal == 0) write_all(go.write_end.get(), "go");
  go.write_end.close();
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) rings.collect(kSecondsBetweenDrains);
  running_command = 0;
  if (std::string word; append_from(failure.read_end.get(), word))
    throw InputError(command[0], "cannot be run");
  rings.finish();
  if (profile.refusal == 0) profile.exit_code = exit_code_of(status);
}

// Its main thread may have ended before the others.
bool is_running(pid_t process) {
  const Strings fields = stat_fields_of(process);
  return list_directory(format_text("/proc/{}/task", process)).size() > 1 ||
         (!fields.empty() && fields[0] != "Z");
}

// It and all its descendants.
std::vector<pid_t> family_of(pid_t process) {
  std::multimap<pid_t, pid_t> children;
  for (const std::string& name : list_directory("/proc")) {
    const auto pid = parse_integer(name);
    if (!pid) continue;
    const Strings fields = stat_fields_of(*pid);
    if (fields.size() > 1) children.emplace(parse_integer(fields[1]).value_or(0), *pid);
  }
  std::vector<pid_t> family = {process};
  for (size_t next = 0; next < family.size(); ++next) {
    for (auto [child, end] = children.equal_range(family[next]); child != end; ++child) {
      if (child->second != getpid()) add_once(family, child->second);
    }
  }
  return family;
}

void sample_process(pid_t process, double seconds, Profile& profile) {
  if (!is_running(process)) throw InputError(format_text("--pid: there is no process {}", process));
  // Each thread takes a file for each CPU.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  const std::vector<pid_t> family = family_of(process);
  std::vector<pid_t> threads;
  for (const pid_t member : family) {
    for (const std::string& name : list_directory(format_text("/proc/{}/task", member)))
      threads.push_back(static_cast<pid_t>(parse_integer(name).value_or(member)));
  }
  Rings rings(profile);
  profile.refusal = rings.watch(threads, false);
  if (profile.refusal != 0) return;
  for (const pid_t member : family) profile.add_mappings_of(static_cast<uint32_t>(member));
  catch_interrupts();
  for (const double end = wall_seconds() + seconds;
       wall_seconds() < end && !interrupted() && is_running(process);)
    rings.collect(kSecondsBetweenDrains);
  rings.finish();
}

}  // namespace

Profile sample_program(const ProgramChoice& choice) {
  Profile profile;
  if (choice.pid == 0)
    sample_command(choice.command, profile);
  else
    sample_process(choice.pid, choice.seconds, profile);
  return profile;
}

}  // namespace pmucheck
