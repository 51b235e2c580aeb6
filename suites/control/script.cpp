// Plays a short script of ioctls, forks and execs on events that count page faults. script.h has
// its language.
//
// A task can cause page faults exactly, on any kernel and without a PMU. Each script says how many
// batches of them each event must have counted, by the rules in perf_event_open(2).
//
// It breaks where kernel/events/core.c enables, inherits or resets the wrong events.

#include "suites/control/script.h"

#include <sys/prctl.h>

#include "formats/perf_attr.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

struct ScriptEvent {
  std::string name;
  std::string traits;
};

std::vector<ScriptEvent> events_of(const Script::Params& params) {
  std::vector<ScriptEvent> events;
  for (const std::string& word : params.events()) {
    const Strings parts = split(word, '=');
    events.push_back({parts.size() > 1 ? parts[0] : std::to_string(events.size()), parts.back()});
  }
  return events;
}

size_t index_of(const std::string& name, const std::vector<ScriptEvent>& events) {
  for (size_t index = 0; index < events.size(); ++index) {
    if (events[index].name == name) return index;
  }
  throw std::runtime_error(format_text("the script has no event '{}'", name));
}

constexpr std::string_view kExpect = "expect:";

bool is_expectation(const std::string& step) {
  return step.starts_with(kExpect) || step.find_first_not_of("0123456789/-") == std::string::npos;
}

// By the event's index.
std::map<size_t, int64_t> expected_batches(const std::string& step,
                                           const std::vector<ScriptEvent>& events) {
  std::map<size_t, int64_t> expected;
  if (!step.starts_with(kExpect)) {
    const Strings counts = split(step, '/');
    for (size_t index = 0; index < events.size(); ++index) {
      if (const auto batches = parse_integer(counts.at(index))) expected[index] = *batches;
    }
    return expected;
  }
  for (const std::string& item : split(step.substr(kExpect.size()), ',')) {
    const Strings parts = split(item, '=');
    const auto batches = parse_integer(parts.back());
    if (parts.size() != 2 || !batches)
      throw std::runtime_error(format_text("the script has '{}' where NAME=NUMBER belongs", item));
    expected[index_of(parts[0], events)] = *batches;
  }
  return expected;
}

class ScriptPlayer {
 public:
  explicit ScriptPlayer(ProbeOf<Script>& probe) : probe_(probe) {}

  void play(const std::string& step) {
    const std::map<std::string_view, std::function<void()>> plain_steps = {
        {"open", [&] { open_events(); }},
        {"work", [] { fault_pages(); }},
        {"kernel-work", fault_pages_in_kernel},
        {"thread-work", [] { run_in_thread([] { fault_pages(); }); }},
        {"fork", [&] { child_.emplace(); }},
        {"child-work", [&] { child().act(); }},
        {"exec", [&] { child().exec(); }},
        {"exit", [&] { child().end(); }},
        {"move", [&] { pin_to(probe_.job.cpus.back()); }},
        {"prctl-enable", [] { ensure(prctl(PR_TASK_PERF_EVENTS_ENABLE) == 0, "call prctl"); }},
        {"prctl-disable", [] { ensure(prctl(PR_TASK_PERF_EVENTS_DISABLE) == 0, "call prctl"); }}};
    if (is_expectation(step))
      read_events();
    else if (plain_steps.contains(step))
      plain_steps.at(step)();
    else
      control(step);
  }

 private:
  ControlledChild& child() {
    if (!child_) throw std::runtime_error("the script has no fork before it needs the child");
    return *child_;
  }

  const PerfEvent* leader() const {
    if (events_.empty()) return nullptr;
    const std::optional<PerfEvent>& first = events_[0];
    return first ? &*first : nullptr;
  }

  void open_events() {
    for (const ScriptEvent& wanted : events_of(probe_.params)) {
      perf_event_attr attr = page_fault_attr();
      attr.disabled = 0;
      Placement where;
      for (const std::string& trait : split(wanted.traits, '+')) {
        if (trait == "member" && leader())
          where.group = leader()->fd();
        else if (trait == "of-child")
          where.pid = child().pid();
        else if (trait == "on-other-cpu")
          where.cpu = probe_.job.cpus.back();
        else if (trait == "read-as-group")
          attr.read_format |= PERF_FORMAT_GROUP;
        else if (trait == "both-modes")
          attr.exclude_kernel = 0;
        else if (trait != "plain" && !set_attr_flag(attr, trait))
          throw std::runtime_error(format_text("the script has no trait '{}'", trait));
      }
      events_.emplace_back(probe_.open(attr, where));
    }
  }

  void read_events() {
    if (leader() && mentions(probe_.params.events()[0], "read-as-group")) {
      Numbers counts = leader()->read_group().counts;
      counts.resize(events_.size());
      counts_.insert(counts_.end(), counts.begin(), counts.end());
    } else {
      for (const auto& event : events_) counts_.push_back(event ? event->read().count : 0);
    }
    probe_.seen.counts = counts_;
  }

  void control(const std::string& step) {
    static const std::map<std::string, unsigned long> kRequests = {
        {"enable", PERF_EVENT_IOC_ENABLE},
        {"disable", PERF_EVENT_IOC_DISABLE},
        {"reset", PERF_EVENT_IOC_RESET}};
    const Strings parts = split(replace_all(step, "-group", ""), ':');
    const size_t index = index_of(parts.back(), events_of(probe_.params));
    if (index >= events_.size() || (parts[0] != "close" && !kRequests.contains(parts[0])))
      throw std::runtime_error(format_text("the script has no step '{}'", step));
    std::optional<PerfEvent>& event = events_[index];
    if (parts[0] == "close")
      event.reset();
    else if (event)
      probe_.control(*event, kRequests.at(parts[0]),
                     mentions(step, "-group") ? uintptr_t{PERF_IOC_FLAG_GROUP} : 0, step.c_str());
  }

  ProbeOf<Script>& probe_;
  std::vector<std::optional<PerfEvent>> events_;
  std::optional<ControlledChild> child_;
  Numbers counts_;
};

void probe_script(ProbeOf<Script>& probe) {
  ScriptPlayer player(probe);
  for (const std::string& step : probe.params.steps()) player.play(step);
}

void judge_script(const InputOf<Script>& input, Verdict& verdict) {
  const std::vector<ScriptEvent> events = events_of(input.params);
  Strings done;
  size_t read = 0;
  // A count that has gone wrong stays wrong, so each event is reported once.
  std::vector<size_t> wrong;
  for (const std::string& step : input.params.steps()) {
    if (!is_expectation(step)) {
      done.push_back(step);
      continue;
    }
    const Numbers counts = input.seen.counts.at_least(read + events.size());
    for (const auto& [event, batches] : expected_batches(step, events)) {
      const int64_t count = counts[read + event];
      if (contains(wrong, event)) continue;
      if (!verdict.expect(
              "counts", count / kBatch == batches,
              format_text("after '{}', the event '{}' ({}) has counted {} page faults, not {}",
                          join(done, " "), events[event].name, events[event].traits, count,
                          batches * kBatch)))
        wrong.push_back(event);
    }
    read += events.size();
  }
  verdict.pass_if_clean(
      format_text("the counts are right after each of {}", plural(done.size(), "step")));
}
const Measurement kScript("script", probe_script, judge_script);

}  // namespace

SkipReason Script::Params::prepare(const Machine& /*machine*/, Job& job) const {
  return contains(steps(), "move") ? skip_lone_cpu(job) : std::nullopt;
}

}  // namespace pmucheck
