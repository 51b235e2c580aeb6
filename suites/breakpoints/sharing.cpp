// Holds one watchpoint of a task or of a CPU, and counts how many more open for each task and CPU.
// Then the same after that watchpoint has been changed, and closed.
//
// By kernel/events/hw_breakpoint.c, two events compete for a debug register only if they can be on
// one CPU at once. A changed one still takes just one register, even if the change was refused.
//
// It breaks in toggle_bp_slot, max_bp_pinned_slots or modify_user_hw_breakpoint_check.

#include "suites/breakpoints/sharing.h"

#include "kernels/workloads.h"
#include "suites/breakpoints/traps.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

struct Place {
  enum Task : uint8_t { kOwn, kChild, kEvery };
  enum Cpu : uint8_t { kAny, kFirst, kLast };

  const char* name;  // the evidence is stored under this, so it must stay as it is
  Task task;
  Cpu cpu;

  bool competes_with(const Place& other) const {
    return (task == other.task || task == kEvery || other.task == kEvery) &&
           (cpu == other.cpu || cpu == kAny || other.cpu == kAny);
  }
};

constexpr Place kPlaces[] = {{"a task", Place::kOwn, Place::kAny},
                             {"that task on one CPU", Place::kOwn, Place::kFirst},
                             {"that task on another CPU", Place::kOwn, Place::kLast},
                             {"another task", Place::kChild, Place::kAny},
                             {"a whole CPU", Place::kEvery, Place::kFirst}};
// A whole CPU is never filled, since that would take the registers from any debugger.
constexpr std::span<const Place> kFilledPlaces(kPlaces, 4);

struct Change {
  const char* name;  // likewise
  bool is_valid;
  void (*make)(perf_event_attr&);
};

const Change kChanges[] = {
    {"a new address", true, [](auto& attr) { attr.bp_addr = trap_of("write", 1).attr.bp_addr; }},
    {"a new type", true, [](auto& attr) { attr.bp_type = trap_of("write").attr.bp_type; }},
    {"being disabled", true, [](auto& attr) { attr.disabled = 1; }},
    {"a length of 9 bytes", false, [](auto& attr) { attr.bp_len = 9; }},
    {"a new sample_type", false, [](auto& attr) { attr.sample_type = PERF_SAMPLE_TID; }}};

constexpr const Place& kOtherTask = kPlaces[3];
constexpr const char* kAllOfOtherTask = "all of another task";
constexpr const char* kNothing = "nothing";
constexpr const char* kNothingAgain = "nothing again";

void probe_slot_sharing(ProbeOf<SlotSharing>& probe) {
  const ControlledChild child;
  const auto placement_of = [&](const Place& place) {
    const pid_t tasks[] = {0, child.pid(), kEveryTask};
    const int cpus[] = {-1, probe.job.cpus.front(), probe.job.cpus.back()};
    return Placement{.pid = tasks[place.task], .cpu = cpus[place.cpu]};
  };
  const perf_event_attr watchpoint = trap_of("read-write").attr;
  const auto fill = [&](const Place& place) {
    std::vector<PerfEvent> events;
    while (events.size() < kTargetCount) {
      auto event = PerfEvent::open(watchpoint, placement_of(place));
      if (!event) break;
      events.push_back(std::move(*event));
    }
    return events;
  };
  const auto count_fitting = [&] {
    Numbers fitting;
    for (const Place& place : kFilledPlaces) fitting.push_back(std::ssize(fill(place)));
    return fitting;
  };
  bool is_steady = true;
  const auto note_fitting = [&](const char* held) {
    const Numbers fitting = count_fitting();
    probe.seen.fitting[held] = fitting;
    is_steady = is_steady && count_fitting() == fitting;
  };

  note_fitting(kNothing);
  for (const Place& place : kPlaces) {
    // ARMv7 has none for a whole CPU.
    if (const auto held = probe.try_open(watchpoint, placement_of(place))) note_fitting(place.name);
  }
  if (const auto held = fill(kOtherTask); !held.empty()) note_fitting(kAllOfOtherTask);
  for (const Change& change : kChanges) {
    // Nothing touches this word while it is watched.
    perf_event_attr attr = trap_of("read-write", 2).attr;
    attr.disabled = 0;
    attr.sample_period = 1;
    perf_event_attr changed = attr;
    change.make(changed);
    // Before ARMv7.1, a watchpoint cannot tell loads from stores.
    if (change.is_valid && !PerfEvent::open(changed, kThisTask)) continue;
    const PerfEvent held = probe.open(attr, kThisTask);
    probe.seen.error[change.name] = held.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &changed);
    note_fitting(change.name);
  }
  note_fitting(kNothingAgain);
  probe.seen.is_steady = is_steady;
}

void judge_slot_sharing(const InputOf<SlotSharing>& input, Verdict& verdict) {
  const Numbers alone = input.seen.fitting[kNothing].at_least(kFilledPlaces.size());
  const int64_t slots = alone[0];
  if (!input.seen.is_steady() || slots == 0 || alone != Numbers(alone.size(), slots))
    return verdict.skip(SkipKind::not_applicable, "another program holds watchpoints");
  const auto expect_fitting = [&](const char* id, const char* key, const Place* held,
                                  const std::string& when, int64_t taken = 1) {
    const Numbers fitting = input.seen.fitting[key].at_least(kFilledPlaces.size());
    for (size_t at = 0; at < kFilledPlaces.size(); ++at) {
      const Place& place = kFilledPlaces[at];
      if (!verdict.expect_equal(
              id, format_text("{}, the number of watchpoints that open for {}", when, place.name),
              fitting[at], slots - (held && held->competes_with(place) ? taken : 0)))
        return false;
    }
    return true;
  };
  for (const Place& place : kPlaces) {
    if (input.seen.fitting[place.name].has() &&
        !expect_fitting("shared", place.name, &place, format_text("beside one for {}", place.name)))
      return;
  }
  if (input.seen.fitting[kAllOfOtherTask].has() &&
      !expect_fitting("shared", kAllOfOtherTask, &kOtherTask,
                      "beside another task that has all its slots", slots))
    return;
  for (const Change& change : kChanges) {
    if (!input.seen.error[change.name].has()) continue;
    const int error = input.seen.error[change.name]();
    verdict.expect("valid-changes", (error == 0) == change.is_valid,
                   format_text("PERF_EVENT_IOC_MODIFY_ATTRIBUTES with {} gives {}", change.name,
                               outcome_name(error)));
    if (!expect_fitting("changed", change.name, kPlaces,
                        format_text("beside one for a task, after {}", change.name)))
      return;
  }
  expect_fitting("given-back", kNothingAgain, nullptr, "after all have been closed");
  verdict.pass_if_clean(plural(static_cast<size_t>(slots), "watchpoint slot") +
                        " are shared rightly among tasks and CPUs");
}
const Measurement kSlotSharing("slot-sharing", probe_slot_sharing, judge_slot_sharing);

}  // namespace
}  // namespace pmucheck
