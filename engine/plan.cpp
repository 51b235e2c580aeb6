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

  const std::vector<Step>& steps(const std::string& check) const { return steps_.at(check); }

  void add(const Step& step, bool with_needs = true) {
    if (planned_.contains(step.id)) return;
    if (!visiting_.insert(step.id).second)
      throw InputError(format_text("check '{}' needs itself", step.check->id));
    Strings needs = step.check->needs;
    if (!step.check->after_failure_of.empty()) needs.push_back(step.check->after_failure_of);
    if (!with_needs) needs.clear();
    for (const std::string& need : needs) {
      for (const Step& earlier : steps(need)) {
        if (overlap(earlier.subject.cpus, step.subject.cpus)) add(earlier);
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

std::vector<Step> plan(const std::vector<Check>& checks, const Subjects& subjects,
                       const Selection& selection) {
  Planner planner(checks, subjects);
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

}  // namespace pmucheck
