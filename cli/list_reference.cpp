#include "cli/check_names.h"
#include "cli/lists.h"

namespace pmucheck {
namespace {

std::string markdown_cell(const std::string& text) {
  return replace_all(
      replace_all(replace_all(replace_all(text, "|", "\\|"), "<", "&lt;"), "*", "\\*"), "\n", " ");
}

}  // namespace

std::string list_reference(const Catalog& catalog) {
  std::string text =
      "# Checks and findings\n\nWritten by `pmucheck list reference` from `suites/*/checks.yaml`. "
      "A check that runs on each CPU adds\n`.cpuN` to its id, and one that runs on each cluster "
      "adds the core, as in `.cortex-a7`.\n";
  for (const std::string& area : catalog.areas) {
    std::string rows;
    for (const Check& check : catalog.checks) {
      if (selects(area, check.id))
        rows += format_text("| `{}` | {} | {} | {} |\n", check.id, markdown_cell(title_of(check)),
                            scope_name(check), join(check.needs));
    }
    text += format_text("\n## {}\n", area);
    if (!rows.empty()) text += "\n| Check | Shows | Runs | Needs |\n|---|---|---|---|\n" + rows;
    text += "\n| Finding | Means | Fix |\n|---|---|---|\n";
    for (const auto& [code, advice] : catalog.advice) {
      if (selects(area, code))
        text += format_text(
            "| `{}` | {} | {} |\n", code,
            markdown_cell(advice.title + "." + (advice.effect.empty() ? "" : " " + advice.effect)),
            markdown_cell(advice.fix));
    }
  }
  return printable(text);
}

}  // namespace pmucheck
