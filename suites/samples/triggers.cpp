#include "suites/samples/triggers.h"

#include <sys/syscall.h>

#include "suites/samples/hot_functions.h"
#include "target/tracefs.h"

namespace pmucheck {

perf_event_attr TriggerParams::trigger() const {
  if (!is_tracepoint()) return attr();
  const auto found = tracepoint_attr(reach_tracefs(), event());
  if (!found) throw std::runtime_error("there is no tracepoint " + event());
  return *found;
}

std::string sample_marked_loop(const TriggerParams& params, SeenMarkedLoop& seen, Ring& ring,
                               const SampleLayout& layout, Whereabouts where) {
  uintptr_t stack_pointer = 0;
  std::string bytes;
  if (params.is_tracepoint()) {
    // No other syscall may come between these two.
    ring.skip();
    pmucheck_marked(params.samples(), SYS_getppid, &stack_pointer);
    bytes = ring.drain();
  } else if (where == Whereabouts::kernel) {
    bytes = collect_samples(
        ring, layout, params.samples(), [&] { pmucheck_marked(2000, SYS_getppid, &stack_pointer); },
        &Record::in_kernel_mode);
  } else {
    bytes = collect_samples(
        ring, layout, params.samples(), [&] { pmucheck_marked(200'000, 0, &stack_pointer); },
        [](const Record& sample) {
          return sample.ip - address_of(pmucheck_marked) < 2 * kFunctionSize;
        });
  }
  seen.loop = pmucheck_marked_loop;
  seen.function = address_of(pmucheck_marked);
  seen.stack_pointer = stack_pointer;
  return bytes;
}

}  // namespace pmucheck
