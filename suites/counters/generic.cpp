// Counts one of perf's generic events over a loop that causes it in every round.
//
// The exact checks use each core's own event. But users type the generic name, and the driver
// chooses its code.
//
// It breaks where one PMU serves two kinds of core, and the driver's code suits only one of them.
#include "suites/counters/generic.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_generic_count(ProbeOf<GenericCount>& probe) {
  const SpinParams& params = probe.params;
  probe.seen.readings =
      take_readings(probe, params.attr(), probe.here(), params.repeats, params.spinning());
}

void judge_generic_count(const InputOf<GenericCount>& input, Verdict& verdict) {
  const std::string& event = input.params.event();
  if (skip_unmapped(input, event, verdict)) return;
  const Counts counts(input.seen.readings());
  if (counts.empty()) return report_shared_counter(verdict);
  verdict.conclude("event-counts", counts.worst() > 0,
                   format_text("{} counted {:.0f} in {} rounds of a loop", event, counts.worst(),
                               input.params.rounds()));
}

const Measurement kGenericCount("generic-count", probe_generic_count, judge_generic_count);

}  // namespace
}  // namespace pmucheck
