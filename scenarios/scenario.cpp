#include "scenarios/scenario.h"

#include <map>

#include "formats/byte_reader.h"
#include "scenarios/filters.h"
#include "scenarios/misuses.h"
#include "scenarios/traits.h"

namespace pmucheck::scenario {
namespace {

constexpr Operand kNoOperand = Operand::none, kTask = Operand::task, kEvent = Operand::event;

// clang-format off
constexpr VerbInfo kVerbs[] = {
    {Verb::fork, "fork", kTask, kTask, "{subject} forks {object}"},
    {Verb::thread, "thread", kTask, kTask, "{subject} starts the thread {object}"},
    {Verb::exec, "exec", kTask, kNoOperand, "{subject} calls exec"},
    {Verb::exit, "exit", kTask, kNoOperand, "{subject} exits"},
    {Verb::migrate, "migrate", kTask, Operand::cpu, "{subject} moves to cpu{object}"},
    {Verb::alternate, "alternate", kTask, kTask, "{subject} and {object} yield their CPU to each other"},
    {Verb::enter_cgroup, "enter-cgroup", kTask, Operand::cgroup, "move {subject} to the {object} cgroup"},
    {Verb::touch_pages, "touch-pages", kTask, kNoOperand, "{subject} takes 8 page faults"},
    {Verb::call_getpgid, "call-getpgid", kTask, kNoOperand, "{subject} calls getpgid 5 times"},
    {Verb::write_watched, "write-watched", kTask, kNoOperand, "{subject} writes the watched words"},
    {Verb::call_probed, "call-probed", kTask, kNoOperand, "{subject} calls the probed functions 3 and 2 times"},
    {Verb::spin, "spin", kTask, kNoOperand, "{subject} spins briefly"},
    {Verb::spin_long, "spin-long", kTask, kNoOperand, "{subject} spins for several ticks"},
    {Verb::spin_in_bursts, "spin-in-bursts", kTask, kNoOperand, "{subject} spins for several ticks, with many short sleeps"},
    {Verb::sleep, "sleep", kTask, kNoOperand, "{subject} sleeps for a few milliseconds"},
    {Verb::map_code, "map-code", kTask, kNoOperand, "{subject} maps an executable page"},
    {Verb::map_data, "map-data", kTask, kNoOperand, "{subject} maps a page of data"},
    {Verb::map_file, "map-file", kTask, kNoOperand, "{subject} maps the second page of its program, shared"},
    {Verb::protect_code, "protect-code", kTask, kNoOperand, "{subject} maps a page, and then makes it executable"},
    {Verb::rename, "rename", kTask, kNoOperand, "{subject} changes its name"},
    {Verb::prctl_elsewhere, "prctl-elsewhere", kTask, kNoOperand, "{subject}, which has opened no event, disables all its events with prctl"},
    {Verb::open, "open", kEvent, kNoOperand, "open {subject}"},
    {Verb::fill_counters, "fill-counters", kTask, kNoOperand, "open a group for {subject} that takes all counters"},
    {Verb::fill_cpu, "fill-cpu", kTask, kNoOperand, "open a group that takes all counters of the CPU of {subject}"},
    {Verb::close, "close", kEvent, kNoOperand, "close {subject}"},
    {Verb::enable, "enable", kEvent, kNoOperand, "enable {subject}"},
    {Verb::disable, "disable", kEvent, kNoOperand, "disable {subject}"},
    {Verb::reset, "reset", kEvent, kNoOperand, "reset {subject}"},
    {Verb::enable_group, "enable-group", kEvent, kNoOperand, "enable {subject} with PERF_IOC_FLAG_GROUP"},
    {Verb::disable_group, "disable-group", kEvent, kNoOperand, "disable {subject} with PERF_IOC_FLAG_GROUP"},
    {Verb::reset_group, "reset-group", kEvent, kNoOperand, "reset {subject} with PERF_IOC_FLAG_GROUP"},
    {Verb::prctl_enable, "prctl-enable", kNoOperand, kNoOperand, "enable all events with prctl"},
    {Verb::prctl_disable, "prctl-disable", kNoOperand, kNoOperand, "disable all events with prctl"},
    {Verb::refresh, "refresh", kEvent, Operand::number, "enable {subject} for {object} overflows"},
    {Verb::set_period, "set-period", kEvent, Operand::number, "set the period of {subject} to {object}"},
    {Verb::set_filter, "set-filter", kEvent, Operand::filter, "give {subject} the filter '{object}'"},
    {Verb::move_watchpoint, "move-watchpoint", kEvent, kNoOperand, "move {subject} to another word"},
    {Verb::map, "map", kEvent, kNoOperand, "map a ring for {subject}"},
    {Verb::map_again, "map-again", kEvent, kNoOperand, "map the ring of {subject} again, and unmap the first mapping"},
    {Verb::unmap, "unmap", kEvent, kNoOperand, "unmap the ring of {subject}"},
    {Verb::redirect, "redirect", kEvent, kEvent, "send the records of {subject} to the ring of {object}"},
    {Verb::undirect, "undirect", kEvent, kNoOperand, "send the records of {subject} nowhere"},
    {Verb::pause, "pause", kEvent, kNoOperand, "pause the ring of {subject}"},
    {Verb::resume, "resume", kEvent, kNoOperand, "resume the ring of {subject}"},
    {Verb::misuse, "misuse", kEvent, Operand::misuse, ""},
    {Verb::read, "read", kEvent, kNoOperand, "read {subject}"},
    {Verb::read_page, "read-page", kEvent, kNoOperand, "look at the mapped page of {subject}"},
    {Verb::poll, "poll", kEvent, kNoOperand, "poll {subject}"},
    {Verb::drain, "drain", kEvent, kNoOperand, "read the ring of {subject}"},
    {Verb::take_signals, "take-signals", kEvent, kNoOperand, "collect the signals of {subject}"},
    {Verb::look_at_idle, "look-at-idle", kEvent, kNoOperand, "look at the samples that {subject} has taken of the idle task"},
};
// clang-format on

constexpr std::string_view kCgroupNames[] = {"outside", "outer", "inner"};

std::string operand_text(Operand operand, int value) {
  if (operand == Operand::task) return task_name(value);
  if (operand == Operand::event) return event_name(value);
  return operand == Operand::cgroup ? name_in(kCgroupNames, value) : std::to_string(value);
}

int parse_operand(Operand operand, std::string_view word) {
  constexpr int kLargestNumber = 1023;
  const std::map<Operand, int> counts = {{kTask, TASKS},
                                         {kEvent, EVENTS},
                                         {Operand::cgroup, 3},
                                         {Operand::filter, std::size(kFilters)},
                                         {Operand::misuse, std::size(kMisuseSentences)}};
  if (!counts.contains(operand)) {
    const int64_t number = parse_integer(word).value_or(-1);
    if (number >= 0 && number <= kLargestNumber) return static_cast<int>(number);
  } else {
    for (int value = 0; value < counts.at(operand); ++value) {
      if (operand_text(operand, value) == word) return value;
    }
  }
  throw FormatError(format_text("a scenario has '{}' in the wrong place", word.substr(0, 40)));
}

std::string spec_text(const EventSpec& event) {
  std::string text = name_in(kKindNames, event.kind);
  if (event.task != ANY_TASK) text += " task=" + task_name(event.task);
  if (event.cgroup != OUTSIDE) text += " cgroup=" + name_in(kCgroupNames, event.cgroup);
  if (event.cpu != kAnyCpu) text += format_text(" cpu={}", event.cpu);
  if (event.leader != NO_EVENT) text += " leader=" + event_name(event.leader);
  for (const std::string_view trait : event.traits) text.append(" ").append(trait);
  return text;
}

EventSpec parse_spec(std::string_view text) {
  const auto kind = named_in<Kind>(kKindNames, take_word(text));
  if (!kind) throw FormatError("a scenario has an unknown kind of event");
  EventSpec event{*kind};
  for (const std::string& word : words(text)) {
    const std::string value = word.substr(word.find('=') + 1);
    if (word.starts_with("task="))
      event.task = parse_operand(kTask, value);
    else if (word.starts_with("cgroup="))
      event.cgroup = parse_operand(Operand::cgroup, value);
    else if (word.starts_with("cpu="))
      event.cpu = parse_operand(Operand::cpu, value);
    else if (word.starts_with("leader="))
      event.leader = parse_operand(kEvent, value);
    else
      event.traits.push_back(trait_named(word).name);
  }
  return event;
}

Step parse_step(std::string_view text) {
  const std::string_view name = take_word(text);
  for (const VerbInfo& info : kVerbs) {
    if (info.name != name) continue;
    Step step{info.verb};
    if (info.subject != kNoOperand) step.subject = parse_operand(info.subject, take_word(text));
    if (info.object != kNoOperand) step.object = parse_operand(info.object, take_word(text));
    if (info.verb == Verb::open) step.event = parse_spec(text);
    return step;
  }
  throw FormatError(format_text("a scenario has the unknown step '{}'", name.substr(0, 40)));
}

std::string spec_in_words(const EventSpec& event) {
  std::string text = name_in(kKindNames, event.kind) + " of ";
  if (event.cgroup != OUTSIDE)
    text += format_text("the {} cgroup", name_in(kCgroupNames, event.cgroup));
  else
    text += event.task == ANY_TASK ? "all tasks" : task_name(event.task);
  if (event.cpu != kAnyCpu) text += format_text(" on cpu{}", event.cpu);
  if (event.leader != NO_EVENT) text += ", in the group of " + event_name(event.leader);
  for (const std::string_view trait : event.traits) text.append(", ").append(trait);
  return text;
}

}  // namespace

std::span<const VerbInfo> verbs() { return kVerbs; }

std::string task_name(int task) {
  if (task == REAPED_TASK) return "a task that has been reaped (-1)";
  return task == MAIN ? "main" : "t" + std::to_string(task);
}

std::string event_name(int event) { return "e" + std::to_string(event + 1); }

std::string as_text(const Scenario& scenario) {
  Strings steps;
  for (const Step& step : scenario) {
    const VerbInfo& info = info_of(step.verb);
    std::string& text = steps.emplace_back(info.name);
    if (info.subject != kNoOperand) text += " " + operand_text(info.subject, step.subject);
    if (info.object != kNoOperand) text += " " + operand_text(info.object, step.object);
    if (step.verb == Verb::open) text += " " + spec_text(step.event);
  }
  return join(steps, "; ");
}

Scenario parse_scenario(std::string_view text) {
  Scenario scenario;
  for (const std::string& step : split(text, ';')) scenario.push_back(parse_step(step));
  return scenario;
}

std::string in_words(const Step& step) {
  const VerbInfo& info = info_of(step.verb);
  const std::string_view sentence =
      step.verb == Verb::misuse ? kMisuseSentences[step.object] : info.sentence;
  std::string text = replace_all(sentence, "{subject}", operand_text(info.subject, step.subject));
  text = replace_all(text, "{object}",
                     info.object == Operand::filter ? std::string(kFilters[step.object].text)
                                                    : operand_text(info.object, step.object));
  return step.verb == Verb::open ? format_text("{} ({})", text, spec_in_words(step.event)) : text;
}

Strings features_of(const Scenario& scenario) {
  Strings features;
  const auto note = [&](std::string_view name) { add_once(features, std::string(name)); };
  for (const Step& step : scenario) {
    note(info_of(step.verb).name);
    if (step.verb != Verb::open) continue;
    const EventSpec& event = step.event;
    note(name_in(kKindNames, event.kind));
    if (event.is_cpu_wide()) note(kCpuWide);
    if (event.cgroup != OUTSIDE) note(kOfCgroup);
    if (event.task != ANY_TASK && event.cpu != kAnyCpu) note(kOnOneCpu);
    if (event.leader != NO_EVENT) note(kMember);
    for (const std::string_view trait : event.traits) note(trait);
  }
  return features;
}

}  // namespace pmucheck::scenario
