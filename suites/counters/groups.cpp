#include "suites/counters/groups.h"

#include <cmath>

#include "suites/method.h"

namespace pmucheck {
namespace {

GroupReading run_group(const PerfEvent& leader, const Work& work) {
  leader.enable();
  work();
  leader.disable();
  return leader.read_group();
}

// A full group may open and never run, so this goes on to smaller ones.
void probe_slots(ProbeOf<Slots>& probe) {
  const size_t opened = probe.open_group(probe.params.attr()).size();
  probe.seen.opened = opened;
  for (size_t size = opened; size > 0; --size) {
    const GroupReading reading =
        run_group(probe.open_group(probe.params.attr(), size)[0], probe.params.spinning());
    probe.seen.largest_that_ran = reading;
    if (reading.running > 0) break;
  }
}

void judge_slots(const InputOf<Slots>& input, Verdict& verdict) {
  const auto [enabled, running, counts] = input.seen.largest_that_ran();
  if (counts.empty()) throw MissingEvidence("the group has no member");
  if (enabled > 0 && running == 0) return report_shared_counter(verdict);
  Numbers sorted = counts;
  std::sort(sorted.begin(), sorted.end());
  const auto median = static_cast<double>(sorted[sorted.size() / 2]);
  const double tolerance = median * input.limits.percent() / 100;
  const bool host_holds_one = host_holds_a_counter(input.machine, counts);
  if (host_holds_one) {
    Finding& finding = verdict.warn(
        "counters.slot-faulty",
        format_text("one of a group of {} counted {} instructions, and the others {:.0f}",
                    counts.size(), sorted[0], median));
    finding.because =
        "the host's NMI watchdog holds one of the counters that this guest is offered";
    finding.effect = "With as many events as counters, one of them reads too little.";
    finding.fix = Fix::advice("On the host, run 'sysctl kernel.nmi_watchdog=0'.");
  }
  for (size_t slot = 0; slot < counts.size() && !host_holds_one; ++slot) {
    if (counts[slot] > 0 && std::abs(static_cast<double>(counts[slot]) - median) <= tolerance)
      continue;
    verdict.fail(
        "counters.slot-faulty",
        format_text("member {} of a group of {} counted {} instructions, and the others {:.0f}",
                    slot, counts.size(), counts[slot], median));
  }
  if (const size_t opened = input.seen.opened(); opened > counts.size()) {
    Finding& finding = verdict.note(
        "counters.never-scheduled",
        format_text("a group of {} opens, but only one of {} runs", opened, counts.size()));
    finding.because =
        input.machine.survey.nmi_watchdog.value_or(false)
            ? "the NMI watchdog holds a counter, so full groups and exclusive events never run"
            : "something else holds a counter";
  }
  verdict.state("counters", counts.size());
  verdict.pass_if_clean(plural(counts.size(), "counter") + " agree");
}
const Measurement kSlots("slots", probe_slots, judge_slots);

void probe_group_member(ProbeOf<GroupMember>& probe) {
  const Work spin = probe.params.spinning();
  Readings readings;
  while (std::ssize(readings) < probe.params.repeats.value_or(1)) {
    const PerfEvent leader = probe.open_leader(probe.params.leader().attr());
    perf_event_attr attr = probe.params.attr();
    attr.disabled = 0;
    const PerfEvent member = probe.open(attr, {.cpu = probe.job.cpu(), .group = leader.fd()});
    spin();
    const GroupReading group = run_group(leader, spin);
    spin();
    readings.push_back({leader.read_group().counts.at(1), group.enabled, group.running});
  }
  probe.seen.readings = readings;
}

void judge_group_member(const InputOf<GroupMember>& input, Verdict& verdict) {
  const Counts member(input.seen.readings());
  if (member.empty()) return report_shared_counter(verdict);
  const double expected = spin_instructions(input, input.params.rounds());
  if (!expect_instructions(verdict, member.best(), expected, input.limits))
    verdict.fail(
        "counters.group-broken",
        format_text("a member counted {:.0f} instructions; {:.0f} ran while its leader was enabled",
                    member.best(), expected));
  verdict.pass_if_clean("the member counted only while its leader was enabled");
}
const Measurement kGroupMember("group", probe_group_member, judge_group_member);

}  // namespace

bool host_holds_a_counter(const Machine& machine, const Numbers& counts) {
  if (!machine.survey.cpuid_has_hypervisor.value_or(false) || counts.size() < 3) return false;
  const int64_t most = *std::max_element(counts.begin(), counts.end());
  return std::count_if(counts.begin(), counts.end(),
                       [&](int64_t count) { return count < most - most / 100; }) == 1;
}

SkipReason GroupMember::Params::prepare(const Machine& machine, Job& job) {
  leader = choose_event(machine, job.cpu(), "cycles");
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
