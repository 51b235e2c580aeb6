#include "core/graph.h"

#include <set>

#include "core/error.h"

namespace pmucheck {
namespace {

std::vector<Step> steps_of(const Check& check, const std::vector<Cluster>& clusters) {
  std::vector<Step> steps;
  std::vector<int> all;
  for (const Cluster& cluster : clusters) {
    all.insert(all.end(), cluster.cpus.begin(), cluster.cpus.end());
    if (check.scope == Scope::cluster)
      steps.push_back({&check, check.id + "." + cluster.core, cluster.cpus});
  }
  std::sort(all.begin(), all.end());
  if (check.scope == Scope::once) steps.push_back({&check, check.id, all});
  if (check.scope == Scope::cpu) {
    for (const int cpu : all)
      steps.push_back({&check, fmt::format("{}.cpu{}", check.id, cpu), {cpu}});
  }
  return steps;
}

class Planner {
 public:
  Planner(const std::vector<Check>& checks, const std::vector<Cluster>& clusters) {
    for (const Check& check : checks) steps_[check.id] = steps_of(check, clusters);
  }

  const std::vector<Step>& steps(const std::string& check) const { return steps_.at(check); }

  void add(const Step& step, bool with_needs = true) {
    if (planned_.contains(step.id)) return;
    if (!visiting_.insert(step.id).second)
      throw InputError(fmt::format("check '{}' needs itself", step.check->id));
    Strings needs = step.check->needs;
    if (!step.check->after_failure_of.empty()) needs.push_back(step.check->after_failure_of);
    if (!with_needs) needs.clear();
    for (const std::string& need : needs) {
      for (const Step& earlier : steps(need)) {
        if (std::find_first_of(earlier.cpus.begin(), earlier.cpus.end(), step.cpus.begin(),
                               step.cpus.end()) != earlier.cpus.end())
          add(earlier);
      }
    }
    planned_.insert(step.id);
    order_.push_back(step);
  }

  std::vector<Step> take() { return std::move(order_); }

 private:
  std::unordered_map<std::string, std::vector<Step>> steps_;
  std::set<std::string> visiting_;
  std::set<std::string> planned_;
  std::vector<Step> order_;
};

}  // namespace

bool selects(const std::string& pattern, const std::string& id) {
  return glob_matches(pattern, id) || glob_matches(pattern + ".*", id);
}

bool selects_any(const Strings& patterns, const std::string& id) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return selects(pattern, id); });
}

std::vector<Step> plan(const std::vector<Check>& checks, const std::vector<Cluster>& clusters,
                       const Selection& selection) {
  Planner planner(checks, clusters);
  for (const Check& check : checks) {
    for (const Step& step : planner.steps(check.id)) {
      const bool required = selects_any(selection.require, step.id);
      const bool will_run =
          !selects_any(selection.skip, step.id) &&
          (required || check.flag.empty() || contains(selection.flags, check.flag));
      // What only a skipped step needs must not fail a run that asked for something else.
      if (selection.only.empty() || required || selects_any(selection.only, step.id))
        planner.add(step, will_run);
    }
  }
  return planner.take();
}

const Gatekeeper::Outcome* Gatekeeper::outcome(const std::string& check, int cpu) const {
  const auto by_cpu = by_check_and_cpu_.find(check);
  if (by_cpu == by_check_and_cpu_.end()) return nullptr;
  const auto index = by_cpu->second.find(cpu);
  return index == by_cpu->second.end() ? nullptr : &outcomes_[index->second];
}

// The prerequisite that keeps `check` off `cpu`. One that does not apply outweighs one that failed:
// mending the failure would not make the check run.
const Gatekeeper::Outcome* Gatekeeper::obstacle(const Check& check, int cpu) const {
  const Outcome* worst = nullptr;
  for (const std::string& need : check.needs) {
    const Outcome* earlier = outcome(need, cpu);
    if (!earlier || earlier->status == Status::pass || earlier->waived) continue;
    if (!worst || earlier->status == Status::skip) worst = earlier;
  }
  return worst;
}

Gatekeeper::Decision Gatekeeper::decide(const Step& step) const {
  const std::string& trigger = step.check->after_failure_of;
  Decision decision;
  decision.refusal.status = Status::skip;
  for (const int cpu : step.cpus) {
    if (const Outcome* earlier = obstacle(*step.check, cpu)) {
      for (const std::string& id : earlier->blockers) add_once(decision.refusal.blocked_by, id);
      decision.refusal.summary = earlier->summary;
    } else if (const Outcome* fired = outcome(trigger, cpu);
               trigger.empty() || (fired && fired->status == Status::fail)) {
      decision.cpus.push_back(cpu);
    } else {
      decision.refusal.summary = fmt::format("not needed: {} did not fail", trigger);
    }
  }
  if (!decision.refusal.blocked_by.empty()) {
    decision.refusal.status = Status::blocked;
    decision.refusal.summary = "blocked by " + join_some(decision.refusal.blocked_by, 4);
  }
  return decision;
}

void Gatekeeper::record(const Step& step, const Result& result, bool waived) {
  const bool at_fault = result.status == Status::fail || result.status == Status::error;
  for (const int cpu : step.cpus) by_check_and_cpu_[step.check->id][cpu] = outcomes_.size();
  outcomes_.push_back(
      {result.status, waived, result.summary, at_fault ? Strings{step.id} : result.blocked_by});
}

}  // namespace pmucheck
