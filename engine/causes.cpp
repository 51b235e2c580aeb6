#include "engine/causes.h"

#include <unordered_map>

#include "core/weigh.h"

namespace pmucheck {
namespace {

const Advice& advice_for(const Finding& finding, const AdviceTable& advice) {
  static const Advice kNone;
  const auto found = advice.find(finding.code);
  return found == advice.end() ? kNone : found->second;
}

bool passed_everywhere(std::span<const Result> results, const std::string& check,
                       const std::vector<int>& cpus) {
  size_t passed = 0;
  for (const Result& result : results) {
    if (result.check != check || !result.subject.is_cpu()) continue;
    if (!cpus.empty() && !overlap(cpus, result.subject.cpus)) continue;
    if (result.status != Status::pass) return false;
    ++passed;
  }
  return passed > 0 && passed >= cpus.size();
}

// The hardware outranks the tables: a board whose interrupts arrive is not blamed for them.
void withdraw_refuted(std::span<Result> results, const AdviceTable& advice) {
  Strings withdrawn;
  for (Result& result : results) {
    if (result.status != Status::fail) continue;
    for (Finding& finding : result.findings) {
      const std::string& witness = advice_for(finding, advice).refuted_by;
      if (finding.severity == Severity::error && !witness.empty() && !finding.aside &&
          passed_everywhere(results, witness, finding.cpus))
        finding.grounds.refuted_by = witness;
    }
    const auto is_refuted = [](const Finding& finding) {
      return !finding.grounds.refuted_by.empty();
    };
    if (std::none_of(result.findings.begin(), result.findings.end(), is_refuted)) continue;
    weigh(result);
    if (result.status == Status::fail) continue;
    withdrawn.push_back(result.id);
  }
  for (Result& result : results) {
    const auto is_withdrawn = [&](const std::string& id) { return contains(withdrawn, id); };
    if (std::erase_if(result.blocked_by, is_withdrawn) > 0 && result.blocked_by.empty())
      result.skip({SkipKind::not_judged, "the measurement contradicts what it rests on"});
  }
}

// Whether `cause` can account for `symptom`, by the symptom's advice and the CPUs of both.
bool explains(const Finding& cause, const Finding& symptom, const AdviceTable& advice) {
  if (cause.code == symptom.code || cause.aside) return false;
  if (any_glob_matches(advice_for(symptom, advice).follows, cause.code)) return true;
  return any_glob_matches(advice_for(symptom, advice).explained_by, cause.code) &&
         (cause.cpus.empty() || symptom.cpus.empty() || overlap(cause.cpus, symptom.cpus));
}

struct Fault {
  Finding* finding;
  const Result* result;
};

Fault root_of(const Fault& fault, const std::vector<Fault>& faults, const AdviceTable& advice) {
  const Fault* root = &fault;
  // Bounded by the number of codes, in case advice from --data-dir explains in a circle.
  for (size_t depth = 0; depth <= advice.size(); ++depth) {
    const auto deeper = std::find_if(faults.begin(), faults.end(), [&](const Fault& other) {
      return explains(*other.finding, *root->finding, advice);
    });
    if (deeper == faults.end()) return *root;
    root = &*deeper;
  }
  return fault;
}

}  // namespace

void link_causes(std::span<Result> results, const AdviceTable& advice) {
  withdraw_refuted(results, advice);
  std::vector<Fault> faults;
  for (Result& result : results) {
    for (Finding& finding : result.findings) {
      if (finding.severity == Severity::error) faults.push_back({&finding, &result});
    }
  }
  std::unordered_map<std::string, Strings> ultimate;
  for (const Fault& fault : faults) {
    const Fault root = root_of(fault, faults, advice);
    add_once(ultimate[fault.result->id], root.result->id);
    if (root.finding->code == fault.finding->code) continue;
    fault.finding->caused_by = root.finding->code;
    // Half an answer must not replace the root cause's whole one.
    if (!advice_for(*fault.finding, advice).sharpens || fault.result->has(Weight::undecided))
      continue;
    for (const Fault& other : faults) {
      if (other.finding->code != root.finding->code) continue;
      other.finding->because = fault.finding->message;
      other.finding->fix = fault.finding->fix;
    }
  }
  for (Result& result : results) {
    if (result.status != Status::blocked) continue;
    Strings blockers;
    for (const std::string& id : result.blocked_by) {
      for (const std::string& root : ultimate.contains(id) ? ultimate[id] : Strings{id})
        add_once(blockers, root);
    }
    result.blocked_by = blockers;
    result.summary = "blocked by " + join_some(blockers, 4);
  }
}

}  // namespace pmucheck
