#include "cli/output.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "cli/overwrite_guard.h"
#include "cli/request.h"
#include "core/file.h"

namespace pmucheck {
namespace {

constexpr const char* kClearLine = "\r\033[K";

bool is_capable_terminal(int fd) {
  const char* terminal = std::getenv("TERM");
  return isatty(fd) && terminal && std::string_view(terminal) != "dumb";
}

Strings finding_codes(const Setup& setup) {
  Strings codes;
  for (const auto& [code, advice] : setup.catalog.advice) codes.push_back(code);
  return codes;
}

Request data_alone(const Options& options) {
  Options data;
  data.data_dir = options.data_dir;
  return request_from(data);
}

// A typo would leave the gate open.
void require_known_codes(const Options& options, const Strings& patterns) {
  Strings codes = finding_codes(Setup(data_alone(options)));
  for (const std::string& pattern : patterns) {
    if (std::any_of(codes.begin(), codes.end(),
                    [&](const std::string& code) { return selects(pattern, code); }))
      continue;
    codes.insert(codes.end(), {"warning", "change"});
    throw InputError(format_text("--fail-on takes warning, change or a finding code, not '{}'{}",
                                 pattern, suggestion(pattern, codes)));
  }
}

// No error, since one list may also serve a later pmucheck.
void warn_of_unknown_names(const Options& options, const std::vector<KnownIssue>& issues) {
  const Setup setup(data_alone(options));
  const Strings codes = finding_codes(setup);
  const auto warn = [&](const std::string& problem) {
    complain(printable_line(format_text("{}: warning: {}", options.output.known_issues, problem)));
  };
  for (const KnownIssue& issue : issues) {
    if (!issue.code.empty() && !contains(codes, issue.code))
      warn(format_text("unknown finding '{}'{}", issue.code, suggestion(issue.code, codes)));
    if (issue.check.empty() || contains(words("env.target dt.input"), issue.check) ||
        contains(words("kconfig recording program"), area_of(issue.check)))
      continue;
    if (const std::string problem = setup.pattern_problem(issue.check); !problem.empty())
      warn(problem);
  }
}

}  // namespace

void print(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text);
  if (error != 0 && error != EPIPE)
    throw InputError("standard output", format_text("cannot write: {}", std::strerror(error)));
}

void complain(std::string_view message) {
  write_all(STDERR_FILENO, "pmucheck: " + printable(message.substr(0, 4000)) + "\n");
}

Output::Output(const Options& options)
    : options_(options.output),
      selection_(options.selection),
      label_(options.label),
      date_(options.date),
      gate_(Gate::from(options.output.fail_on)) {
  if ((options_.format == "kcidb") == options_.kcidb_build.empty())
    throw InputError("--format kcidb and --kcidb-build ORIGIN:ID need each other");
  if (!gate_.codes.empty()) require_known_codes(options, gate_.codes);
  if (!options_.known_issues.empty()) known_issues_ = read_known_issues(options_.known_issues);
  if (!known_issues_.empty()) warn_of_unknown_names(options, known_issues_);
  refuse_to_overwrite_inputs(options);
  for (const std::string& path : {options_.json, options_.junit, options_.html, options.snapshot,
                                  options.patch, options.fragment}) {
    if (path == "-")
      throw InputError("'-' is no file name here; for standard output, use --format");
    if (!path.empty()) require_writable(path);
  }
}

void Output::progress(const std::string& stage, const std::string& step) {
  if (options_.quiet) return;
  const bool is_new_stage = std::exchange(stage_, stage) != stage;
  line_is_open_ = is_capable_terminal(STDERR_FILENO);
  if (line_is_open_)
    write_all(STDERR_FILENO, kClearLine + printable_line(step));
  else if (is_new_stage || options_.verbose)
    write_all(STDERR_FILENO, printable_line(step) + "\n");
}

void Output::clear_progress() {
  if (std::exchange(line_is_open_, false)) write_all(STDERR_FILENO, kClearLine);
}

void Output::write_files(const Run& run, bool final) const {
  const std::pair<std::string, std::string (*)(const Run&)> files[] = {
      {options_.json, as_json}, {options_.junit, as_junit}, {options_.html, as_html}};
  for (const auto& [path, writer] : files) {
    if (!path.empty() && (final || !is_stream(path))) write_output(path, writer(run));
  }
}

void Output::amend(Run& run) const {
  if (!label_.empty()) run.label = label_;
  if (!date_.empty()) run.date = date_;
  gate_.fail_chosen_findings(run);
  apply_known_issues(known_issues_, selection_, run);
  gate_.fail_on_change(run);
}

void Output::checkpoint(Run run) const {
  run.complete = false;
  amend(run);
  write_files(run, false);
}

TextStyle Output::style() const {
  return {is_capable_terminal(STDOUT_FILENO) && !std::getenv("NO_COLOR"), options_.verbose};
}

std::string Output::formatted(const Run& run) const {
  const std::map<std::string, std::string (*)(const Run&)> writers = {
      {"json", as_json},   {"junit", as_junit},       {"ktap", as_ktap}, {"lava", as_lava},
      {"ptest", as_ptest}, {"markdown", as_markdown}, {"html", as_html}};
  if (options_.format == "kcidb") return as_kcidb(run, options_.kcidb_build);
  return options_.format == "text" ? as_text(run, style()) : writers.at(options_.format)(run);
}

int Output::finish(Run run) {
  clear_progress();
  amend(run);
  // The files are written even if standard output is full, and the other way round.
  try {
    write_files(run, true);
  } catch (const InputError&) {
    print(formatted(run));
    throw;
  }
  print(formatted(run));
  return exit_code(run);
}

template <class Overview>
void Output::write_overview(const Overview& overview) const {
  if (!options_.json.empty()) write_output(options_.json, as_json(overview));
  if (!options_.junit.empty()) write_output(options_.junit, as_junit(as_run(overview)));
  if (!options_.html.empty()) write_output(options_.html, as_html(overview));
  if (options_.format == "text")
    print(as_text(overview, style()));
  else if (options_.format == "json")
    print(as_json(overview));
  else if (options_.format == "markdown")
    print(as_markdown(overview));
  else if (options_.format == "html")
    print(as_html(overview));
  else
    print(formatted(as_run(overview)));
}

int Output::finish(const Comparison& comparison) {
  write_overview(comparison);
  return comparison.exit_code();
}

int Output::finish(const Matrix& matrix) {
  write_overview(matrix);
  return matrix.exit_code();
}

}  // namespace pmucheck
