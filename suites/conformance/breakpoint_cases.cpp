// Hits breakpoints and watchpoints together, from the kernel, and across a fault or a signal.
//
// By perf_event_open(2), each counts the accesses of user space to its own address, and no others.
//
// It breaks in the architecture's hw_breakpoint.c, where that finds the event of a hit or steps
// over its instruction.

#include <linux/hw_breakpoint.h>
#include <unistd.h>

#include <csignal>

#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

struct alignas(64) Watched {
  uint32_t word = 1;
};

perf_event_attr watch(const uint32_t* word) {
  return breakpoint_attr(HW_BREAKPOINT_W, address_of(word), HW_BREAKPOINT_LEN_4);
}

perf_event_attr break_at(uint64_t address) {
  return breakpoint_attr(HW_BREAKPOINT_X, address, pmucheck_breakpoint_length);
}

// The sum of their counts. Nothing where the core lacks a slot for one.
CaseResult count_during(const std::vector<perf_event_attr>& attrs,
                        const std::function<void()>& work) {
  std::vector<PerfEvent> events;
  for (const perf_event_attr& attr : attrs) {
    auto event = PerfEvent::open(attr, {});
    if (!event) return std::nullopt;
    events.push_back(std::move(*event));
  }
  for (const PerfEvent& event : events) event.enable();
  work();
  int64_t count = 0;
  for (const PerfEvent& event : events) count += event.read().count;
  return count;
}

CaseResult store_after_kernel(ProbeOf<Cases>& /*probe*/) {
  Watched memory;
  const Pipe pipe;
  write_all(pipe.write_end.get(), "word");
  return count_during({watch(&memory.word)}, [&] {
    std::ignore = read(pipe.read_end.get(), &memory.word, sizeof(uint32_t));
    pmucheck_write_word(&memory.word);
  });
}

CaseResult store_under_two_watchpoints(ProbeOf<Cases>& /*probe*/) {
  Watched memory;
  return count_during({watch(&memory.word), watch(&memory.word)},
                      [&] { pmucheck_write_word(&memory.word); });
}

CaseResult store_under_breakpoint(ProbeOf<Cases>& /*probe*/) {
  Watched memory;
  return count_during({watch(&memory.word), break_at(address_of(pmucheck_write_word))}, [&] {
    for (int round = 0; round < 3; ++round) pmucheck_write_word(&memory.word);
  });
}

CaseResult wide_store(ProbeOf<Cases>& /*probe*/) {
  alignas(64) volatile uint64_t wide = 1;
  return count_during(
      {breakpoint_attr(HW_BREAKPOINT_W, address_of(&wide) + 4, HW_BREAKPOINT_LEN_4)},
      [&] { wide = 0; });
}

CaseResult batches_of_faulting_instruction(ProbeOf<Cases>& /*probe*/) {
  const CaseResult count =
      count_during({break_at(address_of(pmucheck_read_word))}, [] { fault_pages(); });
  return count ? CaseResult(*count / kBatch) : count;
}

CaseResult start_of_signal_handler(ProbeOf<Cases>& /*probe*/) {
  signal(SIGUSR1, reinterpret_cast<void (*)(int)>(pmucheck_targets));
  return count_during({break_at(address_of(pmucheck_targets))}, [] {
    for (int round = 0; round < 3; ++round) raise(SIGUSR1);
  });
}

CaseResult store_under_one_of_two(ProbeOf<Cases>& /*probe*/) {
  Watched first, second;
  return count_during({watch(&first.word), watch(&second.word)},
                      [&] { pmucheck_write_word(&second.word); });
}

// 32-bit ARM steps with breakpoints of another kind, and no emulator has those.
template <CaseResult (*Run)(ProbeOf<Cases>&)>
CaseResult with_64_bits(ProbeOf<Cases>& probe) {
  return sizeof(void*) == 8 ? Run(probe) : std::nullopt;
}

// clang-format off
const Case kBreakpointCases[] = {
    {"the count of a store by the kernel and one by the task, with exclude_kernel,", 1, store_after_kernel, "own-hits"},
    {"the count of one store by two watchpoints together", 2, with_64_bits<store_under_two_watchpoints>, "own-hits"},
    {"the count of 3 stores by a watchpoint, plus that by a breakpoint on their instruction,", 6, with_64_bits<store_under_breakpoint>, "own-hits"},
    {"the count of a store of 8 bytes whose upper half is watched", 1, with_64_bits<wide_store>, "own-hits"},
    {"the number of batches that a breakpoint counts on an instruction that faults", 1, with_64_bits<batches_of_faulting_instruction>, "own-hits"},
    {"the count of a store by its watchpoint, plus that by one on another word,", 1, store_under_one_of_two, "own-hits"},
    {"the count of 3 signals by a breakpoint on their handler", 3, start_of_signal_handler, "own-hits"}};
// clang-format on

const Measurement kBreakpointCaseTable("breakpoint-cases", probe_table<kBreakpointCases>,
                                       judge_table<kBreakpointCases>);

}  // namespace
}  // namespace pmucheck
