#pragma once

#include "suites/judge_input.h"

// What can befall any check, so that no judge has to think of it.
namespace pmucheck {

class Method;

// A ring that cannot be read is the same finding, whichever check meets it.
class RecordError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Calls the method's judge, unless the probe did not come to its end. Throws MissingEvidence.
void judge_probe(const Method& method, const JudgeInput& input, Verdict& verdict);

bool is_probe_failure(const std::string& code);
bool is_denial(int error);
// Undecided, with what it would take to be allowed.
void report_denial(const Machine& machine, Verdict& verdict, int error);
// For a CPU of which Machine::failed_probe() has something to say.
void blame_failed_probe(const Machine& machine, int cpu, Finding& finding);
void report_killed_target(const ProbeNotes& notes, Verdict& verdict);
void report_unreachable(Verdict& verdict, const std::vector<int>& cpus);
Finding& report_unusable_evidence(Verdict& verdict, std::string problem);
// For a check that --require names, and that was skipped.
Finding required_but_skipped(const Result& result);

}  // namespace pmucheck
