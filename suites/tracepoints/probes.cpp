#include "suites/probes.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "formats/byte_reader.h"
#include "target/process.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

constexpr const char* kPaths[] = {"/proc/self/stat", "/pmucheck-no-such-file"};
constexpr int kOpenFlags = O_RDONLY | O_NOCTTY;
constexpr int kOpenMode = 0640;

// Records the tracepoint's format. Nothing where the kernel lacks it.
std::optional<perf_event_attr> tracepoint_attr(Bench& bench, const Tracefs& tracefs,
                                               const std::string& name) {
  if (tracefs.path.empty()) throw SystemError("reach the tracing file system", tracefs.error);
  const std::string folder = fmt::format("{}/events/{}/", tracefs.path, name);
  bench.fact("format/" + name, read_fact(folder + "format"));
  const auto id = parse_integer(read_fact(folder + "id").bytes);
  if (!id) return std::nullopt;
  return make_attr(PERF_TYPE_TRACEPOINT, static_cast<uint64_t>(*id));
}

// Runs `work` with these tracepoints sampled into one ring, so that their order shows.
void trace(Bench& bench, const Strings& names, const std::function<void()>& work) {
  const Tracefs tracefs = reach_tracefs();
  std::vector<PerfEvent> events;
  for (const std::string& name : names) {
    auto attr = tracepoint_attr(bench, tracefs, name);
    if (!attr) return;
    sample_every(bench, *attr, 1, PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_RAW);
    events.push_back(bench.open(*attr));
  }
  Ring ring = map_ring(events[0], 32);
  for (size_t i = 1; i < events.size(); ++i)
    ensure(syscall(SYS_ioctl, events[i].fd(), PERF_EVENT_IOC_SET_OUTPUT, events[0].fd()) == 0,
           "share a ring");
  for (const PerfEvent& event : events) event.enable();
  work();
  for (const PerfEvent& event : events) event.disable();
  bench.number("count", events[0].read().count);
  bench.text("ring", ring.drain());
  for (PerfEvent& event : events) bench.keep(std::move(event));
}

// Every second call fails. For each: the path's address, and the result.
Numbers make_opens(size_t calls) {
  Numbers made;
  for (size_t call = 0; call < calls; ++call) {
    // libc would add flags of its own, and arm64 has no plain open.
    const Descriptor file(
        static_cast<int>(syscall(SYS_openat, AT_FDCWD, kPaths[call % 2], kOpenFlags, kOpenMode)));
    const int result = file ? file.get() : -errno;
    made.insert(made.end(), {address_of(kPaths[call % 2]), result});
  }
  return made;
}

void trace_opens(Bench& bench, const Strings& names) {
  Numbers made;
  trace(bench, names, [&] { made = make_opens(bench.job.count("calls")); });
  bench.numbers("calls", made);
  bench.numbers("arguments", {SYS_openat, AT_FDCWD, kOpenFlags, kOpenMode});
}

void probe_tracefs(Bench& bench) {
  const Tracefs tracefs = reach_tracefs();
  bench.text("path", tracefs.path);
  bench.number("was-mounted", tracefs.was_mounted ? 1 : 0);
  bench.number("errno", tracefs.error);
}

void probe_syscalls(Bench& bench) {
  trace_opens(bench, {"syscalls/sys_enter_openat", "syscalls/sys_exit_openat"});
}

void probe_raw_syscalls(Bench& bench) {
  trace_opens(bench, {"raw_syscalls/sys_enter", "raw_syscalls/sys_exit"});
}

void probe_syscalls_per_cpu(Bench& bench) {
  const auto attr = tracepoint_attr(bench, reach_tracefs(), "syscalls/sys_enter_openat");
  if (!attr) return;
  std::vector<PerfEvent> events;
  events.reserve(bench.job.cpus.size());
  for (const int cpu : bench.job.cpus) events.push_back(bench.open(*attr, {0, cpu, -1}));
  for (const PerfEvent& event : events) event.enable();
  // Another number on each CPU, so that a mix-up shows.
  for (size_t rank = 0; rank < events.size(); ++rank) {
    pin_to(bench.job.cpus[rank]);
    make_opens(bench.job.count("calls") + rank);
  }
  Numbers counts;
  for (PerfEvent& event : events) {
    event.disable();
    counts.push_back(event.read().count);
    bench.keep(std::move(event));
  }
  bench.numbers("counts", counts);
}

void probe_trace_filter(Bench& bench) {
  const auto attr = tracepoint_attr(bench, reach_tracefs(), "raw_syscalls/sys_enter");
  if (!attr) return;
  PerfEvent event = bench.open(*attr);
  const std::string filter = fmt::format("id == {}", SYS_openat);
  if (const int error = event.control(PERF_EVENT_IOC_SET_FILTER, filter.c_str()))
    bench.refuse(error, "the filter " + filter);
  event.enable();
  make_opens(bench.job.count("calls"));
  event.disable();
  bench.number("count", event.read().count);
  bench.keep(std::move(event));
}

void wait_until_asleep(pid_t pid) {
  for (int tries = 0;
       tries < 50'000 &&
       !mentions(read_fact(fmt::format("/proc/{}/stat", pid)).bytes, "(pmucheck-waked) S");
       ++tries)
    usleep(100);
}

void probe_sched(Bench& bench) {
  Pipe ping;
  Pipe pong;
  char byte = 0;
  prctl(PR_SET_NAME, "pmucheck-waker");
  const Child child([&] {
    prctl(PR_SET_NAME, "pmucheck-waked");
    while (read(ping.read_end.get(), &byte, 1) == 1) write_all(pong.write_end.get(), "!");
    return 0;
  });
  wait_until_asleep(child.pid());
  trace(bench, {"sched/sched_switch", "sched/sched_wakeup"}, [&] {
    for (size_t round = 0; round < bench.job.count("wakeups"); ++round) {
      write_all(ping.write_end.get(), "!");
      ensure(read(pong.read_end.get(), &byte, 1) == 1, "hear from the child");
      usleep(100);
      wait_until_asleep(child.pid());
    }
  });
  bench.numbers("pids", {getpid(), child.pid()});
  bench.fact("pid-namespace", read_link("/proc/self/ns/pid"));
}

constexpr Probe kTracepointsProbes[] = {
    {"tracefs", probe_tracefs},           {"syscalls", probe_syscalls},
    {"raw-syscalls", probe_raw_syscalls}, {"syscalls-per-cpu", probe_syscalls_per_cpu},
    {"trace-filter", probe_trace_filter}, {"sched", probe_sched},
};

}  // namespace

std::span<const Probe> tracepoints_probes() { return kTracepointsProbes; }

}  // namespace pmucheck
