#pragma once

#include <deque>

#include "scenarios/misuses.h"
#include "scenarios/model/state.h"

namespace pmucheck::scenario {

// A model of perf_event_open(2). It takes a scenario step by step, and says what each call must
// return. It claims only what the manual, or the kernel's steady behaviour, settles.
class Model {
 public:
  explicit Model(const Platform& platform);

  // False, with nothing changed, for a step that is impossible now, or whose outcome is not
  // settled.
  bool take(const Step& step);

  const Plan& plan() const { return plan_; }
  const Scenario& steps() const { return steps_; }
  const std::map<int, Task>& tasks() const { return tasks_; }
  // The open ones.
  const std::map<int, Event>& events() const { return events_; }
  int next_event() const { return next_event_; }
  // The known bugs that the steps have met, by the names of their expectations.
  const std::deque<std::string_view>& known_bugs() const { return known_bugs_; }
  // Those of them that could break that claim, the likeliest first.
  Strings bugs_behind(const Claim& claim) const;
  // That first one, or else the claim's own expectation.
  std::string expectation_behind(const Claim& claim) const;

 private:
  // model.cpp
  bool dispatch(const Step& step);
  bool dispatch_on_task(const Step& step);
  bool dispatch_on_event(const Step& step, Event& event);
  int call(std::string_view function, std::vector<Argument> arguments = {}, int task = MAIN);
  void call_once(std::string_view function);
  void call_expecting(int error, std::string_view function, std::vector<Argument> arguments,
                      int task = MAIN);
  Claim& claim(std::string_view expectation, std::string what, Quantity quantity, Range range);
  std::vector<int> group_of(int leader) const;
  bool is_alive(int task) const;

  // tasks.cpp
  bool start_task(int parent, int child, bool is_thread);
  bool exec(int task);
  bool end_task(int task);
  bool migrate(int task, int cpu);
  bool alternate(int one, int other);
  bool enter_cgroup(int process, int cgroup);
  bool work(int task, Verb verb);
  void map_page(int task, Verb verb);
  bool has_threads(int process) const;
  void announce_last_switch(int task);

  // control.cpp
  bool open(int number, const EventSpec& spec);
  bool may_join(const EventSpec& spec) const;
  bool has_room_for(const EventSpec& spec) const;
  bool fill_counters(int task, int cpu);
  bool close(int number);
  bool switch_events(const Step& step);

  bool refresh(int number, int overflows);
  bool set_period(int number, int period);
  bool set_filter(int number, const Filter& filter);
  bool move_watchpoint(int number);

  // misuse.cpp
  bool misuse(int number, Misuse misuse);

  // counting.cpp
  void run(int task, const Activity& activity = {});
  void run_others();
  const Instance* watching(const Event& event, int task) const;
  bool is_on_cpu_of(const Event& event, int task) const;
  bool is_active(const Event& event, int task) const;
  std::vector<int> hardware_groups_on(int task) const;
  int counters_of(int leader) const;
  bool is_beside_filler(int task) const;
  bool surely_has_counter(const Event& event, int task) const;
  bool gets_a_turn(const Event& event, int task) const;
  void announce_switches(int number, int task, bool is_even);
  void count(int number, int task, const Activity& activity, bool is_sure);

  // samples.cpp
  void sample(int number, int task, Range samples);
  void add_counts_read(int number, int task, std::map<int, Range>& fields) const;

  // known_bugs.cpp
  void note_opened(const Event& event);
  void note_joined(int leader);
  void note_closed(int leader);
  void note_enabled(const Event& event);
  void note_forked(int child);
  void note_read(const Event& event);
  void note_record_after_loss(const Event& event, int task);

  // reading.cpp
  bool read(int number);
  int bytes_read_from(int number) const;
  Quantity read_count(int number, int word);
  void relate_clock(int number, Quantity count, Quantity running);
  Quantity read_tally(Tally& tally, std::string_view expectation, const std::string& what,
                      int word);
  void read_times(int number, uint64_t format, int& word, Quantity count);
  void claim_time_passed(Event& event, int before_read, Quantity growth);
  Quantity read_time(int number, bool is_running, int word, int elapsed);
  void relate_to_earlier(std::string_view expectation, const Reading& reading);
  void relate_exclusive(const Turn& turn, Quantity enabled);
  bool read_page(int number);
  void start_stopwatches(Verb last);

  // rings.cpp
  bool map(int number);
  bool unmap(int number);
  bool redirect(int number, int owner);
  bool pause(int number, bool pauses);
  void attach(int number, int ring);
  void write_record(int number, int type, int task, Range count, std::map<int, Range> fields);
  void write_strays(const Event& event);
  void announce(int task, int type, const std::map<int, Range>& fields);
  bool poll(int number);
  bool drain(int number);
  void claim_batch(const BatchKey& key, const Batch& batch);
  void claim_no_other_records(const Ring& ring, int writer);
  bool take_signals(int number);
  bool look_at_idle(int number);
  Ring& ring_of(const Event& event) { return rings_[static_cast<size_t>(event.ring)]; }

  Platform platform_;
  Scenario steps_;
  Plan plan_;
  std::map<int, Task> tasks_;
  std::map<int, Event> events_;

  std::vector<Ring> rings_;
  std::vector<Reading> readings_;
  std::vector<Turn> turns_;
  Settings next_attr_;
  int next_event_ = E1;
  int before_read_ = kNoCall;  // the call of elapsed() ahead of the last read
  int runs_ = 0;
  int watchpoints_ = 0;
  std::optional<EventSpec> filler_;  // a flexible group that takes all counters
  std::deque<std::string_view> known_bugs_;
  bool has_strays_ = false;
  // The kernel takes the probes of an event that waits for an exec to be in its task already.
  bool uprobe_pair_awaits_exec_ = false;
  // A cgroup's clock may run while none of the scenario's tasks does.
  bool cgroup_times_are_open_ = false;
};

// The plan for those of its steps that the model takes.
Model model_of(const Scenario& scenario, const Platform& platform);

// Any PMU that has three counters can give so many, even beside the NMI watchdog.
constexpr int kSureCounters = 2;
// For a clock or cycles: longer than a scenario runs.
constexpr int kEndlessPeriod = INT32_MAX;
constexpr int kTicksOfALongSpin = 8;
// In nanoseconds. No time that an event reports can be longer.
constexpr int64_t kLongestScenario = 1'000'000'000'000;

// Only the scenario's own steps cause such events.
constexpr bool is_exact(Kind kind) { return kind >= Kind::tracepoint || kind == Kind::dummy; }
// A record's time may be taken from a clock that lags or leads a little.
constexpr Range kAnyAge{-100'000, kLongestScenario};

// What write_watched does.
constexpr int kWatchedWords = 4;
constexpr int watched_address(int word) { return WATCHED_AT + 64 * word; }

}  // namespace pmucheck::scenario
