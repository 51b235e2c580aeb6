// The verdict in plain words. Each sentence follows from the findings, so none can contradict them.

#include <set>

#include "engine/engine.h"

namespace pmucheck {
namespace {

// How the checks of one sentence ended. The first of them is its main check: without that one,
// nothing may be said to work.
struct Tally {
  bool broken = false;
  bool undecided = false;
  bool blocked_by_fault = false;
  bool needs_root = false;
  bool main_check_passed = false;
  Strings reservations;  // the codes of warnings, and of faults in the checks that qualify it
  const Result* skipped = nullptr;
  Strings left_out;
};

class Tallier {
 public:
  explicit Tallier(const std::vector<Result>& results)
      : results_(results), blocked_as_expected_(blocked_by_known_bugs(results)) {
    for (const Result& result : results) {
      if (result.status == Status::fail) failed_.insert(result.id);
    }
  }

  Tally tally(const Sentence& sentence) const {
    Tally tally;
    for (const Result& result : results_) {
      const bool is_own = selects_any(sentence.checks, result.id);
      if (is_own || selects_any(sentence.qualified_by, result.id)) add_reservations(result, tally);
      if (!is_own) continue;
      const bool is_open =
          result.status == Status::error ||
          (result.status == Status::blocked && !blocked_as_expected_.contains(result.id));
      tally.broken = tally.broken || result.status == Status::fail;
      if (is_open) (result.needs_root ? tally.needs_root : tally.undecided) = true;
      tally.blocked_by_fault = tally.blocked_by_fault || is_blocked_by_fault(result);
      if (selects(sentence.checks[0], result.id)) add_main_check(result, tally);
    }
    return tally;
  }

 private:
  static void add_reservations(const Result& result, Tally& tally) {
    for (const Finding& finding : result.findings) {
      if (finding.severity != Severity::note && finding.weight != Weight::undecided)
        add_once(tally.reservations, finding.code);
    }
  }

  bool is_blocked_by_fault(const Result& result) const {
    return std::any_of(result.blocked_by.begin(), result.blocked_by.end(),
                       [&](const std::string& id) { return failed_.contains(id); });
  }

  // Only the main check counts as broken when a fault blocks it: a dead interrupt tells nothing
  // about the control of events.
  void add_main_check(const Result& result, Tally& tally) const {
    tally.broken = tally.broken || is_blocked_by_fault(result);
    tally.main_check_passed = tally.main_check_passed || result.status == Status::pass;
    const bool is_untested =
        blocked_as_expected_.contains(result.id) ||
        (result.status == Status::skip && !result.skipped_as(SkipKind::opt_in));
    if (!is_untested) return;
    tally.skipped = &result;
    tally.left_out.push_back(result.subject.name.empty() ? result.id : result.subject.name);
  }

  const std::vector<Result>& results_;
  std::set<std::string> blocked_as_expected_;
  std::set<std::string> failed_;
};

// Empty where there is nothing to say.
std::string say(const Sentence& sentence, const Tally& tally) {
  const std::string& subject = sentence.subject;
  if (tally.broken) return sentence.broken;
  if (tally.blocked_by_fault) return subject + ": not fully tested, because of the fault.";
  if (tally.undecided) return subject + ": undecided.";
  if (!tally.main_check_passed) {
    // One line of the report says what root would add, and one what an old snapshot lacks.
    if (tally.needs_root || !tally.skipped || tally.skipped->skipped_as(SkipKind::unrecorded))
      return "";
    return format_text("{}: not tested ({}).", subject, tally.skipped->summary);
  }
  std::string words = sentence.works;
  if (tally.needs_root || !tally.reservations.empty())
    words = format_text(
        "{}: works{}{}.", subject, tally.needs_root ? " in user mode" : "",
        tally.reservations.empty() ? "" : ", apart from " + join_some(tally.reservations, 3));
  return tally.skipped ? format_text("{} Not on {}.", words, join_some(tally.left_out, 8)) : words;
}

}  // namespace

void add_plain_verdict(Run& run, const Catalog& catalog) {
  const Tallier tallier(run.results);
  for (const Sentence& sentence : catalog.sentences) {
    std::string words = say(sentence, tallier.tally(sentence));
    if (words == sentence.works) run.working.push_back(words);
    if (!words.empty()) run.verdict.push_back(std::move(words));
  }
}

}  // namespace pmucheck
