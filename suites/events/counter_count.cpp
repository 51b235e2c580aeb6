// Adds events to a group until the kernel refuses one.
//
// A group must fit the PMU all at once, so its size is the number of counters. The core's manual
// has that number, and pmu-db/events repeats it.
//
// It breaks where a hypervisor or the firmware keeps counters, or the driver does not validate
// groups.

#include "suites/events/counter_count.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_counter_count(ProbeOf<CounterCount>& probe) {
  probe.seen.opened = std::ssize(probe.open_group(probe.params.attr()));
}

void judge_counter_count(const InputOf<CounterCount>& input, Verdict& verdict) {
  const EventTable* table = input.machine.table(input.cpu());
  const int64_t counters = input.seen.opened();
  verdict.state("counters", counters);
  if (table && table->counters != 0 &&
      !verdict.expect_count("counters", counters, table->counters,
                            format_text("a group holds {} events, but the core has {} counters",
                                        counters, table->counters))) {
    Diagnosis& finding = verdict.breach();
    finding.log = input.machine.logged("counters available");
    if (counters > table->counters)
      finding.fix = Fix::advice(
          "If dmesg has the right number, the driver's validate_group lets too large a group "
          "through, which then never runs. Commit cb2d8b342aa0 once fixed that.");
  }
  verdict.pass_if_clean(format_text("a group holds {} events", counters));
}
const Measurement kCounterCount("counter-count", probe_counter_count, judge_counter_count);

}  // namespace
}  // namespace pmucheck
