// Opens breakpoints until the kernel refuses one, hits each, closes them all, and opens them again.
// Then the same for watchpoints.
//
// A CPU has a few debug registers, and the kernel reserves one for each event. So each event that
// opens must fire, and closing it must free its register.
//
// It breaks where the kernel reads the number of registers wrongly, or leaks reservations.

#include "suites/breakpoints/slots.h"

#include "kernels/workloads.h"
#include "suites/breakpoints/traps.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

std::vector<PerfEvent> fill_slots(ProbeOf<TrapSlots>& probe, const std::string& kind) {
  std::vector<PerfEvent> events;
  while (events.size() < kTargetCount) {
    auto event = probe.try_open(trap_of(kind, events.size()).attr, kThisTask);
    probe.seen.error_of_next[kind] = event ? 0 : event.error();
    if (!event) break;
    events.push_back(std::move(*event));
  }
  return events;
}

void probe_trap_slots(ProbeOf<TrapSlots>& probe) {
  for (const std::string kind : {"execute", "read-write"}) {
    std::vector<PerfEvent> events = fill_slots(probe, kind);
    std::vector<Trap> traps;
    while (traps.size() < events.size()) traps.push_back(trap_of(kind, traps.size()));
    Numbers counts;
    for (const PerfEvent& event : events) event.enable();
    for (size_t slot = 0; slot < events.size(); ++slot) {
      traps[slot].hit();
      counts.push_back(events[slot].read().count);
    }
    probe.seen.counts[kind] = counts;
    events.clear();
    probe.seen.opened_again[kind] = fill_slots(probe, kind).size();
  }
}

// Returns how many opened, in words.
std::string judge_slots_of(const TrapSlots::Seen& seen, Verdict& verdict, const std::string& kind,
                           const std::string& noun, int expected) {
  const Numbers counts = seen.counts[kind]();
  std::string opened = plural(counts.size(), noun);
  verdict.state(noun + "s", counts.size());
  for (size_t slot = 0; slot < counts.size(); ++slot)
    verdict.expect("each-slot-fires", counts[slot] != 0,
                   format_text("{} {} of {} opened, but did not fire", noun, slot, counts.size()));
  verdict.expect("next-is-refused", seen.error_of_next[kind]() != 0,
                 opened + " opened, and none was refused");
  const size_t again = seen.opened_again[kind]();
  verdict.expect("closing-frees", again >= counts.size(),
                 format_text("{} opened, but after closing them only {}", opened, again));
  verdict.expect("as-many-as-the-core", std::ssize(counts) >= expected,
                 format_text("{} opened, where this core has {}", opened, expected));
  return opened;
}

void judge_trap_slots(const InputOf<TrapSlots>& input, Verdict& verdict) {
  // Linux offers all CPUs what the first one has.
  const EventTable* table =
      input.machine.clusters.size() == 1 ? input.machine.table(input.cpu()) : nullptr;
  // A 32-bit kernel keeps one for stepping, which the tables of ARMv8 cores do not take off.
  const Core* core = input.machine.core(input.cpu());
  const int reserved = core && core->armv8 && input.machine.arch.word_bits == 32 ? 1 : 0;
  const std::string breakpoints = judge_slots_of(input.seen, verdict, "execute", "breakpoint",
                                                 table ? table->breakpoints - reserved : 0);
  const std::string watchpoints = judge_slots_of(input.seen, verdict, "read-write", "watchpoint",
                                                 table ? table->watchpoints : 0);
  verdict.pass_if_clean(format_text("{} and {} fire", breakpoints, watchpoints));
}
const Measurement kTrapSlots("breakpoint-slots", probe_trap_slots, judge_trap_slots);

}  // namespace
}  // namespace pmucheck
