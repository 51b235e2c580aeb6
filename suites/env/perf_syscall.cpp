#include "suites/env/perf_syscall.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_perf_syscall(BenchOf<PerfSyscall>& bench) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.exclude_kernel = 1;
  bench.open(attr);
  bench.seen.opened = true;
}

void judge_perf_syscall(const CaseOf<PerfSyscall>& given, Verdict& verdict) {
  if (given.refusal() == ENOSYS && given.machine.survey.paranoid.fact().absent()) {
    Finding& finding = verdict.fail(
        "env.perf-not-built", "perf_event_open gave ENOSYS, and there is no perf_event_paranoid");
    finding.because = given.blame_kconfig();
  } else if (given.refusal() == ENOSYS) {
    report_denial(given.machine, verdict, ENOSYS);
  } else if (given.seen.opened()) {
    verdict.pass_if_clean("a software event opens");
  }
}
const Measurement kPerfSyscall("perf-syscall", probe_perf_syscall, judge_perf_syscall);

}  // namespace
}  // namespace pmucheck
