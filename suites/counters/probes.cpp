#include "suites/probes.h"

#include <sys/syscall.h>
#include <unistd.h>

#include "kernels/workloads.h"
#include "target/process.h"

namespace pmucheck {
namespace {

using Work = std::function<void()>;

// Count, time enabled and time running, for each repeat. Each has a new event, so that a fault in
// enabling one again is counters.control's alone.
void record_readings(Bench& bench, const std::string& key, const perf_event_attr& attr,
                     const Placement& where, const Work& work) {
  Numbers readings;
  for (int64_t repeat = 0; repeat < bench.job.params.number_or("repeats", 1); ++repeat) {
    const PerfEvent event = bench.open(attr, where);
    event.enable();
    work();
    event.disable();
    const Reading reading = event.read();
    readings.insert(readings.end(), {reading.count, reading.enabled, reading.running});
  }
  bench.numbers(key, readings);
}

Work spinning(const Bench& bench) {
  return [rounds = bench.job.count("rounds")] { pmucheck_spin(rounds, nullptr); };
}

void probe_alive(Bench& bench) {
  record_readings(bench, "readings", bench.event(), bench.here(), spinning(bench));
}

void probe_slope(Bench& bench) {
  const size_t rounds = bench.job.count("rounds");
  uint64_t word = 0;
  bench.number("rounds", bench.job.number("rounds"));
  for (const std::string& name : words(bench.job.text("workloads"))) {
    const Workload* workload = find_workload(name);
    if (!workload) throw MissingEvidence(fmt::format("there is no workload '{}'", name));
    record_readings(bench, "small/" + name, bench.event(), bench.here(),
                    [&] { workload->run(rounds, &word); });
    record_readings(bench, "large/" + name, bench.event(), bench.here(),
                    [&] { workload->run(2 * rounds, &word); });
  }
}

void probe_pair(Bench& bench) {
  const Job& job = bench.job;
  const size_t rounds = job.count("rounds");
  for (const bool provoke : {false, true}) {
    const char* key = provoke ? "provoked" : "calm";
    if (!job.params.has("stride")) {
      std::vector<char> decisions(rounds);
      fill_decisions(decisions, provoke);
      record_readings(bench, key, bench.event(), bench.here(),
                      [&] { pmucheck_decide(rounds, decisions.data()); });
      continue;
    }
    const size_t size =
        job.count("stride") *
        job.count(provoke ? (sizeof(void*) == 8 ? "links-on-64-bit" : "links") : "calm-links");
    const Mapping memory(size);
    void* start = link_ring({memory.data(), size}, job.count("stride"));
    record_readings(bench, key, bench.event(), bench.here(),
                    [&] { pmucheck_chase(rounds, start); });
  }
}

PerfEvent open_leader(Bench& bench, perf_event_attr attr) {
  attr.read_format |= PERF_FORMAT_GROUP;
  // Without this, ARM does not count a disabled leader when it checks that a group fits.
  attr.enable_on_exec = 1;
  return bench.open(attr);
}

// The leader, and as many members as the kernel takes, up to `most` events.
std::vector<PerfEvent> open_group(Bench& bench, const perf_event_attr& leader, size_t most) {
  std::vector<PerfEvent> group;
  group.push_back(open_leader(bench, leader));
  perf_event_attr member = bench.event();
  member.disabled = 0;
  while (group.size() < most) {
    auto event = bench.try_open(member, {0, bench.job.cpu(), group[0].fd()});
    if (!event) break;
    group.push_back(std::move(*event));
  }
  return group;
}

Numbers run_group(const Bench& bench, const PerfEvent& leader) {
  leader.enable();
  spinning(bench)();
  leader.disable();
  return leader.read_group();
}

constexpr size_t kMostCounters = 64;

void probe_counter_count(Bench& bench) {
  bench.number("opened", std::ssize(open_group(bench, bench.event(), kMostCounters)));
}

// A full group may open and never run, so this goes on to smaller ones.
void probe_slots(Bench& bench) {
  const size_t opened = open_group(bench, bench.event(), kMostCounters).size();
  bench.number("opened", static_cast<int64_t>(opened));
  for (size_t size = opened; size > 0; --size) {
    const Numbers reading = run_group(bench, open_group(bench, bench.event(), size)[0]);
    bench.numbers("group", reading);
    if (reading[1] > 0) break;
  }
}

void probe_group(Bench& bench) {
  Numbers readings;
  for (size_t repeat = 0; repeat < bench.job.count("repeats"); ++repeat) {
    const PerfEvent leader = open_leader(bench, bench.event("leader"));
    perf_event_attr attr = bench.event();
    attr.disabled = 0;
    const PerfEvent member = bench.open(attr, {0, bench.job.cpu(), leader.fd()});
    spinning(bench)();
    const Numbers group = run_group(bench, leader);
    spinning(bench)();
    readings.insert(readings.end(), {leader.read_group().at(3), group[0], group[1]});
  }
  bench.numbers("readings", readings);
}

void probe_filter(Bench& bench) {
  const Work syscalls = [count = bench.job.count("syscalls")] {
    for (size_t i = 0; i < count; ++i) syscall(SYS_getppid);
  };
  for (const std::string mode : {"user", "kernel", "both"}) {
    perf_event_attr attr = bench.event();
    attr.exclude_kernel = mode == "user";
    attr.exclude_user = mode == "kernel";
    record_readings(bench, "spin/" + mode, attr, bench.here(), spinning(bench));
    record_readings(bench, "syscalls/" + mode, attr, bench.here(), syscalls);
  }
}

void probe_control(Bench& bench) {
  const PerfEvent event = bench.open(bench.event());
  const auto work = [&](const char* key, bool enabled) {
    if (enabled) event.enable();
    spinning(bench)();
    if (enabled) event.disable();
    const Reading reading = event.read();
    bench.numbers(key, {reading.count, reading.enabled, reading.running});
  };
  work("new", false);
  work("enabled", true);
  work("disabled", false);
  work("enabled-again", true);
  event.reset();
  work("reset", false);
}

void probe_kernel_mode(Bench& bench) {
  perf_event_attr attr = bench.event();
  attr.exclude_kernel = 0;
  const size_t step = page_size();
  const size_t size = bench.job.count("pages") * step;
  const Mapping memory(size);
  record_readings(bench, "readings", attr, bench.here(), [&] {
    for (size_t at = 0; at < size; at += step)
      pmucheck_write_word(reinterpret_cast<uint32_t*>(memory.data() + at));
  });
}

// A task's event is programmed anew at each switch, which would hide a reset. The last CPU is
// taken, because the first often may not power down.
void probe_idle(Bench& bench) {
  const int cpu = bench.job.cpus.back();
  pin_to(cpu);
  const PerfEvent event = bench.open(bench.event(), {-1, cpu, -1});
  event.enable();
  spinning(bench)();
  usleep(static_cast<useconds_t>(1000 * bench.job.number("milliseconds")));
  const Reading before = event.read();
  spinning(bench)();
  const Reading after = event.read();
  bench.numbers("readings", {after.count - before.count, after.enabled - before.enabled,
                             after.running - before.running});
}

// The child does the work once and then twice, so that what fork and exit cost cancels out.
void probe_inherit(Bench& bench) {
  perf_event_attr attr = bench.event();
  attr.inherit = 1;
  for (const size_t times : {size_t{1}, size_t{2}}) {
    record_readings(bench, times == 1 ? "small" : "large", attr, bench.here(), [&] {
      Child([&] {
        pmucheck_spin(times * bench.job.count("rounds"), nullptr);
        return 0;
      }).wait();
    });
  }
}

void probe_migration(Bench& bench) {
  for (const size_t times : {size_t{1}, size_t{2}}) {
    record_readings(bench, times == 1 ? "small" : "large", bench.event(), {}, [&] {
      for (const int cpu : bench.job.cpus) {
        pin_to(cpu);
        pmucheck_spin(times * bench.job.count("rounds"), nullptr);
      }
    });
  }
}

void probe_multiplex(Bench& bench) {
  std::vector<PerfEvent> events;
  while (events.size() < bench.job.count("events")) events.push_back(bench.open(bench.event()));
  for (const PerfEvent& event : events) event.enable();
  int64_t calls = 0;
  const double end =
      thread_cpu_seconds() + static_cast<double>(bench.job.number("milliseconds")) / 1000;
  for (; thread_cpu_seconds() < end; ++calls) spinning(bench)();
  for (const PerfEvent& event : events) event.disable();
  Numbers readings;
  for (const PerfEvent& event : events) {
    const Reading reading = event.read();
    readings.insert(readings.end(), {reading.count, reading.enabled, reading.running});
  }
  bench.number("calls", calls);
  bench.numbers("readings", readings);
}

void probe_wrap(Bench& bench) {
  constexpr int64_t kPastTheWrap = (int64_t{1} << 32) + (int64_t{1} << 28);
  constexpr size_t kMostSteps = 10'000;
  const PerfEvent event = bench.open(bench.event());
  event.enable();
  Numbers counts = {0};
  while (counts.back() >= 0 && counts.back() < kPastTheWrap && counts.size() < kMostSteps) {
    spinning(bench)();
    counts.push_back(event.read().count);
  }
  bench.numbers("counts", counts);
}

constexpr Probe kCountersProbes[] = {
    {"alive", probe_alive},
    {"cycles", probe_slope},
    {"slope", probe_slope},
    {"pair", probe_pair},
    {"counter-count", probe_counter_count},
    {"slots", probe_slots},
    {"group", probe_group},
    {"filter", probe_filter},
    {"control", probe_control},
    {"kernel-mode", probe_kernel_mode},
    {"idle", probe_idle},
    {"inherit", probe_inherit},
    {"migration", probe_migration},
    {"multiplex", probe_multiplex},
    {"wrap", probe_wrap},
};

}  // namespace

std::span<const Probe> counters_probes() { return kCountersProbes; }

}  // namespace pmucheck
