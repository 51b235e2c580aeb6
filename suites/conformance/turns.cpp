// Opens more events for a whole CPU, or for a cgroup, than there are counters, while a child works.
//
// By perf_event_open(2), they take turns as a task's do, and time_running says for how long each
// has counted. The kernel keeps their turns and their clocks apart from those of tasks.
//
// It breaks in perf_rotate_context, or where that does not bring a cgroup's time up to date.

#include "suites/conformance/turns.h"

#include <fcntl.h>
#include <unistd.h>

#include "suites/method.h"
#include "suites/stimulus.h"
#include "target/cgroup.h"

namespace pmucheck {
namespace {

bool has_had_turn(const Reading& reading) { return reading.count > 0 || reading.running > 0; }

bool outruns_its_time(const Reading& reading) {
  // Sixteen instructions in each cycle at 6 GHz, which no core reaches.
  constexpr int64_t kMostPerNanosecond = 96;
  return reading.count / kMostPerNanosecond > reading.running;
}

// Where the scheduler's clock moves only at a tick, the latest turn may have no time yet.
constexpr int kMostUntimed = 1;

std::vector<Reading> take_turns(ProbeOf<SharedTurns>& probe) {
  constexpr size_t kSurplus = 4;
  constexpr int kMostRounds = 10;
  perf_event_attr attr = probe.params.attr();
  const size_t too_many = probe.open_group(attr).size() + kSurplus;
  const std::string& cgroup = probe.params.cgroup.text();
  const Descriptor folder(open(cgroup.c_str(), O_RDONLY | O_DIRECTORY));
  Placement where{.pid = kEveryTask, .cpu = probe.job.cpu()};
  if (probe.params.cgroup.has()) {
    ensure(static_cast<bool>(folder), "open a new cgroup");
    where.pid = folder.get();
    where.flags = PERF_FLAG_PID_CGROUP;
  }
  attr.disabled = 0;
  std::vector<PerfEvent> events;
  while (events.size() < too_many) events.push_back(probe.open(attr, where));
  // So that the rounds last for twice the rotations that the last event must wait for.
  const double round_seconds = std::max(0.1, static_cast<double>(longest_turn_ms()) / 1000);
  ControlledChild child([&] { spin_for(round_seconds); });
  if (folder) {
    if (const int error = move_into_cgroup(cgroup, child.pid()))
      throw SystemError("move a task into a new cgroup", error);
    // The kernel's threads have work to do after that, and would cause switches.
    usleep(100'000);
  }
  std::vector<Reading> readings;
  for (int round = 0; round < kMostRounds; ++round) {
    child.act();
    readings.clear();
    for (const PerfEvent& event : events) readings.push_back(event.read());
    if (std::all_of(readings.begin(), readings.end(), has_had_turn)) break;
  }
  return readings;
}

// Each context switch brings the times up to date, and so may hide stale ones.
void probe_shared_turns(ProbeOf<SharedTurns>& probe) {
  std::vector<Reading> readings;
  for (int tries = 0; tries < 3; ++tries) {
    readings = take_turns(probe);
    if (!std::all_of(readings.begin(), readings.end(), has_had_turn) ||
        std::count_if(readings.begin(), readings.end(), outruns_its_time) > kMostUntimed)
      break;
  }
  probe.seen.readings = readings;
}

void judge_shared_turns(const InputOf<SharedTurns>& input, Verdict& verdict) {
  const std::vector<Reading> readings = input.seen.readings.at_least(2);
  const auto ran = std::count_if(readings.begin(), readings.end(), has_had_turn);
  verdict.expect("each-has-a-turn", ran == std::ssize(readings),
                 format_text("only {} of {} events ever had a turn", ran, readings.size()));
  const auto untimed = std::count_if(readings.begin(), readings.end(), outruns_its_time);
  verdict.expect("turns-are-timed", untimed <= kMostUntimed,
                 format_text("{} of {} events have counted more instructions than fit into their "
                             "running time",
                             untimed, readings.size()));
  verdict.pass_if_clean(format_text("{} events take turns, and each is timed", readings.size()));
}
const Measurement kSharedTurns("shared-turns", probe_shared_turns, judge_shared_turns);

}  // namespace
}  // namespace pmucheck
