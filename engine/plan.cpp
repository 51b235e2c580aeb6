#include "engine/plan.h"

#include <set>
#include <unordered_map>

#include "core/error.h"

namespace pmucheck {
namespace {

std::vector<Step> steps_of(const Check& check, const Subjects& subjects) {
  std::vector<Step> steps;
  for (const Subject& subject : subjects) {
    if (subject.kind == check.scope) steps.push_back({&check, subject, id_of(check.id, subject)});
  }
  return steps;
}

class Planner {
 public:
  Planner(const std::vector<Check>& checks, const Subjects& subjects) {
    for (const Check& check : checks) steps_[check.id] = steps_of(check, subjects);
  }

  std::vector<Step>& steps(const std::string& check) { return steps_.at(check); }

  // The step will run. Marks all that it needs, through skipped steps too.
  void will_run(const Step& step) {
    if (!with_needs_.insert(step.id).second) return;
    for (Step* earlier : prerequisites_of(step)) {
      earlier->is_needed = true;
      will_run(*earlier);
    }
  }

  void add(const Step& step) {
    if (planned_.contains(step.id)) return;
    if (!visiting_.insert(step.id).second)
      throw InputError(format_text("check '{}' needs itself", step.check->id));
    // What only a skipped step needs must not fail a run that asked for something else.
    if (with_needs_.contains(step.id)) {
      for (const Step* earlier : prerequisites_of(step)) add(*earlier);
    }
    planned_.insert(step.id);
    order_.push_back(step);
  }

  std::vector<Step> take() { return std::move(order_); }

 private:
  std::vector<Step*> prerequisites_of(const Step& step) {
    Strings needs = step.check->needs;
    if (!step.check->after_failure_of.empty()) needs.push_back(step.check->after_failure_of);
    std::vector<Step*> found;
    for (const std::string& need : needs) {
      for (Step& earlier : steps(need)) {
        if (overlap(earlier.subject.cpus, step.subject.cpus)) found.push_back(&earlier);
      }
    }
    return found;
  }

  std::unordered_map<std::string, std::vector<Step>> steps_;
  std::set<std::string> with_needs_;
  std::set<std::string> visiting_;
  std::set<std::string> planned_;
  std::vector<Step> order_;
};

}  // namespace

std::vector<Step> plan(const std::vector<Check>& checks, const Subjects& subjects,
                       const Selection& selection) {
  Planner planner(checks, subjects);
  std::set<const Step*> selected;
  for (const Check& check : checks) {
    for (const Step& step : planner.steps(check.id)) {
      const bool required = selects_any(selection.require, step.id);
      if (!selection.only.empty() && !required && !selects_any(selection.only, step.id)) continue;
      selected.insert(&step);
      if (!selects_any(selection.skip, step.id) &&
          (required || check.flag.empty() || contains(selection.flags, check.flag)))
        planner.will_run(step);
    }
  }
  // What is only needed keeps its place in a full run, since a later step may change the machine.
  for (const Check& check : checks) {
    for (const Step& step : planner.steps(check.id)) {
      if (step.is_needed || selected.contains(&step)) planner.add(step);
    }
  }
  return planner.take();
}

}  // namespace pmucheck
