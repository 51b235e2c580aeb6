// read(), and the mapped page. Each read is held against the last, so an error shows where it
// arose.

#include <bit>
#include <utility>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

// Two times that should be equal are taken a few instructions apart at each switch.
constexpr int64_t kNanosecondsPerSwitch = 20'000;

std::string growth_of(const Tally& tally, const std::string& what) {
  return tally.last_read == kNoCall ? what
                                    : format_text("the growth of {} since the last read", what);
}

Range slack_for(const std::vector<int>& runs) {
  return {0, kNanosecondsPerSwitch * std::ssize(runs)};
}

}  // namespace

Quantity Model::read_tally(Tally& tally, std::string_view expectation, const std::string& what,
                           int word) {
  const Quantity growth{call("word_read", {word}), tally.last_read};
  claim(expectation, growth_of(tally, what), growth, tally.growth);
  tally = {tally.total, {}, growth.call, {}, false};
  return growth;
}

// Times that the same runs have added to are equal.
void Model::relate_to_earlier(const Reading& reading) {
  for (const Reading& earlier : readings_) {
    // Before Linux 6.2, hardware and software events keep their time apart.
    const bool has_same_clock =
        earlier.leader == reading.leader || (!earlier.takes_turns && !reading.takes_turns);
    if (earlier.runs != reading.runs || !has_same_clock) continue;
    for (const auto& [one, other] : {std::pair{&reading, &earlier}, {&earlier, &reading}}) {
      Claim& alike = claim("times-agree", one->what, one->growth, slack_for(reading.runs));
      alike.limit = other->growth;
      alike.limit_is = other->what;
    }
    return;
  }
  readings_.push_back(reading);
}

void Model::relate_exclusive(const Turn& turn, Quantity enabled) {
  for (const Turn& earlier : turns_) {
    if (earlier.leader == turn.leader || earlier.enabled_runs != turn.enabled_runs ||
        (!earlier.is_exclusive && !turn.is_exclusive))
      continue;
    Claim& apart =
        claim("exclusive",
              format_text("the sum of the running times of {} and {}, of which one is exclusive,",
                          event_name(earlier.leader), event_name(turn.leader)),
              turn.running, slack_for(turn.enabled_runs));
    apart.sum.push_back(earlier.running);
    apart.limit = enabled;
    apart.limit_is = "the time in which both were enabled";
  }
  turns_.push_back(turn);
}

void Model::start_stopwatches() {
  for (auto& [number, event] : events_) {
    if (!event.spec.is_cpu_wide()) continue;
    if (!event.instances[0].is_enabled || !events_.at(event.leader).instances[0].is_enabled)
      event.enabled_since = kNoCall;
    else if (event.enabled_since == kNoCall)
      event.enabled_since = call("elapsed");
  }
}

// A CPU's time passes whatever runs there.
void Model::claim_time_passed(Event& event, int before_read, Quantity growth) {
  const int since = std::exchange(event.enabled_since, kNoCall);
  if (since == kNoCall) return;
  Claim& passed = claim("time-enabled", "the time that passed while a CPU's event was enabled",
                        {before_read, since}, {0, kNanosecondsPerSwitch});
  passed.limit = growth;
  passed.limit_is = "the growth of its enabled time";
  // On a clock that moves only with the tick, no time at all may seem to pass.
  passed.provided = growth.call;
  passed.provided_range = {1, kUnbounded};
}

Quantity Model::read_time(int number, bool is_running, int word, int elapsed) {
  constexpr int64_t kCoarsestClock = 50'000'000;
  Event& event = events_.at(number);
  Tally& tally = is_running ? event.running : event.enabled;
  const Tally before = tally;
  const std::string_view expectation = is_running ? "time-running" : "time-enabled";
  const std::string what =
      format_text("the {} time of {}", is_running ? "running" : "enabled", event_name(number));
  const Quantity growth = read_tally(tally, expectation, what, word);
  if (!event.was_inherited) {
    Claim& possible = claim(expectation, what, {growth.call}, {0, kCoarsestClock});
    possible.limit = {elapsed};
    possible.limit_is = "the time since the start";
  }
  if (!is_running) claim_time_passed(event, before_read_, growth);
  if (!event.is_live() && !before.has_uneven_run && !before.runs.empty())
    relate_to_earlier(
        {event.leader, event.takes_turns, growth, before.runs, growth_of(before, what)});
  return growth;
}

// `count` is the event's own growth, if that has been read.
void Model::read_times(int number, uint64_t format, int& word, Quantity count) {
  const Event& event = events_.at(number);
  const Tally before = event.enabled;
  // The two were last read by the same call, if at all.
  const bool is_in_step =
      event.running.last_read == event.enabled.last_read + (event.enabled.last_read != kNoCall);
  const int elapsed = format != 0 ? call("elapsed") : kNoCall;
  Quantity enabled, running;
  if (format & PERF_FORMAT_TOTAL_TIME_ENABLED) enabled = read_time(number, false, word++, elapsed);
  if (format & PERF_FORMAT_TOTAL_TIME_RUNNING) running = read_time(number, true, word++, elapsed);
  if (running.call == kNoCall) return;
  if (event.spec.kind == Kind::task_clock && count.call != kNoCall && !event.is_live()) {
    Claim& clock = claim("times-agree", "the count of " + event_name(number), {count.call},
                         {0, kNanosecondsPerSwitch * runs_});
    clock.limit = {running.call};
    clock.limit_is = "its running time";
  }
  if (enabled.call == kNoCall) return;
  Claim& within = claim("time-running", "the running time of " + event_name(number), {running.call},
                        {0, kNanosecondsPerSwitch});
  within.limit = {enabled.call};
  within.limit_is = "its enabled time";
  const bool competes =
      event.leader == number && counters_of(number) > 0 && !event.spec.has("pinned");
  if (competes && is_in_step && !event.is_live() && !before.has_uneven_run && !before.runs.empty())
    relate_exclusive({number, event.spec.has("exclusive"), running, before.runs}, enabled);
}

bool Model::read(int number) {
  const Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const bool is_group = spec.has("FORMAT_GROUP");
  const std::vector<int> group = is_group ? group_of(event.leader) : std::vector{number};
  uint64_t times = 0;
  if (spec.has("FORMAT_TOTAL_TIME_ENABLED")) times |= PERF_FORMAT_TOTAL_TIME_ENABLED;
  if (spec.has("FORMAT_TOTAL_TIME_RUNNING")) times |= PERF_FORMAT_TOTAL_TIME_RUNNING;
  const int64_t words = is_group + std::popcount(times) +
                        std::ssize(group) * (1 + spec.has("FORMAT_ID") + spec.has("FORMAT_LOST"));
  if (spec.is_cpu_wide()) before_read_ = call("elapsed");
  const int length = call("read_event", {event_argument(number)});
  plan_.calls.back().outcome = 8 * words;
  claim("read-layout", "the number of bytes read from " + event_name(number), {length},
        exactly(8 * words));

  note_read(event);
  int word = 0;
  if (is_group) {
    claim("read-layout", "the number of events in the group", {call("word_read", {word++})},
          exactly(std::ssize(group)));
    read_times(event.leader, times, word, {});
  }
  for (const int member : group) {
    Event& counted = events_.at(member);
    const std::string name = event_name(member);
    const Quantity count = read_tally(counted.count, "count", "the count of " + name, word++);
    if (!is_group) read_times(number, times, word, count);
    if (spec.has("FORMAT_ID"))
      claim("read-layout", format_text("the index of the event whose id is read for {}", name),
            {call("event_named_by_word", {word++})}, exactly(member));
    if (!spec.has("FORMAT_LOST")) continue;
    if (has_strays_) counted.lost.add(kAnyAmount);
    read_tally(counted.lost, "lost-count", "the number of lost records of " + name, word++);
  }
  return true;
}

// The page lags behind, but never by more than the task's last run.
bool Model::read_page(int number) {
  const Event& event = events_.at(number);
  // The page of one that is inherited may be swapped.
  if (!event.is_mapped || event.spec.has("inherit")) return false;
  // Each event that writes to a ring also writes to its page.
  if (ring_of(event).writers.size() > 1) return false;
  const std::string page = " in the page of " + event_name(number);
  const std::vector<Argument> which = {event_argument(number)};
  const auto up_to_now = [](int64_t least, const Tally& tally) {
    return Range{least, std::min(tally.total.most, kLongestScenario)};
  };
  // A hardware event's page holds only a part of its count.
  if (!event.spec.is_hardware())
    claim("page", "the count" + page, {call("count_in_page", which)},
          {event.in_page.count, event.count.total.most});
  if (event.spec.cgroup != OUTSIDE) return true;
  claim("page", "the enabled time" + page, {call("time_enabled_in_page", which)},
        up_to_now(event.in_page.enabled, event.enabled));
  claim("page", "the running time" + page, {call("time_running_in_page", which)},
        up_to_now(event.in_page.running, event.running));
  return true;
}

}  // namespace pmucheck::scenario
