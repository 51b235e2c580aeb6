#include <set>

#include "engine/engine.h"

namespace pmucheck {
namespace {

// The first of a sentence's checks is the one without which nothing may be said to work. Only
// it is broken by what blocks it: a dead interrupt tells nothing of the control of events.
std::string say(const Sentence& sentence, const std::vector<Result>& results,
                const std::set<std::string>& failed) {
  const Result* undecided = nullptr;
  const Result* skipped = nullptr;
  bool proven = false;
  Strings left_out;
  for (const Result& result : results) {
    if (!selects_any(sentence.checks, result.id)) continue;
    if (result.status == Status::fail) return sentence.broken;
    if (result.status == Status::error || result.status == Status::blocked) undecided = &result;
    if (!selects(sentence.checks[0], result.id)) continue;
    if (std::any_of(result.blocked_by.begin(), result.blocked_by.end(),
                    [&](const std::string& id) { return failed.contains(id); }))
      return sentence.broken;
    proven = proven || result.status == Status::pass;
    if (result.status != Status::skip || result.skipped_as(SkipKind::opt_in)) continue;
    skipped = &result;
    left_out.push_back(result.subject.name.empty() ? result.id : result.subject.name);
  }
  if (undecided) return format_text("{}: not proven.", sentence.subject);
  if (proven)
    return skipped ? format_text("{} Not on {}.", sentence.works, join_some(left_out, 8))
                   : sentence.works;
  return skipped ? format_text("{}: not tested ({}).", sentence.subject, skipped->summary) : "";
}

}  // namespace

Strings plain_verdict(const std::vector<Result>& results, const Catalog& catalog) {
  std::set<std::string> failed;
  for (const Result& result : results) {
    if (result.status == Status::fail) failed.insert(result.id);
  }
  Strings said;
  for (const Sentence& sentence : catalog.sentences) {
    if (std::string words = say(sentence, results, failed); !words.empty())
      said.push_back(std::move(words));
  }
  return said;
}

}  // namespace pmucheck
