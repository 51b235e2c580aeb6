#include "core/causes.h"

#include <unordered_map>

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
    if (!result.id.starts_with(check + ".cpu")) continue;
    const auto cpu = parse_integer(result.id.substr(check.size() + 4));
    if (!cpus.empty() && !contains(cpus, cpu)) continue;
    if (result.status != Status::pass) return false;
    ++passed;
  }
  return passed > 0 && passed >= cpus.size();
}

// The hardware outranks the tables: a board whose interrupts arrive is not blamed for them.
void withdraw_refuted(std::span<Result> results, const AdviceTable& advice) {
  for (Result& result : results) {
    if (result.status != Status::fail) continue;
    for (Finding& finding : result.findings) {
      const std::string& witness = advice_for(finding, advice).refuted_by;
      if (finding.severity != Severity::error || witness.empty() ||
          !passed_everywhere(results, witness, finding.cpus))
        continue;
      finding.severity = Severity::warning;
      finding.because = fmt::format("the measurement contradicts this: {} passed", witness);
      finding.effect.clear();
      finding.fix =
          "Nothing is needed for this kernel. If pmu-db/socs has an entry for the SoC, correct it.";
    }
    if (!result.has(Severity::error)) result.status = Status::pass;
  }
}

// Whether `cause` can account for `symptom`, by the symptom's advice and the CPUs of both.
bool explains(const Finding& cause, const Finding& symptom, const AdviceTable& advice) {
  if (cause.code == symptom.code) return false;
  const Strings& patterns = advice_for(symptom, advice).explained_by;
  if (std::none_of(patterns.begin(), patterns.end(),
                   [&](const std::string& pattern) { return glob_matches(pattern, cause.code); }))
    return false;
  return cause.cpus.empty() || symptom.cpus.empty() ||
         std::find_first_of(cause.cpus.begin(), cause.cpus.end(), symptom.cpus.begin(),
                            symptom.cpus.end()) != cause.cpus.end();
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
    if (!advice_for(*fault.finding, advice).sharpens) continue;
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

std::vector<Cause> group_causes(const Run& run, Severity severity) {
  std::vector<Cause> causes;
  std::unordered_map<std::string, std::vector<size_t>> causes_of_check;
  for (const Result& result : run.results) {
    for (const Finding& finding : result.findings) {
      if (finding.severity != severity) continue;
      const std::string& code = finding.caused_by.empty() ? finding.code : finding.caused_by;
      auto cause = std::find_if(causes.begin(), causes.end(),
                                [&](const Cause& other) { return other.code == code; });
      if (cause == causes.end())
        cause = causes.insert(cause, {code, {}, {}, {}, {}, result.known_issue});
      (finding.caused_by.empty() ? cause->findings : cause->symptoms).push_back(&finding);
      add_once(cause->checks, result.id);
      if (result.known_issue.empty()) cause->known_issue.clear();
      if (severity == Severity::error || result.status == Status::error)
        add_once(causes_of_check[result.id], static_cast<size_t>(cause - causes.begin()));
    }
  }
  for (const Result& result : run.results) {
    std::vector<size_t> blamed;
    for (const std::string& id : result.blocked_by) {
      for (const size_t index : causes_of_check[id]) add_once(blamed, index);
    }
    for (const size_t index : blamed) causes[index].blocked.push_back(result.id);
  }
  // Only a damaged result file can hold a symptom without its cause.
  for (Cause& cause : causes) {
    if (cause.findings.empty()) cause.findings.swap(cause.symptoms);
  }
  return causes;
}

}  // namespace pmucheck
