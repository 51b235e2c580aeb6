// Wakes a child on one CPU, and counts its sched_wakeup there and on another.
//
// That tracepoint is also given to the events of the task that is woken. perf record opens one for
// each CPU, so just that of the waking CPU must get it, or a wake-up is lost or recorded several
// times.
//
// It breaks in perf_tp_event.

#include "suites/conformance/woken_task.h"

#include <sys/prctl.h>

#include <cerrno>

#include "suites/method.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

void probe_woken_task(ProbeOf<WokenTask>& probe) {
  const auto attr = tracepoint_attr(reach_tracefs(), "sched/sched_wakeup");
  if (!attr) probe.refuse(ENOENT, "sched/sched_wakeup");
  prctl(PR_SET_NAME, "woken");
  ControlledChild child;
  prctl(PR_SET_NAME, "waker");
  PerfEvent event = probe.open(*attr, {.pid = child.pid(), .cpu = probe.job.cpus.back()});
  const PerfEvent here = probe.open(*attr, {.pid = child.pid(), .cpu = probe.job.cpu()});
  // The child also wakes this task.
  probe.control(here, PERF_EVENT_IOC_SET_FILTER, reinterpret_cast<uintptr_t>(R"(comm == "woken")"),
                "a filter on the task that is woken");
  event.enable();
  here.enable();
  for (int64_t round = 0; round < WokenTask::kWakeups; ++round) {
    wait_until_asleep(child.pid());
    child.answer();
  }
  probe.seen.count_elsewhere = event.read().count;
  probe.seen.count_here = here.read().count;
  probe.keep(std::move(event));
}

void judge_woken_task(const InputOf<WokenTask>& input, Verdict& verdict) {
  verdict.expect("counted-when-woken", input.seen.count_here() >= WokenTask::kWakeups / 2,
                 format_text("a task's event counts {} of its {} wake-ups", input.seen.count_here(),
                             WokenTask::kWakeups));
  // Not 0, since a task on that CPU may release a lock that the child waits for.
  verdict.expect("own-cpu-only", input.seen.count_elsewhere() < WokenTask::kWakeups,
                 format_text("a task's event on one CPU counts {} wake-ups, of {} on another CPU",
                             input.seen.count_elsewhere(), WokenTask::kWakeups));
  verdict.pass_if_clean("a task's wake-ups are counted on the waking CPU alone");
}
const Measurement kWokenTask("woken-task", probe_woken_task, judge_woken_task);

}  // namespace
}  // namespace pmucheck
