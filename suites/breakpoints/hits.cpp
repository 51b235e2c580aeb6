#include "suites/breakpoints/hits.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "suites/breakpoints/traps.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_hits(ProbeOf<Hits>& probe) {
  const std::string& kind = probe.params.kind();
  const int64_t hits = probe.params.hits();
  Trap trap = trap_of(kind);
  const Trap neighbour = trap_of(kind == "thumb" ? "execute" : kind, 1);
  const bool samples = probe.params.period.has();
  if (samples) probe.seen.sample_every(trap.attr, probe.params.period(), PERF_SAMPLE_IP);
  const PerfEvent event = probe.open(trap.attr, kThisTask);
  std::optional<Ring> ring;
  if (samples) ring.emplace(map_ring(event, 8));
  event.enable();
  neighbour.hit();
  for (int64_t hit = 0; hit < hits; ++hit) trap.hit();
  event.disable();
  probe.seen.address = trap.attr.bp_addr;
  probe.seen.count = event.read().count;
  if (ring) probe.seen.ring = ring->drain();
}

bool lacks_hardware(int error) {
  return error == ENOENT || error == ENODEV || error == ENOSPC || error == EOPNOTSUPP ||
         error == EINVAL;
}

void report_unsupported(const InputOf<Hits>& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  // A profile that promises breakpoints knows its firmware better.
  if (machine.detected && machine.layout && machine.layout->soc &&
      !machine.layout->soc->no_debug.empty() && input.unset_options().empty())
    return verdict.skip(SkipKind::silicon, machine.layout->soc->no_debug);
  Finding& finding = verdict.missing("breakpoints.unsupported",
                                     format_text("opening a breakpoint of kind {} gives {}",
                                                 input.params.kind(), errno_name(input.refusal())));
  finding.log = input.machine.logged("hw-breakpoint");
  if (input.refusal() == ENODEV) finding.because = "the debug unit cannot be put into monitor mode";
  if (input.refusal() == ENOSPC)
    finding.because = "the kernel found no slots, or a debugger holds them all";
  if (!input.unset_options().empty()) finding.because = input.blame_kconfig();
}

void judge_first_hit(const InputOf<Hits>& input, Verdict& verdict) {
  if (lacks_hardware(input.refusal())) return report_unsupported(input, verdict);
  if (input.seen.count() != 0) return verdict.pass_if_clean("a breakpoint fired");
  Finding& finding = verdict.missing(
      "breakpoints.silent", "the breakpoint opened, and its instruction ran, but it counted 0");
  finding.log = input.machine.logged("hw-breakpoint");
}
const Measurement kFirstHit("breakpoint-fires", probe_hits, judge_first_hit);

void judge_hit_samples(const InputOf<Hits>& input, Verdict& verdict, int64_t hits) {
  const std::vector<Record> samples = input.seen.samples();
  const int64_t period = std::max<int64_t>(input.params.period(), 1);
  verdict.pass_or_fail(
      verdict.expect_exactly("samples", std::ssize(samples), hits / period),
      "breakpoints.miscounted",
      format_text("{} hits at period {} gave {}", hits, period, plural(samples.size(), "sample")));
  const uint64_t address = input.seen.address();
  const auto stray = std::find_if(samples.begin(), samples.end(),
                                  [&](const Record& sample) { return sample.ip != address; });
  if (stray != samples.end())
    verdict.fail(
        "breakpoints.miscounted",
        format_text("a sample is at {:#x}, but the breakpoint at {:#x}", stray->ip, address));
}

const char* miscount_code(int64_t count) {
  return count == 1 ? "breakpoints.fires-once" : "breakpoints.miscounted";
}

void judge_hit_count(const InputOf<Hits>& input, Verdict& verdict) {
  const std::string& kind = input.params.kind();
  const std::string& excuse = input.machine.arch.no_write_watchpoints;
  if (kind == "write" && input.refusal() == EINVAL && !excuse.empty())
    return verdict.skip(SkipKind::silicon, excuse);
  if (kind == "read" && input.refusal() == EINVAL)
    return verdict.skip(SkipKind::silicon, "this CPU cannot watch loads alone");
  if (lacks_hardware(input.refusal())) return report_unsupported(input, verdict);
  const int64_t hits = input.params.hits() * (kind == "read-write" ? 2 : 1);
  const int64_t count = input.seen.count();
  const bool right = verdict.expect_exactly("hits", count, hits);
  if (right && input.params.period.has()) return judge_hit_samples(input, verdict, hits);
  verdict.pass_or_fail(right, count == 0 ? "breakpoints.silent" : miscount_code(count),
                       format_text("{} hits counted as {}", hits, count));
}
const Measurement kHitCount("breakpoint-count", probe_hits, judge_hit_count);

std::atomic<int> signals_seen;

void probe_hit_signals(ProbeOf<HitSignals>& probe) {
  constexpr int kMostMilliseconds = 200;
  Trap trap = trap_of(probe.params.kind());
  const int64_t hits = probe.params.hits();
  const int64_t period = probe.params.period();
  trap.attr.sample_period = static_cast<uint64_t>(period);
  trap.attr.wakeup_events = 1;
  const PerfEvent event = probe.open(trap.attr, kThisTask);
  std::signal(SIGIO, [](int) { ++signals_seen; });
  ensure(fcntl(event.fd(), F_SETOWN, getpid()) == 0 && fcntl(event.fd(), F_SETFL, O_ASYNC) == 0,
         "ask for signals");
  event.enable();
  for (int64_t hit = 1; hit <= hits; ++hit) {
    trap.hit();
    if (hit % period != 0) continue;
    // Without an IPI for irq_work a signal waits for the tick, and two would merge.
    for (int wait = 0; signals_seen < hit / period && wait < kMostMilliseconds; ++wait)
      usleep(1000);
  }
  event.disable();
  probe.seen.count = event.read().count;
  probe.seen.signals = signals_seen.load();
}

void judge_hit_signals(const InputOf<HitSignals>& input, Verdict& verdict) {
  const int64_t hits = input.params.hits();
  const int64_t period = input.params.period();
  const int64_t count = input.seen.count();
  const int64_t signals = input.seen.signals();
  verdict.measure("hits", count);
  // On ARM, a handler returns onto the breakpoint, which then counts once more.
  const bool right =
      verdict.expect_exactly("signals", signals, hits / std::max<int64_t>(period, 1)) &&
      count >= hits && count <= hits + signals;
  verdict.pass_or_fail(right, miscount_code(count),
                       format_text("{} hits at period {} counted as {}, and gave {} signals", hits,
                                   period, count, signals));
}
const Measurement kHitSignals("breakpoint-signal", probe_hit_signals, judge_hit_signals);

}  // namespace

SkipReason Hits::Params::prepare(const Machine& machine, Job& /*job*/) {
  if (kind() != "thumb" || (machine.arch.thumb && machine.survey.word_bits() == 32)) return {};
  return Skip{SkipKind::not_applicable, "only the armhf binary has Thumb code"};
}

}  // namespace pmucheck
