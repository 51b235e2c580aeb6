#include "reports/many_trees.h"

#include <set>

namespace pmucheck {
namespace {

// Equal findings of many trees, with the files that have them.
struct Variant {
  const Finding* finding = nullptr;
  bool known = false;
  Strings files;
};

size_t trees_in(const std::map<std::string, Variant>& variants) {
  std::set<std::string_view> trees;
  for (const auto& [key, variant] : variants)
    trees.insert(variant.files.begin(), variant.files.end());
  return trees.size();
}

void write_group(Page& page, const std::map<std::string, Variant>& variants,
                 const TextStyle& style) {
  const Finding& first = *variants.begin()->second.finding;
  const bool is_error = first.severity == Severity::error;
  const size_t files = trees_in(variants);
  page.gap();
  page.line(format_text("{} {} in {}: {}", is_error ? "FAIL" : "WARNING", first.code,
                        plural(files, "tree"), first.title),
            is_error ? Page::Colour::red : Page::Colour::yellow);
  for (const auto& [key, variant] : variants) {
    Rows rows = describe_finding(*variant.finding);
    rows.insert(rows.begin(), {variant.known ? "known in" : "in",
                               join_some(variant.files, style.verbose ? SIZE_MAX : 3)});
    page.rows(rows);
    page.gap();
  }
}

// Each tree is counted once, under the first of these that holds.
enum class Standing : uint8_t { unreadable, failing, unjudged, warned, without_pmu, clean };

Standing standing_of(const Result& result) {
  if (result.status == Status::error) return Standing::unreadable;
  if (result.has(Severity::error)) return Standing::failing;
  if (result.is_not_judged()) return Standing::unjudged;
  if (result.has(Severity::warning)) return Standing::warned;
  return result.skipped_as(SkipKind::unsupported) && result.id == "dt.node" ? Standing::without_pmu
                                                                            : Standing::clean;
}

void write_totals(Page& page, const Run& run) {
  std::map<std::string_view, Standing> standings;
  for (const Result& result : run.results) {
    Standing& worst = standings.emplace(result.input, Standing::clean).first->second;
    worst = std::min(worst, standing_of(result));
  }
  std::map<Standing, size_t> counts;
  for (const auto& [input, standing] : standings) ++counts[standing];
  const size_t without_pmu = counts[Standing::without_pmu];
  page.line(format_text(
      "{}: {} with errors, {} with warnings only, {} partly checked, {} unreadable, {}{} clean",
      plural(run.inputs, "tree"), counts[Standing::failing], counts[Standing::warned],
      counts[Standing::unjudged], counts[Standing::unreadable],
      without_pmu == 0 ? "" : format_text("{} without a PMU driver, ", without_pmu),
      run.inputs - standings.size() + counts[Standing::clean]));
}

}  // namespace

void write_many_trees(Page& page, const Run& run, const TextStyle& style) {
  std::map<std::pair<Severity, std::string>, std::map<std::string, Variant>> groups;
  for (const Result& result : run.results) {
    for (const Finding& finding : result.findings) {
      if (finding.severity == Severity::note || result.status == Status::error) continue;
      Variant& variant = groups[{finding.severity, finding.code}]
                               [finding.message + finding.fix.text + finding.because +
                                file_and_line(finding) + result.known_issue];
      variant.finding = &finding;
      variant.known = !result.known_issue.empty();
      if (variant.files.empty() || variant.files.back() != result.input)
        variant.files.push_back(result.input);
    }
  }
  Rows totals;
  for (const auto& [kind, variants] : groups) {
    write_group(page, variants, style);
    const size_t trees = trees_in(variants);
    totals.push_back(
        {kind.second, format_text("{:4} {}{}", trees, name_of(kind.first), trees == 1 ? "" : "s")});
  }
  for (const auto& [reason, trees] : unjudged_trees(run)) {
    page.gap();
    page.line(format_text("UNDECIDED in {}: {}", plural(trees.size(), "tree"), reason),
              Page::Colour::yellow);
    page.rows({{"in", join_some(trees, style.verbose ? SIZE_MAX : 3)}});
  }
  page.gap();
  page.rows(totals, 28);
  page.gap();
  write_totals(page, run);
}

}  // namespace pmucheck
