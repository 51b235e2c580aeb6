// Opens one event more than the PMU has counters, and then a pinned one; then as many that are all
// pinned. A second probe opens two exclusive events.
//
// By perf_event_open(2), flexible events take turns, an exclusive one has the PMU to itself, and
// a pinned one always has a counter. If it cannot get one, read() returns 0 bytes until it is
// enabled again.
//
// It breaks where the kernel's rotation timer does not run, or it schedules flexible events before
// pinned ones.

#include "suites/scheduling/pinned.h"

#include <unistd.h>

#include "suites/counter_facts.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

using Events = std::vector<PerfEvent>;

bool has_run(const Reading& reading) { return reading.running > 0; }

bool is_in_error(const PerfEvent& event) {
  Reading reading;
  return read(event.fd(), &reading, sizeof reading) == 0;
}

Events open_enabled(ProbeContext& probe, perf_event_attr attr, size_t count) {
  attr.disabled = 0;
  Events events;
  while (events.size() < count) events.push_back(probe.open(attr));
  return events;
}

// Works until every event has had a turn. Where none has, another user holds the PMU.
std::vector<Reading> wait_for_turns(const Events& events) {
  const int64_t most_milliseconds = std::max<int64_t>(1000, 5 * longest_turn_ms());
  std::vector<Reading> readings;
  for (int64_t round = 0; round < most_milliseconds; ++round) {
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
  const size_t too_many = probe.open_group(attr).size() + 1;
  Events events = open_enabled(probe, attr, too_many);
  attr.pinned = 1;
  {
    const Events pinned = open_enabled(probe, attr, 1);
    probe.seen.flexible = wait_for_turns(events);
    probe.seen.pinned = pinned[0].read();
  }
  events = open_enabled(probe, attr, too_many);
  const auto in_error = std::count_if(events.begin(), events.end(), is_in_error);
  probe.seen.pinned_in_error = in_error;
  if (in_error == 0 || in_error == std::ssize(events)) return;
  const PerfEvent last = std::move(*std::find_if(events.begin(), events.end(), is_in_error));
  events.clear();
  last.enable();
  spin_for(0.001);
  probe.seen.recovered = last.read();
}

// What else is known to be using this CPU's PMU, or empty.
std::string other_user_of_pmu(const JudgeInput& input) {
  if (input.machine.survey.nmi_watchdog.value_or(false)) return "the NMI watchdog holds a counter";
  return full_group_never_ran(input) ? "something else holds a counter, as counters.slots has shown"
                                     : "";
}

// False if none of the events ever ran.
bool judge_turns(const JudgeInput& input, const std::vector<Reading>& readings, const char* kind,
                 Verdict& verdict) {
  const auto ran = std::count_if(readings.begin(), readings.end(), has_run);
  if (!verdict.expect("some-run", ran > 0,
                      format_text("none of {} {} events ever had a turn", readings.size(), kind))) {
    if (const std::string other = other_user_of_pmu(input); !other.empty())
      verdict.doubt_breach("counters.never-scheduled", other);
    return false;
  }
  verdict.expect(
      "all-take-turns", ran == std::ssize(readings),
      format_text("only {} of {} {} events ever had a turn", ran, readings.size(), kind));
  const auto has_waited = [](const Reading& one) { return one.running < one.enabled; };
  verdict.expect(
      "some-wait", std::any_of(readings.begin(), readings.end(), has_waited),
      format_text("all {} {} events claim to have run all the time", readings.size(), kind));
  return true;
}

void judge_pinned(const InputOf<Pinned>& input, Verdict& verdict) {
  if (has_only_one_counter(input))
    return verdict.skip(SkipKind::silicon, "this takes two counters");
  if (!judge_turns(input, input.seen.flexible(), "flexible", verdict)) return;
  const Reading pinned = input.seen.pinned();
  // It may have got the counter that counts nothing.
  verdict.expect("pinned-counts", pinned.count > 0 || host_holds_a_counter(input),
                 "flexible events keep a pinned one off the PMU");
  verdict.expect_equal("pinned-always-runs", "a pinned event's time running", pinned.running,
                       pinned.enabled);
  verdict.expect(
      "pinned-in-error", input.seen.pinned_in_error() > 0,
      "there are more pinned events than counters, but read() returns 0 bytes for none of them");
  if (input.seen.recovered.has())
    verdict.expect("pinned-recovers", has_run(input.seen.recovered()),
                   "a pinned event that found no counter does not run when it is enabled again");
  verdict.pass_if_clean("flexible events take turns, and a pinned one keeps its counter");
}
const Measurement kPinned("pinned", probe_pinned, judge_pinned);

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
  if (!judge_turns(input, readings, "exclusive", verdict)) return;
  // If they took turns, the second has waited while the first ran.
  verdict.expect("never-together", readings[1].running < readings[1].enabled,
                 "two exclusive events run at the same time");
  verdict.pass_if_clean("two exclusive events take turns");
}
const Measurement kExclusive("exclusive", probe_exclusive, judge_exclusive);

}  // namespace
}  // namespace pmucheck
