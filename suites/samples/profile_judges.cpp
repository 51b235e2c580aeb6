#include <cmath>

#include "suites/rings.h"

namespace pmucheck {
namespace {

constexpr int kHotPercents[] = {60, 30, 10};

// False when the verdict already says that there are too few.
bool has_enough(const Case& given, size_t samples, size_t least, Verdict& verdict) {
  verdict.measure("samples", samples);
  if (samples == 0)
    verdict.fail("samples.none", fmt::format("{} gave no sample", given.job.text("event")));
  else if (samples < least)
    verdict.undecided("samples.too-few", fmt::format("only {}", plural(samples, "sample")));
  return samples >= least;
}

// Only between neighbours, so as not to span a throttled time; and only in the second half, since
// frequency mode must first find its period.
double median_gap(const std::vector<Record>& records) {
  std::vector<uint64_t> gaps;
  for (size_t at = records.size() / 2; at < records.size(); ++at) {
    if (records[at - 1].is_sample() && records[at].is_sample())
      gaps.push_back(records[at].time - records[at - 1].time);
  }
  std::sort(gaps.begin(), gaps.end());
  return gaps.empty() ? 0 : static_cast<double>(gaps[gaps.size() / 2]);
}

void judge_period(const Case& given, Verdict& verdict) {
  const std::vector<Record> records = records_in(given.seen);
  const size_t samples = of_type(records, PERF_RECORD_SAMPLE).size();
  if (!has_enough(given, samples, 10, verdict)) return;
  const auto period = static_cast<double>(std::max<int64_t>(given.seen.number("period"), 1));
  if (const int64_t tick = given.seen.number("timer-resolution");
      tick >= 1'000'000 && given.job.text("event") != "cycles")
    verdict.warn("samples.coarse-clock",
                 fmt::format("the timer's resolution is {} ms", tick / 1'000'000));
  // Other tasks widen the gaps, but not the CPU time; a busy host does the opposite.
  const double gap = median_gap(records);
  const double cpu_time =
      static_cast<double>(given.seen.number("cpu-time")) / static_cast<double>(samples);
  const double measured = std::abs(gap - period) < std::abs(cpu_time - period) ? gap : cpu_time;
  const std::string message = fmt::format("a sample every {:.0f} us, for a period of {:.0f} us",
                                          measured / 1e3, period / 1e3);
  if (verdict.expect("percent-of-period", 100 * measured / period, 100, given.limit("percent")))
    verdict.pass(message);
  else if (!of_type(records, PERF_RECORD_THROTTLE).empty())
    verdict.undecided("samples.too-few", message + ", since the kernel throttled the event");
  else
    verdict.fail("samples.period-wrong", message);
}

std::optional<size_t> hot_function(const Numbers& hot, uint64_t address) {
  for (size_t index = 0; index < std::size(kHotPercents); ++index) {
    if (in_function(address, hot[index])) return index;
  }
  return std::nullopt;
}

// Only the unbroken run. The workload's caller keeps no frame pointer, so beyond it the kernel may
// walk into the heap, and find the addresses of earlier samples there.
int64_t nest_frames(const Record& sample, int64_t nest) {
  const auto in_nest = [&](uint64_t address) {
    return address != sample.ip && in_function(address, nest);
  };
  const auto first = std::find_if(sample.callchain.begin(), sample.callchain.end(), in_nest);
  return std::find_if_not(first, sample.callchain.end(), in_nest) - first;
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
    for (int64_t frame = std::min<int64_t>(nest_frames(sample, nest), 16); frame > 0; --frame)
      stack += ";nest";
    verdict.result
        .stacks[stack + (index ? fmt::format(";hot_{}", kHotPercents[*index]) : ";other")] += 1;
    (index ? counts[*index] : elsewhere) += sample.in_user_mode() ? 1 : 0;
  }
  const double total = counts[0] + counts[1] + counts[2];
  if (total <= elsewhere) {
    verdict.fail(
        "samples.misattributed",
        fmt::format("only {:.0f} of {} samples are in the workload", total, samples.size()));
    return;
  }
  bool fits = true;
  for (size_t index = 0; index < std::size(kHotPercents); ++index) {
    const double share = kHotPercents[index];
    fits = verdict.expect(fmt::format("hot-{}-percent", kHotPercents[index]),
                          100 * counts[index] / total, share,
                          given.limit("sigmas") * std::sqrt(share * (100 - share) / total)) &&
           fits;
  }
  const std::string message =
      fmt::format("{:.0f} samples give {:.1f}, {:.1f} and {:.1f} percent for 60, 30 and 10", total,
                  100 * counts[0] / total, 100 * counts[1] / total, 100 * counts[2] / total);
  if (!fits) verdict.fail("samples.misattributed", message);
  verdict.pass(message);
}

void judge_callchain(const Case& given, Verdict& verdict) {
  const Numbers hot = given.seen.numbers("hot", 3);
  std::vector<Record> samples = samples_in(given.seen);
  std::erase_if(samples, [&](const Record& sample) { return !hot_function(hot, sample.ip); });
  if (!has_enough(given, samples.size(), 5, verdict)) return;
  const int64_t depth = given.job.number("depth");
  const auto right = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) {
    return contains(sample.callchain, sample.ip) &&
           nest_frames(sample, given.seen.number("nest")) == depth;
  });
  // A chain ends early where the kernel cannot read the stack just then.
  const auto all = static_cast<double>(samples.size());
  const std::string message =
      fmt::format("{} of {} chains have the workload's {} callers", right, samples.size(), depth);
  if (verdict.expect("whole-chains", static_cast<double>(right), all, all / 10))
    verdict.pass(message);
  else
    verdict.fail("samples.callchain-wrong", message);
}

void judge_throttle(const Case& given, Verdict& verdict) {
  bool throttled = false;
  size_t pairs = 0;
  size_t longest_tail = 0;
  for (const Record& record : records_in(given.seen)) {
    if (record.type == PERF_RECORD_LOST)
      return verdict.skip("the ring overflowed, so records cannot be paired");
    // The sample that trips the limit is still written, after its THROTTLE.
    longest_tail = throttled && record.is_sample() ? longest_tail + 1 : 0;
    const bool is_edge =
        record.type == PERF_RECORD_THROTTLE || record.type == PERF_RECORD_UNTHROTTLE;
    if (longest_tail > 1 || (is_edge && throttled == (record.type == PERF_RECORD_THROTTLE))) {
      verdict.fail("samples.throttle-unpaired",
                   fmt::format("after {}, {}", plural(pairs, "pair"),
                               throttled ? "records go on without an UNTHROTTLE"
                                         : "an UNTHROTTLE has no THROTTLE"));
      return;
    }
    if (!is_edge) continue;
    throttled = !throttled;
    pairs += throttled ? 0 : 1;
  }
  verdict.measure("pairs", pairs);
  if (throttled && pairs == 0)
    verdict.fail("samples.throttle-unpaired", "the event was throttled, and never let go again");
  if (pairs == 0)
    verdict.skip("the timer cannot sample fast enough to reach perf_event_max_sample_rate");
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
