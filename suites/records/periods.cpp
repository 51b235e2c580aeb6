#include "suites/records/periods.h"

#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_claimed_periods(BenchOf<ClaimedPeriods>& bench) {
  const int64_t frequency = allowed_frequency(bench.params.frequency());
  perf_event_attr attr = bench.params.attr();
  bench.seen.sample_every(attr, frequency, PERF_SAMPLE_PERIOD | PERF_SAMPLE_READ);
  attr.freq = 1;
  attr.read_format = 0;
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 8);
  event.enable();
  bench.seen.frequency = frequency;
  bench.seen.ring =
      collect_samples(ring, {attr.sample_type}, bench.params.samples(), [] { spin_for(0.0005); });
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

void judge_claimed_periods(const CaseOf<ClaimedPeriods>& given, Verdict& verdict) {
  const std::vector<Record> samples = given.seen.samples();
  if (!has_enough_samples(given.params.event(), samples.size(), 2, verdict)) return;
  Clauses hold(verdict, "records.period-wrong");
  if (given.params.code().type == PERF_TYPE_SOFTWARE) {
    for (const Record& sample : samples)
      hold.equal("the period that a sample claims", sample.period,
                 1'000'000'000 / std::max<int64_t>(given.seen.frequency(), 1));
  } else {
    // Only the absurd fails: an interrupt may come late, and the period changes as it goes.
    hold.within("a sample's period, in percent of the count since the last,",
                median_percent_of_count(samples), 10, 400);
  }
  verdict.pass_if_clean("each sample claims the period that it stands for");
}
const Measurement kClaimedPeriods("claimed-periods", probe_claimed_periods, judge_claimed_periods);

}  // namespace
}  // namespace pmucheck
