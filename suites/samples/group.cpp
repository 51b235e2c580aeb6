#include "suites/samples/group.h"

#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void probe_sampled_group(BenchOf<SampledGroup>& bench) {
  perf_event_attr attr = bench.params.trigger();
  perf_event_attr members[] = {attr, page_fault_attr()};
  bench.seen.sample_every(attr, bench.params.period(), PERF_SAMPLE_IP | PERF_SAMPLE_READ);
  attr.read_format |= PERF_FORMAT_GROUP | PERF_FORMAT_ID;
  bench.seen.read_format = attr.read_format;
  std::vector<PerfEvent> group;
  group.push_back(bench.open(attr));
  std::vector<uint64_t> ids;
  for (perf_event_attr& member : members) {
    member.disabled = 0;
    member.read_format = PERF_FORMAT_ID;
    group.push_back(bench.open(member, {.cpu = bench.job.cpu(), .group = group[0].fd()}));
    ids.push_back(group.back().read_id());
  }
  Ring ring = map_ring(group[0], 32);
  group[0].enable();
  fault_pages();
  const std::vector<Record> early = read_ring(ring.drain(), {attr.sample_type, attr.read_format});
  bench.seen.throttled_early = !of_type(early, PERF_RECORD_THROTTLE).empty();
  bench.seen.ring = sample_marked_loop(bench.params, bench.seen, ring,
                                       {attr.sample_type, attr.read_format}, Whereabouts::anywhere);
  group[0].disable();
  const std::vector<uint64_t> last = group[0].read_words();
  bench.seen.member_ids = ids;
  bench.seen.enabled = static_cast<int64_t>(last.at(1));
  bench.seen.running = static_cast<int64_t>(last.at(2));
  if (bench.params.is_tracepoint()) bench.keep(std::move(group[0]));
}

void judge_sampled_group(const CaseOf<SampledGroup>& given, Verdict& verdict) {
  const std::vector<Record> samples = given.seen.samples();
  if (samples.empty() && given.seen.running() < given.seen.enabled() / 2) {
    verdict.undecided("counters.never-scheduled", "the group found no free counters");
    return;
  }
  // A throttle stops the leader alone or, in newer kernels, the whole group.
  if (given.seen.throttled_early.value_or(false) ||
      !of_type(given.seen.records(), PERF_RECORD_THROTTLE).empty())
    return verdict.skip(SkipKind::not_judged, "not judged: the kernel throttled the group");
  if (!has_enough_samples(given.params.event(), samples.size(), 3, verdict)) return;
  const std::vector<uint64_t> ids = given.seen.member_ids.at_least(2);
  Clauses hold(verdict, "samples.counts-wrong");
  for (const Record& sample : samples) {
    const SampledCounts& read = sample.read;
    if (!hold.equal("the number of counts in a sample", read.counts.size(),
                    +SampledGroup::kMembers))
      return;
    hold.equal("the first member's id", read.ids.at(SampledGroup::kTwin), ids[0]);
    hold.equal("the second member's id", read.ids.at(SampledGroup::kFaults), ids[1]);
    hold.within("the count of page faults", read.counts[SampledGroup::kFaults], kBatch,
                kBatch + kMostStrayFaults);
  }
  const SampledCounts& first = samples.front().read;
  const SampledCounts& last = samples.back().read;
  const uint64_t own = last.counts[SampledGroup::kLeader];
  // A clock that moves only with the tick may stand still for so short a time.
  const bool is_clock =
      !given.params.is_tracepoint() && given.params.code().type == PERF_TYPE_SOFTWARE;
  hold.that(
      own > first.counts[SampledGroup::kLeader] || (is_clock && last.enabled == first.enabled),
      "the leader's count does not grow from sample to sample");
  hold.within("the count of the leader's twin", last.counts[SampledGroup::kTwin], own - own / 4,
              own + own / 4 + 1);
  Clauses hold_times(verdict, "samples.times-wrong");
  const int64_t enabled = given.seen.enabled();
  const bool shared = given.seen.running() < enabled;
  hold_times.within("the last sample's time enabled", last.enabled, first.enabled,
                    enabled + enabled / 10);
  hold_times.that(!is_clock || 2 * last.enabled >= own,
                  "a sample's time enabled lags behind its clock");
  hold_times.within("the last sample's time running", last.running, shared ? 0 : last.enabled,
                    last.enabled);
  verdict.pass_if_clean("each sample has the counts of its whole group");
}
const Measurement kSampledGroup("sampled-group", probe_sampled_group, judge_sampled_group);

}  // namespace
}  // namespace pmucheck
