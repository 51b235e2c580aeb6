#include "core/result.h"

namespace pmucheck {
namespace {

constexpr std::string_view kStatusNames[] = {"pass", "fail", "blocked", "skip", "error"};
constexpr std::string_view kSeverityNames[] = {"error", "warning", "note"};

template <class Enum, class Names>
std::optional<Enum> named(const Names& names, std::string_view name) {
  const auto* found = std::find(std::begin(names), std::end(names), name);
  if (found == std::end(names)) return std::nullopt;
  return static_cast<Enum>(found - std::begin(names));
}

}  // namespace

std::string name_of(Status status) {
  return std::string(kStatusNames[static_cast<size_t>(status)]);
}
std::string name_of(Severity severity) {
  return std::string(kSeverityNames[static_cast<size_t>(severity)]);
}
std::optional<Status> status_named(std::string_view name) {
  return named<Status>(kStatusNames, name);
}
std::optional<Severity> severity_named(std::string_view name) {
  return named<Severity>(kSeverityNames, name);
}

bool Result::has(Severity severity) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& finding) { return finding.severity == severity; });
}

ExitCode exit_code(const Run& run) {
  if (!run.unreadable_inputs.empty()) return kExitUsage;
  bool ran = false;
  bool unproven = !run.complete || !run.asked_for_ran;
  for (const Result& result : run.results) {
    ran = ran || result.ran();
    if (!result.known_issue.empty()) continue;
    if (result.status == Status::fail) return kExitFault;
    unproven = unproven || result.status == Status::error || result.status == Status::blocked;
  }
  return ran && !unproven ? kExitProven : kExitUnproven;
}

}  // namespace pmucheck
