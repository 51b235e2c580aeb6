#include "reports/older_results.h"

namespace pmucheck {
namespace {

// An id is AREA.CHECK, and then "cpuN" or a core.
void split_id(Result& result) {
  const size_t dot = result.id.find('.', result.id.find('.') + 1);
  result.check = result.id.substr(0, dot);
  if (dot == std::string::npos) return;
  const std::string name = result.id.substr(dot + 1);
  const auto cpu = name.starts_with("cpu") ? parse_integer(name.substr(3)) : std::nullopt;
  const Subject as_cpu = Subject::of_cpu(static_cast<int>(cpu.value_or(0)));
  result.subject = as_cpu.name == name ? as_cpu : Subject::of_cluster(name, {});
}

}  // namespace

void complete_release_1_result(Result& result) {
  split_id(result);
  if (result.summary.starts_with("not judged"))
    result.skip_kind = result.id == "dt.numbers" ? SkipKind::unknown_soc : SkipKind::not_judged;
  for (Finding& finding : result.findings) {
    finding.fix.is_dts = finding.fix.text.ends_with("};");
    if (finding.about.starts_with('/')) std::swap(finding.location.node, finding.about);
  }
}

void complete_unweighed_finding(Finding& finding, Status status_of_check) {
  if (finding.severity == Severity::error)
    finding.weight = Weight::fault;
  else if (finding.severity == Severity::note)
    finding.weight = Weight::note;
  else
    finding.weight = status_of_check == Status::error ? Weight::undecided : Weight::warning;
  finding.noise = finding.code == "counters.disturbed" || finding.code == "samples.too-few" ||
                  mentions(finding.message + finding.because, "the host is busy");
}

}  // namespace pmucheck
