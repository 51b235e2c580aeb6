#pragma once

#include <concepts>

#include "suites/probe_failures.h"

namespace pmucheck {

// Holds what was seen against the promises of perf_event_open(2), one by one. Only the first that
// is broken in a check is reported, since the rest may follow from it.
class Clauses {
 public:
  Clauses(Verdict& verdict, std::string code) : verdict_(verdict), code_(std::move(code)) {}

  // Each tells whether all have been kept so far.
  bool that(bool kept, const std::string& otherwise);
  bool equal(std::string_view what, std::integral auto found, std::integral auto truth) {
    return within(what, found, truth, truth);
  }
  bool within(std::string_view what, std::integral auto found, std::integral auto least,
              std::integral auto most) {
    return in_range(what, static_cast<int64_t>(found), static_cast<int64_t>(least),
                    static_cast<int64_t>(most));
  }
  bool same_bits(std::string_view what, uint64_t found, uint64_t truth);
  bool same_text(std::string_view what, std::string_view found, std::string_view truth);

 private:
  bool in_range(std::string_view what, int64_t found, int64_t least, int64_t most);

  Verdict& verdict_;
  std::string code_;
};

// For a probe that a coarse clock, a busy host or bad luck can spoil when it is short. It makes an
// attempt of each length, until one leaves its verdict clean. The last is what `seen` keeps.
template <class Seen, class Attempt>
void until_clean(Seen& seen, std::initializer_list<int> lengths, Attempt attempt) {
  for (const int length : lengths) {
    Recorded<Seen> trial;
    Verdict verdict({}, true);
    try {
      attempt(trial, length, verdict);
    } catch (const RecordError&) {  // NOLINT(bugprone-empty-catch): the judge will meet it too
    }
    seen.take_over(trial.evidence);
    if (verdict.result.findings.empty()) return;
  }
}

}  // namespace pmucheck
