#include "runners/remote.h"

#include "core/ruling.h"
#include "core/version.h"
#include "engine/causes.h"
#include "engine/supervisor.h"
#include "runners/agent.h"

namespace pmucheck {

RemoteRun::RemoteRun(const Setup& setup, std::string target_name, Progress progress)
    : setup_(setup), progress_(std::move(progress)) {
  // The target's CPUs are not known yet, so any may be named.
  const Selection& asked = setup.selection;
  for (const auto& [option, patterns] :
       {std::pair{"--only", asked.only}, {"--skip", asked.skip}, {"--require", asked.require}}) {
    for (const std::string& pattern : patterns) {
      if (const std::string problem = setup.pattern_problem(pattern); !problem.empty())
        throw InputError(format_text("{} {}", option, problem));
    }
  }
  partial_.version = version();
  partial_.data_digest = setup.database.files().digest();
  partial_.complete = false;
  partial_.target.board = std::move(target_name);
}

Outcome RemoteRun::end_with(Verdict verdict) {
  was_lost_ = true;
  Result& result = partial_.results.emplace_back(
      Ruling(setup_.catalog, Rulebook::kEveryMethod).result_of(std::move(verdict)));
  if (in_progress_)
    result.identify(in_progress_->check, in_progress_->subject);
  else
    result.identify("env.target");
  link_causes(partial_.results, setup_.catalog.advice);
  return {partial_, snapshot_.survey.facts().empty() ? Snapshot() : std::move(snapshot_)};
}

const Check* RemoteRun::check_in_progress() const {
  return in_progress_ ? setup_.catalog.check(in_progress_->check) : nullptr;
}

double RemoteRun::seconds_allowed() const {
  const Check* check = check_in_progress();
  return check ? check->seconds : Supervisor::kSurveySeconds;
}

Outcome RemoteRun::blame_the_check(const std::string& message, const Conversation& conversation) {
  Recorded<ProbeNotes> notes;
  notes.killed_target = message;
  if (!conversation.crash().empty()) notes.crash = conversation.crash();
  notes.console = conversation.console();
  Verdict verdict;
  report_killed_target(notes, verdict);
  if (in_progress_) {
    add_once(snapshot_.steps, in_progress_->id);
    snapshot_.seen[in_progress_->id] = std::move(notes.evidence);
  }
  return end_with(std::move(verdict));
}

Outcome RemoteRun::give_up(const std::string& message, const std::string& console,
                           const std::string& crash) {
  Verdict verdict;
  Diagnosis& finding = verdict.undecided("env.target-lost", message);
  finding.because = crash;
  if (!in_progress_ && partial_.results.empty())
    finding.fix = Fix::advice(
        "No check has run. Look at the log, and at how the target is reached and pmucheck is "
        "started there.");
  finding.log = console;
  return end_with(std::move(verdict));
}

Outcome RemoteRun::lose(const Conversation& conversation) {
  std::string message = conversation.what_happened();
  if (in_progress_)
    message += " during " + in_progress_->id;
  else if (partial_.results.empty())
    message += " before the first check";
  else
    message += " after " + partial_.results.back().id;
  const Check* check = check_in_progress();
  if (check && method_named(check->method).has_probe() && conversation.has_died() &&
      !conversation.is_behind())
    return blame_the_check(message, conversation);
  return give_up(message, conversation.console(), conversation.crash());
}

Outcome RemoteRun::drive(Link& link, double silence, EvidenceById supplied) {
  Conversation conversation(link, silence);
  std::optional<std::string> refusal;
  const auto ask = [&](const Frame& order, Evidence& params) {
    conversation.say(order);
    std::optional<Frame> answer = conversation.next(seconds_allowed());
    // An agent that cannot hear also runs the probes for which the host has files of its own.
    while (answer && !answers(*answer, order)) answer = conversation.next(seconds_allowed());
    if (answer && answer->kind == Frame::Kind::refused) refusal = answer->payload;
    if (!answer || refusal) throw Interrupted();
    return read_answer(*answer, params);
  };
  Listener listener;
  listener.starting = [&](const std::string& text, const Result& pending) {
    progress_(pending.area(), text);
    in_progress_ = pending;
  };
  try {
    Evidence no_params;
    Evidence survey = ask(order_survey(setup_.request), no_params);
    if (const View<ProbeNotes> notes(survey); notes.error.has()) return give_up(notes.error(), "");
    Outcome outcome = run_surveyed(
        setup_, std::move(survey), std::move(supplied),
        [&](const Check& check, Job& job) { return ask(order_probe(check, job), job.params); },
        listener);
    if (outcome.run.complete && link.needs_closing()) conversation.close();
    if (outcome.run.complete) return outcome;
    partial_ = std::move(outcome.run);
    snapshot_ = std::move(outcome.snapshot);
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): lost in the survey
  }
  if (refusal && link.needs_closing()) conversation.close();
  if (refusal) throw InputError(*refusal);
  return lose(conversation);
}

}  // namespace pmucheck
