// Profiles a workload whose three functions take 60, 30 and 10 percent of its time, below a known
// number of callers.
//
// The functions are the same loop in assembly, and are called at random in that proportion. So the
// shares of the samples are binomial, and each call chain has the known depth.
//
// It breaks where the interrupt comes late or with the wrong registers, or the kernel cannot walk
// the user's stack.

#include "suites/samples/attribution.h"

#include <cmath>

#include "suites/attempts.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_callchain(ProbeOf<Callchain>& probe) {
  ProfileOptions options;
  if (probe.params.depth.has()) options.call_depth = probe.params.depth();
  take_profile(probe, probe.params, probe.seen, options);
}

// Where a sample takes most of a period, the task hardly runs, and samples gather at its syscalls.
void probe_attribution(ProbeOf<Attribution>& probe) {
  const ProfileParams& params = probe.params;
  attempt_at_lengths(probe.seen, {1, 8}, [&](SeenProfile& seen, int slowdown) {
    ProfileOptions options{.slowdown = slowdown};
    if (probe.params.depth.has()) options.call_depth = probe.params.depth();
    take_profile(probe, params, seen, options);
    const HotFunctions hot = seen.hot();
    const std::vector<Record> samples = seen.samples();
    const auto strays = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) {
      return !hot.index_of(sample.ip);
    });
    return 4 * strays <= std::ssize(samples);
  });
}

// Only the unbroken run. The workload's caller keeps no frame pointer, so beyond it the kernel may
// walk into the heap, and find the addresses of earlier samples there.
size_t nest_frames(const Record& sample, uint64_t nest) {
  const auto in_nest = [&](uint64_t address) {
    return address != sample.ip && in_function(address, nest);
  };
  const auto first = std::find_if(sample.callchain.begin(), sample.callchain.end(), in_nest);
  return static_cast<size_t>(std::find_if_not(first, sample.callchain.end(), in_nest) - first);
}

void judge_attribution(const InputOf<Attribution>& input, Verdict& verdict) {
  constexpr size_t kDeepestDrawn = 16;
  const std::vector<Record> samples = input.seen.samples();
  if (!has_enough_samples(input.params.event(), samples.size(), 100, verdict)) return;
  const HotFunctions hot = input.seen.hot();
  const uint64_t nest = input.seen.nest();
  double counts[std::size(kHotPercents)] = {};
  double elsewhere = 0;
  for (const Record& sample : samples) {
    const auto index = hot.index_of(sample.ip);
    std::string stack = "pmucheck";
    for (size_t frame = std::min(nest_frames(sample, nest), kDeepestDrawn); frame > 0; --frame)
      stack += ";nest";
    stack += index ? format_text(";hot_{}", kHotPercents[*index]) : ";other";
    verdict.count_stack(stack);
    (index ? counts[*index] : elsewhere) += sample.in_user_mode() ? 1 : 0;
  }
  const double total = counts[0] + counts[1] + counts[2];
  if (!verdict.expect(
          "in-workload", total > elsewhere,
          format_text("only {:.0f} of {} samples are in the workload", total, samples.size())))
    return;
  const std::string message =
      format_text("{:.0f} samples give {:.1f}, {:.1f} and {:.1f} percent for 60, 30 and 10", total,
                  100 * counts[0] / total, 100 * counts[1] / total, 100 * counts[2] / total);
  for (size_t index = 0; index < std::size(kHotPercents); ++index) {
    const double share = kHotPercents[index];
    const double tolerance = input.limits.sigmas() * std::sqrt(share * (100 - share) / total);
    verdict.expect_near("shares",
                        {100 * counts[index] / total, share, tolerance,
                         format_text("hot-{}-percent", kHotPercents[index])},
                        message);
  }
  verdict.pass_if_clean(message);
}
const Measurement kAttribution("attribution", probe_attribution, judge_attribution);

void judge_callchain(const InputOf<Callchain>& input, Verdict& verdict) {
  const HotFunctions hot = input.seen.hot();
  std::vector<Record> samples = input.seen.samples();
  std::erase_if(samples, [&](const Record& sample) { return !hot.index_of(sample.ip); });
  if (!has_enough_samples(input.params.event(), samples.size(), 5, verdict)) return;
  const size_t depth = input.params.depth();
  const uint64_t nest = input.seen.nest();
  const auto right = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) {
    return contains(sample.callchain, sample.ip) && nest_frames(sample, nest) == depth;
  });
  // A chain ends early where the kernel cannot read the stack just then.
  const auto all = static_cast<double>(samples.size());
  const std::string message =
      format_text("{} of {} chains have the workload's {} callers", right, samples.size(), depth);
  verdict.expect_near("whole-chains", {static_cast<double>(right), all, all / 10}, message);
  verdict.pass_if_clean(message);
}
const Measurement kCallchain("callchain", probe_callchain, judge_callchain);

}  // namespace
}  // namespace pmucheck
