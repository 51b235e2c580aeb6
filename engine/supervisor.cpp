#include "engine/supervisor.h"

#include <unistd.h>

#include "engine/provisions.h"
#include "formats/kernel_reports.h"

namespace pmucheck {
namespace {

// The probe's last fact. Its value is kLingers if the process stays, to keep events open.
constexpr const char* kDone = "probe-done";
constexpr const char* kLingers = "lingers";

void send_fact(int pipe, const std::string& key, const Fact& fact) {
  const std::string head = encode_fact_head(key, fact);
  // Small facts go in one write, and large ones without a copy.
  const bool small = fact.bytes.size() < 4096;
  write_all(pipe, small ? head + fact.bytes + "\n" : head);
  if (small) return;
  write_all(pipe, fact.bytes);
  write_all(pipe, "\n");
}

}  // namespace

Evidence Supervisor::supervise(const Body& body, Limits limits, bool must_end) {
  constexpr size_t kMostEnding = 32;
  const double start = wall_seconds();
  Pipe pipe;
  const auto be_the_probe = [&] {
    const FactSink sink = [&](const std::string& key, const Fact& fact) {
      send_fact(pipe.write_end.get(), key, fact);
    };
    ProbeNotes notes;
    notes.write_to(sink);
    std::vector<PerfEvent> kept;
    try {
      body(sink, kept);
    } catch (const Refused&) {  // NOLINT(bugprone-empty-catch): the refusal is already evidence
    } catch (const std::exception& error) {
      notes.error = error.what();
    }
    sink(kDone, Fact::of(kept.empty() ? "" : kLingers));
    if (!kept.empty()) pause();
    return 0;
  };
  ending_.remove_if([](Child& earlier) { return earlier.has_ended(); });
  while (ending_.size() > kMostEnding) ending_.pop_front();
  Child& child = ending_.emplace_back(be_the_probe, Child::Group::own);
  pipe.write_end.close();

  Recorded<ProbeNotes> notes;
  Evidence& evidence = notes.evidence;
  std::string bytes;
  Arrival arrival = Arrival::data;
  double latest_end = start + limits.seconds;
  double deadline = std::min(latest_end, start + limits.stall_seconds);
  // The host hears nothing else until the probe has ended, however much evidence that sends.
  double next_heartbeat = start + 1;
  while (!evidence.has(kDone) && arrival != Arrival::end && wall_seconds() < deadline) {
    arrival = read_some(pipe.read_end.get(), std::min(deadline, next_heartbeat), bytes);
    bytes.erase(0, bytes.size() - decode_evidence(bytes, evidence).size());
    if (arrival == Arrival::data)
      deadline = std::min(latest_end, wall_seconds() + limits.stall_seconds);
    if (interrupted()) break;
    if (wall_seconds() < next_heartbeat) continue;
    // A slow reader can hold a heartbeat up, and with it the probe.
    const double before = wall_seconds();
    if (heartbeat_) heartbeat_();
    const double held_up = wall_seconds() - before;
    deadline += held_up;
    latest_end += held_up;
    next_heartbeat = wall_seconds() + 1;
  }
  if (evidence.fact(kDone).bytes != kLingers) child.kill();
  if (must_end) child.stop();
  if (interrupted()) throw Interrupted();
  if (!evidence.has(kDone) && arrival == Arrival::end) {
    notes.error = format_text("the probe died, with code {}", child.wait());
  } else if (!evidence.has(kDone)) {
    const double seconds = deadline < latest_end ? limits.stall_seconds : limits.seconds;
    notes.timeout = seconds;
    const bool is_stuck = !child.stop();
    notes.stuck = is_stuck;
    notes.spun = is_stuck || child.cpu_seconds() > seconds / 2;
  }
  evidence.erase(kDone);
  notes.microseconds = static_cast<int64_t>((wall_seconds() - start) * 1e6);
  return std::move(evidence);
}

Evidence Supervisor::survey() {
  Evidence facts = supervise(
      [](const FactSink& sink, std::vector<PerfEvent>& /*kept*/) {
        Survey survey;
        survey.write_to(sink);
        survey_this_machine(survey);
      },
      {kSurveySeconds, kSurveySeconds});
  const View<ProbeNotes> notes(facts);
  if (notes.error.has()) throw std::runtime_error(notes.error());
  if (notes.timeout.has()) throw std::runtime_error("reading /proc and /sys hangs");
  return facts;
}

Evidence Supervisor::observe(const Method& method, const Check& check, Job& job) {
  if (const std::string area = area_of(check.id); std::exchange(area_, area) != area) {
    for (const Child& child : ending_) child.kill();
  }
  const Provisions provisions(check, perf_, job);
  const auto probe = [&](const FactSink& sink, std::vector<PerfEvent>& kept) {
    pin_to(job.cpu());
    method.run_probe(job, sink, kept);
  };
  const Limits limits{check.seconds, check.stall_seconds > 0 ? check.stall_seconds : check.seconds};
  // A probe that is still dying could change again what is about to be restored.
  Recorded<ProbeNotes> notes(supervise(probe, limits, !check.restores.empty()));
  for (const KernelReport& report : find_kernel_reports(log_.take_new())) {
    Field<std::string>& kept = report.is_in_perf ? notes.perf_warning : notes.other_warning;
    if (!kept.has()) kept = report.text;
  }
  return std::move(notes.evidence);
}

}  // namespace pmucheck
