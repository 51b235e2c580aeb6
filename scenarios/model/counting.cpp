// What one run of a task adds to each event: times, counts and samples.

#include <utility>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

// Of five calls.
int passing_calls(const Event& event, const Task& task) {
  if (!event.filter) return 5;
  return task.name == Task::Name::first ? event.filter->passing : event.filter->passing_renamed;
}

// How many events the activity surely causes. For the exact kinds, there are no others.
int64_t hits_of(const Event& event, int task, int passing, const Activity& activity) {
  constexpr int64_t kRoundsOfASpin = 1000;
  const auto by = [&](Verb verb, int64_t hits) { return activity.work == verb ? hits : 0; };
  switch (event.spec.kind) {
    case Kind::page_faults:
      return event.spec.has("exclude_user") ? 0 : by(Verb::touch_pages, TOUCHED_PAGES);
    case Kind::context_switches:
      return task != MAIN && activity.is_whole && !event.spec.has("exclude_kernel");
    case Kind::cpu_migrations:
      return by(Verb::migrate, !event.spec.has("exclude_kernel"));
    case Kind::task_clock:
    case Kind::cpu_clock:
      return activity.nanoseconds / 2;
    case Kind::dummy:
      return 0;
    case Kind::cycles:
    case Kind::instructions:
      return activity.nanoseconds > 0 ? kRoundsOfASpin : 0;
    case Kind::tracepoint:
    case Kind::kprobe:
    case Kind::kretprobe:
      return by(Verb::call_getpgid, passing);
    case Kind::watchpoint:
      return by(Verb::write_watched, event.watched_word + 2);
    default:
      return by(Verb::call_probed,
                event.spec.kind == Kind::uprobe_pair ? passing : passing / 5 * 3);
  }
}

// Samples of page faults count only if they are of the touched pages.
Range samples_of(Event& event, int64_t hits, const Activity& activity) {
  const Kind kind = event.spec.kind;
  const bool is_long = activity.work == Verb::spin_long || activity.work == Verb::spin_in_bursts;
  if (event.period == kEndlessPeriod) return {0, 1};
  if (kind != Kind::page_faults && !is_exact(kind))
    return {is_long && hits > 0 && !event.spec.has("exclude_user"), kUnbounded};
  if (hits == 0) return {};
  if (event.period == 0) return kAnyAmount;
  // The rest of the old period may run out first.
  if (std::exchange(event.has_new_period, false)) return {0, hits + 1};
  if (event.period == 1) return exactly(hits);
  if (kind == Kind::page_faults || !event.since_sample)
    return {hits / event.period, hits / event.period + 1};
  const int64_t due = *event.since_sample + hits;
  event.since_sample = static_cast<int>(due % event.period);
  return exactly(due / event.period);
}

// A uprobe is put only into the tasks that want it. The kernel leaves one with enable_on_exec to
// the exec, and loses track of a task whose copy of the event was swapped with another task's.
bool is_surely_planted(const Event& event) {
  if (event.spec.kind < Kind::uprobe) return true;
  if (event.was_inherited)
    return event.spec.kind == Kind::uprobe_pair && !event.has_ended_child && !event.has_seen_exec &&
           !event.spec.has("enable_on_exec");
  return event.has_seen_exec || !event.spec.has("enable_on_exec");
}

void add_run(Tally& time, Range nanoseconds, int run, bool is_even) {
  time.add(nanoseconds);
  time.runs.push_back(run);
  time.has_uneven_run = time.has_uneven_run || !is_even;
}

}  // namespace

// The copy of the event that sees that task, or null.
const Instance* Model::watching(const Event& event, int task) const {
  if (event.spec.task != ANY_TASK) return event.instance_of(task);
  // The inner cgroup is a part of the outer one.
  const bool is_within = tasks_.at(task).cgroup >= event.spec.cgroup;
  return is_within && is_on_cpu_of(event, task) ? event.instances.data() : nullptr;
}

bool Model::is_on_cpu_of(const Event& event, int task) const {
  return event.spec.cpu == kAnyCpu || event.spec.cpu == tasks_.at(task).cpu;
}

// Both it and its leader are enabled.
bool Model::is_active(const Event& event, int task) const {
  const Instance* own = watching(event, task);
  const Instance* leader = watching(events_.at(event.leader), task);
  return own && leader && own->is_enabled && leader->is_enabled;
}

int Model::counters_of(int leader) const {
  int counters = 0;
  for (const int member : group_of(leader)) counters += events_.at(member).spec.is_hardware();
  return counters;
}

// The leaders of the groups that compete for the PMU while that task runs.
std::vector<int> Model::hardware_groups_on(int task) const {
  std::vector<int> leaders;
  for (const auto& [number, event] : events_) {
    if (event.leader == number && event.takes_turns && is_active(event, task) &&
        is_on_cpu_of(event, task))
      leaders.push_back(number);
  }
  return leaders;
}

bool Model::is_beside_filler(int task) const {
  return filler_ && (filler_->task == task || filler_->cpu == tasks_.at(task).cpu);
}

bool Model::surely_has_counter(const Event& event, int task) const {
  const Event& leader = events_.at(event.leader);
  if (!event.takes_turns || leader.spec.has("pinned")) return true;
  // A counter that becomes free is given out only at the next switch or rotation.
  if (leader.is_live() && leader.may_have_lacked_counter) return false;
  int counters = 0;
  for (const int rival : hardware_groups_on(task)) {
    if (events_.at(rival).spec.has("exclusive")) return false;
    counters += counters_of(rival);
  }
  return counters <= kSureCounters && !is_beside_filler(task);
}

// Flexible groups that do not all fit take turns. Each that fits beside the pinned ones gets one.
bool Model::gets_a_turn(const Event& event, int task) const {
  if (event.spec.task == ANY_TASK || events_.at(event.leader).spec.has("exclusive")) return false;
  // A CPU's groups go before a task's.
  if (filler_ && filler_->is_cpu_wide() && is_beside_filler(task)) return false;
  int counters = counters_of(event.leader);
  for (const int rival : hardware_groups_on(task)) {
    const EventSpec& spec = events_.at(rival).spec;
    if (spec.has("pinned") || spec.task == ANY_TASK) counters += counters_of(rival);
  }
  return counters <= kSureCounters && hardware_groups_on(task).size() <= kTicksOfALongSpin / 2;
}

void Model::announce_switches(int number, int task, bool is_even) {
  const Event& event = events_.at(number);
  // An event that reaches its limit is off before its task is switched out.
  const bool sees_both = is_even && is_active(event, task) && event.overflows_left == 0 &&
                         event.spec.cgroup == OUTSIDE;
  write_record(number,
               event.spec.task == ANY_TASK ? PERF_RECORD_SWITCH_CPU_WIDE : PERF_RECORD_SWITCH, task,
               {sees_both ? 2 : 0, kUnbounded}, {{F_NAMES_ITSELF, exactly(0)}});
}

void Model::run(int task, const Activity& activity) {
  const int run = runs_++;
  const bool is_even = activity.is_whole && task != MAIN && activity.work != Verb::spin_in_bursts;
  std::vector<int> counting;
  for (auto& [number, event] : events_) {
    event.before_run = {event.count.total.least, event.enabled.total.least,
                        event.running.total.least};
    if (const Instance* own = watching(event, task);
        own && own->is_enabled && is_on_cpu_of(event, task)) {
      write_strays(event);
      if (event.spec.has("context_switch")) announce_switches(number, task, is_even);
    }
    if (!is_active(event, task)) continue;
    const bool is_here = is_on_cpu_of(event, task);
    const bool is_sure = is_here && surely_has_counter(event, task);
    event.may_have_waited = event.may_have_waited || !is_sure;
    if (is_here && !is_sure) event.may_have_lacked_counter = true;
    // These refresh their page when their task is switched in. If they must wait for a counter,
    // the kernel looks only at groups whose leader is mapped.
    const bool is_refreshed = is_sure || (is_here && events_.at(event.leader).is_mapped);
    if (is_refreshed && task != MAIN && event.spec.task == task &&
        event.spec.kind < Kind::tracepoint)
      event.in_page = event.before_run;
    const int64_t spun = activity.nanoseconds / 2;
    const bool keeps_time =
        is_sure || !event.spec.has("inherit") || platform_.keeps_time_of_children;
    add_run(event.enabled, {keeps_time ? spun : 0, kUnbounded}, run, is_even);
    if (!is_here) continue;
    const bool has_turn = activity.work == Verb::spin_long && gets_a_turn(event, task);
    add_run(event.running, {is_sure ? spun : has_turn, kUnbounded}, run, is_even);
    add_run(event.count, {}, run, is_even);
    if (!is_sure) event.running.has_shared_run = event.count.has_shared_run = true;
    counting.push_back(number);
  }
  // Afterwards, since an event may disable itself, and a sample reads its whole group.
  for (const int number : counting)
    count(number, task, activity, surely_has_counter(events_.at(number), task));
}

// Tasks that the scenario does not know.
void Model::run_others() {
  for (auto& [number, event] : events_) {
    const bool has_others =
        event.spec.is_cpu_wide() || (event.spec.cgroup != OUTSIDE && cgroup_times_are_open_);
    if (!has_others || !event.instances[0].is_enabled) continue;
    write_strays(event);
    if (!events_.at(event.leader).instances[0].is_enabled) continue;
    add_run(event.enabled, kAnyAmount, runs_, false);
    add_run(event.running, kAnyAmount, runs_, false);
    const bool is_ours_alone =
        event.spec.kind == Kind::dummy || (!event.spec.is_cpu_wide() && is_exact(event.spec.kind));
    if (!is_ours_alone) event.count.add(kAnyAmount);
  }
}

void Model::count(int number, int task, const Activity& activity, bool is_sure) {
  Event& event = events_.at(number);
  const int64_t hits = hits_of(event, task, passing_calls(event, tasks_.at(task)), activity);
  is_sure = is_sure && is_surely_planted(event) &&
            (event.spec.kind != Kind::uprobe_pair || !uprobe_pair_awaits_exec_);
  const bool has_no_others = is_exact(event.spec.kind) || event.spec.has("exclude_kernel");
  Range counted{is_sure ? hits : 0, has_no_others ? hits : kUnbounded};
  // A new program takes page faults, but their samples are not looked at.
  if (is_sure && activity.work == Verb::exec && event.spec.kind == Kind::page_faults &&
      !event.spec.has("exclude_user"))
    counted.least = 1;
  Range samples = is_sampling(event.spec) ? samples_of(event, hits, activity) : Range{};
  if (!is_sure) {
    samples = {0, samples.most == 0 && hits == 0 ? 0 : std::max(samples.most, hits)};
    event.since_sample.reset();
  }
  const bool reaches_limit = event.overflows_left > 0 && hits >= event.overflows_left;
  if (reaches_limit) counted.least = samples.least = event.overflows_left;
  event.count.add(counted);
  if (samples.most > 0) sample(number, task, samples);
  if (event.overflows_left == 0) return;
  event.overflows_left = reaches_limit ? 0 : event.overflows_left - static_cast<int>(hits);
  if (!reaches_limit) return;
  event.instances[0].is_enabled = false;
  event.has_reached_limit = event.enabled.has_uneven_run = event.running.has_uneven_run = true;
}

}  // namespace pmucheck::scenario
