#include "suites/probe_failures.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

// A redacted snapshot keeps how a check ended, but not why.
void repeat_redacted(const ProbeNotes& notes, Verdict& verdict) {
  const std::string why = "the evidence was redacted";
  const auto status = named_in<Status>(kStatusNames, notes.redacted_status());
  for (const std::string& code : notes.redacted_finding.names()) {
    const auto severity = named_in<Severity>(kSeverityNames, notes.redacted_finding[code]());
    if (status == Status::error)
      verdict.undecided(code, why);
    else
      verdict.add(severity.value_or(Severity::error), code, why);
  }
  if (status == Status::pass) verdict.pass_if_clean("passed; " + why);
  if (status == Status::skip) verdict.skip(SkipKind::unrecorded, why);
}

void judge_timeout(const JudgeInput& input, const ProbeNotes& notes, Verdict& verdict) {
  const std::string message = format_text("no result after {} s", notes.timeout.text());
  // On a machine that was only too busy, the probe got little CPU time.
  if (notes.spun.value_or(false) && !input.check.on_timeout.empty())
    verdict.fail(input.check.on_timeout, message);
  else
    verdict.undecided("env.probe-timeout", message);
}

void judge_refusal(const JudgeInput& input, const ProbeNotes& notes, Verdict& verdict) {
  const int error = input.refusal();
  const bool unknown_to_it =
      error == EINVAL || error == E2BIG || error == ENOTTY || error == ENOSYS;
  if (unknown_to_it && !input.check.since.empty() &&
      input.machine.is_older_than(input.check.since)) {
    verdict.skip(SkipKind::unsupported,
                 format_text("the kernel answers {}; this came with Linux {}", errno_name(error),
                             input.check.since));
  } else if (error == EMFILE || error == ENFILE || error == ENOMEM || error == EBUSY) {
    verdict.undecided("env.probe-failed", "cannot open an event: " + errno_name(error));
  } else {
    const bool is_compat = error == ENOTTY && input.machine.runs_32_bit_on_64();
    Finding& finding =
        verdict.fail(is_compat ? "control.compat-ioctl" : "env.event-refused",
                     format_text("{} for {}", errno_name(error), notes.refused.text()));
    if (!input.check.since.empty()) finding.because = "Linux has this since " + input.check.since;
  }
}

}  // namespace

void judge_probe(const Method& method, const JudgeInput& input, Verdict& verdict) {
  const View<ProbeNotes> notes(input.evidence);
  verdict.result.seconds = static_cast<double>(notes.microseconds.value_or(0)) / 1e6;
  verdict.result.attributes = lines(notes.attributes.text());
  if (notes.redacted_status.has()) return repeat_redacted(notes, verdict);
  if (notes.killed_target.has()) return report_killed_target(notes, verdict);
  if (notes.timeout.has()) return judge_timeout(input, notes, verdict);
  if (notes.error.has()) {
    verdict.undecided("env.probe-failed", notes.error());
    return;
  }
  if (is_denial(input.refusal())) return report_denial(input.machine, verdict, input.refusal());
  try {
    method.judge(input, verdict);
  } catch (const MissingEvidence&) {
    if (input.refusal() == 0) throw;
    judge_refusal(input, notes, verdict);
  } catch (const RecordError& error) {
    verdict.fail("samples.malformed", error.what());
  }
}

bool is_probe_failure(const std::string& code) {
  return area_of(code) == "env" || code == "control.compat-ioctl" || code == "samples.malformed";
}

bool is_denial(int error) { return error == EACCES || error == EPERM; }

void report_denial(const Machine& machine, Verdict& verdict, int error) {
  const Survey& survey = machine.survey;
  Finding& finding =
      verdict.undecided("env.perf-denied", "perf_event_open gave " + errno_name(error));
  finding.cpus.clear();
  if (error == EACCES) {
    finding.because = format_text("perf_event_paranoid is {}, and this is user {}",
                                  trim(survey.paranoid.text()), survey.uid.value_or(-1));
  } else if (error == ENOSYS || survey.seccomp_mode.value_or(0) != 0) {
    finding.because =
        "the kernel has perf, but a seccomp filter refuses the call, as containers do";
    finding.fix = Fix::advice(
        "Run outside the container, or allow perf_event_open in its seccomp profile and add "
        "CAP_PERFMON.");
  } else {
    finding.because = "a security module, or a lack of CAP_PERFMON, forbids it";
  }
}

void blame_failed_probe(const Machine& machine, int cpu, Finding& finding) {
  finding.log = machine.failed_probe(cpu);
  finding.because =
      "the tree gives this CPU a line, but its node's probe failed, as it does while all the "
      "node's "
      "CPUs are offline";
  finding.fix = Fix::advice(
      "Boot with a CPU of this cluster online (look for maxcpus= and nosmp), and take it offline "
      "later if need be.");
}

void report_killed_target(const ProbeNotes& notes, Verdict& verdict) {
  Finding& finding = verdict.fail("env.target-lost", notes.killed_target());
  finding.because =
      notes.crash.value_or("the kernel hangs: pmucheck reports every second while it can");
  finding.log = notes.console.text();
  finding.effect = "A user of perf who does what this check does can bring the machine down.";
}

void report_unreachable(Verdict& verdict, const std::vector<int>& cpus) {
  verdict.undecided("env.cpu-unreachable", "this process may not run on " + cpu_names(cpus));
}

Finding& report_unusable_evidence(Verdict& verdict, std::string problem) {
  return verdict.undecided("env.evidence-unusable", std::move(problem));
}

Finding required_but_skipped(const Result& result) {
  Finding finding;
  finding.code = "env.required";
  finding.about = result.id;
  finding.message = "required, but not tested: " + result.summary;
  return finding;
}

}  // namespace pmucheck
