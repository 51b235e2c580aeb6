// Opens a software clock in user mode, which is the least that any user of perf needs.
//
// Every kernel with CONFIG_PERF_EVENTS has that event. One without it has no such syscall, and no
// perf_event_paranoid either; that tells it from a seccomp filter.

#include "suites/env/perf_syscall.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_perf_syscall(ProbeOf<PerfSyscall>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.exclude_kernel = 1;
  probe.open(attr);
  probe.seen.opened = true;
}

void judge_perf_syscall(const InputOf<PerfSyscall>& input, Verdict& verdict) {
  const bool is_built = input.refusal() != ENOSYS || !input.machine.survey.paranoid.fact().absent();
  if (!verdict.expect("perf-built", is_built,
                      "perf_event_open gave ENOSYS, and there is no perf_event_paranoid"))
    verdict.breach().because = input.blame_kconfig();
  else if (input.refusal() == ENOSYS)
    report_denial(input.machine, verdict, ENOSYS);
  else if (input.seen.opened())
    verdict.pass_if_clean("a software event opens");
}
const Measurement kPerfSyscall("perf-syscall", probe_perf_syscall, judge_perf_syscall);

}  // namespace
}  // namespace pmucheck
