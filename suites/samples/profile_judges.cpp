#include <cmath>

#include "suites/rings.h"

namespace pmucheck {
namespace {

constexpr int kHotPercents[] = {60, 30, 10};

// False when the verdict already says that there are too few.
bool has_enough(const Case& given, size_t samples, size_t least, Verdict& verdict) {
  verdict.measure("samples", samples);
  if (samples == 0) verdict.fail("samples.none", fmt::format("{} gave no sample", given.job.text("event")));
  else if (samples < least) verdict.undecided("samples.too-few", fmt::format("only {}", plural(samples, "sample")));
  return samples >= least;
}

void judge_period(const Case& given, Verdict& verdict) {
  const std::vector<Record> records = records_in(given.seen);
  if (!has_enough(given, of_type(records, PERF_RECORD_SAMPLE).size(), 10, verdict)) return;
  // Only between neighbours, so as not to span a throttled time; and only in the second half,
  // since frequency mode must first find its period.
  std::vector<uint64_t> gaps;
  for (size_t at = records.size() / 2; at < records.size(); ++at) {
    if (records[at - 1].is_sample() && records[at].is_sample()) gaps.push_back(records[at].time - records[at - 1].time);
  }
  if (gaps.size() < 5) {
    verdict.undecided("samples.too-few", "the kernel throttled nearly every sample");
    return;
  }
  std::sort(gaps.begin(), gaps.end());
  double expected = given.seen.has("frequency") ? 1e9 / static_cast<double>(std::max<int64_t>(given.seen.number("frequency"), 1)) : static_cast<double>(given.job.number("period"));
  if (const auto tick = static_cast<double>(given.seen.number("timer-resolution")); tick > expected && given.job.text("event") != "cycles") {
    verdict.warn("samples.coarse-clock", fmt::format("the timer's resolution is {:.0f} ms", tick / 1e6));
    expected = tick;
  }
  const double tolerance = expected * given.limit("percent") / 100;
  const auto median = static_cast<double>(gaps[gaps.size() / 2]);
  const std::string message = fmt::format("the median gap between samples is {:.0f} us, for a period of {:.0f} us", median / 1e3, expected / 1e3);
  // Time that the task spent off its CPU, or the machine off its host's, widens some gaps.
  const bool some_fit = std::any_of(gaps.begin(), gaps.end(), [&](uint64_t gap) { return std::abs(static_cast<double>(gap) - expected) <= tolerance; });
  if (verdict.expect("gap-ns", median, expected, tolerance)) verdict.pass(message);
  else if (some_fit) verdict.undecided("samples.too-few", message + ", but the gaps vary too much to tell");
  else verdict.fail("samples.period-wrong", message);
}

std::optional<size_t> hot_function(const Numbers& hot, uint64_t address) {
  for (size_t index = 0; index < std::size(kHotPercents); ++index) {
    if (in_function(address, hot[index])) return index;
  }
  return std::nullopt;
}

int64_t nest_frames(const Record& sample, int64_t nest) {
  return std::count_if(sample.callchain.begin(), sample.callchain.end(), [&](uint64_t address) { return address != sample.ip && in_function(address, nest); });
}

void judge_attribution(const Case& given, Verdict& verdict) {
  const std::vector<Record> samples = samples_in(given.seen);
  if (!has_enough(given, samples.size(), 100, verdict)) return;
  const Numbers hot = given.seen.numbers("hot", 3);
  const int64_t nest = given.seen.number("nest");
  double counts[3] = {};
  double elsewhere = 0;
  for (const Record& sample : samples) {
    const auto index = hot_function(hot, sample.ip);
    std::string stack = "pmucheck";
    for (int64_t frame = std::min<int64_t>(nest_frames(sample, nest), 16); frame > 0; --frame) stack += ";nest";
    verdict.result.stacks[stack + (index ? fmt::format(";hot_{}", kHotPercents[*index]) : ";other")] += 1;
    (index ? counts[*index] : elsewhere) += sample.in_user_mode() ? 1 : 0;
  }
  const double total = counts[0] + counts[1] + counts[2];
  if (total <= elsewhere) {
    verdict.fail("samples.misattributed", fmt::format("only {:.0f} of {} samples are in the workload", total, samples.size()));
    return;
  }
  bool fits = true;
  for (size_t index = 0; index < std::size(kHotPercents); ++index) {
    const double share = kHotPercents[index];
    fits = verdict.expect(fmt::format("hot-{}-percent", kHotPercents[index]), 100 * counts[index] / total, share, given.limit("sigmas") * std::sqrt(share * (100 - share) / total)) && fits;
  }
  const std::string message = fmt::format("{:.0f} samples give {:.1f}, {:.1f} and {:.1f} percent for 60, 30 and 10", total, 100 * counts[0] / total, 100 * counts[1] / total, 100 * counts[2] / total);
  if (!fits) verdict.fail("samples.misattributed", message);
  verdict.pass(message);
}

void judge_callchain(const Case& given, Verdict& verdict) {
  const Numbers hot = given.seen.numbers("hot", 3);
  std::vector<Record> samples = samples_in(given.seen);
  std::erase_if(samples, [&](const Record& sample) { return !hot_function(hot, sample.ip); });
  if (!has_enough(given, samples.size(), 5, verdict)) return;
  const int64_t depth = given.job.number("depth");
  const auto right = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) { return contains(sample.callchain, sample.ip) && nest_frames(sample, given.seen.number("nest")) == depth; });
  // A chain ends early where the kernel cannot read the stack just then.
  const auto all = static_cast<double>(samples.size());
  const std::string message = fmt::format("{} of {} chains have the workload's {} callers", right, samples.size(), depth);
  if (!verdict.expect("whole-chains", static_cast<double>(right), all, all / 10)) verdict.fail("samples.callchain-wrong", message);
  verdict.pass(message);
}

void judge_throttle(const Case& given, Verdict& verdict) {
  bool throttled = false;
  size_t pairs = 0;
  size_t longest_tail = 0;
  for (const Record& record : records_in(given.seen)) {
    if (record.type == PERF_RECORD_LOST) return verdict.skip("the ring overflowed, so records cannot be paired");
    // The sample that trips the limit is still written, after its THROTTLE.
    longest_tail = throttled && record.is_sample() ? longest_tail + 1 : 0;
    const bool is_edge = record.type == PERF_RECORD_THROTTLE || record.type == PERF_RECORD_UNTHROTTLE;
    if (longest_tail > 1 || (is_edge && throttled == (record.type == PERF_RECORD_THROTTLE))) {
      verdict.fail("samples.throttle-unpaired", fmt::format("after {}, {}", plural(pairs, "pair"), throttled ? "records go on without an UNTHROTTLE" : "an UNTHROTTLE has no THROTTLE"));
      return;
    }
    if (!is_edge) continue;
    throttled = !throttled;
    pairs += throttled ? 0 : 1;
  }
  verdict.measure("pairs", pairs);
  if (throttled && pairs == 0) verdict.fail("samples.throttle-unpaired", "the event was throttled, and never let go again");
  if (pairs == 0) verdict.skip("the timer cannot sample fast enough to reach perf_event_max_sample_rate");
  verdict.pass(plural(pairs, "pair") + " of THROTTLE and UNTHROTTLE");
}

constexpr Judge kProfileJudges[] = {
    {"period", judge_period, prepare_event},
    {"attribution", judge_attribution, prepare_event},
    {"callchain", judge_callchain, prepare_event},
    {"throttle", judge_throttle, prepare_event},
};

}  // namespace

std::span<const Judge> profile_judges() { return kProfileJudges; }

}  // namespace pmucheck
