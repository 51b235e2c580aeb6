#pragma once

#include "reports/causes.h"

// What the writers say alike.
namespace pmucheck {

// "qemu-virt-a15: Linux 6.12.1, 2 x Cortex-A15"
std::string headline(const Run& run);
// "nightly, 2026-01-31T12:00:00Z": its label and its date, as far as it has them.
std::string provenance(const Run& run);
// "FAILED: 1 root cause"
std::string bottom_line(const Run& run);

struct Row {
  // Source, a command or dts, must survive being copied.
  enum class Form : uint8_t { prose, log, source };
  std::string label;
  std::string text;
  Form form = Form::prose;
};
using Rows = std::vector<Row>;

// A cause, as every page shows it.
struct Card {
  enum class Kind : uint8_t { fail, known, undecided, warning, note };
  Kind kind = Kind::fail;
  std::string code;
  std::string subjects;
  std::string title;
  Rows rows;

  // "FAIL irq.not-delivered on cpu0: The PMU's interrupt does not arrive"
  std::string heading() const;
};
using Cards = std::vector<Card>;

// A known issue is of the kind `known`, whatever `kind` says.
Cards cards_of(const std::vector<Cause>& causes, Card::Kind kind);
// The root causes, what left checks undecided, and the warnings.
Cards cards_of(const Run& run);

// "1 failed, 9 passed" for each area, in the order of the run.
Rows area_counts(const Run& run);
// Saw, because, log, effect, fix and so on.
Rows describe_finding(const Finding& finding);
// What left checks undecided, other than the lack of root; and the warnings.
std::pair<std::vector<Cause>, std::vector<Cause>> undecided_and_warnings(const Run& run);
// The sentences of the verdict that say more than that something works.
Strings sentences_of_concern(const Run& run);
// A line for each reason why checks did not run, and one for all that root would add. Unless it is
// `in_full`, it leaves out the checks that do not apply, and those that the user has not asked for.
Strings untested(const Run& run, bool in_full);
// As people read it: "undecided", where JSON has "error".
std::string word_for(Status status);
// "samples", "slope (spin)" or "samples, attempt 1"
std::string label_of(const Judgement& judgement);
// Each tree that was not wholly judged, under the reason that weighs most.
std::map<std::string, Strings> unjudged_trees(const Run& run);
// The event table of each PMU, with the most trustworthy events first.
std::map<std::string, std::vector<SweptEvent>> events_by_pmu(const Run& run);
// "generic", or the code.
inline std::string shown_code(const SweptEvent& event) {
  return event.generic ? "generic" : event.code;
}
// "board.dtsi:12", or empty.
std::string file_and_line(const Finding& finding);
// One more, undecided, if the run was interrupted or tested nothing: it must not look like a pass.
std::vector<Result> with_end_mark(const Run& run);
// Without needless digits: "40", "59.7", "1000000".
std::string short_number(double value);

}  // namespace pmucheck
