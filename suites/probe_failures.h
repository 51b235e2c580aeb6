#pragma once

#include "core/ruling.h"
#include "suites/judge_input.h"

// What can befall any check, so that no judge has to think of it.
namespace pmucheck {

class Method;

// A ring that cannot be read is the same finding, whichever check meets it.
class RecordError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Calls the method's judge on each attempt, unless the probe did not come to its end. What a judge
// has found before it runs out of evidence is kept.
Result judge_probe(const Method& method, const JudgeInput& input, Verdict verdict,
                   const Ruling& ruling);

bool is_denial(int error);
// Undecided, with what it would take to be allowed.
void report_denial(const Machine& machine, Verdict& verdict, int error);

void report_killed_target(const ProbeNotes& notes, Verdict& verdict);
void report_unreachable(Verdict& verdict, const std::vector<int>& cpus);
Diagnosis& report_unusable_evidence(Verdict& verdict, std::string problem);
// For a check that --require names, and that was skipped.
void report_required_but_skipped(Verdict& verdict, const Result& result);

}  // namespace pmucheck
