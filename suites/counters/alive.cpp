#include "suites/counters/alive.h"

#include <cerrno>

#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_alive(BenchOf<Alive>& bench) {
  const SpinParams& params = bench.params;
  bench.seen.readings =
      take_readings(bench, params.attr(), bench.here(), params.repeats, params.spinning());
}

void judge_alive(const CaseOf<Alive>& given, Verdict& verdict) {
  if (given.refusal() == ENOENT) {
    if (const std::string limit = given.machine.silicon_limit(given.cpu()); !limit.empty())
      return verdict.skip(SkipKind::silicon, limit);
    verdict.missing("counters.cpu-uncovered",
                    "cycles gives ENOENT here, though the PMU is registered");
    return;
  }
  const Reading reading = given.seen.readings().front();
  verdict.measure("cycles", reading.count);
  if (reading.count > 0) {
    verdict.pass_if_clean(format_text("{} cycles", reading.count));
  } else if (reading.enabled > 0 && reading.running == 0) {
    verdict.undecided("counters.never-scheduled", "cycles was enabled, but never ran");
  } else {
    Finding& finding = verdict.missing(
        "counters.dead", format_text("0 cycles in {} rounds of a loop", given.params.rounds()));
    finding.log = given.machine.logged("PMU driver");
  }
}
const Measurement kAlive("alive", probe_alive, judge_alive);

}  // namespace
}  // namespace pmucheck
