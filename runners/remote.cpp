#include "runners/remote.h"

#include "engine/causes.h"
#include "formats/byte_reader.h"
#include "formats/elf_file.h"
#include "reports/release_1.h"
#include "reports/reports.h"
#include "suites/method.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr size_t kConsoleLines = 15;
constexpr size_t kConsoleWidth = 200;

// In the build tree, beside an installed pmucheck, or this very program.
Strings places_for(const Architecture& arch) {
  const fs::path above = fs::path(own_executable()).parent_path() / "..";
  return {above / arch.name / "pmucheck", above / "lib/pmucheck" / arch.name / "pmucheck",
          own_executable()};
}

Run run_in(const std::string& answer) { return run_from_json("the target's answer", answer); }

}  // namespace

std::string make_payload(const Request& request, const std::vector<const Architecture*>& archs,
                         const std::string& named) {
  for (const Architecture* arch : archs) {
    for (const std::string& path : named.empty() ? places_for(*arch) : Strings{named}) {
      if ((!named.empty() || file_exists(path)) &&
          static_program_machine(path) == arch->elf_machine)
        return attach_request(read_input(path, 64 * kMegabyte), request);
    }
  }
  const std::string& best = archs.at(0)->name;
  if (!named.empty()) throw InputError(named, "not a static program for " + best);
  throw InputError(format_text(
      "there is no static pmucheck for {0}: build one with './dev build {0}', or name one with "
      "--binary",
      best));
}

RemoteRun::RemoteRun(const Setup& setup, std::string target_name,
                     std::function<void(const std::string&)> progress)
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
  partial_.version = PMUCHECK_VERSION;
  partial_.complete = false;
  partial_.target.board = std::move(target_name);
}

void RemoteRun::accept(Frame frame) {
  if (frame.kind == Frame::Kind::starting) {
    progress_(frame.payload);
    if (!in_progress_) in_progress_ = pending_in_release_1(frame.payload);
  } else if (frame.kind == Frame::Kind::pending) {
    for (Result& result : run_in(frame.payload).results) in_progress_ = std::move(result);
  } else if (frame.kind == Frame::Kind::finished) {
    for (Result& result : run_in(frame.payload).results)
      partial_.results.push_back(std::move(result));
    in_progress_.reset();
  } else if (frame.kind == Frame::Kind::snapshot) {
    snapshot_.extend(decode_snapshot("the target's snapshot", frame.payload));
  } else {
    answers_[frame.kind] = std::move(frame.payload);
  }
}

void RemoteRun::note_console(std::string_view line) {
  console_.emplace_back(line.substr(0, kConsoleWidth));
  if (console_.size() > kConsoleLines) console_.pop_front();
}

void RemoteRun::read_line(std::string_view line) {
  try {
    if (auto frame = decode_frame(line))
      accept(std::move(*frame));
    else if (!line.empty())
      note_console(line);
  } catch (const std::runtime_error&) {
    note_console("(an answer was garbled)");
  }
  // A panic's cause stands before its backtrace, and may be long past at the end.
  if (crash_.empty() && mentions_any(line, {"Internal error:", "Kernel panic"}))
    crash_ = line.substr(0, kConsoleWidth);
  panicked_ = panicked_ || mentions(line, "---[ end Kernel panic");
}

Outcome RemoteRun::end_with(Verdict& verdict) {
  if (in_progress_)
    verdict.result.identify(in_progress_->check, in_progress_->subject);
  else
    verdict.result.identify("env.target");
  partial_.results.push_back(verdict.finish(setup_.catalog.advice));
  link_causes(partial_.results, setup_.catalog.advice);
  return {partial_, snapshot_.survey.facts().empty() ? Snapshot() : std::move(snapshot_)};
}

bool RemoteRun::is_probing() const {
  const std::vector<Check>& checks = setup_.catalog.checks;
  return in_progress_ && std::any_of(checks.begin(), checks.end(), [&](const Check& check) {
           return check.id == in_progress_->check && method_named(check.method).has_probe();
         });
}

Outcome RemoteRun::blame_the_check(const std::string& message) {
  Recorded<ProbeNotes> notes;
  notes.killed_target = message;
  if (!crash_.empty()) notes.crash = crash_;
  notes.console = join({console_.begin(), console_.end()}, "\n");
  Verdict verdict({}, true);
  report_killed_target(notes, verdict);
  if (in_progress_) {
    add_once(snapshot_.steps, in_progress_->id);
    snapshot_.seen[in_progress_->id] = std::move(notes.evidence);
  }
  return end_with(verdict);
}

Outcome RemoteRun::give_up(const std::string& message) {
  Verdict verdict({}, true);
  Finding& finding = verdict.undecided("env.target-lost", message);
  finding.because = crash_;
  finding.log = join({console_.begin(), console_.end()}, "\n");
  return end_with(verdict);
}

std::string RemoteRun::what_happened(const Link& link, Arrival last, double silence) const {
  if (interrupted()) return "the run was interrupted";
  if (!crash_.empty()) return "the kernel crashed";
  if (last == Arrival::timeout) return format_text("the target was silent for {} s", silence);
  if (answers_.contains(Frame::Kind::exit))
    return "pmucheck ended on the target with code " + answers_.at(Frame::Kind::exit);
  return link.name() + " ended";
}

Outcome RemoteRun::follow(Link& link, double silence) {
  std::string unread;
  Arrival last = Arrival::data;
  while (last == Arrival::data && !panicked_ && !answers_.contains(Frame::Kind::exit)) {
    // A frame can be megabytes long, so only what is new is searched for its end.
    const size_t searched = unread.size();
    last = link.receive(wall_seconds() + silence, unread);
    if (unread.find('\n', searched) == std::string::npos) continue;
    const size_t whole = unread.rfind('\n') + 1;
    for (const std::string& line : lines(std::string_view(unread).substr(0, whole)))
      read_line(trim(line));
    unread.erase(0, whole);
  }
  read_line(trim(unread));
  if (answers_.contains(Frame::Kind::refused)) throw InputError(answers_[Frame::Kind::refused]);
  if (answers_.contains(Frame::Kind::run)) {
    Run run = run_in(answers_[Frame::Kind::run]);
    const bool has_every_part =
        !snapshot_.survey.facts().empty() && snapshot_.steps.size() == run.results.size();
    snapshot_.complete = run.complete && has_every_part;
    if (has_every_part || !setup_.request.wants_snapshot.has())
      return {std::move(run), std::move(snapshot_)};
  }
  for (const std::string& line : lines(link.complaints())) note_console(line);
  const std::string what = what_happened(link, last, silence);
  if (in_progress_) {
    const std::string message = format_text("{} during {}", what, in_progress_->id);
    // A link that merely ends may be the network's doing, or the user's.
    const bool killed = !interrupted() && (!crash_.empty() || last == Arrival::timeout);
    return killed && is_probing() ? blame_the_check(message) : give_up(message);
  }
  return give_up(what + (partial_.results.empty() ? " before the first check"
                                                  : " after " + partial_.results.back().id));
}

}  // namespace pmucheck
