// Looks for the tracing file system, and mounts it privately if nothing has.
//
// perf learns each tracepoint's id and format there, so no tracepoint can be used without it.
//
// It is missing where the kernel has no CONFIG_EVENT_TRACING.

#include "suites/tracepoints/available.h"

#include <cerrno>

#include "suites/method.h"
#include "suites/tracepoints/tracing.h"

namespace pmucheck {
namespace {

void probe_tracing_available(ProbeOf<TracingAvailable>& probe) {
  const Tracefs tracefs = reach_tracefs();
  probe.seen.path = tracefs.path;
  probe.seen.was_mounted = tracefs.was_mounted;
  probe.seen.error = tracefs.error;
}

void judge_tracing_available(const InputOf<TracingAvailable>& input, Verdict& verdict) {
  const int error = input.seen.error();
  const bool was_mounted = input.seen.was_mounted();
  if (error == ENODEV)
    report_not_built(input, verdict, "there is no tracing file system with events");
  else if (error != 0)
    verdict.undecided("tracepoints.denied",
                      format_text("{} gives {}",
                                  was_mounted ? "reading it" : "it is not mounted, and mounting it",
                                  errno_name(error)));
  else
    verdict.expect("mounted", was_mounted, "nothing is mounted for " + input.seen.path());
  verdict.pass_if_clean("they are in " + input.seen.path());
}
const Measurement kTracingAvailable("tracefs", probe_tracing_available, judge_tracing_available);

}  // namespace
}  // namespace pmucheck
