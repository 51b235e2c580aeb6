#pragma once

#include <initializer_list>

#include "core/verdict.h"
#include "suites/probe_failures.h"
#include "suites/topic.h"

namespace pmucheck {

// For a probe whose short attempt may be too coarse: a clock that moves only with the tick, or an
// interrupt that comes late, distorts a short attempt and not a long one. It makes an attempt of
// each length in turn, until `attempt` returns true to say that a longer one would add nothing.
//
// Every attempt is kept and judged. The last is in `seen` itself, and the earlier ones under
// ProbeNotes::earlier_attempt().
template <class Seen, class Lengths = std::initializer_list<int>, class Attempt>
void attempt_at_lengths(Seen& seen, const Lengths& lengths, Attempt attempt) {
  int number = 0;
  for (const auto length : lengths) {
    Recorded<Seen> trial;
    bool is_enough = true;
    try {
      is_enough = attempt(trial, length);
    } catch (const RecordError&) {  // NOLINT(bugprone-empty-catch): the judge will meet it too
    } catch (...) {
      seen.take_over(trial.evidence);
      throw;
    }
    if (is_enough || ++number == std::ssize(lengths)) return seen.take_over(trial.evidence);
    seen.take_over(trial.evidence, ProbeNotes::earlier_attempt(number));
  }
}

// Whether `judge` finds nothing wrong. A probe may use it to decide on a longer attempt.
template <class Judge>
bool holds_throughout(Judge judge) {
  Verdict scratch;
  judge(scratch);
  return scratch.is_clean();
}

}  // namespace pmucheck
