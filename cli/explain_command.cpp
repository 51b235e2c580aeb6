#include "cli/check_names.h"
#include "cli/output.h"
#include "cli/request.h"
#include "reports/page.h"

namespace pmucheck {
namespace {

// What reports can name, though no checks.yaml does.
constexpr std::pair<std::string_view, std::string_view> kOtherNames[] = {
    {"env.complete", "The run was interrupted, or no check that it asked for could run."},
    {"env.target", "The target of qemu or ssh was lost between two checks."},
    {"dt.input", "A device tree could not be read."},
    {"kconfig.extras", "The configuration has the options of the checks that no promise covers."},
    {"compare.new-failure", "A check fails that did not before."},
    {"compare.other-fault", "A check that failed before has gained a fault."},
    {"compare.lost", "A check that passed is now skipped, blocked or undecided."},
    {"compare.vanished", "A check is no longer in the results."},
};

}  // namespace

int explain_command(const Options& options) {
  const Setup setup(request_from(options));
  const std::string& asked = options.arguments.at(0);
  Page page({});
  Strings known;
  for (const auto& [code, advice] : setup.catalog.advice) {
    known.push_back(code);
    if (code != asked) continue;
    page.line(format_text("{}: {}", code, advice.title));
    page.rows({{"effect", advice.effect},
               {"fix", advice.fix},
               {"confirm", replace_all(advice.confirm, "{cpu}", "0"), Row::Form::source},
               {"caused by", join(advice.explained_by)}},
              11);
  }
  for (const Check& check : setup.catalog.checks) {
    known.push_back(check.id);
    if (asked != check.id && !asked.starts_with(check.id + ".")) continue;
    Strings settings;
    for (const Evidence* section : {&check.params, &check.limits}) {
      for (const auto& [name, fact] : section->facts())
        settings.push_back(name + ": " + fact.bytes);
    }
    Strings options_needed;
    for (const KconfigNeed& need : check.kconfig)
      options_needed.push_back("CONFIG_" + need.option +
                               (need.arch.empty() ? "" : " on " + need.arch));
    page.gap();
    page.line(format_text("{}: {}", check.id, title_of(check)));
    page.rows({{"runs", scope_name(check)},
               {"needs", join(check.needs)},
               {"kconfig", join(options_needed)},
               {"settings", join(settings, "\n")}},
              11);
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
