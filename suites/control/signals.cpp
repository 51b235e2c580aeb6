// Takes page faults in rounds of exactly one period, and notes the signal that each round brings.
//
// By perf_event_open(2), each overflow sends the signal that fcntl() asked for, with POLL_IN. The
// last overflow that PERF_EVENT_IOC_REFRESH allows sends POLL_HUP and stops the event. With
// `sigtrap`, it is a SIGTRAP that carries the event's data.
//
// It breaks where the kernel's overflow path skips the wake-up, or irq_work does not run.

#include "suites/control/signals.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>

#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr int kTrapPerf = 6;  // TRAP_PERF, which older C libraries lack
// Headers before Linux 5.13 have no sig_data, which is then 0.
#ifdef PERF_ATTR_SIZE_VER7
constexpr unsigned long kSignalData = 0x5ca1ab1e;
#else
constexpr unsigned long kSignalData = 0;
#endif

std::atomic<int> signal_code;
std::atomic<bool> signal_names_event;
std::atomic<int> signalling_fd;

void note_signal(int signal, siginfo_t* info, void* /*context*/) {
  // As they follow si_addr in the kernel's siginfo.
  struct {
    unsigned long data;
    uint32_t type;
  } perf{};
  std::memcpy(&perf, reinterpret_cast<const char*>(&info->si_addr) + sizeof(void*), sizeof perf);
  signal_names_event = signal == SIGTRAP
                           ? perf.data == kSignalData && perf.type == PERF_TYPE_SOFTWARE
                           : info->si_fd == signalling_fd;
  signal_code = info->si_code;
}

int due_code(const OverflowSignals::Params& params, int round) {
  if (params.sigtrap.value_or(false)) return kTrapPerf;
  const int limit = params.refresh.value_or(INT32_MAX);
  if (round + 1 < limit) return POLL_IN;
  return round + 1 == limit || round + 1 == OverflowSignals::kRounds ? POLL_HUP : 0;
}

void probe_overflow_signals(ProbeOf<OverflowSignals>& probe) {
  // Without an IPI for irq_work, a signal waits for the tick.
  constexpr int kMostMilliseconds = 500;
  const bool traps = probe.params.sigtrap.value_or(false);
  const auto& refresh = probe.params.refresh;
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = OverflowSignals::kPeriod;
  attr.wakeup_events = 1;
  if (traps) {
    ask_for_sigtrap(attr);
#ifdef PERF_ATTR_SIZE_VER7
    attr.size = PERF_ATTR_SIZE_VER7;
    attr.sig_data = kSignalData;
#endif
  }
  const PerfEvent event = probe.open(attr, {});
  std::optional<Ring> ring;
  if (refresh.has()) ring.emplace(map_ring(event, 1));
  struct sigaction action{};
  action.sa_sigaction = note_signal;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  signalling_fd = event.fd();
  ensure(sigaction(traps ? SIGTRAP : SIGRTMIN, &action, nullptr) == 0 &&
             (traps || (fcntl(event.fd(), F_SETOWN, getpid()) == 0 &&
                        fcntl(event.fd(), F_SETSIG, SIGRTMIN) == 0 &&
                        fcntl(event.fd(), F_SETFL, O_ASYNC) == 0)),
         "ask for signals");
  const auto allow = [&](int overflows) {
    probe.control(event, PERF_EVENT_IOC_REFRESH, static_cast<uintptr_t>(overflows),
                  "PERF_EVENT_IOC_REFRESH");
  };
  // One at a time, since they must add up.
  for (int allowed = 0; allowed < refresh.value_or(0); ++allowed) allow(1);
  if (!refresh.has()) event.enable();
  std::vector<OverflowSignals::Round> rounds;
  for (int round = 0; round < OverflowSignals::kRounds; ++round) {
    if (refresh.has() && round + 1 == OverflowSignals::kRounds) allow(1);
    fault_pages(OverflowSignals::kPeriod);
    const bool is_due = due_code(probe.params, round) != 0;
    for (int wait = 0; is_due && signal_code == 0 && wait < kMostMilliseconds; ++wait) usleep(1000);
    rounds.push_back({signal_code.exchange(0), signal_names_event, event.read().count});
  }
  probe.seen.rounds = rounds;
}

void judge_overflow_signals(const InputOf<OverflowSignals>& input, Verdict& verdict) {
  const auto rounds = input.seen.rounds.at_least(OverflowSignals::kRounds);

  int64_t count = 0;
  for (int index = 0; index < OverflowSignals::kRounds; ++index) {
    const OverflowSignals::Round& round = rounds[static_cast<size_t>(index)];
    const int due = due_code(input.params, index);
    const std::string which = format_text("round {}", index + 1);
    if (due == 0)
      verdict.expect_equal("stops-at-limit", "the count, once the limit has been reached,",
                           round.count, count);
    count = round.count;
    if (!verdict.expect("signal-comes", due == 0 || round.code != 0,
                        "no signal came for the overflow in " + which))
      continue;
    verdict.expect_equal("si-code", "the signal's si_code in " + which, round.code, due);
    verdict.expect("names-event", due == 0 || round.names_event,
                   "the signal does not name its event in " + which);
  }
  verdict.pass_if_clean("each overflow sends its signal, with the right code");
}
const Measurement kOverflowSignals("overflow-signals", probe_overflow_signals,
                                   judge_overflow_signals);

}  // namespace
}  // namespace pmucheck
