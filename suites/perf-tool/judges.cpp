#include "suites/judges.h"

#include <cmath>

namespace pmucheck {
namespace {

std::string all_output(const Case& given) {
  return given.seen.text("out") + "\n" + given.seen.text("err");
}

std::string first_lines(const std::string& text) {
  Strings kept;
  for (const std::string& line : lines(text)) {
    if (!trim(line).empty() && kept.size() < 3) kept.emplace_back(trim(line).substr(0, 160));
  }
  return kept.empty() ? "nothing" : join(kept, " / ");
}

void report_missing_feature(Verdict& verdict, const std::string& feature,
                            const std::string& dependency) {
  const std::string message = "perf lacks " + feature;
  Finding& finding = verdict.warn("perf-tool.feature-missing", message);
  finding.subject = feature;
  finding.fix = fmt::format("Rebuild perf with {}.", dependency);
  verdict.skip(message);
}

// False when the verdict already says why the command did not succeed.
bool succeeded(const Case& given, Verdict& verdict) {
  if (given.seen.text("perf").empty()) {
    verdict.skip("there is no perf in PATH; name one with --perf");
    return false;
  }
  const int64_t code = given.seen.number("code");
  const std::string output = all_output(given);
  const auto says = [&](const Strings& signs) {
    return std::any_of(signs.begin(), signs.end(),
                       [&](const std::string& sign) { return mentions(output, sign); });
  };
  if (given.job.params.has("optional") &&
      says({"not a perf-command", "No conversion support", "command not available",
            "unknown option", "not compiled", "not supported by perf"})) {
    report_missing_feature(verdict, given.job.text("optional"), given.job.text("dependency"));
  } else if (code == 0) {
    return true;
  } else if (given.machine.facts.number_or("uid", 0) != 0 &&
             says({"perf_event_paranoid", "ermission", "perf_event_mlock_kb"})) {
    report_denial(given.machine, verdict, EACCES);
  } else if (says({"No space left"})) {
    verdict.undecided("env.probe-failed", "perf found no room for its data (set TMPDIR)");
  } else {
    verdict.fail("perf-tool.broken",
                 fmt::format("'{}' ended with code {}, and said: {}", given.seen.text("command"),
                             code, first_lines(given.seen.text("err") + given.seen.text("out"))));
  }
  return false;
}

void judge_perf_present(const Case& given, Verdict& verdict) {
  if (succeeded(given, verdict))
    verdict.pass(
        fmt::format("{} is {}", given.seen.text("perf"), first_lines(given.seen.text("out"))));
}

void judge_perf_features(const Case& given, Verdict& verdict) {
  if (!mentions(given.seen.fact("out").bytes, ": ["))
    return verdict.skip("this perf cannot list its build options; that came with 4.17");
  for (const std::string& line : lines(given.seen.text("out"))) {
    for (const std::string& feature : words(given.job.text("features"))) {
      const size_t equals = feature.find('=');
      if (trim(line).starts_with(feature.substr(0, equals) + ":") && mentions(line, "OFF"))
        report_missing_feature(verdict, feature.substr(0, equals), feature.substr(equals + 1));
    }
  }
  verdict.pass("none of the libraries that profiling needs is off");
}

void judge_perf_paths(const Case& given, Verdict& verdict) {
  for (const std::string& path : given.seen.names_under("exists/")) {
    // A path of the target's own kind is only something that is not installed.
    const bool targets_own = path.starts_with("/bin/") || path.starts_with("/usr/bin/") ||
                             path.starts_with("/usr/lib") || path.starts_with("/usr/local/") ||
                             path.starts_with("/usr/share/") || path.starts_with("/lib");
    if (!targets_own && given.seen.number("exists/" + path) == 0)
      verdict.warn("perf-tool.host-path", path + " is in the binary, but not on this machine");
  }
  verdict.pass("no path to a build host's interpreter or helpers");
}

void judge_perf_output(const Case& given, Verdict& verdict) {
  if (!succeeded(given, verdict)) return;
  const std::string output = all_output(given);
  for (const std::string& word : words(given.job.text("expect"))) {
    if (mentions(output, word)) continue;
    verdict.fail("perf-tool.wrong-result",
                 fmt::format("'{}' does not show '{}', but: {}", given.seen.text("command"), word,
                             first_lines(output)));
    return;
  }
  verdict.pass(fmt::format("'{}' works", given.seen.text("command")));
}

void judge_perf_stat(const Case& given, Verdict& verdict) {
  if (!succeeded(given, verdict)) return;
  const std::string& event = given.job.text("event");
  // A line for each kind of core, of which only one ran the workload.
  double count = 0;
  for (const std::string& line : lines(given.seen.text("err"))) {
    if (mentions(line, event))
      count = std::max(count, parse_real(line.substr(0, line.find(','))).value_or(0));
  }
  verdict.measure(event, count);
  const bool bounded = given.check.limits.contains("least");
  if (count <= 0 || (bounded && (count < given.limit("least") || count > given.limit("most"))))
    verdict.fail("perf-tool.wrong-result", fmt::format("'{}' gave: {}", given.seen.text("command"),
                                                       first_lines(given.seen.text("err"))));
  verdict.pass(fmt::format("{} counted {:.0f}", event, count));
}

// From lines such as "59.80%  612  [.] pmucheck_hot_60".
void judge_perf_report(const Case& given, Verdict& verdict) {
  if (!succeeded(given, verdict)) return;
  const std::string& report = given.seen.text("out");
  if (given.job.flag("hardware") &&
      (mentions(report, "'cpu-clock") || mentions(report, "'task-clock"))) {
    verdict.fail("perf-tool.fallback", "the report of a plain perf record is for a software clock");
    return;
  }
  std::map<int, double> percents = {{60, 0}, {30, 0}, {10, 0}};
  double samples = 0;
  for (const std::string& line : lines(report)) {
    const Strings fields = words(replace_all(line, "%", " "));
    for (auto& [share, percent] : percents) {
      if (fields.size() < 3 || !contains(fields, fmt::format("pmucheck_hot_{}", share))) continue;
      percent += parse_real(fields[0]).value_or(0);
      samples += parse_real(fields[1]).value_or(0);
    }
  }
  const double total = percents[60] + percents[30] + percents[10];
  bool fits = total > 50 && samples > 0;
  for (const auto& [share, percent] : percents)
    fits =
        fits && verdict.expect(fmt::format("hot-{}-percent", share), 100 * percent / total, share,
                               given.limit("sigmas") * std::sqrt(share * (100 - share) / samples));
  const std::string message =
      fmt::format("perf report gives {:.2f}%, {:.2f}% and {:.2f}% for 60, 30 and 10", percents[60],
                  percents[30], percents[10]);
  if (!fits)
    verdict.fail("perf-tool.wrong-result", message).because =
        samples > 0
            ? "the kernel's own samples of that workload were right"
            : "perf names none of the functions, which takes libelf and an unstripped pmucheck";
  verdict.pass(message);
}

std::string prepare_hardware(const Machine& machine, Job& job) {
  return job.flag("hardware") && machine.pmus.size() > 1
             ? "with several kinds of core, which PMU perf picks depends on its version"
             : "";
}

constexpr Judge kPerfToolJudges[] = {
    {"perf-present", judge_perf_present},
    {"perf-features", judge_perf_features},
    {"perf-paths", judge_perf_paths},
    {"perf-output", judge_perf_output},
    {"perf-top", judge_perf_output},
    {"perf-stat", judge_perf_stat, prepare_hardware},
    {"perf-report", judge_perf_report, prepare_hardware},
};

}  // namespace

std::span<const Judge> perf_tool_judges() { return kPerfToolJudges; }

}  // namespace pmucheck
