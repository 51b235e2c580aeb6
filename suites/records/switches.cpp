// Sleeps, hands the CPU to a child, and is preempted by another, while it records context switches.
//
// The scheduler counts the same switches for getrusage(), so there must be one record out and one
// in for each, with the right direction and reason.
//
// It breaks where the scheduler's hooks for perf are missing or in the wrong order.

#include "suites/records/switches.h"

#include <sched.h>
#include <unistd.h>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_switch_records(ProbeOf<SwitchRecords>& probe) {
  constexpr int kMostTries = 1000;
  ControlledChild child;
  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 0, PERF_SAMPLE_TID | PERF_SAMPLE_TIME);
  attr.context_switch = 1;
  const PerfEvent event = probe.open(attr, probe.params.place(probe.job));
  Ring ring = map_ring(event, 32);
  const ThreadUsage around = thread_usage();
  event.enable();
  const ThreadUsage within = thread_usage();
  for (int tries = 0; tries < kMostTries && thread_usage().sleeps == within.sleeps; ++tries)
    usleep(200);
  child.answer();
  const Child rival([] {
    while (sched_yield() == 0) {
    }
    return 0;
  });
  for (int tries = 0; tries < kMostTries && thread_usage().preemptions == within.preemptions;
       ++tries)
    sched_yield();
  const ThreadUsage last = thread_usage();
  event.disable();
  probe.seen.switches = {last.switches() - within.switches(),
                         thread_usage().switches() - around.switches()};
  probe.seen.was_preempted = last.preemptions > within.preemptions;
  probe.seen.pid = getpid();
  probe.seen.child = child.pid();
  probe.seen.ring = ring.drain();
}

bool leaves_cpu(const Record& record) { return (record.misc & PERF_RECORD_MISC_SWITCH_OUT) != 0; }

// The task that leaves names the next, and that one names it back.
void judge_handovers(const std::vector<Record>& records, int64_t pid, int64_t child,
                     Verdict& verdict) {
  // A hosted machine's kernel may write no records for its provider's tasks, and still name them.
  const auto is_hidden_stranger = [&](uint32_t task) {
    return task != child && std::none_of(records.begin(), records.end(),
                                         [&](const Record& record) { return record.tid == task; });
  };
  bool child_came = false;
  for (size_t at = 0; at + 1 < records.size(); ++at) {
    child_came = child_came || (leaves_cpu(records[at]) && records[at].thread == child);
    if (records[at].tid != pid || !leaves_cpu(records[at])) continue;
    if (is_hidden_stranger(records[at].thread)) continue;
    verdict.expect_equal("other-task", "the next tid in a switch out", records[at].thread,
                         records[at + 1].tid);
    verdict.expect_equal("other-task", "the next pid in a switch out", records[at].task,
                         records[at + 1].pid);
    verdict.expect_equal("other-task", "the previous tid in a switch in", records[at + 1].thread,
                         pid);
  }
  verdict.expect("child-named", child_came, "no switch names the child that ran next");
}

void judge_switch_records(const InputOf<SwitchRecords>& input, Verdict& verdict) {
  const bool cpu_wide = input.params.is_cpu_wide();
  if (overflowed(input.seen.records(), verdict)) return;
  const std::vector<Record> records =
      of_type(input.seen.records(), cpu_wide ? PERF_RECORD_SWITCH_CPU_WIDE : PERF_RECORD_SWITCH);
  const int64_t pid = input.seen.pid();
  int64_t outs = 0;
  int64_t ins = 0;
  int64_t preemptions = 0;
  for (const Record& record : records) {
    if (!cpu_wide) verdict.expect_equal("tid", "the tid of a switch", record.tid, pid);
    if (record.tid != pid) continue;
    verdict.expect("direction", leaves_cpu(record) == (outs == ins),
                   format_text("switch record {} has the wrong direction", outs + ins + 1));
    ++(leaves_cpu(record) ? outs : ins);
    preemptions += (record.misc & PERF_RECORD_MISC_SWITCH_OUT_PREEMPT) != 0 ? 1 : 0;
  }
  verdict.expect_within("switches-out", "the number of switches out", outs,
                        input.seen.switches().least, input.seen.switches().most);
  verdict.expect_equal("switches-in", "the number of switches in", ins, outs);
  if (cpu_wide) judge_handovers(records, pid, input.seen.child(), verdict);
  if (!input.machine.is_older_than("4.17"))
    verdict.expect_within("preemptions", "the number of switches that are marked as preemptions",
                          preemptions, input.seen.was_preempted() ? 1 : 0, outs - 1);
  verdict.pass_if_clean("each switch out and in has its record, as the scheduler counts them");
}
const Measurement kSwitchRecords("switch-records", probe_switch_records, judge_switch_records);

}  // namespace
}  // namespace pmucheck
