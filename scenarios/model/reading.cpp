// read(), and the mapped page. Each read is held against the last, so an error shows where it
// arose.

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

bool is_comparable(const Event& event, const Tally& tally) {
  return !event.is_live() && !tally.has_uneven_run && !tally.runs.empty();
}

// A group takes its turns as a whole, so its events still agree with each other.
std::string unit_of(const Event& event, const Tally& tally, const std::string& unit) {
  return tally.has_shared_run ? format_text("{} in the turns of {}", unit, event.leader) : unit;
}

}  // namespace

Quantity Model::read_tally(Tally& tally, std::string_view expectation, const std::string& what,
                           int word) {
  const Quantity growth{call("word_read", {word}), tally.last_read};
  claim(expectation, growth_of(tally, what), growth, tally.growth);
  tally = {tally.total, {}, growth.call, {}, false};
  return growth;
}

// Times or counts that the same runs have added to are equal.
void Model::relate_to_earlier(std::string_view expectation, const Reading& reading) {
  for (const Reading& earlier : readings_) {
    if (earlier.runs != reading.runs || earlier.unit != reading.unit) continue;
    for (const auto& [one, other] : {std::pair{&reading, &earlier}, {&earlier, &reading}}) {
      Claim& alike = claim(expectation, one->what, one->growth,
                           {0, reading.slack_per_run * std::ssize(reading.runs)});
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

void Model::start_stopwatches(Verb last) {
  // A CPU's clock stands still while the kernel takes events off the PMU to make room for another.
  // That is slow where a hypervisor emulates the counters.
  const bool uses_pmu = filler_ || std::ranges::any_of(events_, [](const auto& numbered) {
                          return numbered.second.spec.is_hardware();
                        });
  const bool may_add =
      contains(std::array{Verb::open, Verb::fill_counters, Verb::fill_cpu, Verb::enable,
                          Verb::enable_group, Verb::prctl_enable, Verb::refresh},
               last);
  for (auto& [number, event] : events_) {
    if (!event.spec.is_cpu_wide()) continue;
    if (!event.instances[0].is_enabled || !events_.at(event.leader).instances[0].is_enabled)
      event.enabled_since = kNoCall;
    else if (event.enabled_since == kNoCall || (uses_pmu && may_add))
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
  // Before Linux 6.2, hardware and software events keep their time apart.
  const std::string clock =
      event.takes_turns ? "the clock of " + event_name(event.leader) : "the software clock";
  if (is_comparable(event, before))
    relate_to_earlier("times-agree", {unit_of(event, before, clock), kNanosecondsPerSwitch, growth,
                                      before.runs, growth_of(before, what)});
  return growth;
}

Quantity Model::read_count(int number, int word) {
  // Counters are started one after another.
  constexpr int64_t kInstructionsPerSwitch = 20'000;
  Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const Tally before = event.count;
  const std::string what = "the count of " + event_name(number);
  const Quantity growth = read_tally(event.count, "count", what, word);
  // The model knows only the least of these, but two events must agree.
  const bool is_discrete = spec.kind < Kind::task_clock || spec.kind == Kind::instructions;
  if (is_discrete && is_comparable(event, before)) {
    const std::string unit = format_text("{} {} {}", name_in(kKindNames, spec.kind),
                                         spec.has("exclude_user"), spec.has("exclude_kernel"));
    relate_to_earlier(
        "count", {unit_of(event, before, unit), spec.is_hardware() ? kInstructionsPerSwitch : 0,
                  growth, before.runs, growth_of(before, what)});
  }
  return growth;
}

// The task clock counts the time for which it runs, and takes both from one clock.
void Model::relate_clock(int number, Quantity count, Quantity running) {
  const Event& event = events_.at(number);
  const Range slack{0, kNanosecondsPerSwitch * runs_};
  Claim& no_more = claim("times-agree", "the count of " + event_name(number), {count.call}, slack);
  no_more.limit = {running.call};
  no_more.limit_is = "its running time";
  // One that samples may be throttled.
  if (event.was_reset || is_sampling(event.spec)) return;
  Claim& no_less =
      claim("times-agree", "the running time of " + event_name(number), {running.call}, slack);
  no_less.limit = {count.call};
  no_less.limit_is = "its count";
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
  const bool is_of_cgroup = event.spec.cgroup != OUTSIDE;
  if (event.spec.kind == Kind::task_clock && count.call != kNoCall && !is_of_cgroup)
    relate_clock(number, count, running);
  if (event.spec.is_hardware() && count.call != kNoCall && !event.was_reset && !event.is_live()) {
    Claim& counted = claim(
        "count", format_text("the count of {}, which has run for two ticks,", event_name(number)),
        {count.call}, {1, kUnbounded});
    counted.provided = running.call;
    counted.provided_range = {int64_t{2000} * platform_.tick_microseconds, kUnbounded};
  }
  if (enabled.call == kNoCall) return;
  Claim& within = claim("time-running", "the running time of " + event_name(number), {running.call},
                        {0, kNanosecondsPerSwitch});
  within.limit = {enabled.call};
  within.limit_is = "its enabled time";
  if (!event.may_have_waited && !event.takes_turns && !event.was_inherited && !is_of_cgroup)
    claim("times-agree",
          format_text("the enabled time less the running time of {}, which never had to wait,",
                      event_name(number)),
          {enabled.call, running.call}, {-kNanosecondsPerSwitch, kNanosecondsPerSwitch});
  const bool competes =
      event.leader == number && counters_of(number) > 0 && !event.spec.has("pinned");
  if (competes && is_in_step && is_comparable(event, before))
    relate_exclusive({number, event.spec.has("exclusive"), running, before.runs}, enabled);
}

int Model::bytes_read_from(int number) const {
  const Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const bool is_group = spec.has("FORMAT_GROUP");
  const int members = is_group ? static_cast<int>(group_of(event.leader).size()) : 1;
  return 8 *
         (is_group + spec.has("FORMAT_TOTAL_TIME_ENABLED") + spec.has("FORMAT_TOTAL_TIME_RUNNING") +
          members * (1 + spec.has("FORMAT_ID") + spec.has("FORMAT_LOST")));
}

bool Model::read(int number) {
  const Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const bool is_group = spec.has("FORMAT_GROUP");
  const std::vector<int> group = is_group ? group_of(event.leader) : std::vector{number};
  uint64_t times = 0;
  if (spec.has("FORMAT_TOTAL_TIME_ENABLED")) times |= PERF_FORMAT_TOTAL_TIME_ENABLED;
  if (spec.has("FORMAT_TOTAL_TIME_RUNNING")) times |= PERF_FORMAT_TOTAL_TIME_RUNNING;
  const int bytes = bytes_read_from(number);
  if (spec.is_cpu_wide()) before_read_ = call("elapsed");
  const int length = call("read_event", {event_argument(number)});
  plan_.calls.back().outcome = bytes;
  claim("read-layout", "the number of bytes read from " + event_name(number), {length},
        exactly(bytes));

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
    const Quantity count = read_count(member, word++);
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
  // While a hardware event runs, its page holds only a part of its count.
  if (!event.spec.is_hardware() || !event.is_live())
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
