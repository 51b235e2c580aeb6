#include "suites/scheduling/pinned.h"

#include <unistd.h>

#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

using Events = std::vector<PerfEvent>;

bool has_run(const Reading& reading) { return reading.running > 0; }

Events open_enabled(ProbeContext& probe, perf_event_attr attr, size_t count) {
  attr.disabled = 0;
  Events events;
  while (events.size() < count) events.push_back(probe.open(attr));
  return events;
}

// Works until every event has had a turn. Where none has, another user holds the PMU.
std::vector<Reading> wait_for_turns(const Events& events) {
  constexpr int kMostMilliseconds = 1000;
  std::vector<Reading> readings;
  for (int round = 0; round < kMostMilliseconds; ++round) {
    spin_for(0.001);
    readings.clear();
    for (const PerfEvent& event : events) readings.push_back(event.read());
    const auto ran = std::count_if(readings.begin(), readings.end(), has_run);
    if (ran == std::ssize(readings) || (ran == 0 && round > 20)) break;
  }
  return readings;
}

void probe_pinned(ProbeOf<Pinned>& probe) {
  perf_event_attr attr = probe.params.attr();
  const size_t crowd = probe.open_group(attr).size() + 1;
  Events events = open_enabled(probe, attr, crowd);
  attr.pinned = 1;
  {
    const Events pinned = open_enabled(probe, attr, 1);
    probe.seen.flexible = wait_for_turns(events);
    probe.seen.pinned = pinned[0].read();
  }
  events = open_enabled(probe, attr, crowd);
  probe.seen.pinned_in_error =
      std::count_if(events.begin(), events.end(), [](const PerfEvent& event) {
        Reading reading;
        return read(event.fd(), &reading, sizeof reading) == 0;
      });
}

// False when the verdict says that they could not be judged.
bool hold_turns(const std::vector<Reading>& readings, Clauses& hold, Verdict& verdict,
                const char* kind) {
  const auto ran = std::count_if(readings.begin(), readings.end(), has_run);
  if (ran == 0) {
    verdict.skip(SkipKind::not_judged,
                 "not judged: another user, such as the NMI watchdog, is on the PMU");
    return false;
  }
  hold.that(ran == std::ssize(readings),
            format_text("only {} of {} {} events ever had a turn", ran, readings.size(), kind));
  hold.that(std::any_of(readings.begin(), readings.end(),
                        [](const Reading& one) { return one.running < one.enabled; }),
            format_text("all {} {} events claim to have run all the time", readings.size(), kind));
  return true;
}

void judge_pinned(const InputOf<Pinned>& input, Verdict& verdict) {
  Clauses hold(verdict, "scheduling.no-rotation");
  if (!hold_turns(input.seen.flexible(), hold, verdict, "flexible")) return;
  const Reading pinned = input.seen.pinned();
  Clauses hold_pinned(verdict, "scheduling.pinned-wrong");
  hold_pinned.that(pinned.count > 0, "flexible events keep a pinned one off the PMU");
  hold_pinned.equal("a pinned event's time running", pinned.running, pinned.enabled);
  hold_pinned.that(input.seen.pinned_in_error() > 0,
                   "there are more pinned events than counters, but none reads as an empty file");
  verdict.pass_if_clean("flexible events take turns, and a pinned one keeps its counter");
}
const Measurement kPinned("crowding", probe_pinned, judge_pinned);

void probe_exclusive(ProbeOf<Exclusive>& probe) {
  perf_event_attr attr = probe.params.attr();
  attr.exclusive = 1;
  // The rotation timer that the check before has started would stand in for a missing one.
  constexpr unsigned kLongerThanATick = 25'000;
  usleep(kLongerThanATick);
  const Events events = open_enabled(probe, attr, 2);
  wait_for_turns(events);
  for (const PerfEvent& event : events) event.disable();
  probe.seen.readings = {events[0].read(), events[1].read()};
}

void judge_exclusive(const InputOf<Exclusive>& input, Verdict& verdict) {
  const std::vector<Reading> readings = input.seen.readings.at_least(2);
  Clauses hold(verdict, "scheduling.exclusive-wrong");
  if (!hold_turns(readings, hold, verdict, "exclusive")) return;
  hold.that(readings[1].running < readings[1].enabled, "two exclusive events run at the same time");
  verdict.pass_if_clean("two exclusive events take turns");
}
const Measurement kExclusive("exclusives", probe_exclusive, judge_exclusive);

}  // namespace
}  // namespace pmucheck
