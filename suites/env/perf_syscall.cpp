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
  if (input.refusal() == ENOSYS && input.machine.survey.paranoid.fact().absent()) {
    Finding& finding = verdict.fail(
        "env.perf-not-built", "perf_event_open gave ENOSYS, and there is no perf_event_paranoid");
    finding.because = input.blame_kconfig();
  } else if (input.refusal() == ENOSYS) {
    report_denial(input.machine, verdict, ENOSYS);
  } else if (input.seen.opened()) {
    verdict.pass_if_clean("a software event opens");
  }
}
const Measurement kPerfSyscall("perf-syscall", probe_perf_syscall, judge_perf_syscall);

}  // namespace
}  // namespace pmucheck
