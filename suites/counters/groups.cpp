// Two probes of groups. One puts `instructions` on every counter at once. The other enables a
// group's leader for only the middle third of some work.
//
// A group's members run together, so all counters must agree, and a member must count only while
// its leader is enabled.
//
// It breaks where one counter is faulty or belongs to a hypervisor, or where the driver starts
// members on their own.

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

void blame_host_watchdog(Diagnosis& finding) {
  finding.quirk =
      "the host's NMI watchdog is known to hold one of the counters that a guest is offered";
  finding.effect = "With as many events as counters, one of them reads too little.";
  finding.fix = Fix::advice("On the host, run 'sysctl kernel.nmi_watchdog=0'.");
}

void judge_slots(const InputOf<Slots>& input, Verdict& verdict) {
  const auto [enabled, running, counts] = input.seen.largest_that_ran();
  if (counts.empty()) throw MissingEvidence("the group has no member");
  if (enabled > 0 && running == 0) return report_shared_counter(verdict);
  Numbers sorted = counts;
  std::sort(sorted.begin(), sorted.end());
  const int64_t median = sorted[sorted.size() / 2];
  const auto tolerance =
      static_cast<int64_t>(static_cast<double>(median) * input.limits.percent() / 100);
  const bool host_holds_one = host_holds_a_counter(input.machine, counts);
  for (size_t slot = 0; slot < counts.size(); ++slot) {
    const std::string message =
        format_text("member {} of a group of {} counted {} instructions, and the others {}", slot,
                    counts.size(), counts[slot], median);
    const bool agrees = verdict.expect("member-counts", counts[slot] > 0, message) &&
                        verdict.expect_within("members-agree",
                                              format_text("the count of member {} of a group of {}",
                                                          slot, counts.size()),
                                              counts[slot], median - tolerance, median + tolerance);
    if (!agrees && host_holds_one) blame_host_watchdog(verdict.breach());
  }
  if (const size_t opened = input.seen.opened(); opened > counts.size()) {
    Diagnosis& finding = verdict.note(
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
  expect_instructions(
      verdict, member.best(), expected, input.limits,
      format_text("a member counted {:.0f} instructions; {:.0f} ran while its leader was enabled",
                  member.best(), expected));
  verdict.pass_if_clean("the member counted only while its leader was enabled");
}
const Measurement kGroupMember("group", probe_group_member, judge_group_member);

}  // namespace

SkipReason GroupMember::Params::prepare(const Machine& machine, Job& job) {
  leader = choose_event(machine, job.cpu(), "cycles");
  return NamedEvent::prepare(machine, job);
}

}  // namespace pmucheck
