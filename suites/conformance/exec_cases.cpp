// A child execs, and takes a batch of page faults at once, while other events watch it.
//
// An exec reschedules events as it enables and removes some. The others must go on. A scenario's
// task sleeps after its exec, and that switch would put them right.
//
// It breaks in perf_event_enable_on_exec, perf_event_remove_on_exec or de_thread's callers.

#include <fcntl.h>
#include <unistd.h>

#include "formats/perf_attr.h"
#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"
#include "target/cgroup.h"

namespace pmucheck {
namespace {

int fault_at_once() {
  fault_pages();
  return 0;
}
const ExecWorkload kFaultAtOnce("fault-at-once", fault_at_once);

int exec_and_fault() { return ExecWorkload::exec("fault-at-once"); }

enum class Watcher : uint8_t { task, cpu, cgroup };

template <Watcher Whose>
CaseResult bystanders_that_count(ProbeOf<Cases>& probe) {
  WaitingChild child(exec_and_fault);
  const std::string& cgroup = probe.params.cgroup.text();
  const Descriptor folder(open(cgroup.c_str(), O_RDONLY | O_DIRECTORY));
  Placement where{.pid = Whose == Watcher::task ? child.pid() : kEveryTask, .cpu = probe.job.cpu()};
  if (Whose == Watcher::cgroup) {
    if (!folder || move_into_cgroup(cgroup, child.pid()) != 0) return std::nullopt;
    where = {.pid = folder.get(), .cpu = probe.job.cpu(), .flags = PERF_FLAG_PID_CGROUP};
  }
  perf_event_attr attr = page_fault_attr();
  attr.disabled = 0;
  const auto bystander = probe.try_open(attr, where);
  set_attr_flag(attr, "remove_on_exec");
  const auto removed = probe.try_open(attr, {.pid = child.pid()});
  attr = page_fault_attr();
  attr.enable_on_exec = 1;
  const PerfEvent enabled = probe.open(attr, {.pid = child.pid()});
  if (!bystander || child.finish() != 0) return std::nullopt;
  return bystander->read().count >= kBatch;
}

// The thread takes over the id of its process.
template <bool WantsCount>
CaseResult after_exec_by_thread(ProbeOf<Cases>& probe) {
  WaitingChild child([] {
    run_in_thread(exec_and_fault);
    return 1;
  });
  perf_event_attr attr = page_fault_attr();
  attr.disabled = 0;
  attr.inherit = attr.comm = 1;
  const PerfEvent event = probe.open(attr, {.pid = child.pid(), .cpu = probe.job.cpu()});
  Ring ring = map_ring(event, 1);
  const pid_t process = child.pid();
  if (child.finish() != 0) return std::nullopt;
  if (WantsCount) return event.read().count >= kBatch;
  const auto names = of_type(read_ring(ring.drain(), {.has_sample_id = false}), PERF_RECORD_COMM);
  return std::count_if(names.begin(), names.end(), [&](const Record& name) {
    return std::cmp_equal(name.task, process) && std::cmp_equal(name.thread, process);
  });
}

// clang-format off
const Case kExecCases[] = {
    {"the number of a task's events that count a batch of page faults right after its exec", 1, bystanders_that_count<Watcher::task>, "goes-on"},
    {"the number of a CPU's events that count a batch of page faults right after an exec", 1, bystanders_that_count<Watcher::cpu>, "goes-on"},
    {"the number of a cgroup's events that count a batch of page faults right after an exec", 1, bystanders_that_count<Watcher::cgroup>, "goes-on"},
    {"the number of inherited events that count a batch of page faults after a thread's exec", 1, after_exec_by_thread<true>, "goes-on"},
    {"the number of COMM records for a thread's exec that have the process's id as the thread's", 1, after_exec_by_thread<false>, "thread-becomes-leader"}};
// clang-format on

const Measurement kExecCaseTable("exec-cases", probe_table<kExecCases>, judge_table<kExecCases>);

}  // namespace
}  // namespace pmucheck
