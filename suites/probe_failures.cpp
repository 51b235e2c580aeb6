#include "suites/probe_failures.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

// A redacted snapshot keeps how a check ended, but not why.
Weight weight_before_redaction(const ProbeNotes& notes, const std::string& code) {
  const auto severity = named_in<Severity>(kSeverityNames, notes.redacted_finding[code]());
  if (severity == Severity::note) return Weight::note;
  if (notes.redacted_known_bug[code].value_or(false)) return Weight::known_bug;
  if (notes.redacted_status() == name_of(Status::error)) return Weight::undecided;
  return severity == Severity::warning ? Weight::warning : Weight::fault;
}

void repeat_redacted(const ProbeNotes& notes, Verdict& verdict) {
  const std::string why = "--redact has removed the details from this snapshot";
  const auto status = named_in<Status>(kStatusNames, notes.redacted_status());
  for (const std::string& code : notes.redacted_finding.names())
    Ruling::restore(verdict, code, weight_before_redaction(notes, code), why);
  if (status == Status::pass) verdict.pass_if_clean("passed; " + why);
  if (status == Status::skip) verdict.skip(SkipKind::unrecorded, why);
}

// Older snapshots show it only by the five seconds that were spent waiting for the probe to die.
bool was_stuck_in_kernel(const ProbeNotes& notes) {
  const double overtime =
      static_cast<double>(notes.microseconds.value_or(0)) / 1e6 - notes.timeout();
  return notes.stuck.value_or(notes.spun.value_or(false) && overtime >= 5);
}

void judge_kernel_warnings(const ProbeNotes& notes, Verdict& verdict) {
  if (notes.perf_warning.has())
    verdict.broken("no-kernel-warning", "the kernel logged a WARNING or an oops in perf's code")
        .log = notes.perf_warning();
  if (notes.other_warning.has())
    verdict
        .note("env.unrelated-warning", "the kernel logged a WARNING or an oops outside perf's code")
        .log = notes.other_warning();
}

void judge_timeout(const JudgeInput& input, const ProbeNotes& notes, Verdict& verdict) {
  const std::string message = format_text("no result after {} s", notes.timeout.text());
  if (input.check.on_timeout.empty() && was_stuck_in_kernel(notes)) {
    verdict.broken("probe-can-be-killed", message + ", and SIGKILL did not end the probe");
    return;
  }
  // On a machine that was only too busy, the probe got little CPU time.
  if (!notes.spun.value_or(false) || input.check.on_timeout.empty()) {
    verdict.undecided("env.probe-timeout", message);
    return;
  }
  verdict.broken("probe-ends", message);
  verdict.report_breach_as(input.check.on_timeout);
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
    Diagnosis& finding =
        verdict.broken(is_compat ? "compat-ioctl-accepted" : "event-accepted",
                       format_text("{} for {}", errno_name(error), notes.refused.text()));
    if (!input.check.since.empty()) finding.because = "Linux has this since " + input.check.since;
  }
}

void call_judge(const Method& method, const JudgeInput& input, Verdict& verdict) {
  try {
    method.judge(input, verdict);
  } catch (const RecordError& error) {
    verdict.broken("ring-readable", error.what());
  } catch (const MissingEvidence& error) {
    if (input.refusal() != 0)
      judge_refusal(input, View<ProbeNotes>(input.evidence), verdict);
    else
      report_unusable_evidence(verdict, error.what());
  } catch (const std::exception& error) {
    report_unusable_evidence(verdict, error.what());
  }
}

void judge_last_attempt(const Method& method, const JudgeInput& input, Verdict& verdict) {
  const View<ProbeNotes> notes(input.evidence);
  if (notes.redacted_status.has()) return repeat_redacted(notes, verdict);
  if (notes.killed_target.has()) return report_killed_target(notes, verdict);
  if (notes.timeout.has()) return judge_timeout(input, notes, verdict);
  if (notes.error.text().ends_with(": " + errno_name(ENOSYS)))
    return verdict.skip(SkipKind::unsupported,
                        "the kernel lacks a system call that this check needs; " + notes.error());
  if (notes.error.has()) {
    verdict.undecided("env.probe-failed", notes.error());
    return;
  }
  if (is_denial(input.refusal())) return report_denial(input.machine, verdict, input.refusal());
  call_judge(method, input, verdict);
}

}  // namespace

Result judge_probe(const Method& method, const JudgeInput& input, Verdict verdict,
                   const Ruling& ruling) {
  const Verdict blank = verdict;
  judge_last_attempt(method, input, verdict);
  const View<ProbeNotes> notes(input.evidence);
  judge_kernel_warnings(notes, verdict);
  Result result = ruling.result_of(std::move(verdict));
  for (int number = 1;; ++number) {
    const Evidence attempt = input.evidence.under(ProbeNotes::earlier_attempt(number));
    if (attempt.facts().empty()) break;
    Verdict earlier = blank;
    call_judge(method, {input.machine, input.check, input.job, attempt, input.earlier}, earlier);
    ruling.add_attempt(result, std::move(earlier), number);
  }
  result.seconds = static_cast<double>(notes.microseconds.value_or(0)) / 1e6;
  result.attributes = lines(notes.attributes.text());
  return result;
}

bool is_denial(int error) { return error == EACCES || error == EPERM; }

void report_denial(const Machine& machine, Verdict& verdict, int error) {
  const Survey& survey = machine.survey;
  Diagnosis& finding =
      verdict.undecided("env.perf-denied", "perf_event_open gave " + errno_name(error));
  finding.cpus.clear();
  if (error == EACCES && survey.in_user_namespace.value_or(false)) {
    finding.because = format_text(
        "perf_event_paranoid is {}, and this is a user namespace, whose root has no privilege over "
        "perf",
        trim(survey.paranoid.text()));
    finding.fix = Fix::advice(
        "Run outside the container, or have its host lower kernel.perf_event_paranoid. At 2, 'perf "
        "record -e cpu-clock:u' works on your own programs here.");
  } else if (error == EACCES) {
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

void report_killed_target(const ProbeNotes& notes, Verdict& verdict) {
  Diagnosis& finding = verdict.broken("target-survives", notes.killed_target());
  finding.because =
      notes.crash.value_or("the kernel hangs: pmucheck reports every second while it can");
  finding.log = notes.console.text();
  finding.effect = "A user of perf who does what this check does can bring the machine down.";
}

void report_unreachable(Verdict& verdict, const std::vector<int>& cpus) {
  verdict.undecided("env.cpu-unreachable", "this process may not run on " + cpu_names(cpus));
}

Diagnosis& report_unusable_evidence(Verdict& verdict, std::string problem) {
  Diagnosis& finding = verdict.undecided("env.evidence-unusable", std::move(problem));
  finding.cpus.clear();
  return finding;
}

void report_required_but_skipped(Verdict& verdict, const Result& result) {
  verdict.broken("required-check-runs", "required, but not tested: " + result.summary).about =
      result.id;
}

}  // namespace pmucheck
