#include "cli/check_names.h"
#include "cli/output.h"
#include "cli/request.h"
#include "reports/page.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// What reports can name, though no checks.yaml does.
constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
    {"env.complete", "The run was interrupted, or no check that it asked for could run."},
    {"env.target", "The target of qemu or ssh was lost between two checks."},
    {"dt.input", "A device tree could not be read."},
    {"kconfig.extras",
     "The configuration has the options of the checks that no board file can require."},
    {"compare.new-failure", "A check fails that did not before."},
    {"compare.other-fault", "A check that failed before has gained a fault."},
    {"compare.lost", "A check that passed is now skipped, blocked or undecided."},
    {"compare.new-warning",
     "A check has a warning that it had not before, and --fail-on counts it."},
    {"env.change", "A known issue no longer occurs, and --fail-on change counts that."},
    {"compare.vanished", "A check is no longer in the results."},
};

constexpr size_t kLabelWidth = 11;

// A line for each of the check's expectations; with a code, only for those that it is reported for.
Strings expectations_of(const Catalog& catalog, const Check& check, const std::string& code = "") {
  Strings texts;
  if (!catalog.methods.contains(check.method)) return texts;
  for (const auto& [id, expectation] : catalog.methods.at(check.method).expectations) {
    const std::string& finding = check.as_finding.empty() ? expectation.finding : check.as_finding;
    if (!code.empty() && finding != code) continue;
    std::string text = format_text("{} ({})", id, name_of(expectation.basis));
    if (code.empty()) text += ", or else " + finding;
    const KnownBug& bug = expectation.known_bug;
    if (!bug.fixed_in.empty() && (bug.checks.empty() || contains(bug.checks, check.id)))
      text += format_text("; a known bug before Linux {}{}", join(bug.fixed_in),
                          bug.again_from.empty() ? "" : ", and again from " + bug.again_from);
    if (!bug.since.empty()) text += "; a known bug since Linux " + bug.since;
    texts.push_back(text);
  }
  return texts;
}

void explain_finding(Page& page, const Catalog& catalog, const std::string& code) {
  const Advice& advice = catalog.advice.at(code);
  Strings checks;
  Strings sources;
  Strings expectations;
  for (const Check* check : catalog.checks_reporting(code)) {
    checks.push_back(check->id);
    add_once(sources, std::string(method_named(check->method).source()));
    for (const std::string& text : expectations_of(catalog, *check, code))
      add_once(expectations, text);
  }
  page.line(format_text("{}: {}", code, advice.title));
  page.rows({{"effect", advice.effect},
             {"fix", advice.fix},
             {"confirm", replace_all(advice.confirm, "{cpu}", "0"), Row::Form::source},
             {"caused by", join(advice.explained_by)},
             {"checks", checks.empty() ? "no particular one" : join(checks)},
             {"expects", join(expectations, "\n")},
             {"source", join(sources)}},
            kLabelWidth);
}

void explain_check(Page& page, const Catalog& catalog, const Check& check) {
  Strings settings;
  for (const Evidence* section : {&check.params, &check.limits}) {
    for (const auto& [name, fact] : section->facts()) settings.push_back(name + ": " + fact.bytes);
  }
  Strings options;
  for (const KconfigNeed& need : check.kconfig)
    options.push_back("CONFIG_" + need.option + (need.arch.empty() ? "" : " on " + need.arch));
  page.gap();
  page.line(format_text("{}: {}", check.id, title_of(check)));
  page.rows({{"runs", scope_name(check)},
             {"needs", join(check.needs)},
             {"kconfig", join(options)},
             {"settings", join(settings, "\n")},
             {"expects", join(expectations_of(catalog, check), "\n")},
             {"source", std::string(method_named(check.method).source())}},
            kLabelWidth);
}

}  // namespace

int explain_command(const Options& options) {
  const Setup setup(request_from(options));
  const Catalog& catalog = setup.catalog;
  const std::string& asked = options.arguments.at(0);
  Page page({});
  Strings known;
  for (const auto& [code, advice] : catalog.advice) {
    known.push_back(code);
    if (code == asked) explain_finding(page, catalog, code);
  }
  for (const Check& check : catalog.checks) {
    known.push_back(check.id);
    if (asked == check.id || asked.starts_with(check.id + ".")) explain_check(page, catalog, check);
  }
  for (const auto& [name, meaning] : kOtherNames) {
    known.emplace_back(name);
    if (name == asked) page.line(format_text("{}: {}", name, meaning));
  }
  const std::string text = page.take();
  if (text.empty())
    throw InputError(
        format_text("unknown finding or check '{}'{}", asked, suggestion(asked, known)));
  print(text);
  return 0;
}

}  // namespace pmucheck
