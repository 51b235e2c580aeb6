#include "scenarios/model/model.h"

#include <array>
#include <utility>

namespace pmucheck::scenario {

const Instance* Event::instance_of(int task) const {
  for (const Instance& instance : instances) {
    if (instance.task == task) return &instance;
  }
  return nullptr;
}

Model::Model(const Platform& platform) : platform_(platform) {
  tasks_[MAIN] = {};
  call("begin");
}

Model model_of(const Scenario& scenario, const Platform& platform) {
  Model model(platform);
  for (const Step& step : scenario) model.take(step);
  return model;
}

bool Model::take(const Step& step) {
  // The first step says where the main task runs.
  const bool places_main = step.verb == Verb::migrate && step.subject == MAIN;
  if ((steps_.empty() && !places_main) || !dispatch(step)) return false;
  // The kernel forgets to stop the clock of a running cgroup when its last event stops.
  const bool stops = contains(
      std::array{Verb::disable, Verb::disable_group, Verb::prctl_disable, Verb::close}, step.verb);
  if (stops && tasks_.at(MAIN).cgroup != OUTSIDE) cgroup_times_are_open_ = true;
  run(MAIN, {.is_whole = false});
  run_others();
  start_stopwatches(step.verb);
  steps_.push_back(step);
  return true;
}

bool Model::dispatch(const Step& step) {
  if (step.verb == Verb::open) return open(step.subject, step.event);
  if (info_of(step.verb).subject == Operand::none) return switch_events(step);
  if (info_of(step.verb).subject == Operand::task)
    return is_alive(step.subject) && dispatch_on_task(step);
  return events_.contains(step.subject) && dispatch_on_event(step, events_.at(step.subject));
}

bool Model::dispatch_on_task(const Step& step) {
  switch (step.verb) {
    case Verb::fork:
    case Verb::thread:
      return start_task(step.subject, step.object, step.verb == Verb::thread);
    case Verb::exec:
      return exec(step.subject);
    case Verb::exit:
      return end_task(step.subject);
    case Verb::migrate:
      return migrate(step.subject, step.object);
    case Verb::alternate:
      return alternate(step.subject, step.object);
    case Verb::enter_cgroup:
      return enter_cgroup(step.subject, step.object);
    case Verb::fill_counters:
      return fill_counters(step.subject, kAnyCpu);
    case Verb::fill_cpu:
      return fill_counters(ANY_TASK, tasks_.at(step.subject).cpu);
    default:
      return work(step.subject, step.verb);
  }
}

bool Model::dispatch_on_event(const Step& step, Event& event) {
  const int number = step.subject;
  switch (step.verb) {
    case Verb::close:
      return close(number);
    case Verb::refresh:
      return refresh(number, step.object);
    case Verb::set_period:
      return set_period(number, step.object);
    case Verb::set_filter:
      return set_filter(number, kFilters[step.object]);
    case Verb::move_watchpoint:
      return move_watchpoint(number);
    case Verb::map:
      return map(number);
    case Verb::map_again:
      if (event.is_mapped) call_expecting(0, "map_ring_again", {event_argument(number)});
      return event.is_mapped;
    case Verb::unmap:
      return unmap(number);
    case Verb::redirect:
      return redirect(number, step.object);
    case Verb::undirect:
      return redirect(number, NO_EVENT);
    case Verb::pause:
    case Verb::resume:
      return pause(number, step.verb == Verb::pause);
    case Verb::misuse:
      return misuse(number, static_cast<Misuse>(step.object));
    case Verb::read:
      return read(number);
    case Verb::read_page:
      return read_page(number);
    case Verb::poll:
      return poll(number);
    case Verb::drain:
      return drain(number);
    case Verb::take_signals:
      return take_signals(number);
    case Verb::look_at_idle:
      return look_at_idle(number);
    default:
      return switch_events(step);
  }
}

int Model::call(std::string_view function, std::vector<Argument> arguments, int task) {
  plan_.calls.push_back(
      {steps_.size(), function, std::move(arguments), task, std::exchange(next_attr_, {})});
  return static_cast<int>(plan_.calls.size()) - 1;
}

void Model::call_once(std::string_view function) {
  if (std::none_of(plan_.calls.begin(), plan_.calls.end(),
                   [&](const Call& earlier) { return earlier.function == function; }))
    call(function);
}

void Model::call_expecting(int error, std::string_view function, std::vector<Argument> arguments,
                           int task) {
  const int made = call(function, std::move(arguments), task);
  plan_.calls.back().outcome = error;
  claim(error == 0 ? "accepted" : "refused", "the errno of the last step", {made}, exactly(error));
}

Claim& Model::claim(std::string_view expectation, std::string what, Quantity quantity,
                    Range range) {
  plan_.claims.push_back({expectation, std::move(what), {quantity}, range});
  return plan_.claims.back();
}

// The leader, and then its members in the order in which they were opened.
std::vector<int> Model::group_of(int leader) const {
  std::vector<int> group;
  for (const auto& [number, event] : events_) {
    if (event.leader == leader) group.push_back(number);
  }
  return group;
}

bool Model::is_alive(int task) const { return tasks_.contains(task) && tasks_.at(task).is_alive; }

}  // namespace pmucheck::scenario
