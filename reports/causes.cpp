#include "reports/causes.h"

#include <unordered_map>

namespace pmucheck {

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
      if (severity == Severity::error || result.status == Status::error ||
          finding.weight == Weight::known_bug)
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
