#include "runners/supervisor.h"

#include <unistd.h>

namespace pmucheck {
namespace {

constexpr const char* kDone = "probe-done";
constexpr const char* kLingers = "probe-lingers";

// Tells the supervisor how `work` ended.
void report_end(Recorder& out, const std::function<void()>& work) {
  try {
    work();
  } catch (const Refused&) {  // NOLINT(bugprone-empty-catch): the refusal is already evidence
  } catch (const std::exception& error) {
    out.text("probe-error", error.what());
  }
  out.text(kDone, "");
}

}  // namespace

Evidence Supervisor::supervise(const std::function<void(const Recorder::Sink&)>& body,
                               double seconds) {
  const double start = wall_seconds();
  Pipe pipe;
  const Recorder::Sink sink = [&](const std::string& key, const Fact& fact) {
    const std::string head = encode_fact_head(key, fact);
    // Small facts go in one write, and large ones without a copy.
    const bool small = fact.bytes.size() < 4096;
    write_all(pipe.write_end.get(), small ? head + fact.bytes + "\n" : head);
    if (small) return;
    write_all(pipe.write_end.get(), fact.bytes);
    write_all(pipe.write_end.get(), "\n");
  };
  while (ending_.size() > 32) ending_.pop_front();
  Child& child = ending_.emplace_back(
      [&] {
        body(sink);
        return 0;
      },
      Child::Group::own);
  pipe.write_end.close();

  Evidence evidence;
  std::string bytes;
  Arrival arrival = Arrival::data;
  while (!evidence.has(kDone) && arrival != Arrival::end && wall_seconds() < start + seconds) {
    arrival = read_some(pipe.read_end.get(), std::min(start + seconds, wall_seconds() + 1), bytes);
    bytes.erase(0, bytes.size() - decode_evidence(bytes, evidence).size());
    if (interrupted()) break;
    if (arrival == Arrival::timeout && heartbeat_) heartbeat_();
  }
  if (!evidence.has(kLingers)) child.kill();
  if (interrupted()) throw Interrupted();
  if (!evidence.has(kDone) && arrival == Arrival::end) {
    evidence.set("probe-error", fmt::format("the probe died, with code {}", child.wait()));
  } else if (!evidence.has(kDone)) {
    evidence.set("probe-timeout", fmt::format("{}", seconds));
    evidence.set("probe-spun", !child.stop() || child.cpu_seconds() > seconds / 2 ? "1" : "0");
  }
  evidence.erase(kDone);
  evidence.erase(kLingers);
  evidence.set("probe-microseconds", fmt::format("{:.0f}", (wall_seconds() - start) * 1e6));
  return evidence;
}

Evidence Supervisor::survey() {
  Evidence facts = supervise(
      [](const Recorder::Sink& sink) {
        Recorder out(sink);
        report_end(out, [&] { pmucheck::survey(out); });
      },
      120);
  if (facts.has("probe-error")) throw std::runtime_error(facts.text("probe-error"));
  if (facts.has("probe-timeout")) throw std::runtime_error("reading /proc and /sys hangs");
  return facts;
}

Evidence Supervisor::observe(const Probe& probe, const Job& job, double seconds) {
  if (const std::string area = area_of(job.id); std::exchange(area_, area) != area) {
    for (const Child& child : ending_) child.kill();
  }
  return supervise(
      [&](const Recorder::Sink& sink) {
        Bench bench(job, sink);
        report_end(bench, [&] {
          pin_to(job.cpu());
          probe.run(bench);
          if (bench.keeps_events()) bench.text(kLingers, "");
        });
        if (bench.keeps_events()) pause();
      },
      seconds);
}

}  // namespace pmucheck
