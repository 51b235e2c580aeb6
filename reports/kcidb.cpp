// A report for KernelCI's database, in version 5.3 of kcidb-io's schema.

#include <nlohmann/json.hpp>

#include "formats/gzip.h"
#include "reports/reports.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

std::string as_kcidb_path(std::string text) {
  for (char& c : text) {
    if (!std::isalnum(static_cast<unsigned char>(c)) && c != '.' && c != '-') c = '_';
  }
  return "pmucheck." + text;
}

std::string log_of(const Result& result) {
  constexpr size_t kLongestExcerpt = 16384;
  std::string text;
  for (const Finding& finding : result.findings) {
    text += format_text("{} {} on {}: {}\n", name_of(finding.severity), finding.code,
                        finding.subject(), finding.title);
    for (const Row& row : describe_finding(finding))
      text += format_text("{}: {}\n", row.label, row.text);
  }
  return printable(text).substr(0, kLongestExcerpt);
}

// Sending a result again must not make new tests, and no other result may have the same ids.
std::string identity_of(const Run& run, const std::string& build) {
  std::string checks;
  for (const Result& result : run.results)
    checks += format_text("{} {} {} {}\n", result.input, result.id, result.summary, result.seconds);
  return format_text(
      "{}-pmucheck-{:08x}{:08x}", build,
      checksum(join({run.target.board, run.target.model, run.target.kernel, run.label, run.date})),
      checksum(checks));
}

nlohmann::json test_of(const Run& run, const Result& result) {
  // In the order of Status. MISS is for a test that should have run, but could not.
  constexpr const char* kStatuses[] = {"PASS", "FAIL", "MISS", "SKIP", "ERROR"};
  nlohmann::json test = {
      {"path", as_kcidb_path(result.id)},
      {"status", result.is_excused() ? "SKIP" : kStatuses[static_cast<size_t>(result.status)]},
      {"comment",
       printable_line(result.is_excused() ? "known issue: " + result.known_issue : result.summary)},
      {"duration", result.seconds},
      {"environment",
       {{"comment", printable_line(run.target.model.empty() ? run.target.board : run.target.model)},
        {"misc", {{"platform", printable_line(run.target.board)}}}}},
      {"misc",
       {{"pmucheck", printable_line(run.version)}, {"kernel", printable_line(run.target.kernel)}}}};
  if (!run.date.empty()) test["start_time"] = printable_line(run.date);
  if (!result.input.empty()) test["misc"]["input"] = printable_line(result.input);
  if (!result.findings.empty()) test["log_excerpt"] = log_of(result);
  return test;
}

}  // namespace

std::string as_kcidb(const Run& run, const std::string& build) {
  const std::string identity = identity_of(run, build);
  nlohmann::json tests = nlohmann::json::array();
  for (const Result& result : with_end_mark(run)) {
    nlohmann::json& test = tests.emplace_back(test_of(run, result));
    test["id"] = format_text("{}-{}", identity, tests.size());
    test["origin"] = build.substr(0, build.find(':'));
    test["build_id"] = build;
  }
  return nlohmann::json{{"version", {{"major", 5}, {"minor", 3}}}, {"tests", tests}}.dump(1) + "\n";
}

}  // namespace pmucheck
