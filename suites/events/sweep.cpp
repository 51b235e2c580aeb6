// Counts every event of a core over a battery of workloads (kernels/battery.cpp). sweep_judge.cpp
// judges the counts.
//
// pmu-db/sweep.yaml says which workload must provoke which event, and for some the exact count,
// from the workload's assembly.
//
// It breaks where an event has the wrong code, the core was built without it, or a hypervisor
// filters it.

#include "suites/events/sweep.h"

#include <cerrno>
#include <deque>

#include "formats/perf_attr.h"
#include "kernels/battery.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

class Sweeper {
 public:
  explicit Sweeper(ProbeOf<Sweep>& probe) : probe_(probe) {
    for (const std::string& name : probe.params.code.names()) waiting_.push_back(name);
  }

  void run() {
    Strings workloads;
    Numbers rounds;
    for (const Battery::Load& load : battery_.loads()) {
      workloads.push_back(load.name);
      rounds.push_back(static_cast<int64_t>(load.rounds));
      // So that no group pays for the first page faults.
      load.run(2 * load.rounds);
    }
    probe_.seen.workloads = workloads;
    probe_.seen.rounds = rounds;
    measure_waiting(kLargestGroup);
    // In a guest's full group, one member may have had the counter that the host holds.
    if (!probe_.params.recounts_zeros.value_or(false)) return;
    waiting_ = std::exchange(zeros_, {});
    measure_waiting(1);
  }

 private:
  static constexpr size_t kLargestGroup = 32;

  // A watchdog may hold a counter, so that a full group opens and never runs.
  void measure_waiting(size_t most) {
    while (!waiting_.empty()) {
      const Strings names = open_next_group(most);
      if (names.empty() || measure(names)) continue;
      if (names.size() == 1) {
        probe_.seen.open_error[names[0]] = EBUSY;
        continue;
      }
      most = names.size() - 1;
      waiting_.insert(waiting_.begin(), names.begin(), names.end());
    }
  }

  // An event that does not fit leads the next group. Only a leader's refusal is the event's own.
  Strings open_next_group(size_t most) {
    group_.clear();
    Strings names;
    while (!waiting_.empty() && names.size() < most) {
      perf_event_attr attr = probe_.params.code[waiting_.front()]().attr();
      attr.read_format |= PERF_FORMAT_GROUP;
      attr.disabled = attr.enable_on_exec = group_.empty();
      auto event = PerfEvent::open(
          attr, {.cpu = probe_.job.cpu(), .group = group_.empty() ? -1 : group_[0].fd()});
      if (event) {
        group_.push_back(std::move(*event));
        names.push_back(waiting_.front());
      } else if (group_.empty() || event.error() == ENOENT) {
        probe_.seen.open_error[waiting_.front()] = event.error();
      } else {
        break;
      }
      waiting_.pop_front();
    }
    return names;
  }

  // For each member. Empty if the group never had its counters throughout.
  Numbers smallest_counts(const Battery::Load& load, size_t rounds) const {
    constexpr int kMostAttempts = 20;
    Numbers least;
    for (int attempt = 0, good = 0; good < probe_.params.repeats() && attempt < kMostAttempts;
         ++attempt) {
      const GroupReading before = group_[0].read_group();
      load.run(rounds);
      const GroupReading after = group_[0].read_group();
      if (after.running - before.running < after.enabled - before.enabled) continue;
      ++good;
      least.resize(group_.size(), INT64_MAX);
      for (size_t member = 0; member < least.size(); ++member)
        least[member] = std::min(least[member], after.counts.at(member) - before.counts.at(member));
    }
    return least;
  }

  bool measure(const Strings& names) {
    std::vector<std::vector<SweptCounts>> counts(names.size());
    group_[0].enable();
    for (const Battery::Load& load : battery_.loads()) {
      const Numbers once = smallest_counts(load, load.rounds);
      const Numbers twice = smallest_counts(load, 2 * load.rounds);
      if (once.empty() || twice.empty()) return false;
      for (size_t member = 0; member < names.size(); ++member)
        counts[member].push_back({once[member], twice[member]});
    }
    group_[0].disable();
    for (size_t member = 0; member < names.size(); ++member) {
      probe_.seen.counts[names[member]] = counts[member];
      const auto is_zero = [](const SweptCounts& one) { return one.twice == 0; };
      if (std::all_of(counts[member].begin(), counts[member].end(), is_zero))
        zeros_.push_back(names[member]);
    }
    return true;
  }

  ProbeOf<Sweep>& probe_;
  const Battery battery_;
  std::deque<std::string> waiting_;
  std::deque<std::string> zeros_;
  std::vector<PerfEvent> group_;
};

void probe_sweep(ProbeOf<Sweep>& probe) { Sweeper(probe).run(); }
const Measurement kSweep("sweep", probe_sweep, judge_sweep);

}  // namespace

// Under one name, what perf would open comes last, and wins.
SkipReason Sweep::Params::prepare(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  const int cpu = job.cpu();
  recounts_zeros = machine.may_be_guest();
  std::map<std::string, std::string> events;
  if (const EventTable* table = machine.table(cpu)) {
    for (const Event& event : table->events) {
      if (event.code <= 0xff || !machine.has_stand_in_driver(cpu))
        events[event.name] = std::to_string(event.code);
    }
  }
  for (const ListedEvent& event : machine.listed_events(cpu)) {
    if (!event.terms.empty()) events[event.name] = event.terms;
  }
  for (const auto& [name, terms] : machine.pmu_folder(machine.survey.pmu_event, cpu))
    events[name] = terms;
  for (const GenericEvent& event : generic_events()) events[event.name] = event.name;
  for (const auto& [name, event] : events) {
    try {
      code[name] = choose_event(machine, cpu, event);
    } catch (const MissingEvidence& error) {
      unencodable[name] = error.what();
    }
  }
  return {};
}

}  // namespace pmucheck
