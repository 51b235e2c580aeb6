// Opens more `instructions` events than there are counters, and runs a loop for a second.
//
// The kernel gives the events turns, and reports how long each ran. Scaled by that, each count
// estimates the loop's instructions, which are known from its assembly.
//
// It breaks where the events are not rotated, or their times are wrong.

#include "suites/counters/multiplex.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_multiplex(ProbeOf<Multiplex>& probe) {
  const Work spin = probe.params.spinning();
  std::vector<PerfEvent> events;
  while (events.size() < probe.params.events()) events.push_back(probe.open(probe.params.attr()));
  for (const PerfEvent& event : events) event.enable();
  int64_t calls = 0;
  const auto two_rounds_of_turns = static_cast<double>(2 * std::ssize(events) * longest_turn_ms());
  const double end =
      thread_cpu_seconds() + std::max(probe.params.milliseconds(), two_rounds_of_turns) / 1000;
  for (; thread_cpu_seconds() < end; ++calls) spin();
  for (const PerfEvent& event : events) event.disable();
  Readings readings;
  for (const PerfEvent& event : events) readings.push_back(event.read());
  probe.seen.calls = calls;
  probe.seen.readings = readings;
}

double scaled_count(const Reading& reading) {
  if (reading.running <= 0) return 0;
  return static_cast<double>(reading.count) * static_cast<double>(reading.enabled) /
         static_cast<double>(reading.running);
}

void judge_multiplex(const InputOf<Multiplex>& input, Verdict& verdict) {
  if (host_holds_a_counter(input))
    return verdict.skip(SkipKind::not_judged, "the host holds one of the counters");
  std::vector<double> scaled;
  bool shared = false;
  for (const Reading& reading : input.seen.readings()) {
    shared = shared || reading.running < reading.enabled;
    scaled.push_back(scaled_count(reading));
  }
  if (!shared)
    return verdict.skip(SkipKind::not_applicable,
                        "this PMU has a counter for every event of the test");
  std::sort(scaled.begin(), scaled.end());
  verdict.expect("all-take-turns", scaled[0] != 0, "some events never got their turn");
  // One event's estimate moves with the clock speed during its turns; the median does not.
  const double median = scaled[scaled.size() / 2];
  const double expected =
      spin_instructions(input, input.params.rounds()) * static_cast<double>(input.seen.calls());
  const std::string message =
      format_text("{} events scale to a median of {:.0f} of {:.0f} instructions", scaled.size(),
                  median, expected);
  expect_instructions(verdict, median, expected, input.limits, message);
  verdict.pass_if_clean(message);
}
const Measurement kMultiplex("multiplex", probe_multiplex, judge_multiplex);

}  // namespace
}  // namespace pmucheck
