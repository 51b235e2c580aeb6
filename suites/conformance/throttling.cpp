// Samples faster than the kernel allows: undisturbed, with sleeps, and with ioctls. Then slower.
//
// The kernel throttles an event that has given its share of perf_event_max_sample_rate within one
// tick, until the next tick or until its task is switched in. No timer reaches the default limit,
// but sched_stat_runtime does: each of its hits counts many nanoseconds, and so overflows many
// times.
//
// It breaks in __perf_event_account_interrupt, perf_adjust_freq_unthr_context, event_sched_in or
// __perf_event_period.

#include "suites/conformance/throttling.h"

#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <ctime>

#include "kernels/workloads.h"
#include "suites/method.h"
#include "suites/sampling.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

constexpr const char* kMaxSampleRate = "/proc/sys/kernel/perf_event_max_sample_rate";
constexpr int64_t kThrottle = SampleRateLimit::kThrottle,
                  kUnthrottle = SampleRateLimit::kUnthrottle;

// An event that counts the nanoseconds for which this task runs.
class Sampler {
 public:
  Sampler(ProbeOf<SampleRateLimit>& probe, perf_event_attr attr, int64_t period)
      : probe_(probe),
        leader_(open_leader(probe)),
        event_(probe.open(with_period(attr, period),
                          {.cpu = probe.job.cpu(), .group = leader_ ? leader_->fd() : -1})),
        ring_(map_ring(event_, 32)) {
    event_.enable();
    if (!leader_) return;
    // Since Linux 6.16 a group is throttled as a whole, and its leader has the records.
    leader_->share_ring_of(event_);
    leader_->enable();
  }
  Sampler(Sampler&&) = delete;
  ~Sampler() {
    event_.control(PERF_EVENT_IOC_DISABLE, nullptr);
    probe_.keep(std::move(event_));
  }

  // Returns the longest time in which it could not look at the clock, or by which a tick was late.
  // `until_throttled` waits for a new THROTTLE record, since a tick may soon undo an old one.
  double spin(double seconds, bool until_throttled = false) {
    const double end = thread_cpu_seconds() + seconds;
    const int64_t earlier = throttles_;
    double longest = 0, since_tick = 0;
    int64_t last_tick = time_of_last_tick();
    for (double before = wall_seconds();
         thread_cpu_seconds() < end && (!until_throttled || throttles_ == earlier);) {
      // So long that a hit of the tracepoint gives many samples. The first of those is never
      // throttled.
      pmucheck_spin(100'000, nullptr);
      take_records();
      const double now = wall_seconds();
      const double slice = now - std::exchange(before, now);
      const int64_t tick_before = std::exchange(last_tick, time_of_last_tick());
      since_tick = last_tick == tick_before ? since_tick + slice : 0;
      longest = std::max({longest, slice, since_tick - tick_});
      // In a longer one, the machine may have stalled.
      const double surely_running = std::min(slice, tick_ / 2);
      if (is_throttled && throttled_for_ > tick_) overdue += surely_running;
      if (is_throttled) throttled_for_ += surely_running;
    }
    return longest;
  }

  void take_records() {
    for (const Record& record : read_ring(ring_.drain(), {.has_sample_id = false})) {
      if (record.is_sample()) {
        if (course.empty() || course.back() < 0) course.push_back(0);
        ++course.back();
      } else if (record.type == PERF_RECORD_THROTTLE || record.type == PERF_RECORD_UNTHROTTLE) {
        is_throttled = record.type == PERF_RECORD_THROTTLE;
        throttles_ += is_throttled;
        throttled_for_ = 0;
        course.push_back(is_throttled ? kThrottle : kUnthrottle);
      }
    }
  }

  const PerfEvent& event() const { return event_; }

  Numbers course;
  bool is_throttled = false;
  double overdue = 0;  // for which it has stayed throttled beyond a tick

 private:
  static std::optional<PerfEvent> open_leader(ProbeOf<SampleRateLimit>& probe) {
    if (!probe.params.as_member.value_or(false)) return std::nullopt;
    return probe.open(page_fault_attr());
  }

  static perf_event_attr with_period(perf_event_attr attr, int64_t period) {
    attr.sample_period = static_cast<uint64_t>(period);
    return attr;
  }

  ProbeContext& probe_;
  std::optional<PerfEvent> leader_;
  PerfEvent event_;
  Ring ring_;
  double tick_ = 1 / static_cast<double>(ticks_per_second());
  double throttled_for_ = 0;
  int64_t throttles_ = 0;
};

perf_event_attr timer_attr() {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK);
  attr.exclude_kernel = 1;
  return attr;
}

std::optional<perf_event_attr> event_that_can_have(int64_t period, int64_t samples_per_tick) {
  constexpr int64_t kShortestOfTimer = 50'000;
  // The scheduler writes those of the tracepoint, with interrupts off.
  constexpr int64_t kMostAtOnce = 1000;
  if (period >= std::max(kShortestOfTimer, timer_resolution_nanoseconds())) return timer_attr();
  if (samples_per_tick > kMostAtOnce || period > kShortestOfTimer) return std::nullopt;
  return tracepoint_for_root("sched/sched_stat_runtime");
}

int64_t sleeps_in_vain(Sampler& sampler, double tick) {
  constexpr int kSleeps = 4;
  int64_t in_vain = 0;
  for (int round = 0; round < kSleeps; ++round) {
    sampler.spin(2 * tick, true);
    if (!sampler.is_throttled) continue;
    sampler.course.clear();
    const int64_t sleeps = thread_usage().sleeps;
    usleep(200);
    sampler.take_records();
    in_vain += thread_usage().sleeps > sleeps && !contains(sampler.course, kUnthrottle);
  }
  return in_vain;
}

Numbers course_with_ioctls(ProbeOf<SampleRateLimit>& probe, const perf_event_attr& attr,
                           int64_t period, double tick) {
  Sampler sampler(probe, attr, period);
  const PerfEvent& event = sampler.event();
  const std::function<void()> ioctls[] = {[&] { event.control(PERF_EVENT_IOC_PERIOD, &period); },
                                          [&] { event.control(PERF_EVENT_IOC_RESET, nullptr); },
                                          [&] { event.enable(); },
                                          [&] {
                                            event.control(PERF_EVENT_IOC_DISABLE, nullptr);
                                            event.enable();
                                          }};
  for (const auto& make_ioctl : ioctls) {
    // Twice, since only a tick or a switch sets the time at which the event is throttled.
    for (int round = 0; round < 2; ++round) {
      sampler.spin(2 * tick, true);
      make_ioctl();
      sampler.spin(tick);
    }
  }
  return sampler.course;
}

// False if the probe has noted why the limit stays as it is.
bool lower_limit(ProbeOf<SampleRateLimit>& probe, int64_t limit) {
  const int error = write_setting(kMaxSampleRate, std::to_string(limit));
  if (error == 0) return true;
  probe.seen.obstacle = "perf_event_max_sample_rate cannot be set: " + errno_name(error);
  const auto percent = parse_integer(read_fact("/proc/sys/kernel/perf_cpu_time_max_percent").bytes);
  probe.seen.is_invalid = error == EINVAL && percent > 0 && percent < 100;
  return false;
}

void try_frequencies(ProbeOf<SampleRateLimit>& probe, int64_t limit) {
  perf_event_attr attr = timer_attr();
  attr.freq = 1;
  attr.sample_freq = static_cast<uint64_t>(limit);
  probe.seen.at_limit = probe.open_error(attr);
  ++attr.sample_freq;
  probe.seen.above_limit = probe.open_error(attr);
}

void probe_sample_rate_limit(ProbeOf<SampleRateLimit>& probe) {
  constexpr int64_t kTicks = 15, kSamplesForASlowRun = 30;
  constexpr double kShortestRun = 0.06;
  const int64_t hertz = ticks_per_second();
  const double tick = 1 / static_cast<double>(hertz);
  // There, the tick stops while one task runs.
  if (mentions(read_fact("/proc/cmdline").bytes, "nohz_full=")) {
    probe.seen.obstacle = "a CPU with nohz_full may have no tick";
    return;
  }
  if (probe.params.samples_per_tick.has() &&
      !lower_limit(probe, probe.params.samples_per_tick() * hertz))
    return;
  const auto read_limit = [] {
    return parse_integer(read_fact(kMaxSampleRate).bytes).value_or(INT32_MAX);
  };
  const int64_t limit = read_limit();
  const int64_t period_at_limit = 1'000'000'000 / std::max(limit, hertz);
  const auto attr = event_that_can_have(period_at_limit / 4, limit / hertz);
  if (!attr) {
    probe.seen.obstacle = "no event here can sample much faster than perf_event_max_sample_rate";
    return;
  }
  probe.seen.limit = limit;
  probe.seen.ticks_per_second = hertz;
  try_frequencies(probe, limit);
  {
    const double start = wall_seconds();
    const int64_t switches = thread_usage().switches();
    Sampler fast(probe, *attr, period_at_limit / 4);
    const double seconds = std::max(kTicks * tick, kShortestRun);
    fast.spin(seconds);
    probe.seen.shares = std::llround(std::ceil((wall_seconds() - start) / tick)) + 1 +
                        thread_usage().switches() - switches;
    probe.seen.course = fast.course;
    probe.seen.percent_overdue = std::llround(100 * fast.overdue / seconds);
    probe.seen.sleeps_in_vain = sleeps_in_vain(fast, tick);
    fast.course.clear();
    fast.spin(2 * tick);
    probe.seen.falls_silent = fast.course.empty() && !fast.is_throttled;
  }
  probe.seen.course_with_ioctls = course_with_ioctls(probe, *attr, period_at_limit / 4, tick);
  if (limit / hertz >= kSamplesForASlowRun) {
    Sampler slow(probe, *attr, 3 * period_at_limit);
    // A machine that stalls may miss ticks.
    if (slow.spin(kTicks * tick) < tick)
      probe.seen.throttles_when_slow =
          std::count(slow.course.begin(), slow.course.end(), kThrottle);
  }
  if (read_limit() != limit) probe.seen.obstacle = "perf_event_max_sample_rate changed meanwhile";
}

struct Stretches {
  int64_t samples = 0;
  Numbers between_throttles;
  int64_t most_while_throttled = 0;
  int64_t out_of_turn = 0;  // THROTTLE and UNTHROTTLE records

  bool are_in_order() const { return out_of_turn == 0 && most_while_throttled <= 1; }
};

Stretches stretches_of(const Numbers& course) {
  Stretches found;
  int64_t last_record = kUnthrottle;
  for (const int64_t entry : course) {
    if (entry == kThrottle) found.between_throttles.push_back(0);
    if (entry < 0) {
      found.out_of_turn += std::exchange(last_record, entry) == entry;
      continue;
    }
    const int64_t samples = std::min<int64_t>(entry, INT32_MAX);
    found.samples += samples;
    if (!found.between_throttles.empty()) found.between_throttles.back() += samples;
    if (last_record == kThrottle)
      found.most_while_throttled = std::max(found.most_while_throttled, samples);
  }
  if (!found.between_throttles.empty()) found.between_throttles.pop_back();
  return found;
}

void judge_sample_rate_limit(const InputOf<SampleRateLimit>& input, Verdict& verdict) {
  if (input.seen.is_invalid.value_or(false)) {
    verdict.broken("limit-taken", input.seen.obstacle());
    return;
  }
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  const int64_t limit = input.seen.limit();
  const int64_t hertz = std::max<int64_t>(input.seen.ticks_per_second(), 1);
  const int64_t per_tick = (limit + hertz - 1) / hertz;
  const std::string with =
      format_text("with perf_event_max_sample_rate at {} and {} ticks a second,", limit, hertz);
  verdict.expect_equal("frequency-limit", with + " the errno of that frequency",
                       input.seen.at_limit(), 0);
  verdict.expect_equal("frequency-limit", with + " the errno of a higher frequency",
                       input.seen.above_limit(), EINVAL);
  const Stretches stretches = stretches_of(input.seen.course());
  if (!verdict.expect_within("throttled",
                             format_text("{} the number of samples in {} ticks and switches", with,
                                         input.seen.shares()),
                             stretches.samples, 0, (per_tick + 2) * input.seen.shares()))
    return;
  verdict.expect_equal("in-pairs",
                       "the number of THROTTLE or UNTHROTTLE records that do not follow the other",
                       stretches.out_of_turn, 0);
  // The sample that causes a THROTTLE record follows it.
  verdict.expect_within("quiet-until-unthrottled",
                        "the number of samples between a THROTTLE and its UNTHROTTLE",
                        stretches.most_while_throttled, 0, 1);
  // Not 0, since a hypervisor may deliver a tick late.
  verdict.expect_within(
      "unthrottled-at-tick",
      "the percentage of its time for which an event stays throttled beyond a tick",
      input.seen.percent_overdue(), 0, 25);
  verdict.expect_equal(
      "unthrottled-at-switch",
      "the number of sleeps after which a throttled event has no UNTHROTTLE record",
      input.seen.sleeps_in_vain(), 0);
  verdict.expect("samples-again", !input.seen.falls_silent() || stretches.samples == 0,
                 "an event that was switched out while throttled gives no more samples");
  // Unless the records are wrong without any ioctl.
  if (input.seen.course_with_ioctls.has() && stretches.are_in_order())
    verdict.expect("in-order-with-ioctls",
                   stretches_of(input.seen.course_with_ioctls()).are_in_order(),
                   "after an ioctl, a throttled event samples again without an UNTHROTTLE record, "
                   "or has two of them");
  if (input.seen.throttles_when_slow.has())
    verdict.expect_within("not-below-limit",
                          with + " the number of THROTTLE records at a third of that rate",
                          input.seen.throttles_when_slow(), 0, 1);
  // A stretch may span several ticks, but hardly each of so many.
  const Numbers& lengths = stretches.between_throttles;
  if (lengths.size() < 5) {
    if (verdict.is_clean())
      verdict.skip(SkipKind::not_applicable, "the event seldom reached the limit");
    return;
  }
  verdict.expect_equal("samples-per-tick",
                       with + " the fewest samples between two THROTTLE records",
                       *std::min_element(lengths.begin(), lengths.end()), per_tick);
  verdict.pass_if_clean(format_text("an event is throttled after {} in a tick",
                                    plural(static_cast<size_t>(per_tick), "sample")));
}
const Measurement kSampleRateLimit("sample-rate-limit", probe_sample_rate_limit,
                                   judge_sample_rate_limit);

}  // namespace
}  // namespace pmucheck
