// A child blocks SIGTRAP, and then overflows an event with `sigtrap`. A second probe has such an
// event overflow as its task goes to sleep.
//
// Like any blocked signal, this one must wait until the task takes it. The C library blocks all
// signals at times, so a monitored program cannot avoid this.
//
// It breaks where perf_sigtrap forces the signal, which kills such a task, or where
// event_sched_out drops a signal that is still to be sent.

#include "suites/conformance/sigtrap.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Returns the set of that one signal.
sigset_t block_sigtrap() {
  sigset_t trap;
  sigemptyset(&trap);
  sigaddset(&trap, SIGTRAP);
  sigprocmask(SIG_BLOCK, &trap, nullptr);
  return trap;
}

int overflow_with_sigtrap_blocked() {
  const sigset_t trap = block_sigtrap();
  // A kernel that kills this child is not to leave a core file.
  prctl(PR_SET_DUMPABLE, 0);
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = kBatch / 2;
  ask_for_sigtrap(attr);
  const auto event = PerfEvent::open(attr, {});
  if (!event) return BlockedSigtrap::kNotOpened;
  event->enable();
  fault_pages();
  const timespec patience{.tv_sec = 2, .tv_nsec = 0};
  return sigtimedwait(&trap, nullptr, &patience) == SIGTRAP ? BlockedSigtrap::kPending
                                                            : BlockedSigtrap::kNotPending;
}

void probe_blocked_sigtrap(ProbeOf<BlockedSigtrap>& probe) {
  const int ending = Child(overflow_with_sigtrap_blocked).wait();
  if (ending == BlockedSigtrap::kNotOpened) throw SystemError("open an event in a child", EINVAL);
  probe.seen.ending = ending;
}

void judge_blocked_sigtrap(const InputOf<BlockedSigtrap>& input, Verdict& verdict) {
  const int ending = input.seen.ending();
  verdict.expect("survives", ending != 128 + SIGTRAP,
                 "an overflow kills a task that has blocked SIGTRAP");
  verdict.expect("left-pending", ending != BlockedSigtrap::kNotPending,
                 "an overflow leaves no SIGTRAP pending for a task that has blocked it");
  if (ending != BlockedSigtrap::kPending && verdict.is_clean())
    throw MissingEvidence(format_text("the child ended with {}", ending));
  verdict.pass_if_clean("a blocked SIGTRAP waits until the task takes it");
}
const Measurement kBlockedSigtrap("blocked-sigtrap", probe_blocked_sigtrap, judge_blocked_sigtrap);

void probe_sigtrap_at_switch(ProbeOf<SigtrapAtSwitch>& probe) {
  const sigset_t trap = block_sigtrap();
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES);
  attr.sample_period = 1;
  ask_for_sigtrap(attr);
  const PerfEvent event = probe.open(attr, {});
  event.enable();
  int64_t sleeps = 0, signalled = 0;
  for (int64_t round = 0; round < SigtrapAtSwitch::kSleeps; ++round) {
    const int64_t before = thread_usage().sleeps;
    usleep(1000);
    if (thread_usage().sleeps == before) continue;
    ++sleeps;
    // The signal is sent before the task returns to user space.
    const timespec no_wait{};
    signalled += sigtimedwait(&trap, nullptr, &no_wait) == SIGTRAP;
  }
  probe.seen.sleeps = sleeps;
  probe.seen.signalled = signalled;
}

void judge_sigtrap_at_switch(const InputOf<SigtrapAtSwitch>& input, Verdict& verdict) {
  if (input.seen.sleeps() == 0) throw MissingEvidence("the probe never slept");
  verdict.expect_equal("sent-after-switch", "the number of sleeps that a SIGTRAP follows",
                       input.seen.signalled(), input.seen.sleeps());
  verdict.pass_if_clean("an overflow during a context switch sends its SIGTRAP");
}
const Measurement kSigtrapAtSwitch("sigtrap-at-switch", probe_sigtrap_at_switch,
                                   judge_sigtrap_at_switch);

}  // namespace
}  // namespace pmucheck
