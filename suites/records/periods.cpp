// Samples in frequency mode, with each sample's period and the event's count.
//
// perf report weighs each sample by its period. A software clock's is the second divided by the
// frequency; a counter's is about what it has counted since the last sample.
//
// It breaks where the kernel does not update hw.last_period.

#include "suites/records/periods.h"

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_claimed_periods(ProbeOf<ClaimedPeriods>& probe) {
  const int64_t frequency = allowed_frequency(probe.params.frequency());
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, frequency, PERF_SAMPLE_PERIOD | PERF_SAMPLE_READ);
  attr.freq = 1;
  attr.read_format = 0;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 8);
  event.enable();
  probe.seen.frequency = frequency;
  probe.seen.ring =
      collect_samples(ring, {attr.sample_type}, probe.params.samples(), [] { spin_for(0.0005); });
}

// Of the second half, since the kernel must first find the period.
int64_t median_percent_of_count(const std::vector<Record>& samples) {
  Numbers percents;
  for (size_t at = samples.size() / 2; at < samples.size(); ++at) {
    const uint64_t counted = samples[at].read.counts.at(0) - samples[at - 1].read.counts.at(0);
    percents.push_back(
        static_cast<int64_t>(100 * samples[at].period / std::max<uint64_t>(counted, 1)));
  }
  std::sort(percents.begin(), percents.end());
  return percents[percents.size() / 2];
}

void judge_claimed_periods(const InputOf<ClaimedPeriods>& input, Verdict& verdict) {
  const std::vector<Record> samples = input.seen.samples();
  if (!has_enough_samples(input.params.event(), samples.size(), 2, verdict)) return;
  if (input.params.code().type == PERF_TYPE_SOFTWARE) {
    for (const Record& sample : samples)
      verdict.expect_equal("clock-period", "the period that a sample claims", sample.period,
                           1'000'000'000 / std::max<int64_t>(input.seen.frequency(), 1));
  } else {
    // Only the absurd fails: an interrupt may come late, and the period changes as it goes.
    verdict.expect_within("counter-period",
                          "a sample's period, in percent of the count since the last,",
                          median_percent_of_count(samples), 10, 400);
  }
  verdict.pass_if_clean("each sample claims the period that it stands for");
}
const Measurement kClaimedPeriods("claimed-periods", probe_claimed_periods, judge_claimed_periods);

}  // namespace
}  // namespace pmucheck
