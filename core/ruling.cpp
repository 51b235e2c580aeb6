#include "core/ruling.h"

#include <stdexcept>

#include "core/weigh.h"

namespace pmucheck {
namespace {

// One bug may break an expectation in each of a thousand samples. The first few tell it all.
std::vector<Finding> without_repeats(std::vector<Finding> findings) {
  constexpr size_t kMostAlike = 4;
  std::map<std::tuple<std::string, std::string, bool>, Strings> messages;
  std::vector<Finding> kept;
  for (Finding& finding : findings) {
    Strings& alike =
        messages[{finding.expectation + finding.code, finding.subject(), finding.grounds.absurd}];
    if (alike.size() == kMostAlike || contains(alike, finding.message)) continue;
    alike.push_back(finding.message);
    kept.push_back(std::move(finding));
  }
  return kept;
}

}  // namespace

const Expectation* Ruling::find(std::string_view method, std::string_view id) const {
  const auto rules = rulebook_.methods.find(method);
  if (rules == rulebook_.methods.end()) return nullptr;
  const auto found = rules->second.expectations.find(id);
  return found == rules->second.expectations.end() ? nullptr : &found->second;
}

const Expectation& Ruling::expectation(std::string_view id) const {
  for (const std::string_view method : {method_, std::string_view(Rulebook::kEveryMethod)}) {
    if (const Expectation* found = find(method, id)) return *found;
  }
  throw std::logic_error(
      format_text("no expectations.yaml gives a basis for '{}' of the method '{}'", id, method_));
}

void Ruling::add_advice(Finding& finding) const {
  const auto found = rulebook_.advice.find(finding.code);
  if (found == rulebook_.advice.end())
    throw std::logic_error(format_text("no checks.yaml describes the finding '{}'", finding.code));
  const Advice& advice = found->second;
  finding.title = advice.title;
  if (!finding.expectation.empty() && !expectation(finding.expectation).title.empty())
    finding.title = expectation(finding.expectation).title;
  finding.noise = advice.noise;
  if (finding.effect.empty()) finding.effect = advice.effect;
  if (finding.fix.empty()) finding.fix = Fix::advice(advice.fix);
  if (finding.confirm.empty()) finding.confirm = advice.confirm;
  const int cpu = finding.cpus.empty() ? 0 : finding.cpus.front();
  finding.confirm = replace_all(finding.confirm, "{cpu}", std::to_string(cpu));
}

void Ruling::look_up(Finding& finding) const {
  if (finding.expectation.empty()) return add_advice(finding);
  const Expectation& broken = expectation(finding.expectation);
  finding.basis = broken.basis;
  finding.grounds.lockup = broken.lockup;
  finding.grounds.absurd = finding.grounds.absurd || broken.always_absurd;
  if (!finding.code.empty()) return add_advice(finding);

  finding.code = broken.finding;
  // A check that borrows a method has its own account of what is wrong. What can befall any probe
  // keeps its code.
  if (check_ && !check_->as_finding.empty() && find(method_, finding.expectation)) {
    finding.code = check_->as_finding;
    finding.because.clear();
    finding.fix = {};
  }
  add_advice(finding);
}

Result Ruling::result_of(Verdict verdict) const {
  Result result = std::move(verdict.result_);
  for (Judgement& judgement : result.expectations) {
    const Expectation& stated = expectation(judgement.id);
    judgement.basis = stated.basis;
    judgement.unit = stated.unit;
  }
  result.findings = without_repeats(std::move(result.findings));
  for (Finding& finding : result.findings) look_up(finding);
  weigh(result);
  return result;
}

void Ruling::add_attempt(Result& result, Verdict earlier, int number) const {
  Result attempt = result_of(std::move(earlier));
  for (Judgement& judgement : attempt.expectations) {
    judgement.attempt = number;
    result.expectations.push_back(std::move(judgement));
  }
  for (Finding& finding : attempt.findings) {
    const auto is_same = [&](const Finding& other) {
      return other.expectation == finding.expectation;
    };
    if (finding.expectation.empty() || finding.basis == Basis::estimate ||
        std::any_of(result.findings.begin(), result.findings.end(), is_same))
      continue;
    finding.message += format_text(" (in attempt {})", number);
    result.findings.push_back(std::move(finding));
  }
  weigh(result);
}

void Ruling::restore(Verdict& verdict, const std::string& code, Weight weight,
                     std::string message) {
  Finding& finding = verdict.add_finding(std::move(message));
  finding.code = code;

  // A fault keeps no settled weight, so that the circumstances of the replay still bear on it.
  if (weight != Weight::fault) finding.grounds.settled = weight;
}

}  // namespace pmucheck
