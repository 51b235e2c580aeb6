#include "suites/perf-tool/commands.h"

#include <unistd.h>

#include <cmath>

#include "kernels/workloads.h"
#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

void judge_perf_output(const CaseOf<PerfOutput>& given, Verdict& verdict) {
  if (!perf_succeeded(given.machine, given.params, given.seen, verdict)) return;
  const std::string output = given.seen.all_output();
  for (const std::string& word : given.params.expect()) {
    if (mentions(output, word)) continue;
    verdict.fail("perf-tool.wrong-result",
                 format_text("'{}' does not show '{}', but: {}", given.seen.command(), word,
                             first_lines(output)));
    return;
  }
  verdict.pass_if_clean(format_text("'{}' works", given.seen.command()));
}
const Measurement kPerfOutput("perf-output", probe_perf<PerfOutput>, judge_perf_output);

size_t screens_in(std::string_view out) {
  constexpr std::string_view kHeading = "PerfTop";
  size_t screens = 0;
  for (size_t at = out.find(kHeading); at != std::string_view::npos;
       at = out.find(kHeading, at + 1))
    ++screens;
  return screens;
}

void probe_perf_top(BenchOf<PerfOutput>& bench) {
  constexpr size_t kMostScreens = 10;
  const Child workload([]() -> int {
    for (uint32_t seed = 1;;) {
      for (int i = 0; i < 5; ++i) run_hot_functions(seed, 0);
      // perf shares this CPU, and needs most of it to start.
      usleep(10'000);
    }
  });
  const auto has_enough = [&](const std::string& out) {
    return mentions(out, bench.params.expect.text()) || screens_in(out) > kMostScreens;
  };
  run_perf(bench.params, bench.seen, {workload.pid(), has_enough});
}
const Measurement kPerfTop("perf-top", probe_perf_top, judge_perf_output);

void judge_perf_stat(const CaseOf<PerfStat>& given, Verdict& verdict) {
  if (!perf_succeeded(given.machine, given.params, given.seen, verdict)) return;
  const std::string& event = given.params.event();
  // A line for each kind of core, of which only one ran the workload.
  double count = 0;
  for (const std::string& line : lines(given.seen.err())) {
    if (mentions(line, event))
      count = std::max(count, parse_real(line.substr(0, line.find(','))).value_or(0));
  }
  verdict.measure(event, count);
  if (count <= 0 || count < given.limits.least.value_or(0) ||
      count > given.limits.most.value_or(count))
    verdict.fail("perf-tool.wrong-result",
                 format_text("'{}' gave: {}", given.seen.command(), first_lines(given.seen.err())));
  verdict.pass_if_clean(format_text("{} counted {:.0f}", event, count));
}
const Measurement kPerfStat("perf-stat", probe_perf<PerfStat>, judge_perf_stat);

// From lines such as "59.80%  612  [.] pmucheck_hot_60".
void judge_perf_report(const CaseOf<PerfReport>& given, Verdict& verdict) {
  if (!perf_succeeded(given.machine, given.params, given.seen, verdict)) return;
  const std::string& report = given.seen.out();
  if (given.params.hardware.value_or(false) &&
      (mentions(report, "'cpu-clock") || mentions(report, "'task-clock"))) {
    verdict.fail("perf-tool.fallback", "the report of a plain perf record is for a software clock");
    return;
  }
  std::map<int, double> percents = {{60, 0}, {30, 0}, {10, 0}};
  double samples = 0;
  for (const std::string& line : lines(report)) {
    const Strings fields = words(replace_all(line, "%", " "));
    for (auto& [share, percent] : percents) {
      if (fields.size() < 3 || !contains(fields, format_text("pmucheck_hot_{}", share))) continue;
      percent += parse_real(fields[0]).value_or(0);
      samples += parse_real(fields[1]).value_or(0);
    }
  }
  const double total = percents[60] + percents[30] + percents[10];
  bool fits = total > 50 && samples > 0;
  for (const auto& [share, percent] : percents)
    fits =
        fits && verdict.expect(format_text("hot-{}-percent", share), 100 * percent / total, share,
                               given.limits.sigmas() * std::sqrt(share * (100 - share) / samples));
  const std::string message =
      format_text("perf report gives {:.2f}%, {:.2f}% and {:.2f}% for 60, 30 and 10", percents[60],
                  percents[30], percents[10]);
  if (fits)
    verdict.pass_if_clean(message);
  else
    verdict.fail("perf-tool.wrong-result", message).because =
        samples > 0
            ? "the kernel's own samples of that workload were right"
            : "perf names none of the functions, which takes libelf and an unstripped pmucheck";
}
const Measurement kPerfReport("perf-report", probe_perf<PerfReport>, judge_perf_report);

}  // namespace
}  // namespace pmucheck
