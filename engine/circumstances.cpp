#include "engine/circumstances.h"

#include "core/weigh.h"

namespace pmucheck {
namespace {

// Empty unless the machine's kernel is a version that has the bug.
std::string describe_known_bug(const KnownBug& bug, const Machine& machine, const Check& check) {
  if (!bug.checks.empty() && !contains(bug.checks, check.id)) return "";
  if (!bug.since.empty() && machine.is_older_than(bug.since)) return "";
  if (bug.fixed_in.empty())
    return bug.since.empty() ? ""
                             : "a known bug of mainline since " + bug.since + ", with no known fix";
  const std::string commit = bug.commit.empty() ? "" : ", by commit " + bug.commit;
  if (machine.is_behind(bug.fixed_in))
    return format_text("a known bug of this kernel version, fixed in Linux {}{}",
                       join(bug.fixed_in), commit);
  if (!bug.again_from.empty() && !machine.is_older_than(bug.again_from))
    return format_text("a known bug of mainline, fixed in {}{} and back since about {}",
                       bug.fixed_in[0], commit, bug.again_from);
  return "";
}

bool holds_for(const Quirk::Condition& when, const Machine& machine, const std::vector<int>& cpus) {
  const auto is_affected = [&](const auto& entry) {
    const auto& [cpu, core] = entry;
    return core && contains(when.cores, core->id) && (cpus.empty() || contains(cpus, cpu));
  };
  return (when.cores.empty() ||
          std::any_of(machine.cores.begin(), machine.cores.end(), is_affected)) &&
         (when.family.empty() || when.family == machine.arch.family) &&
         (when.logged.empty() || !machine.logged(when.logged).empty()) &&
         (when.before.empty() || machine.is_older_than(when.before)) &&
         (!when.guest || *when.guest == machine.may_be_guest()) &&
         (!when.board_named || *when.board_named == !machine.detected);
}

void add_known_quirk(Finding& finding, const Machine& machine, const Check& check) {
  for (const Quirk& quirk : machine.database->quirks()) {
    const double ratio = finding.grounds.ratio;
    if (!any_glob_matches(quirk.checks, check.id) ||
        !contains(quirk.expectations, finding.expectation) || ratio < quirk.least_ratio ||
        ratio > quirk.most_ratio || !holds_for(quirk.when, machine, finding.cpus))
      continue;
    finding.quirk = format_text("this fits {} (source: {})", quirk.name, quirk.source);
    finding.grounds.quirk_blocks = quirk.blocks;
    // The judge's explanation is of a broken machine.
    finding.because.clear();
    finding.effect = quirk.effect;
    finding.fix = Fix::advice(quirk.fix);
    if (quirk.when.guest.value_or(false) && machine.hypervisor)
      finding.fix.text += format_text(" This is a guest of {}. {}", machine.hypervisor->name,
                                      machine.hypervisor->gives);
    return;
  }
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
    if (const std::string own = machine.firmware->fix_for(finding.code);
        !own.empty() && finding.fix.text == advice.at(finding.code).fix)
      finding.fix = Fix::advice(own);
    grounds.is_strict = is_strict;
    add_known_quirk(finding, machine, check);
    if (!finding.expectation.empty())
      grounds.known_bug =
          describe_known_bug(ruling.expectation(finding.expectation).known_bug, machine, check);
    for (const std::string& suspect : finding.other_suspects) {
      if (grounds.known_bug.empty())
        grounds.known_bug =
            describe_known_bug(ruling.expectation(suspect).known_bug, machine, check);
    }
    if (grounds.known_bug.empty())
      grounds.known_bug = describe_known_bug(advice.at(finding.code).known_bug, machine, check);
  }
  weigh(result);

  const auto is_only_denied = [&](const Finding& finding) {
    return finding.weight > Weight::undecided || advice.at(finding.code).needs_root;
  };
  result.needs_root = result.status == Status::error && result.has(Weight::undecided) &&
                      !machine.survey.is_root() &&
                      std::all_of(result.findings.begin(), result.findings.end(), is_only_denied);
}

}  // namespace pmucheck
