#pragma once

#include "kernels/workloads.h"
#include "suites/sampling.h"

namespace pmucheck {

// What the topics share that look into samples of the marked loop, whatever has triggered them.

struct TriggerParams : NamedEvent {
  Field<int64_t> period = required("period");
  Field<size_t> samples = required("samples");

  // The event may be "raw_syscalls/sys_enter".
  bool is_tracepoint() const { return contains(event(), '/'); }
  SkipReason prepare(const Machine& machine, Job& job) {
    return is_tracepoint() ? std::nullopt : NamedEvent::prepare(machine, job);
  }
  perf_event_attr trigger() const;
};

struct SeenMarkedLoop : SeenRing {
  Field<MarkedLoop> loop = safe("loop");
  Field<uint64_t> function = safe("function");
  Field<uint64_t> stack_pointer = safe("stack-pointer");
  Field<uint64_t> faulting = safe("faulting");  // the instruction that takes the page faults

  bool in_loop(uint64_t address) const {
    return address >= function() + loop().start && address < function() + loop().end;
  }
};

enum class SampledMode : uint8_t { user, kernel, anywhere };

// Runs the marked loop under an enabled event, until enough samples have come from there. Timers
// and counters get their time in the kernel from page faults instead.
std::string sample_marked_loop(const TriggerParams& params, SeenMarkedLoop& seen, Ring& ring,
                               const SampleLayout& layout, SampledMode where, size_t times = 1);

}  // namespace pmucheck
