// A child renames itself and starts a thread, which renames itself and forks. Then all three exit.
//
// Each step waits for the one before, so the COMM, FORK and EXIT records must come in that order,
// once each, with the ids that the tasks report themselves.
//
// It breaks in perf_event_task and perf_event_comm. perf then names or counts threads wrongly.

#include "suites/records/tasks.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <set>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void start_thread_and_grandchild(const Pipe& report) {
  TaskRecords::Ids ids{static_cast<uint32_t>(getppid()), static_cast<uint32_t>(getpid())};
  prctl(PR_SET_NAME, TaskRecords::kChildName);
  ids.thread = static_cast<uint32_t>(run_in_thread([&] {
    prctl(PR_SET_NAME, TaskRecords::kThreadName);
    Child grandchild([] { return 0; });
    ids.grandchild = static_cast<uint32_t>(grandchild.pid());
    grandchild.wait();
  }));
  write_all(report.write_end.get(), {reinterpret_cast<const char*>(&ids), sizeof ids});
}

void probe_task_records(ProbeOf<TaskRecords>& probe) {
  const Pipe report;
  ControlledChild child([&] { start_thread_and_grandchild(report); });
  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 0, PERF_SAMPLE_TID | PERF_SAMPLE_TIME);
  attr.inherit = attr.comm = attr.task = 1;
  const PerfEvent event = probe.open(attr, probe.params.place(probe.job, child.pid()));
  Ring ring = map_ring(event, 32);
  event.enable();
  child.act();
  child.end();
  TaskRecords::Ids ids;
  ensure(read(report.read_end.get(), &ids, sizeof ids) == sizeof ids, "hear from the child");
  probe.seen.ids = ids;
  probe.seen.ring = ring.drain();
}

struct TaskEvent {
  const char* what;
  uint32_t type;
  uint32_t task;
  uint32_t thread;
  uint32_t doer;  // the thread that was running
  uint32_t parent;
  const char* name = "";
};

std::vector<TaskEvent> life_of(const TaskRecords::Ids& ids) {
  const auto [parent, child, thread, grandchild] = ids;
  return {
      {"the child's COMM", PERF_RECORD_COMM, child, child, child, 0, TaskRecords::kChildName},
      {"the thread's FORK", PERF_RECORD_FORK, child, thread, child, child},
      {"the thread's COMM", PERF_RECORD_COMM, child, thread, thread, 0, TaskRecords::kThreadName},
      {"the grandchild's FORK", PERF_RECORD_FORK, grandchild, grandchild, thread, child},
      {"the grandchild's EXIT", PERF_RECORD_EXIT, grandchild, grandchild, grandchild, child},
      {"the thread's EXIT", PERF_RECORD_EXIT, child, thread, thread, parent},
      {"the child's EXIT", PERF_RECORD_EXIT, child, child, child, parent},
  };
}

void judge_task_record(const Record& record, const TaskEvent& event, Verdict& verdict) {
  const auto its = [&](const char* field) {
    return format_text("the {} in {}", field, event.what);
  };
  verdict.expect_equal("order", its("type"), record.type, event.type);
  verdict.expect_equal("task", its("pid"), record.task, event.task);
  verdict.expect_equal("task", its("tid"), record.thread, event.thread);
  verdict.expect_text("name", its("name"), record.name, event.name);
  verdict.expect_equal("sample-id", its("sample_id's tid"), record.tid, event.doer);
  if (event.type == PERF_RECORD_COMM)
    verdict.expect_bits("exec-flag", its("flag for an exec"),
                        record.misc & PERF_RECORD_MISC_COMM_EXEC, 0);
  if (event.type != PERF_RECORD_FORK) return;
  verdict.expect_equal("fork-parent", its("ppid"), record.parent, event.parent);
  verdict.expect_equal("fork-parent", its("ptid"), record.parent_thread, event.doer);
}

// Returns how many there were. Without them, the other records can still be judged.
size_t remove_repeated_exits(std::vector<Record>& records) {
  std::set<uint32_t> exited;
  return std::erase_if(records, [&](const Record& record) {
    return record.type == PERF_RECORD_EXIT && !exited.insert(record.thread).second;
  });
}

void judge_task_records(const InputOf<TaskRecords>& input, Verdict& verdict) {
  const TaskRecords::Ids ids = input.seen.ids();
  std::vector<Record> records = input.seen.records();
  if (input.params.is_cpu_wide()) {
    if (overflowed(records, verdict)) return;
    std::erase_if(records, [&](const Record& record) {
      return record.task != ids.child && record.task != ids.grandchild;
    });
  }
  const std::vector<TaskEvent> life = life_of(ids);
  verdict.expect_equal("exit-not-repeated", "the number of repeated EXIT records",
                       remove_repeated_exits(records), 0);
  const auto has_exactly = [&](uint32_t type, const char* name, size_t number) {
    return verdict.expect_equal("one-record-each", format_text("the number of {} records", name),
                                of_type(records, type).size(), number);
  };
  if (!has_exactly(PERF_RECORD_COMM, "COMM", 2) || !has_exactly(PERF_RECORD_FORK, "FORK", 2) ||
      !has_exactly(PERF_RECORD_EXIT, "EXIT", 3) ||
      !verdict.expect_equal("one-record-each", "the number of records", records.size(),
                            life.size()))
    return;
  for (size_t at = 0; at < life.size(); ++at) {
    judge_task_record(records[at], life[at], verdict);
    if (life[at].type == PERF_RECORD_COMM) continue;
    verdict.expect_within("time", format_text("the time in {}", life[at].what),
                          records[at].task_time, records[at - 1].time,
                          at + 1 < life.size() ? records[at + 1].time : INT64_MAX);
  }
  for (size_t at = 0; at < life.size(); ++at) {
    if (life[at].type == PERF_RECORD_EXIT)
      verdict.expect_equal("exit-parent", format_text("the ppid in {}", life[at].what),
                           records[at].parent, life[at].parent);
  }
  verdict.pass_if_clean("two renames, a thread, a fork and three exits have one true record each");
}
const Measurement kTaskRecords("task-records", probe_task_records, judge_task_records);

}  // namespace
}  // namespace pmucheck
