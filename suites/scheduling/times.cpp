// Works and sleeps for known times under task-clock and cpu-clock, and lets a child work under
// inherited events.
//
// By perf_event_open(2), a task's event is enabled only while the task runs, and running only while
// it is on its CPU. The scheduler's own CPU time is the reference. perf stat scales every count by
// these two times.
//
// It breaks where the kernel updates them at the wrong moment, or loses a child's when it exits.

#include "suites/scheduling/times.h"

#include <unistd.h>

#include "suites/attempts.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void compare_event_times(const EventTimes::Seen& seen, Verdict& verdict) {
  const int64_t least = seen.least() * 8 / 10;
  const int64_t most = seen.most() * 12 / 10;
  const Reading task = seen.task_clock();
  verdict.expect_within("time-enabled", "the time enabled, in ns,", task.enabled, least, most);
  verdict.expect_equal("time-running", "a software event's time running", task.running,
                       task.enabled);
  verdict.expect_within("task-clock", "the count of task-clock", task.count, least, most);
  verdict.expect_within("cpu-clock", "the count of cpu-clock", seen.cpu_clock().count, least, most);
  if (seen.elsewhere.has()) {
    verdict.expect_within("enabled-elsewhere", "the time enabled of an event for another CPU",
                          seen.elsewhere().enabled, least, most);
    verdict.expect_equal("running-elsewhere", "the time running of an event for another CPU",
                         seen.elsewhere().running, 0);
  }
  verdict.pass_if_clean("the times and both software clocks agree with the scheduler's");
}

void time_events(ProbeOf<EventTimes>& probe, EventTimes::Seen& seen, int milliseconds) {
  const bool cpu_wide = probe.params.is_cpu_wide();
  const auto open_clock = [&](uint64_t clock, const Placement& where) {
    perf_event_attr attr = page_fault_attr();
    attr.config = clock;
    return probe.open(attr, where);
  };
  std::vector<PerfEvent> events;
  events.push_back(open_clock(PERF_COUNT_SW_TASK_CLOCK, probe.params.place(probe.job)));
  events.push_back(open_clock(PERF_COUNT_SW_CPU_CLOCK, probe.params.place(probe.job)));
  if (!cpu_wide && probe.job.cpus.size() > 1)
    events.push_back(open_clock(PERF_COUNT_SW_TASK_CLOCK, {.cpu = probe.job.cpus.back()}));
  const double seconds = milliseconds / 1e3;
  const double start = wall_seconds();
  for (const PerfEvent& event : events) event.enable();
  const int64_t worked = spin_for(seconds);
  const double sleep_start = wall_seconds();
  usleep(static_cast<useconds_t>(milliseconds) * 1000);
  const double slept = wall_seconds() - sleep_start;
  for (const PerfEvent& event : events) event.disable();
  const double enabled = wall_seconds() - start;
  spin_for(seconds);
  seen.least = worked + (cpu_wide ? static_cast<int64_t>(slept * 1e9) : 0);
  // A hypervisor may take the CPU away, which perf counts and the task's CPU time does not.
  seen.most = static_cast<int64_t>((cpu_wide ? enabled : enabled - seconds * 3 / 4) * 1e9);
  seen.task_clock = events[0].read();
  seen.cpu_clock = events[1].read();
  if (events.size() > 2) seen.elsewhere = events[2].read();
}

// A clock that moves only with the tick needs the longer attempts.
void probe_event_times(ProbeOf<EventTimes>& probe) {
  attempt_at_lengths(probe.seen, {1, 20, 400}, [&](EventTimes::Seen& seen, int milliseconds) {
    time_events(probe, seen, milliseconds);
    return holds_throughout([&](Verdict& verdict) { compare_event_times(seen, verdict); });
  });
}

void judge_event_times(const InputOf<EventTimes>& input, Verdict& verdict) {
  compare_event_times(input.seen, verdict);
}
const Measurement kEventTimes("event-times", probe_event_times, judge_event_times);

void compare_inherited_times(const InheritedTimes::Seen& seen, Verdict& verdict) {
  const Reading here = seen.here();
  verdict.expect("child-running", here.running >= seen.worked() * 8 / 10,
                 format_text("a child worked for {} ns, but its event ran for {}", seen.worked(),
                             here.running));
  verdict.expect_within("child-enabled", "an inherited event's time enabled", here.enabled,
                        here.running, here.running * 11 / 10);
  verdict.expect_equal("running-elsewhere",
                       "the time running of an inherited event for another CPU",
                       seen.elsewhere().running, 0);
  verdict.expect_within("child-enabled-elsewhere",
                        "the time enabled of an inherited event for another CPU",
                        seen.elsewhere().enabled, here.enabled * 8 / 10, here.enabled * 12 / 10);
  verdict.pass_if_clean("a child's times are added to its parent's, on and off the PMU");
}

void probe_inherited_times(ProbeOf<InheritedTimes>& probe) {
  attempt_at_lengths(probe.seen, {3, 200}, [&](InheritedTimes::Seen& seen, int milliseconds) {
    perf_event_attr attr = page_fault_attr();
    // Without this, the scheduler may let parent and child trade their events.
    const PerfEvent not_inherited = probe.open(attr);
    attr.inherit = 1;
    const PerfEvent here = probe.open(attr);
    const PerfEvent elsewhere = probe.open(attr, {.cpu = probe.job.cpus.back()});
    here.enable();
    elsewhere.enable();
    Child([&] { return spin_for(milliseconds / 1e3) > 0 ? 0 : 1; }).wait();
    here.disable();
    elsewhere.disable();
    seen.worked = int64_t{milliseconds} * 1'000'000;
    seen.here = here.read();
    seen.elsewhere = elsewhere.read();
    // A coarse clock cannot explain the loss of nearly all of it.
    const bool is_plainly_lost =
        seen.here().running >= seen.worked() && seen.elsewhere().enabled < seen.worked() / 4;
    return is_plainly_lost ||
           holds_throughout([&](Verdict& verdict) { compare_inherited_times(seen, verdict); });
  });
}

void judge_inherited_times(const InputOf<InheritedTimes>& input, Verdict& verdict) {
  compare_inherited_times(input.seen, verdict);
}
const Measurement kInheritedTimes("inherited-times", probe_inherited_times, judge_inherited_times);

}  // namespace
}  // namespace pmucheck
