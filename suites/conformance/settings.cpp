// Two probes that each change a setting of the kernel, and see whether it takes effect.
//
// By Documentation/admin-guide/sysctl/kernel.rst, perf_event_max_stack limits call chains, and
// cannot be changed while an event has those. A PMU's perf_event_mux_interval_ms is the period of
// the timer that lets events take turns, where they do not all fit.
//
// It breaks in perf_event_max_stack_handler or perf_event_mux_interval_ms_store.

#include "suites/conformance/settings.h"

#include <cerrno>
#include <cmath>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// False if the verdict already says why the setting is as it was.
bool was_written(const char* setting, int error, Verdict& verdict) {
  if (error == 0) return true;
  const std::string message = format_text("{} cannot be set: {}", setting, errno_name(error));
  if (verdict.expect("value-taken", error != EINVAL, message))
    verdict.skip(SkipKind::not_applicable, message);
  return false;
}

// Only by one, since it cannot be put back if a profiler starts meanwhile.
void probe_max_stack(ProbeOf<MaxStack>& probe) {
  constexpr const char* kPath = "/proc/sys/kernel/perf_event_max_stack";
  const int64_t before = parse_integer(read_fact(kPath).bytes).value_or(0);
  const int error =
      before < 2 || before > UINT16_MAX ? ERANGE : write_setting(kPath, std::to_string(before - 1));
  probe.seen.write_error = error;
  if (error != 0) return;
  perf_event_attr attr = page_fault_attr();
  attr.size = PERF_ATTR_SIZE_VER5;
  attr.sample_period = 1;
  attr.sample_type = PERF_SAMPLE_CALLCHAIN;
  attr.sample_max_stack = static_cast<uint16_t>(before);
  probe.seen.above_limit = probe.open_error(attr);
  --attr.sample_max_stack;
  const auto event = probe.try_open(attr, {});
  probe.seen.at_limit = event ? 0 : event.error();
  probe.seen.write_error_in_use = write_setting(kPath, std::to_string(before));
}

void judge_max_stack(const InputOf<MaxStack>& input, Verdict& verdict) {
  if (!was_written("perf_event_max_stack", input.seen.write_error(), verdict)) return;
  const auto expect_errno = [&](const char* id, const char* what, int error, int truth) {
    return verdict.expect(
        id, error == truth,
        format_text("with perf_event_max_stack lowered, {} gives {}", what, outcome_name(error)));
  };
  expect_errno("stack-limit", "a deeper sample_max_stack", input.seen.above_limit(), EOVERFLOW);
  if (expect_errno("stack-limit", "a sample_max_stack of that size", input.seen.at_limit(), 0))
    expect_errno("fixed-in-use", "raising it while an event has call chains",
                 input.seen.write_error_in_use(), EBUSY);
  verdict.pass_if_clean("a new perf_event_max_stack takes effect");
}
const Measurement kMaxStack("max-stack", probe_max_stack, judge_max_stack);

void probe_mux_interval(ProbeOf<MuxInterval>& probe) {
  constexpr int64_t kTurnsToWatch = 8;
  const std::string path = format_text(
      "/sys/bus/event_source/devices/{}/perf_event_mux_interval_ms", probe.params.pmu());
  // Several ticks at any HZ.
  const int64_t interval = parse_integer(read_fact(path).bytes) == 40 ? 50 : 40;
  const int error = write_setting(path, std::to_string(interval));
  probe.seen.write_error = error;
  if (error != 0) return;
  probe.seen.write_error_of_zero = write_setting(path, "0");

  perf_event_attr attr = probe.params.attr();
  attr.disabled = 0;
  attr.exclusive = 1;
  const PerfEvent watched = probe.open(attr), rival = probe.open(attr);
  const double start = wall_seconds();
  int64_t turns = 0, running = 0;
  bool was_running = true;
  for (int64_t millisecond = 0; millisecond < kTurnsToWatch * interval; ++millisecond) {
    spin_for(0.001);
    const int64_t before = std::exchange(running, watched.read().running);
    if (std::exchange(was_running, running > before) != (running > before)) ++turns;
  }
  probe.seen.interval = interval;
  probe.seen.watched = std::llround((wall_seconds() - start) * 1000);
  probe.seen.turns = turns;
}

void judge_mux_interval(const InputOf<MuxInterval>& input, Verdict& verdict) {
  // The watch starts and ends within a turn, and the timer may still have one of the old length.
  constexpr int64_t kPartTurns = 3;
  if (!was_written("perf_event_mux_interval_ms", input.seen.write_error(), verdict)) return;
  verdict.expect("zero-refused", input.seen.write_error_of_zero() != 0,
                 "perf_event_mux_interval_ms can be set to 0");
  const int64_t interval = std::max<int64_t>(input.seen.interval(), 1);
  // A task that is not on its CPU when the timer fires misses that turn, so there may be fewer.
  verdict.expect_within(
      "turn-length",
      format_text("with perf_event_mux_interval_ms at {}, the number of turns in {} ms", interval,
                  input.seen.watched()),
      input.seen.turns(), 0, input.seen.watched() / interval + kPartTurns);
  if (input.seen.turns() < 2 && verdict.is_clean())
    return verdict.skip(SkipKind::not_applicable, "too few turns were seen");
  verdict.pass_if_clean("a new perf_event_mux_interval_ms takes effect");
}
const Measurement kMuxInterval("mux-interval", probe_mux_interval, judge_mux_interval);

}  // namespace

SkipReason MuxInterval::Params::prepare(const Machine& machine, Job& job) {
  const KernelPmu* own = machine.pmu(job.cpu());
  if (!own) return Skip{SkipKind::not_applicable, "this CPU has no PMU"};
  pmu = own->name;
  code = choose_event(machine, job.cpu(), "instructions");
  return {};
}

}  // namespace pmucheck
