#pragma once

#include "scenarios/filters.h"
#include "scenarios/plan.h"

// What the model knows after some steps. Numbers that it cannot know exactly are ranges.
namespace pmucheck::scenario {

struct Task {
  int process = MAIN;  // its main thread
  int parent_process = NO_TASK;
  int cpu = kAnyCpu;
  int cgroup = OUTSIDE;
  bool is_alive = true;
  enum class Name : uint8_t { first, later, of_program } name = Name::first;
};

// A count or a time of an event.
struct Tally {
  Range total;   // since it was opened or reset
  Range growth;  // since it was last read
  int last_read = kNoCall;
  // Each run of a task that has added to the growth. Times with the same runs must be alike.
  std::vector<int> runs;
  bool has_uneven_run = false;  // which may add more to one event than to another
  bool has_shared_run = false;  // in which its group may have taken turns with others

  void add(const Range& more) {
    total += more;
    growth += more;
  }
};

// The kernel gives each task that inherits an event a copy of it, with a state of its own.
struct Instance {
  int task = ANY_TASK;
  bool is_enabled = false;
  bool awaits_exec = false;
};

// What an event had surely reached at some moment.
struct Least {
  int64_t count = 0, enabled = 0, running = 0;
};

constexpr int kNoRing = -1;

struct Event {
  EventSpec spec;
  int leader = NO_EVENT;  // itself, unless it is a member
  std::vector<Instance> instances;
  bool was_inherited = false;
  bool may_be_traded = false;  // for a child's copy, at a switch between their tasks
  bool has_ended_child = false;
  bool has_seen_exec = false;
  // It is, or was, in a group with a hardware event, and is scheduled like one.
  bool takes_turns = false;
  bool may_have_waited = false;  // while it was enabled, without running
  bool may_have_lacked_counter = false;
  bool was_reset = false;

  Tally count, enabled, running, lost;
  Least before_run;
  // For an event of a whole CPU: a call of elapsed() since which it has been enabled, and not read.
  int enabled_since = kNoCall;
  const Filter* filter = nullptr;
  int watched_word = 0;
  int period = 0;
  std::optional<int> since_sample = 0;  // events, where that is known
  bool has_new_period = false;
  int overflows_left = 0;  // 0: no limit
  bool has_reached_limit = false;

  int ring = kNoRing;
  bool is_mapped = false;
  Least in_page;
  Range signals;

  const Instance* instance_of(int task) const;
  // False once that has exited, or an exec has removed the event, though children may have copies.
  bool has_own_task() const { return instance_of(spec.task) != nullptr; }
  // Whether its task may run while the main task looks at it.
  bool is_live() const { return spec.task == MAIN || spec.task == ANY_TASK; }
};

// The records of one event, type and task that wait in a ring.
struct Batch {
  Range count;
  std::map<int, Range> fields;  // a range that holds the field of each
};
struct BatchKey {
  int event, type, task;
  auto operator<=>(const BatchKey&) const = default;
};

struct Ring {
  std::map<BatchKey, Batch> batches{};
  std::vector<int> writers{};  // all events that have ever been attached
  bool is_paused = false;
  bool has_data_pages = true;
  bool has_watermark = false;
  bool is_backward = false;
  bool has_strays = false;  // records that nobody can foresee
  int64_t records_written = 0;
  Range wakeups{};
  Range untold_loss{}, told_loss{};  // the next record that is written tells of a loss
};

// The growth of a time or a count between two reads, kept to be compared with others.
struct Reading {
  std::string unit;  // only readings of one unit can be compared
  int64_t slack_per_run;
  Quantity growth;
  std::vector<int> runs;
  std::string what;
};

// How long a flexible group with hardware events has run, of the runs in which it was enabled.
struct Turn {
  int leader;
  bool is_exclusive;
  Quantity running;
  std::vector<int> enabled_runs;
};

// What a task does in one run, from its waking to its sleeping.
struct Activity {
  std::optional<Verb> work{};
  int64_t nanoseconds = 0;  // that it surely spins
  bool is_whole = true;     // false for a run that an exec, an exit or a migration cuts in two
};

}  // namespace pmucheck::scenario
