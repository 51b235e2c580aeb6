// Samples a group's leader with PERF_SAMPLE_READ. The group also has a twin of the leader, and an
// event that has counted one batch of page faults.
//
// So each sample must carry three counts with their ids: one that grows, one that is about the
// same, and one that is known.
//
// It breaks in perf_output_read_group, or where a sample's times are not brought up to date.

#include "suites/samples/group.h"

#include "suites/attempts.h"
#include "suites/counter_facts.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr size_t kFewestGroupSamples = 3;

uint64_t fewest_for_twin(uint64_t leader) { return leader - leader / 4; }
uint64_t most_for_twin(uint64_t leader) { return leader + leader / 4 + 1; }

void sample_group(ProbeOf<SampledGroup>& probe, SampledGroup::Seen& seen, int64_t period) {
  perf_event_attr attr = probe.params.trigger();
  perf_event_attr members[] = {attr, page_fault_attr()};
  seen.sample_every(attr, period, PERF_SAMPLE_IP | PERF_SAMPLE_READ);
  attr.read_format |= PERF_FORMAT_GROUP | PERF_FORMAT_ID;
  seen.read_format = attr.read_format;
  std::vector<PerfEvent> group;
  group.push_back(probe.open(attr));
  std::vector<uint64_t> ids;
  for (perf_event_attr& member : members) {
    member.disabled = 0;
    member.read_format = PERF_FORMAT_ID;
    group.push_back(probe.open(member, {.cpu = probe.job.cpu(), .group = group[0].fd()}));
    ids.push_back(group.back().read_id());
  }
  Ring ring = map_ring(group[0], 32);
  group[0].enable();
  fault_pages();
  const std::vector<Record> early = read_ring(ring.drain(), {attr.sample_type, attr.read_format});
  seen.throttled_early = !of_type(early, PERF_RECORD_THROTTLE).empty();
  seen.ring = sample_marked_loop(probe.params, seen, ring, {attr.sample_type, attr.read_format},
                                 SampledMode::anywhere);
  group[0].disable();
  const std::vector<uint64_t> last = group[0].read_words();
  seen.member_ids = ids;
  seen.enabled = static_cast<int64_t>(last.at(1));
  seen.running = static_cast<int64_t>(last.at(2));
  if (probe.params.is_tracepoint()) probe.keep(std::move(group[0]));
}

// A throttle stops the leader alone or, in newer kernels, the whole group.
bool was_throttled(const SampledGroup::Seen& seen) {
  return seen.throttled_early.value_or(false) ||
         !of_type(seen.records(), PERF_RECORD_THROTTLE).empty();
}

bool twin_agrees(const Record& sample) {
  const std::vector<uint64_t>& counts = sample.read.counts;
  if (counts.size() != SampledGroup::kMembers) return true;  // another attempt would not help
  const uint64_t own = counts[SampledGroup::kLeader];
  return counts[SampledGroup::kTwin] >= fewest_for_twin(own) &&
         counts[SampledGroup::kTwin] <= most_for_twin(own);
}

void probe_sampled_group(ProbeOf<SampledGroup>& probe) {
  attempt_at_lengths(probe.seen, {1, 8, 64}, [&](SampledGroup::Seen& seen, int slowdown) {
    sample_group(probe, seen, slowdown * probe.params.period());
    // After a lost overflow, a counter is silent until it is loaded again. The leader and its twin
    // are started one by one, and a guest may lose its CPU between the two.
    const std::vector<Record> samples = seen.samples();
    return !was_throttled(seen) && samples.size() >= kFewestGroupSamples &&
           twin_agrees(samples.back());
  });
}

void judge_sampled_group(const InputOf<SampledGroup>& input, Verdict& verdict) {
  const bool is_hardware =
      !input.params.is_tracepoint() && input.params.code().type != PERF_TYPE_SOFTWARE;
  if (is_hardware && has_only_one_counter(input))
    return verdict.skip(SkipKind::silicon, "this takes two counters");
  const std::vector<Record> samples = input.seen.samples();
  if (samples.empty() && input.seen.running() < input.seen.enabled() / 2) {
    verdict.undecided("counters.never-scheduled", "the group found no free counters");
    return;
  }
  if (was_throttled(input.seen)) {
    verdict.undecided("samples.too-few", "the kernel throttled the group");
    return;
  }
  if (!has_enough_samples(input.params.event(), samples.size(), kFewestGroupSamples, verdict))
    return;
  const std::vector<uint64_t> ids = input.seen.member_ids.at_least(2);
  for (const Record& sample : samples) {
    const SampledCounts& read = sample.read;
    if (!verdict.expect_equal("group-size", "the number of counts in a sample", read.counts.size(),
                              +SampledGroup::kMembers))
      return;
    verdict.expect_equal("member-ids", "the first member's id", read.ids.at(SampledGroup::kTwin),
                         ids[0]);
    verdict.expect_equal("member-ids", "the second member's id", read.ids.at(SampledGroup::kFaults),
                         ids[1]);
    verdict.expect_within("member-count", "the count of page faults",
                          read.counts[SampledGroup::kFaults], kBatch, kBatch + kMostStrayFaults);
  }
  const SampledCounts& first = samples.front().read;
  const SampledCounts& last = samples.back().read;
  const uint64_t own = last.counts[SampledGroup::kLeader];
  // A clock that moves only with the tick may stand still for so short a time.
  const bool is_clock =
      !input.params.is_tracepoint() && input.params.code().type == PERF_TYPE_SOFTWARE;
  verdict.expect(
      "leader-count",
      own > first.counts[SampledGroup::kLeader] || (is_clock && last.enabled == first.enabled),
      "the leader's count does not grow from sample to sample");
  // The twin may have got the counter that counts nothing.
  if (!is_hardware || !host_holds_a_counter(input))
    verdict.expect_within("twin-count", "the count of the leader's twin",
                          last.counts[SampledGroup::kTwin], fewest_for_twin(own),
                          most_for_twin(own));
  const int64_t enabled = input.seen.enabled();
  const bool shared = input.seen.running() < enabled;
  verdict.expect_within("time-enabled", "the last sample's time enabled", last.enabled,
                        first.enabled, enabled + enabled / 10);
  verdict.expect("time-is-fresh", !is_clock || 2 * last.enabled >= own,
                 "a sample's time enabled lags behind its clock");
  verdict.expect_within("time-running", "the last sample's time running", last.running,
                        shared ? 0 : last.enabled, last.enabled);
  verdict.pass_if_clean("each sample has the counts of its whole group");
}
const Measurement kSampledGroup("sampled-group", probe_sampled_group, judge_sampled_group);

}  // namespace
}  // namespace pmucheck
