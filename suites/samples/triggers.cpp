#include "suites/samples/triggers.h"

#include <sys/syscall.h>

#include "suites/samples/hot_functions.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {

perf_event_attr TriggerParams::trigger() const {
  if (!is_tracepoint()) return attr();
  const auto found = tracepoint_attr(reach_tracefs(), event());
  if (!found) throw std::runtime_error("there is no tracepoint " + event());
  return *found;
}

std::string sample_marked_loop(const TriggerParams& params, SeenMarkedLoop& seen, Ring& ring,
                               const SampleLayout& layout, SampledMode where, size_t times) {
  uintptr_t stack_pointer = 0;
  std::string bytes;
  if (params.is_tracepoint()) {
    // No other syscall may come between these two.
    ring.skip();
    pmucheck_marked(params.samples(), SYS_getppid, &stack_pointer);
    bytes = ring.drain();
  } else {
    const auto work = [&] {
      if (where == SampledMode::kernel)
        fault_pages(kBatch / 4);
      else
        pmucheck_marked(100'000, 0, &stack_pointer);
    };
    bytes =
        collect_samples(ring, layout, times * params.samples(), work, [&](const Record& sample) {
          if (where == SampledMode::kernel) return sample.in_kernel_mode();
          return where == SampledMode::anywhere ||
                 sample.ip - address_of(pmucheck_marked) < pmucheck_marked_loop.end;
        });
  }
  seen.loop = pmucheck_marked_loop;
  seen.function = address_of(pmucheck_marked);
  seen.stack_pointer = stack_pointer;
  seen.faulting = address_of(pmucheck_read_word);
  return bytes;
}

}  // namespace pmucheck
