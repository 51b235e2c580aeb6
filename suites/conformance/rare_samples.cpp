// The cases of rare-records that are about an overflow: its sample, its signal and its limit.

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "kernels/workloads.h"
#include "suites/conformance/rare_records.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

// At 100 Hz, the slowest rate.
constexpr double kTwoTicks = 0.02;

// The kernel may stop an event, or send its signal, only at the next tick. An emulator's ticks can
// be late, so no length of time would do.
void spin_until_two_ticks_have_come() {
  for (int ticks = 0; ticks < 2; ++ticks) {
    for (const int64_t last = time_of_last_tick(); time_of_last_tick() == last;) continue;
  }
}

perf_event_attr each_page_fault(uint64_t fields) {
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = 1;
  attr.sample_type = fields;
  return attr;
}

// Without a ring or a signal. A context switch would stop the event too.
CaseResult count_after_refresh_has_run_out(ProbeOf<Cases>& probe) {
  for (int tries = 0; tries < 10; ++tries) {
    const PerfEvent event = probe.open(each_page_fault(0));
    const int64_t switches = thread_usage().switches();
    probe.control(event, PERF_EVENT_IOC_REFRESH, 1, "PERF_EVENT_IOC_REFRESH");
    fault_pages(1);
    spin_until_two_ticks_have_come();
    const int64_t before = event.read().count;
    fault_pages();
    if (thread_usage().switches() == switches) return event.read().count - before;
  }
  return std::nullopt;
}

// That of the last one during `work`. Nothing if none came.
std::optional<uint64_t> address_in_sigtrap(ProbeOf<Cases>& probe, perf_event_attr attr,
                                           const std::function<void()>& work) {
  static void* volatile address = nullptr;
  static volatile bool has_come = false;
  has_come = false;
  struct sigaction action{};
  action.sa_flags = SA_SIGINFO;
  action.sa_sigaction = [](int, siginfo_t* info, void*) {
    address = info->si_addr;
    has_come = true;
  };
  sigaction(SIGTRAP, &action, nullptr);
  ask_for_sigtrap(attr);
  const auto event = probe.try_open(attr, {});
  if (!event) return std::nullopt;
  event->enable();
  work();
  spin_for(kTwoTicks);
  spin_until_two_ticks_have_come();
  return has_come ? std::optional(address_of(address)) : std::nullopt;
}

CaseResult sigtraps_with_address(ProbeOf<Cases>& probe) {
  perf_event_attr attr = each_page_fault(PERF_SAMPLE_ADDR);
  attr.sample_period = kBatch / 2;
  uint64_t first = 0;
  const auto address =
      address_in_sigtrap(probe, attr, [&] { first = fault_pages(3 * kBatch / 4); });
  if (first == 0) return std::nullopt;
  return address && *address - first < kBatch * page_size();
}

CaseResult sigtraps_of_clock_with_address(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK);
  attr.exclude_kernel = 1;
  attr.sample_period = 2'000'000;
  const auto address = address_in_sigtrap(probe, attr, [] {});
  return address ? CaseResult(*address != 0) : std::nullopt;
}

struct SampledRuntime {
  int64_t count;
  std::vector<Record> records;
};

// One hit of this tracepoint adds many nanoseconds to the count.
std::optional<SampledRuntime> sample_runtime(ProbeOf<Cases>& probe, int64_t period, uint64_t fields,
                                             const std::function<void()>& work) {
  auto attr = tracepoint_for_root("sched/sched_stat_runtime");
  if (!attr) return std::nullopt;
  attr->sample_period = static_cast<uint64_t>(period);
  attr->sample_type = fields;
  auto event = probe.try_open(*attr, probe.here());
  if (!event) return std::nullopt;
  Ring ring = map_ring(*event, 16);
  event->enable();
  work();
  event->disable();
  const int64_t count = event->read().count;
  probe.keep(std::move(*event));
  return SampledRuntime{count,
                        read_ring(ring.drain(), {.sample_type = fields, .has_sample_id = false})};
}

CaseResult runtime_missing_from_samples(ProbeOf<Cases>& probe) {
  const auto runtime = sample_runtime(probe, 1, PERF_SAMPLE_PERIOD, [] { spin_for(0.001); });
  if (!runtime) return std::nullopt;
  int64_t missing = runtime->count;
  for (const Record& sample : of_type(runtime->records, PERF_RECORD_SAMPLE))
    missing -= static_cast<int64_t>(sample.period);
  return std::abs(missing);
}

// Without PERF_SAMPLE_PERIOD, such a hit gives a sample for each period that it spans.
CaseResult events_that_sample_each_period(ProbeOf<Cases>& probe) {
  constexpr int64_t kPeriod = 250'000;
  const auto runtime = sample_runtime(probe, kPeriod, 0, [] {
    // Not spin_for, whose looks at the task's clock are hits.
    for (const double end = wall_seconds() + kTwoTicks; wall_seconds() < end;) continue;
  });
  if (!runtime || !std::ranges::all_of(runtime->records, &Record::is_sample)) return std::nullopt;
  return std::ssize(runtime->records) >= runtime->count / kPeriod - 1;
}

CaseResult chain_length_in(ProbeOf<Cases>& probe, const void* frame) {
  const perf_event_attr attr = each_page_fault(PERF_SAMPLE_ADDR | PERF_SAMPLE_CALLCHAIN);
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return std::nullopt;
  const Mapping word = Mapping::of_zeros(1);
  Ring ring = map_ring(*event, 16);
  event->enable();
  pmucheck_read_word_in_frame(word.data(), frame);
  event->disable();
  for (const Record& sample : records_in(ring, attr, PERF_RECORD_SAMPLE)) {
    if (sample.address == address_of(word.data())) return sample.user_chain().size();
  }
  return std::nullopt;
}

CaseResult chain_length_in_unreadable_frame(ProbeOf<Cases>& probe) {
  const Mapping page = Mapping::of_zeros(1);
  if (mprotect(page.data(), page_size(), PROT_NONE) != 0) return std::nullopt;
  return chain_length_in(probe, page.data() + page_size() / 2);
}

// Only Arm's kernels look for this.
CaseResult chain_length_in_own_caller([[maybe_unused]] ProbeOf<Cases>& probe) {
#if defined(__arm__) || defined(__aarch64__)
  alignas(16) const void* words[8];
  std::fill(std::begin(words), std::end(words), &words[4]);
  return chain_length_in(probe, &words[4]);
#else
  return std::nullopt;
#endif
}

CaseResult clocks_that_sample_excluded_kernel(ProbeOf<Cases>& probe) {
  constexpr size_t kEnough = 20;
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.sample_period = 500'000;
  const auto both_modes = probe.try_open(attr, probe.here());
  if (!both_modes) return std::nullopt;
  attr.exclude_kernel = 1;
  const PerfEvent user_only = probe.open(attr);
  Ring ring_of_both = map_ring(*both_modes, 1), ring_of_user = map_ring(user_only, 1);
  const Descriptor zeros(open("/dev/zero", O_RDONLY));
  const Mapping buffer(1 << 20);
  both_modes->enable();
  user_only.enable();
  for (const double end = thread_cpu_seconds() + kTwoTicks; thread_cpu_seconds() < end;) {
    if (read(zeros.get(), buffer.data(), 1 << 20) < 0) return std::nullopt;
  }
  const size_t of_user = records_in(ring_of_user, attr, PERF_RECORD_SAMPLE).size();
  const std::vector<Record> all = records_in(ring_of_both, attr, PERF_RECORD_SAMPLE);
  const auto in_user_mode = static_cast<size_t>(
      std::count_if(all.begin(), all.end(), std::mem_fn(&Record::in_user_mode)));
  if (all.size() < kEnough || in_user_mode > all.size() / 10) return std::nullopt;
  return of_user > all.size() / 2;
}

// The driver refreshes the page as it reloads the counter. A context switch would do so too.
CaseResult pages_whose_time_follows_overflows(ProbeOf<Cases>& probe) {
  constexpr size_t kEnough = 5;
  perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES);
  attr.sample_period = 1'000'000;
  attr.sample_type = PERF_SAMPLE_TIME;
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return std::nullopt;
  Ring ring = map_ring(*event, 1);
  const Mapping again(event->fd(), 0, page_size() + ring.size(), PROT_READ);
  if (!again) return std::nullopt;
  event->enable();
  const auto* page = reinterpret_cast<const volatile perf_event_mmap_page*>(again.data());
  for (int tries = 0; tries < 10; ++tries) {
    ring.skip();
    const int64_t switches = thread_usage().switches();
    const uint64_t before = page->time_enabled;
    const int64_t spent = spin_for(kTwoTicks);
    const uint64_t growth = page->time_enabled - before;
    const std::vector<Record> samples = records_in(ring, attr, PERF_RECORD_SAMPLE);
    if (samples.size() < kEnough) break;
    const uint64_t sampled =
        std::min(samples.back().time - samples.front().time, static_cast<uint64_t>(spent));
    if (thread_usage().switches() == switches) return growth >= sampled / 2;
  }
  return std::nullopt;
}

// An exit code, beside 0 and 1.
constexpr int kNoNamespace = 2;

int has_samples_of_pid_1(const std::function<void()>& cause) {
  perf_event_attr attr = each_page_fault(PERF_SAMPLE_TID);
  attr.inherit = 1;
  const auto event = PerfEvent::open(attr, {.cpu = sched_getcpu()});
  if (!event) return kNoNamespace;
  Ring ring = map_ring(*event, 16);
  event->enable();
  cause();
  event->disable();
  const std::vector<Record> samples = records_in(ring, attr, PERF_RECORD_SAMPLE);
  return std::any_of(samples.begin(), samples.end(),
                     [](const Record& sample) { return sample.pid == 1; });
}

// The first task of a pid namespace has the pid 1 there.
template <bool OpensInside>
CaseResult samples_of_pid_1(ProbeOf<Cases>& /*probe*/) {
  const auto in_first_task = [](const std::function<int()>& body) {
    const pid_t first = fork();
    if (first == 0) _exit(body());
    int status = 0;
    return first > 0 && waitpid(first, &status, 0) > 0 ? exit_code_of(status) : kNoNamespace;
  };
  const auto fault = [] {
    fault_pages(8);
    return 0;
  };
  const int seen = Child([&] {
                     if (unshare(CLONE_NEWPID) != 0) return kNoNamespace;
                     if (OpensInside)
                       return in_first_task([&] { return has_samples_of_pid_1(fault); });
                     return has_samples_of_pid_1([&] { in_first_task(fault); });
                   }).wait();
  return seen < kNoNamespace ? CaseResult(seen) : std::nullopt;
}

// clang-format off
const Case kRareSamples[] = {
    {"the count of a running task's page faults, two ticks after its refresh has run out,", 0, count_after_refresh_has_run_out, "limit-stops"},
    {"the number of SIGTRAPs that have the address of their page fault", 1, sigtraps_with_address, "sigtrap-address", "5.13"},
    {"the number of a clock's SIGTRAPs that have an address", 0, sigtraps_of_clock_with_address, "sigtrap-address", "5.13"},
    {"the number of events for sched_stat_runtime that give a sample for each period in their count", 1, events_that_sample_each_period, "periods-add-up"},
    {"the gap between the count of sched_stat_runtime and the sum of its samples' periods", 0, runtime_missing_from_samples, "periods-add-up"},
    {"the length of a user's call chain, where the frame pointer leads to no readable memory,", 1, chain_length_in_unreadable_frame, "chain-ends"},
    {"the length of a user's call chain, where a frame is its own caller,", 2, chain_length_in_own_caller, "chain-ends"},
    {"the number of clocks with exclude_kernel that sample a task's time in the kernel", 0, clocks_that_sample_excluded_kernel, "kernel-left-out"},
    {"the number of mapped pages whose time_enabled follows the overflows of cycles", 1, pages_whose_time_follows_overflows, "page-follows-overflows"},
    {"the number of tasks that are sampled as pid 1, from inside a new pid namespace,", 1, samples_of_pid_1<true>, "pid-of-opener"},
    {"the number of tasks that are sampled as pid 1, from outside a new pid namespace,", 0, samples_of_pid_1<false>, "pid-of-opener"}};
// clang-format on

}  // namespace

std::span<const Case> rare_sample_cases() { return kRareSamples; }

}  // namespace pmucheck
