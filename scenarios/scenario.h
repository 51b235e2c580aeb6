#pragma once

#include "core/text.h"

// A scenario is a small program that uses perf_event_open(2), as a value. docs/scenarios.md has the
// whole picture.
namespace pmucheck::scenario {

#include "scenarios/c/names.h"

constexpr int kAnyCpu = -1;

enum class Kind : uint8_t {
  page_faults,
  context_switches,
  cpu_migrations,
  task_clock,
  cpu_clock,
  dummy,
  cycles,
  instructions,
  tracepoint,
  watchpoint,
  kprobe,
  kretprobe,
  uprobe,
  uretprobe,
  uprobe_pair,  // one event of tracefs, with two uprobes
};
inline constexpr std::string_view kKindNames[] = {
    "page-faults", "context-switches", "cpu-migrations", "task-clock", "cpu-clock",
    "dummy",       "cycles",           "instructions",   "tracepoint", "watchpoint",
    "kprobe",      "kretprobe",        "uprobe",         "uretprobe",  "uprobe-pair"};

struct EventSpec {
  Kind kind = Kind::dummy;
  int task = ANY_TASK;
  int cgroup = OUTSIDE;  // for an event of any task
  int cpu = kAnyCpu;
  int leader = NO_EVENT;
  std::vector<std::string_view> traits{};  // names from traits.h

  bool has(std::string_view trait) const { return contains(traits, trait); }
  bool is_hardware() const { return kind == Kind::cycles || kind == Kind::instructions; }
  bool is_clock() const { return kind == Kind::task_clock || kind == Kind::cpu_clock; }
  bool is_cpu_wide() const { return task == ANY_TASK && cgroup == OUTSIDE; }
  bool has_target_of(const EventSpec& other) const {
    return task == other.task && cgroup == other.cgroup && cpu == other.cpu;
  }
};

// In the order of the table in scenario.cpp.
enum class Verb : uint8_t {
  fork,
  thread,
  exec,
  exit,
  migrate,
  alternate,
  enter_cgroup,
  touch_pages,
  call_getpgid,
  write_watched,
  call_probed,
  spin,
  spin_long,
  spin_in_bursts,
  sleep,
  map_code,
  map_data,
  map_file,
  protect_code,
  rename,
  prctl_elsewhere,
  open,
  fill_counters,
  fill_cpu,
  close,
  enable,
  disable,
  reset,
  enable_group,
  disable_group,
  reset_group,
  prctl_enable,
  prctl_disable,
  refresh,
  set_period,
  set_filter,
  move_watchpoint,
  map,
  map_again,
  unmap,
  redirect,
  undirect,
  pause,
  resume,
  misuse,
  read,
  read_page,
  poll,
  drain,
  take_signals,
  look_at_idle,
};

enum class Operand : uint8_t { none, task, event, cpu, cgroup, filter, misuse, number };

struct VerbInfo {
  Verb verb;
  std::string_view name;
  Operand subject;
  Operand object;
  std::string_view sentence;  // with {subject} and {object}
};
std::span<const VerbInfo> verbs();
inline const VerbInfo& info_of(Verb verb) { return verbs()[static_cast<size_t>(verb)]; }

struct Step {
  Verb verb = Verb::read;
  int subject = 0;
  int object = 0;
  EventSpec event{};  // for `open`
};

using Scenario = std::vector<Step>;

// "main", "t1"; "e1"
std::string task_name(int task);
std::string event_name(int event);

// "migrate main 0; open e1 page-faults task=main disabled; enable e1; read e1". Snapshots store it.
std::string as_text(const Scenario& scenario);
// Throws FormatError.
Scenario parse_scenario(std::string_view text);
// "enable e1"; "t1 forks t2"
std::string in_words(const Step& step);
// The features that say where an event is opened. Any other is a verb, a kind or a trait.
constexpr std::string_view kCpuWide = "cpu-wide", kOfCgroup = "cgroup", kOnOneCpu = "one-cpu",
                           kMember = "member";
// The names of the verbs, kinds, targets and traits that it uses.
Strings features_of(const Scenario& scenario);

}  // namespace pmucheck::scenario
