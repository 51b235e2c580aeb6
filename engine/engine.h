#pragma once

#include <set>

#include "core/ruling.h"
#include "core/verdict.h"
#include "engine/catalog.h"
#include "engine/prerequisites.h"
#include "machine/machine.h"

namespace pmucheck {

// From a Source: the release that made the snapshot had skipped this check.
struct NotRecorded : std::exception {};

// Takes planned steps one by one from prerequisites to result. Where the evidence comes from, a
// live probe or a snapshot, is the caller's business.
class Engine {
 public:
  // Nothing: there is no evidence to be had. It may replace the job's params.
  using Source = std::function<std::optional<Evidence>(const Check&, Job&)>;

  Engine(const Machine& machine, const Catalog& catalog, const Selection& selection, Source source);

  void run(const Step& step);
  // For a check that is newer than the snapshot. No older one may need it.
  void skip_unrecorded(const Step& step);

  // The results so far, with their causes linked.
  std::vector<Result> results() const;
  const EvidenceById& evidence() const { return evidence_; }
  EvidenceById take_evidence() { return std::move(evidence_); }

 private:
  std::optional<Skip> waiver(const Step& step) const;
  bool is_required(const Step& step) const;
  Result attempt(const Step& step);
  std::optional<Result> ask_quietly(const Step& step);
  Result examine(const Step& step, const Prerequisites::Decision& decision);
  Result observe_and_judge(const Check& check, Job& job, Verdict verdict, const Ruling& ruling);
  void fail_requirement(Result& result) const;

  const Machine& machine_;
  const Catalog& catalog_;
  const Selection& selection_;
  Source source_;
  std::set<std::string> required_;  // with all that they need
  Prerequisites prerequisites_;
  EvidenceById evidence_;
  std::vector<Result> results_;
};

// Takes out the patterns of --only of which a check has run.
void remove_patterns_that_ran(Strings& only, const std::vector<Result>& results);
// Sets the run's `verdict` and `working`: what works and what does not, in plain words.
void add_plain_verdict(Run& run, const Catalog& catalog);

}  // namespace pmucheck
