// Counts context switches, migrations and page faults while it causes some of each.
//
// The kernel counts switches and faults a second time for getrusage(), and the probe moves itself
// exactly twice.
//
// It breaks where the scheduler or the fault handler has lost its call into perf, or makes it
// twice.

#include "suites/scheduling/software.h"

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_software_counts(ProbeOf<SoftwareCounts>& probe) {
  constexpr int kHandovers = 5;
  ControlledChild child;
  const auto open_event = [&](uint64_t config) {
    return probe.open(make_attr(PERF_TYPE_SOFTWARE, config), {});
  };
  const PerfEvent switches = open_event(PERF_COUNT_SW_CONTEXT_SWITCHES);
  const PerfEvent migrations = open_event(PERF_COUNT_SW_CPU_MIGRATIONS);
  const PerfEvent minor = open_event(PERF_COUNT_SW_PAGE_FAULTS_MIN);
  const PerfEvent major = open_event(PERF_COUNT_SW_PAGE_FAULTS_MAJ);
  const auto all = {&switches, &migrations, &minor, &major};
  // The kernel only marks a task that it moves, and counts the move at a later switch at which some
  // migration event is open. This switch uses up the mark from the move to the probe's CPU.
  child.answer();
  probe.seen.settled = true;
  const ThreadUsage before = thread_usage();
  for (const PerfEvent* event : all) event->enable();
  const ThreadUsage first = thread_usage();
  fault_pages();
  for (int round = 0; round < kHandovers; ++round) child.answer();
  pin_to(probe.job.cpus.back());
  pin_to(probe.job.cpu());
  const ThreadUsage last = thread_usage();
  for (const PerfEvent* event : all) event->disable();
  const ThreadUsage after = thread_usage();
  const int64_t moves = probe.job.cpus.size() > 1 ? 2 : 0;
  probe.seen.count["context-switches"] = {switches.read().count, last.switches() - first.switches(),
                                          after.switches() - before.switches()};
  probe.seen.count["cpu-migrations"] = {migrations.read().count, moves, moves};
  probe.seen.count["minor-faults"] = {minor.read().count, kBatch,
                                      after.minor_faults - before.minor_faults};
  probe.seen.count["major-faults"] = {major.read().count, 0,
                                      after.major_faults - before.major_faults};
}

void judge_software_counts(const InputOf<SoftwareCounts>& input, Verdict& verdict) {
  for (const char* name : {"context-switches", "cpu-migrations", "minor-faults", "major-faults"}) {
    const SoftwareCounts::Count count = input.seen.count[name]();
    const bool may_be_late = std::string_view(name) == "cpu-migrations" &&
                             !input.seen.settled.has() && count.counted == count.most + 1;
    if (!verdict.expect_within(name, format_text("the count of {}", name), count.counted,
                               count.least, count.most) &&
        may_be_late)
      verdict.doubt_breach("counters.disturbed",
                           "a move from before the measurement may have been counted late");
  }
  verdict.pass_if_clean("switches, migrations and faults agree with the kernel's own accounts");
}
const Measurement kSoftwareCounts("software-counts", probe_software_counts, judge_software_counts);

}  // namespace
}  // namespace pmucheck
