// Reads a group of two while it is running, before and after a loop: first the probe's own group,
// then that of a child on another CPU.
//
// read() must fetch the count from the hardware, on whichever CPU that is. So both members must
// have grown by the loop's instructions.
//
// It breaks where the kernel returns the count from the last context switch.

#include "suites/scheduling/live_reads.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "kernels/workloads.h"
#include "suites/counter_facts.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

std::vector<PerfEvent> start_pair(ProbeContext& probe, perf_event_attr attr, Placement where) {
  std::vector<PerfEvent> pair;
  attr.read_format |= PERF_FORMAT_GROUP;
  pair.push_back(probe.open(attr, where));
  attr.disabled = 0;
  where.group = pair[0].fd();
  pair.push_back(probe.open(attr, where));
  pair[0].enable();
  return pair;
}

void probe_live_reads(ProbeOf<LiveReads>& probe) {
  const size_t rounds = probe.params.rounds();
  std::vector<PerfEvent> pair = start_pair(probe, probe.params.attr(), probe.here());
  probe.seen.own_before = pair[0].read_group();
  pmucheck_spin(rounds, nullptr);
  probe.seen.own_after = pair[0].read_group();
  if (probe.job.cpus.size() < 2) return;

  pair.clear();
  const int other_cpu = probe.job.cpus.back();
  const Pipe start;
  Pipe progress;
  const Child child([&] {
    pin_to(other_cpu);
    std::string go;
    append_from(start.read_end.get(), go);
    while (write_all(progress.write_end.get(), ".") == 0) pmucheck_spin(rounds, nullptr);
    return 0;
  });
  progress.write_end.close();
  // Returns once a whole spin has begun and ended since the call.
  const auto let_child_work = [&] {
    int old = 0;
    ensure(ioctl(progress.read_end.get(), FIONREAD, &old) == 0, "look into a pipe");
    for (std::string dots; std::ssize(dots) < old + 2;)
      ensure(append_from(progress.read_end.get(), dots), "hear from the child");
  };
  pair = start_pair(probe, probe.params.attr(), {.pid = child.pid(), .cpu = other_cpu});
  write_all(start.write_end.get(), "!");
  let_child_work();
  probe.seen.child_before = pair[0].read_group();
  let_child_work();
  probe.seen.child_after = pair[0].read_group();
}

void judge_live_reads(const InputOf<LiveReads>& input, Verdict& verdict) {
  if (has_only_one_counter(input))
    return verdict.skip(SkipKind::silicon, "this takes two counters");
  const auto expect_growth = [&](const GroupReading& before, const GroupReading& after,
                                 const char* whose) {
    if (after.running - before.running < after.enabled - before.enabled) {
      verdict.undecided("counters.disturbed", "the group had to share its counters");
      return;
    }
    if (!verdict.expect("group-size", before.counts.size() == 2 && after.counts.size() == 2,
                        "a group of two reads as another size"))
      return;
    // A round is ten instructions.
    for (size_t member = 0; member < 2; ++member)
      verdict.expect("fresh-count",
                     after.counts[member] - before.counts[member] >=
                         static_cast<int64_t>(input.params.rounds()),
                     format_text("event {} of {} running group went only from {} to {}", member,
                                 whose, before.counts[member], after.counts[member]));
  };
  expect_growth(input.seen.own_before(), input.seen.own_after(), "the task's own");
  if (input.job.cpus.size() > 1)
    expect_growth(input.seen.child_before(), input.seen.child_after(), "another CPU's");
  verdict.pass_if_clean("a running group reads fresh");
}
const Measurement kLiveReads("live-reads", probe_live_reads, judge_live_reads);

}  // namespace
}  // namespace pmucheck
