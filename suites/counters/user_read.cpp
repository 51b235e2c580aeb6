// Reads a counter from user space through the event's mapped page, then with read(), and then from
// user space again, with work in between.
//
// Both routes give the same counter, which only rises. So the value of read() must lie between the
// other two.
//
// It breaks where the page has the wrong index, offset or width, or the CPU is not set up to let
// user mode read the counter.

#include "suites/counters/user_read.h"

#include <sys/mman.h>

#include <atomic>
#include <csetjmp>
#include <csignal>

#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

using UserPage = const volatile perf_event_mmap_page;

sigjmp_buf after_trap;
void leave_trap(int signal) { siglongjmp(after_trap, signal); }

// As perf_event_open(2) describes it.
int64_t read_through(UserPage& page) {
  for (;;) {
    const uint32_t sequence = page.lock;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    auto count = static_cast<uint64_t>(page.offset);
    if (const uint32_t index = page.index; index != 0) {
      const int unused_bits = (64 - page.pmc_width) % 64;
      count += static_cast<uint64_t>(
          static_cast<int64_t>(pmucheck_read_counter(index - 1) << unused_bits) >> unused_bits);
    }
    std::atomic_signal_fence(std::memory_order_seq_cst);
    if (page.lock == sequence) return static_cast<int64_t>(count);
  }
}

// 0, or the signal.
int try_reading(UserPage& page) {
  std::signal(SIGILL, leave_trap);
  std::signal(SIGSEGV, leave_trap);
  switch (sigsetjmp(after_trap, 1)) {
    case 0:
      read_through(page);
      return 0;
    case SIGILL:
      return SIGILL;
    default:
      return SIGSEGV;
  }
}

void probe_user_read(ProbeOf<UserRead>& probe) {
  const PerfEvent event = probe.open(probe.params.attr());
  const Mapping mapping(event.fd(), 0, page_size(), PROT_READ);
  ensure(static_cast<bool>(mapping), "map an event's user page");
  UserPage& page = *reinterpret_cast<UserPage*>(mapping.data());
  event.enable();
  const bool offered = page.cap_user_rdpmc && page.index != 0;
  probe.seen.offered = offered;
  if (!offered) return;
  const int signal = try_reading(page);
  std::signal(SIGILL, SIG_DFL);
  std::signal(SIGSEGV, SIG_DFL);
  probe.seen.signal = signal;
  if (signal != 0) return;
  const Work work = probe.params.spinning();
  std::vector<ThreeReads> readings(static_cast<size_t>(probe.params.repeats.value_or(1)));
  for (ThreeReads& reading : readings) {
    reading.before = read_through(page);
    work();
    reading.by_syscall = event.read().count;
    work();
    reading.after = read_through(page);
  }
  probe.seen.readings = readings;
}

void judge_user_read(const InputOf<UserRead>& input, Verdict& verdict) {
  if (!input.seen.offered())
    return verdict.skip(SkipKind::unsupported,
                        "reading counters from user space is off; to turn it on: " +
                            input.machine.arch.user_read.how);
  const int signal = input.seen.signal();
  if (!verdict.expect("no-trap", signal == 0,
                      format_text("the user page offers a counter, but reading it raises {}",
                                  signal == SIGILL ? "SIGILL" : "SIGSEGV")))
    return;
  // A wrong width or sign moves a count by 2^31 or more.
  constexpr uint64_t kWild = uint64_t{1} << 30;
  for (const auto& [before, by_syscall, after] : input.seen.readings()) {
    const bool is_near = static_cast<uint64_t>(after) - static_cast<uint64_t>(before) < kWild;
    verdict.expect("agrees-with-read", before < by_syscall && by_syscall < after && is_near,
                   format_text("user space read {}, then read() gave {}, then user space read {}",
                               before, by_syscall, after));
  }
  verdict.pass_if_clean("read() lies between two readings from user space");
}
const Measurement kUserRead("user-read", probe_user_read, judge_user_read);

}  // namespace

SkipReason UserRead::Params::prepare(const Machine& machine, Job& job) {
  const Architecture::UserRead& access = machine.arch.user_read;
  if (access.how.empty() || machine.runs_32_bit_on_64())
    return Skip{SkipKind::unsupported,
                "Linux gives 32-bit ARM programs no direct access to the counters"};
  EventCode chosen = choose_event(machine, job.cpu(), event());
  if (!access.term.empty()) {
    const PmuFormat format = machine.pmu_folder(machine.survey.pmu_format, job.cpu());
    if (!format.contains(access.term))
      return Skip{
          SkipKind::unsupported,
          format_text(
              "this driver lets no program read a counter itself; PMUv3's does from Linux {} on",
              access.since)};
    const Configs configs = encode_terms({{access.term, 1}}, format);
    chosen.further_configs = {configs[1], configs[2]};
  }
  code = chosen;
  return {};
}

}  // namespace pmucheck
