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

// From "enabled with NAME PMU driver, 7 counters available", without the cycle counter; or 0.
int64_t counters_in_log(const Machine& machine, int cpu) {
  if (!machine.pmu(cpu)) return 0;
  const std::string lead = machine.pmu(cpu)->name + " PMU driver, ";
  const std::string line = machine.logged(lead);
  if (line.empty()) return 0;
  std::string_view rest = std::string_view(line).substr(std::min(line.find(lead), line.size()));
  rest.remove_prefix(std::min(lead.size(), rest.size()));
  return parse_integer(take_word(rest)).value_or(1) - 1;
}

// Where the core's table has no number: what CPUID says, or else the two that every x86 PMU has.
int64_t counters_in_cpuid(const Survey& survey) {
  return survey.cpuid_has_pmu.value_or(false) ? survey.cpuid_counters.value_or(2) : 0;
}

void judge_counter_count(const InputOf<CounterCount>& input, Verdict& verdict) {
  const EventTable* table = input.machine.table(input.cpu());
  const int64_t counters = input.seen.opened();
  verdict.state("counters", counters);
  const int64_t logged = counters_in_log(input.machine, input.cpu());
  if (!verdict.expect(
          "as-many-as-the-driver", counters >= logged,
          format_text("a group holds {} events, but the driver has found {} counters for them",
                      counters, logged))) {
    verdict.breach().log = input.machine.logged("counters available");
    verdict.breach().fix = Fix::advice("Look at the driver's validate_group and get_event_idx.");
    return;
  }
  const int64_t offered = counters_in_cpuid(input.machine.survey);
  verdict.expect("enough-counters", counters >= offered,
                 format_text("a group holds {} events, but the CPU has at least {} counters",
                             counters, offered));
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
