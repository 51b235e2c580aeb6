#include "suites/probes.h"

#include <unistd.h>

#include <cmath>
#include <ctime>

#include "formats/perf_records.h"
#include "kernels/workloads.h"
#include "target/process.h"

namespace pmucheck {
namespace {

void probe_records(Bench& bench) {
  Pipe start;
  Pipe truth;
  Child child([&] {
    char go = 0;
    dup2(truth.write_end.get(), STDOUT_FILENO);
    return read(start.read_end.get(), &go, 1) == 1
               ? execute({"/proc/self/exe", kWorkloadOption, "life"})
               : 1;
  });
  truth.write_end.close();
  perf_event_attr attr = bench.event();
  sample_every(bench, attr, bench.job.number("period"),
               PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                   PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD);
  attr.read_format = PERF_FORMAT_ID;
  attr.enable_on_exec = 1;
  attr.mmap = 1;
  attr.comm = 1;
  attr.task = 1;
  attr.mmap2 = bench.job.flag("mmap2");
  attr.comm_exec = bench.job.flag("mmap2");
  const PerfEvent event = bench.open(attr, {child.pid(), bench.job.cpu(), -1});
  Ring ring = map_ring(event, 32);
  // PERF_EVENT_IOC_ID came only with Linux 3.12.
  int64_t count_and_id[2] = {};
  ensure(read(event.fd(), count_and_id, sizeof count_and_id) == sizeof count_and_id,
         "read an event's id");
  write_all(start.write_end.get(), "!");
  std::string told;
  while (read_some(truth.read_end.get(), wall_seconds() + 3600, told) == Arrival::data) {
  }
  if (const int code = child.wait())
    throw std::runtime_error(fmt::format("the workload ended with code {}", code));
  Evidence facts;
  decode_evidence(told, facts);
  for (const auto& [key, fact] : facts.facts()) bench.fact(key, fact);
  bench.number("child", child.pid());
  bench.number("id", count_and_id[1]);
  bench.text("ring", ring.drain());
}

// Page faults give a sample at a known address whenever the probe wants one.
void probe_ring(Bench& bench) {
  // Where pages are large the ring is too, and takes more records to fill.
  const size_t pages = bench.job.count("pages") * (page_size() / 4096);
  const size_t drain_every = bench.job.count("drain-every");
  const Mapping memory((pages + 1) * page_size());
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS);
  attr.exclude_kernel = 1;
  // 40 bytes, which do not divide a page.
  sample_every(bench, attr, 1,
               PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR);
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 1);
  std::string bytes;
  const auto touch = [&](size_t page) {
    pmucheck_write_word(reinterpret_cast<uint32_t*>(memory.data() + page * page_size()));
  };
  event.enable();
  for (size_t page = 0; page < pages; ++page) {
    touch(page);
    if (drain_every != 0 && page % drain_every == 0) bytes += ring.drain();
  }
  bytes += ring.drain();
  // The kernel reports a loss only with the next record that fits.
  touch(pages);
  event.disable();
  bench.numbers("memory", {address_of(memory.data()), static_cast<int64_t>(page_size()),
                           static_cast<int64_t>(pages) + 1});
  bench.number("faults", event.read().count);
  bench.number("ring-size", static_cast<int64_t>(ring.size()));
  bench.text("ring", bytes + ring.drain());
}

perf_event_attr profiling_attr(Bench& bench, int64_t slowdown) {
  const Job& job = bench.job;
  perf_event_attr attr = bench.event();
  int64_t period = job.params.number_or("period", 0) * slowdown;
  sample_every(
      bench, attr, period,
      PERF_SAMPLE_IP | PERF_SAMPLE_TIME | (job.params.has("depth") ? PERF_SAMPLE_CALLCHAIN : 0));
  if (job.params.has("frequency")) {
    // The kernel refuses a rate above its limit, and throttles one near it.
    const int64_t limit =
        parse_integer(read_fact("/proc/sys/kernel/perf_event_max_sample_rate").bytes)
            .value_or(INT32_MAX);
    const int64_t frequency =
        std::max<int64_t>(std::min(limit / 2, job.number("frequency") / slowdown), 1);
    attr.freq = 1;
    attr.sample_freq = static_cast<uint64_t>(frequency);
    period = 1'000'000'000 / frequency;
  }
  bench.number("period", period);
  return attr;
}

// Returns the CPU time that each sample took, in seconds.
double profile(Bench& bench, const perf_event_attr& attr) {
  constexpr double kMostCpuSeconds = 3;
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 32);
  const auto depth = static_cast<size_t>(bench.job.params.number_or("depth", 0));
  std::string bytes;
  size_t samples = 0;
  uint32_t seed = 1;
  event.enable();
  const double start = thread_cpu_seconds();
  while (samples < bench.job.count("samples") && thread_cpu_seconds() < start + kMostCpuSeconds) {
    run_hot_functions(seed, depth);
    const std::string fresh = ring.drain();
    bytes += fresh;
    try {
      samples += of_type(parse_records(fresh, attr.sample_type), PERF_RECORD_SAMPLE).size();
    } catch (const FormatError&) {
      break;  // the judge will meet it too
    }
  }
  const double seconds = thread_cpu_seconds() - start;
  event.disable();
  timespec tick{};
  clock_getres(CLOCK_MONOTONIC, &tick);
  bench.number("timer-resolution", tick.tv_nsec);
  bench.number("cpu-time", static_cast<int64_t>(seconds * 1e9));
  bench.numbers("hot", {address_of(pmucheck_hot_60), address_of(pmucheck_hot_30),
                        address_of(pmucheck_hot_10)});
  bench.number("nest", address_of(pmucheck_nest));
  bench.text("ring", bytes + ring.drain());
  return seconds / static_cast<double>(std::max<size_t>(samples, 1));
}

void probe_profile(Bench& bench) { profile(bench, profiling_attr(bench, 1)); }

// A timer that comes late skips periods, but only short ones. A wrong one is wrong at any period.
void probe_period(Bench& bench) {
  for (const int64_t slowdown : bench.job.params.numbers("slowdowns", 1)) {
    const perf_event_attr attr = profiling_attr(bench, slowdown);
    const double asked = attr.freq ? 1 / static_cast<double>(attr.sample_freq)
                                   : static_cast<double>(attr.sample_period) / 1e9;
    if (std::abs(profile(bench, attr) / asked - 1) < 0.08) return;
  }
}

constexpr Probe kSamplesProbes[] = {
    {"records", probe_records},  {"ring-wrap", probe_ring},      {"ring-lost", probe_ring},
    {"period", probe_period},    {"attribution", probe_profile}, {"callchain", probe_profile},
    {"throttle", probe_profile},
};

}  // namespace

std::span<const Probe> samples_probes() { return kSamplesProbes; }

}  // namespace pmucheck
