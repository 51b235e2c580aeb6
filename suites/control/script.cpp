#include "suites/control/script.h"

#include <sys/prctl.h>

#include "formats/perf_attr.h"
#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

bool is_expectation(const std::string& step) {
  return step.find_first_not_of("0123456789/-") == std::string::npos;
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
    for (const std::string& traits : probe_.params.events()) {
      perf_event_attr attr = page_fault_attr();
      attr.disabled = 0;
      Placement where;
      for (const std::string& trait : split(traits, '+')) {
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
    const auto index = static_cast<size_t>(parse_integer(parts.back()).value_or(-1));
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
  const Strings events = input.params.events();
  Clauses hold(verdict, "control.miscounted");
  Strings done;
  size_t read = 0;
  for (const std::string& step : input.params.steps()) {
    if (!is_expectation(step)) {
      done.push_back(step);
      continue;
    }
    const Strings expected = split(step, '/');
    const Numbers counts = input.seen.counts.at_least(read + events.size());
    for (size_t event = 0; event < events.size(); ++event) {
      const auto batches = parse_integer(expected.at(event));
      if (batches &&
          !hold.that(counts[read + event] / kBatch == *batches,
                     format_text("after '{}', event {} ({}) has counted {} page faults, not {}",
                                 join(done, " "), event, events[event], counts[read + event],
                                 *batches * kBatch)))
        return;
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
