// Wakes a sleeping child a known number of times, and traces sched_wakeup and sched_switch.
//
// The probe knows both tasks' names and pids, and the CPU. perf sched and off-CPU profiles rest on
// these fields.
//
// It breaks where a vendor's scheduler has moved or changed the tracepoints.

#include "suites/tracepoints/sched.h"

#include <sys/prctl.h>
#include <unistd.h>

#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

constexpr const char* kSchedSwitch = "sched/sched_switch";
constexpr const char* kSchedWakeup = "sched/sched_wakeup";

void probe_wakeups(ProbeOf<Wakeups>& probe) {
  Pipe ping;
  Pipe pong;
  char byte = 0;
  prctl(PR_SET_NAME, Wakeups::kWakerName);
  const Child child([&] {
    prctl(PR_SET_NAME, Wakeups::kSleeperName);
    while (read(ping.read_end.get(), &byte, 1) == 1) write_all(pong.write_end.get(), "!");
    return 0;
  });
  const auto ask_child = [&] {
    write_all(ping.write_end.get(), "!");
    ensure(read(pong.read_end.get(), &byte, 1) == 1, "hear from the child");
    usleep(100);
    wait_until_asleep(child.pid());
  };
  ask_child();
  trace(probe, probe.seen, {kSchedSwitch, kSchedWakeup}, [&] {
    for (int64_t round = 0; round < probe.params.wakeups(); ++round) ask_child();
  });
  probe.seen.pids = {getpid(), child.pid()};
  probe.seen.pid_namespace = read_link("/proc/self/ns/pid");
}

void judge_wakeups(const InputOf<Wakeups>& input, Verdict& verdict) {
  const Traced switches(input.seen, kSchedSwitch);
  Traced wakeups(input.seen, kSchedWakeup);
  wakeups.keep_if([&](const std::string& raw) {
    return wakeups.format.string(raw, "comm") == Wakeups::kSleeperName;
  });
  const int64_t rounds = input.params.wakeups();
  verdict.measure("switches", switches.raws.size());
  // Under PREEMPT_RT the child also sleeps on the pipes' locks, and is woken from those.
  const int64_t woken = std::ssize(wakeups.raws);
  const bool by_locks =
      input.machine.survey.realtime.value_or(false) && woken > rounds && woken <= 3 * rounds;
  const std::string message =
      format_text("waking a child {} times gave {} wakeups with its name, and {} switches", rounds,
                  woken, switches.raws.size());
  if (!by_locks) verdict.expect_count("wakeups", woken, rounds, message);
  verdict.expect("switches", !switches.raws.empty(), message);
  if (wakeups.raws.empty()) return;
  // Tracepoints give the pids of the first namespace, which a container cannot know.
  Wakeups::Pids pids = input.seen.pids();
  if (input.seen.pid_namespace.has() && input.seen.pid_namespace() != kFirstPidNamespace)
    pids = {wakeups.format.integer(wakeups.raws[0], "common_pid"),
            wakeups.format.integer(wakeups.raws[0], "pid")};
  FieldComparer compare(input, verdict);
  for (const std::string& raw : wakeups.raws) {
    compare.integer("sched_wakeup's pid", wakeups.format.integer(raw, "pid"), pids.sleeper);
    compare.integer("sched_wakeup's target_cpu", wakeups.format.integer(raw, "target_cpu"),
                    input.cpu());
  }
  for (const std::string& raw : switches.raws) {
    compare.integer("sched_switch's prev_pid", switches.format.integer(raw, "prev_pid"),
                    pids.waker);
    if (switches.format.integer(raw, "next_pid") == pids.sleeper)
      compare.integer("whether sched_switch's next_comm is the child's",
                      switches.format.string(raw, "next_comm") == Wakeups::kSleeperName ? 1 : 0, 1);
    compare.integer("whether sched_switch's prev_comm is the probe's",
                    switches.format.string(raw, "prev_comm") == Wakeups::kWakerName ? 1 : 0, 1);
  }
  judge_time_order(input.seen.samples(), verdict);
  verdict.pass_if_clean(format_text("{} wakeups and {} switches name the right tasks",
                                    wakeups.raws.size(), switches.raws.size()));
}
const Measurement kWakeups("sched", probe_wakeups, decoding<Wakeups, judge_wakeups>);

}  // namespace
}  // namespace pmucheck
