#include "engine/circumstances.h"

#include "core/weigh.h"

namespace pmucheck {
namespace {

// Empty unless the machine's kernel is a version that has the bug.
std::string describe_known_bug(const KnownBug& bug, const Machine& machine, const Check& check) {
  if (bug.fixed_in.empty() || (!bug.checks.empty() && !contains(bug.checks, check.id))) return "";
  const std::string commit = bug.commit.empty() ? "" : ", by commit " + bug.commit;
  if (machine.is_behind(bug.fixed_in))
    return format_text("a known bug of this kernel version, fixed in Linux {}{}",
                       join(bug.fixed_in), commit);
  if (!bug.again_from.empty() && !machine.is_older_than(bug.again_from))
    return format_text("a known bug of mainline, fixed in {}{} and back since about {}",
                       bug.fixed_in[0], commit, bug.again_from);
  return "";
}

}  // namespace

void Circumstances::apply_to(Result& result, const Ruling& ruling,
                             const AdviceTable& advice) const {
  const auto& unprovable = machine.emulator_limits.unprovable;
  for (Finding& finding : result.findings) {
    if (finding.grounds.settled) continue;
    Grounds& grounds = finding.grounds;
    grounds.is_required = is_required;
    // Neither a selection nor an emulator may get a machine blamed that a full run would pass.
    grounds.skipped_needs = skipped_needs;
    if (unprovable.contains(finding.code)) {
      grounds.emulator = unprovable.at(finding.code);
      finding.noise = contains(machine.emulator_limits.noisy, finding.code);
    }
    if (!grounds.thin_evidence.empty()) continue;
    if (!finding.expectation.empty())
      grounds.known_bug =
          describe_known_bug(ruling.expectation(finding.expectation).known_bug, machine, check);
    if (grounds.known_bug.empty())
      grounds.known_bug = describe_known_bug(advice.at(finding.code).known_bug, machine, check);
  }
  weigh(result);

  const auto is_only_denied = [&](const Finding& finding) {
    return finding.weight > Weight::undecided || advice.at(finding.code).needs_root;
  };
  result.needs_root = result.status == Status::error && result.has(Weight::undecided) &&
                      machine.survey.uid.value_or(0) != 0 &&
                      std::all_of(result.findings.begin(), result.findings.end(), is_only_denied);
}

}  // namespace pmucheck
