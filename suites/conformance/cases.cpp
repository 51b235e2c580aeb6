#include "suites/conformance/cases.h"

#include <cerrno>

#include "suites/sampling.h"

namespace pmucheck {
namespace {

// No call of a case gives this errno.
constexpr int64_t kMalformedRecord = -EBADMSG;

std::string outcome_text(int64_t outcome) {
  if (outcome == kMalformedRecord) return "hidden by a malformed record";
  constexpr int64_t kLargestErrno = 4095;
  return outcome < 0 && outcome >= -kLargestErrno ? errno_name(static_cast<int>(-outcome))
                                                  : std::to_string(outcome);
}

// Cases that make a kernel warn, or leave it with stale state, unless it is one of these versions
// or later.
const std::pair<const char*, Strings> kHarmlessFrom[] = {
    {"long-string", {"6.1", "5.10.216"}},
    {"appended-uprobe", {"7.4", "6.12.121", "6.1.194"}},
    {"removed-sibling", {"7.4", "6.12.120", "6.1.194"}},
    {"removed-leader", {"7.3", "6.12.96", "6.1.191"}}};

}  // namespace

SkipReason Cases::Params::prepare(const Machine& machine, Job& /*job*/) {
  is_32_bit_on_64 = machine.runs_32_bit_on_64();
  for (const auto& [name, versions] : kHarmlessFrom)
    is_harmless[name] = !machine.is_behind(versions);
  return {};
}

void run_cases(std::span<const Case> cases, ProbeOf<Cases>& probe) {
  for (const Case& one : cases) {
    try {
      if (const CaseResult outcome = one.run(probe)) probe.seen.outcome[one.what] = *outcome;
    } catch (const RecordError&) {
      probe.seen.outcome[one.what] = kMalformedRecord;
    }
  }
}

void judge_cases(std::span<const Case> cases, const InputOf<Cases>& input, Verdict& verdict) {
  size_t judged = 0;
  for (const Case& one : cases) {
    if (!input.seen.outcome[one.what].has() || input.machine.is_older_than(one.since)) continue;
    ++judged;
    const int64_t outcome = input.seen.outcome[one.what]();
    verdict.expect(
        one.expectation, outcome == one.truth,
        format_text("{} is {}, not {}", one.what, outcome_text(outcome), outcome_text(one.truth)));
  }
  if (judged == 0)
    return verdict.skip(SkipKind::not_applicable,
                        "this machine or this user allows none of its cases");
  verdict.pass_if_clean(format_text("all is as it should be in {}", plural(judged, "case")));
}

}  // namespace pmucheck
