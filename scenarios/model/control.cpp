// Opening, closing and the ioctls.

#include <sys/prctl.h>

#include <cerrno>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

std::string_view aiming_function(Kind kind) {
  if (kind == Kind::tracepoint) return "aim_at_tracepoint";
  if (kind == Kind::kprobe || kind == Kind::kretprobe) return "aim_at_kprobe";
  if (kind == Kind::uprobe || kind == Kind::uretprobe) return "aim_at_uprobe";
  return kind == Kind::uprobe_pair ? "aim_at_uprobe_pair" : "";
}

bool fits_leader(const EventSpec& member, const EventSpec& leader) {
  return member.has_target_of(leader) && member.has("use_clockid") == leader.has("use_clockid");
}

void set_enabled(Event& event, bool is_enabled) {
  for (Instance& instance : event.instances) instance.is_enabled = is_enabled;
}

// A reset leaves what children have handed back at their exit. The manual does not say so.
void reset(Event& event) {
  const Range left = event.has_ended_child ? Range{0, event.count.total.most} : Range{};
  event.count = {left, left, kNoCall, {}, true};
  event.in_page.count = 0;
  event.was_reset = true;
}

}  // namespace

bool Model::may_join(const EventSpec& spec) const {
  if (!events_.contains(spec.leader)) return false;
  const Event& leader = events_.at(spec.leader);
  // Children keep the group as they inherited it, and the kernel refuses to add up unequal groups.
  if (leader.leader != spec.leader || leader.was_inherited || leader.instances.empty())
    return false;
  for (const std::string_view shared : {"inherit", "inherit_thread"}) {
    if (spec.has(shared) != leader.spec.has(shared)) return false;
  }
  const bool is_other_task = spec.task != ANY_TASK && leader.spec.task != ANY_TASK;
  return (spec.has_target_of(leader.spec) || is_other_task) && leader.overflows_left == 0 &&
         !leader.spec.has("remove_on_exec") &&
         (!spec.is_hardware() || counters_of(spec.leader) < kSureCounters);
}

bool Model::has_room_for(const EventSpec& spec) const {
  if (spec.kind == Kind::watchpoint) return watchpoints_ < kWatchedWords / 2;
  for (const auto& [number, event] : events_) {
    // ARMv7 counts cycles on one counter only.
    if (spec.kind == Kind::cycles && event.spec.kind == Kind::cycles) return false;
  }
  // A pinned event that finds no counter is put into an error state.
  const bool is_pinned =
      (spec.leader == NO_EVENT ? spec : events_.at(spec.leader).spec).has("pinned");
  int pinned = 0;
  for (const auto& [number, event] : events_)
    pinned += event.spec.has("pinned") ? counters_of(number) : 0;
  return !spec.is_hardware() || !is_pinned || pinned < kSureCounters;
}

bool Model::open(int number, const EventSpec& spec) {
  const bool is_member = spec.leader != NO_EVENT;
  if (number < next_event_ || (spec.task != ANY_TASK && !is_alive(spec.task))) return false;
  if ((is_member && !may_join(spec)) || !has_room_for(spec) || !is_coherent(spec)) return false;

  if (spec.has("O_ASYNC")) call_once("block_signals");
  next_attr_ = settings_for(spec, platform_, watched_address(watchpoints_));
  if (const std::string_view aim = aiming_function(spec.kind); !aim.empty()) call(aim);
  const int error = is_member && !fits_leader(spec, events_.at(spec.leader).spec) ? EINVAL : 0;
  const bool of_cgroup = spec.cgroup != OUTSIDE;
  call_expecting(
      error, of_cgroup ? "open_cgroup_event" : "open_event",
      {event_argument(number), of_cgroup ? cgroup_argument(spec.cgroup) : task_argument(spec.task),
       spec.cpu, event_argument(spec.leader)});
  next_event_ = number + 1;
  if (error != 0) return true;
  if (spec.has("O_ASYNC")) call("ask_for_signals", {event_argument(number)});

  if (is_member && spec.is_hardware()) note_joined(spec.leader);
  Event& event = events_[number];
  event.spec = spec;
  event.leader = is_member ? spec.leader : number;
  event.instances = {{spec.task, !spec.has("disabled"), spec.has("enable_on_exec")}};
  event.period = period_of(spec);
  if (spec.is_cpu_wide()) event.since_sample.reset();
  if (spec.kind == Kind::uprobe_pair && spec.has("enable_on_exec")) uprobe_pair_awaits_exec_ = true;
  if (spec.kind == Kind::watchpoint) event.watched_word = watchpoints_++;
  for (const int member : group_of(event.leader))
    events_.at(member).takes_turns = spec.is_hardware() || events_.at(event.leader).takes_turns;
  note_opened(event);
  return true;
}

bool Model::fill_counters(int task, int cpu) {
  if (filler_ || platform_.counters == 0) return false;
  filler_ = {.kind = Kind::instructions, .task = task, .cpu = cpu};
  next_attr_ = settings_for(*filler_, platform_, 0);
  call_expecting(0, "fill_counters", {task_argument(task), cpu, platform_.counters});
  return true;
}

bool Model::close(int number) {
  Event& event = events_.at(number);
  const std::vector<int> group = group_of(number);
  // Members that were waiting for their leader start only at the next switch.
  if (group.size() > 1 && event.is_live() && (event.takes_turns || !event.instances[0].is_enabled))
    return false;
  if (event.is_mapped) unmap(number);
  call("close_event", {event_argument(number)});
  note_closed(number);
  const bool is_enabled = std::all_of(event.instances.begin(), event.instances.end(),
                                      [](const Instance& one) { return one.is_enabled; });
  for (const int member : group) {
    Event& orphan = events_.at(member);
    orphan.leader = member;
    if (is_enabled) continue;
    // The kernel now gives it the time for which it has waited for its leader.
    orphan.enabled.add(kAnyAmount);
    orphan.enabled.has_uneven_run = orphan.may_have_waited = true;
  }
  events_.erase(number);
  return true;
}

bool Model::switch_events(const Step& step) {
  const Verb verb = step.verb;
  const bool enables =
      verb == Verb::enable || verb == Verb::enable_group || verb == Verb::prctl_enable;
  const bool resets = verb == Verb::reset || verb == Verb::reset_group;
  std::vector<int> reached;
  if (verb == Verb::prctl_enable || verb == Verb::prctl_disable) {
    if (filler_) return false;
    for (const auto& [number, event] : events_) {
      // An exec that removes an event also takes it from its owner, though children have copies.
      if (event.spec.has("remove_on_exec") && event.has_seen_exec && !event.instances.empty())
        return false;
      reached.push_back(number);
    }
    call_expecting(
        0, "control_all",
        {enables ? Argument(PR_TASK_PERF_EVENTS_ENABLE, "PR_TASK_PERF_EVENTS_ENABLE")
                 : Argument(PR_TASK_PERF_EVENTS_DISABLE, "PR_TASK_PERF_EVENTS_DISABLE")});
  } else {
    const bool whole_group = verb >= Verb::enable_group;
    reached = whole_group ? group_of(events_.at(step.subject).leader) : std::vector{step.subject};
    Argument request(PERF_EVENT_IOC_DISABLE, "PERF_EVENT_IOC_DISABLE");
    if (enables) request = {PERF_EVENT_IOC_ENABLE, "PERF_EVENT_IOC_ENABLE"};
    if (resets) request = {PERF_EVENT_IOC_RESET, "PERF_EVENT_IOC_RESET"};
    call_expecting(
        0, "control",
        {event_argument(step.subject), request,
         whole_group ? Argument(PERF_IOC_FLAG_GROUP, "PERF_IOC_FLAG_GROUP") : Argument(0)});
  }
  for (const int number : reached) {
    Event& event = events_.at(number);
    if (enables && !event.instances.empty() && !event.instances[0].is_enabled) note_enabled(event);
    if (resets)
      reset(event);
    else
      set_enabled(event, enables);
  }
  return true;
}

bool Model::refresh(int number, int overflows) {
  Event& event = events_.at(number);
  const bool is_refused = event.spec.has("inherit") || !is_sampling(event.spec);
  // The kernel disables the event a little later, but surely by the time that its task sleeps.
  // A uprobe may miss its hits, and so its limit.
  const bool ends_surely = event.spec.kind >= Kind::tracepoint && event.spec.kind < Kind::uprobe &&
                           event.period == 1 && !event.has_new_period && !event.is_live() &&
                           !event.takes_turns && !event.spec.has("enable_on_exec") &&
                           !event.instances.empty() && group_of(number).size() <= 1;
  if (overflows == 0 || (!is_refused && !ends_surely)) return false;
  call_expecting(
      is_refused ? EINVAL : 0, "control",
      {event_argument(number), {PERF_EVENT_IOC_REFRESH, "PERF_EVENT_IOC_REFRESH"}, overflows});
  if (is_refused) return true;
  event.overflows_left += overflows;
  note_enabled(event);
  set_enabled(event, true);
  return true;
}

// For an event with a frequency, 1 stands for one above any limit. For a clock or cycles with a
// period, 1 stands for an endless one, and any more for the first one.
bool Model::set_period(int number, int period) {
  Event& event = events_.at(number);
  if (event.spec.has("frequency") && period > 0) {
    // A clock has turned its frequency into a period.
    if (event.spec.is_clock()) return false;
    call_expecting(period == 1 ? EINVAL : 0, "set_period",
                   {event_argument(number), period == 1 ? INT32_MAX : 100 * period});
    return true;
  }
  const bool is_refused = !is_sampling(event.spec) || period == 0;
  if (!is_refused && (event.spec.is_clock() || event.spec.is_hardware()))
    period = period == 1 ? kEndlessPeriod : period_of(event.spec);
  // Children keep the period that they have inherited.
  const bool is_settled =
      !event.spec.has("inherit") && !event.spec.has("SAMPLE_PERIOD") && event.overflows_left == 0;
  if (!is_refused && !is_settled) return false;
  call_expecting(is_refused ? EINVAL : 0, "set_period", {event_argument(number), period});
  if (is_refused) return true;
  event.period = period;
  event.has_new_period = true;
  event.since_sample.reset();
  return true;
}

bool Model::set_filter(int number, const Filter& filter) {
  Event& event = events_.at(number);
  const Kind kind = event.spec.kind;
  const bool is_refused = kind < Kind::cycles;
  const bool has_its_fields =
      kind == Kind::tracepoint || (kind >= Kind::kprobe && !filter.needs_argument());
  if (!is_refused && (!has_its_fields || event.filter)) return false;
  call_expecting(is_refused ? EINVAL : 0, "set_filter", {event_argument(number)});
  plan_.calls.back().filter = filter.text;
  if (!is_refused) event.filter = &filter;
  return true;
}

// The ioctl also enables or disables the event, as the attr that it is given says.
bool Model::move_watchpoint(int number) {
  Event& event = events_.at(number);
  if (event.spec.kind != Kind::watchpoint || !event.has_own_task()) return false;
  // The kernel compares the rest of the attr with its own, which an exec or an ioctl may have
  // changed.
  if ((event.spec.has("enable_on_exec") && event.has_seen_exec) ||
      event.period != period_of(event.spec) || event.spec.has("frequency"))
    return false;
  event.watched_word = (event.watched_word + kWatchedWords / 2) % kWatchedWords;
  call_expecting(0, "move_watchpoint",
                 {event_argument(number), watched_address(event.watched_word)});
  set_enabled(event, !event.spec.has("disabled"));
  if (!event.spec.has("disabled")) note_enabled(event);
  return true;
}

}  // namespace pmucheck::scenario
