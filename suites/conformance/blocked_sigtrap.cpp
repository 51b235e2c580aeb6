// A child blocks SIGTRAP, and then overflows an event with `sigtrap`.
//
// Like any blocked signal, this one must wait until the task takes it. The C library blocks all
// signals at times, so a monitored program cannot avoid this.
//
// It breaks where perf_sigtrap forces the signal, which kills such a task.

#include "suites/conformance/blocked_sigtrap.h"

#include <sys/prctl.h>

#include <cerrno>
#include <csignal>

#include "formats/perf_attr.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

int overflow_with_sigtrap_blocked() {
  sigset_t trap;
  sigemptyset(&trap);
  sigaddset(&trap, SIGTRAP);
  sigprocmask(SIG_BLOCK, &trap, nullptr);
  // A kernel that kills this child is not to leave a core file.
  prctl(PR_SET_DUMPABLE, 0);
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = kBatch / 2;
  set_attr_flag(attr, "sigtrap");
  set_attr_flag(attr, "remove_on_exec");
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

}  // namespace
}  // namespace pmucheck
