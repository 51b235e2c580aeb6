// Makes a counter overflow a known number of times on one CPU, and compares that with the samples
// and with /proc/interrupts.
//
// The count divided by the period is the number of overflows, and needs no interrupt to be right.
// Each overflow must raise one interrupt on that CPU, and give one sample.
//
// It breaks where the firmware names the wrong IRQ for the PMU, or another CPU's. perf stat then
// still works, and perf record captures nothing.

#include "suites/irq/delivery.h"

#include <cerrno>

#include "suites/attempts.h"
#include "suites/irq/traffic.h"
#include "suites/method.h"
#include "suites/overflow.h"

namespace pmucheck {
namespace {

constexpr size_t kSampleBytes = sizeof(perf_event_header) + sizeof(uint64_t);  // with its CPU

// Returns whether some samples came, but not all.
bool loses_some_samples(ProbeOf<Delivery>& probe, Delivery::Seen& seen, int64_t period) {
  perf_event_attr attr = probe.params.attr();
  seen.sample_every(attr, period, PERF_SAMPLE_CPU);
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 4);
  // The extra half period lets the last interrupt arrive.
  const int64_t target = probe.params.overflows() * period + period / 2;
  // Linux 3.10 lists the IRQ only while an event is open.
  const std::string& row = probe.params.row();
  const Fact before = row.empty() ? Fact{} : read_fact("/proc/interrupts");
  event.enable();
  count_to(event, target, 20'000, [] {});
  event.disable();
  const int64_t count = event.read().count;
  seen.count = count;
  if (!row.empty()) keep_traffic(seen, before, read_fact("/proc/interrupts"), row, probe.job.cpu());
  const std::string records = ring.drain();
  seen.ring = records;
  const auto samples = static_cast<int64_t>(records.size() / kSampleBytes);
  const bool lacks_samples = samples < count / period - 1;
  if (lacks_samples) keep_disabled_irqs(seen);
  return samples > 0 && lacks_samples;
}

// Tells a wrong IRQ from one that was lost once. It is left out if any CPU took an interrupt, since
// a storm would return.
void try_second_event_if_silent(ProbeOf<Delivery>& probe, Delivery::Seen& seen) {
  if (!seen.ring().empty() || !seen.interrupts_after.has() ||
      seen.interrupts_after() != seen.interrupts_before())
    return;
  Recorded<Delivery::Seen> second;
  loses_some_samples(probe, second, probe.params.period());
  seen.samples_of_second_event = static_cast<int64_t>(second.ring().size() / kSampleBytes);
}

// A late interrupt swallows several short periods, but not several long ones. So if only some
// samples come, the probe tries again with 5 and then 25 times the period. Lost interrupts show at
// any period.
void probe_delivery(ProbeOf<Delivery>& probe) {
  attempt_at_lengths(probe.seen, {1, 5, 25}, [&](Delivery::Seen& seen, int factor) {
    const int64_t period = factor * probe.params.period();
    if (factor > 1) seen.longer_period = period;
    const bool loses_some = loses_some_samples(probe, seen, period);
    try_second_event_if_silent(probe, seen);
    return !loses_some;
  });
}

// Another device's IRQ may come a few times, but does not keep step with the overflows.
bool keeps_step(const InputOf<Delivery>& input, int64_t times) {
  return std::abs(times - input.params.overflows()) <= 1;
}

void explain_silence(const InputOf<Delivery>& input, Diagnosis& finding) {
  const int64_t samples = input.seen.samples_of_second_event.value_or(0);
  if (samples > 0 && keeps_step(input, samples)) {
    finding.because = format_text(
        "a second event then got {} samples, so the IRQ is the right one, and was lost once",
        samples);
    finding.effect = "Now and then, perf record captures no hardware samples.";
    finding.fix = Fix::advice(
        "Leave the IRQ and the tree as they are. Look for lost overflows in the core's errata, or "
        "in the firmware, the hypervisor or the emulator.");
    return;
  }
  finding.fix = Fix::advice(input.machine.arch.no_interrupt_fix);
  input.machine.firmware->explain_silent_irq(input.cpu(), finding);
}

// The ways in which an IRQ or its sample can go missing. Only the first that applies is reported,
// since it causes the others. Returns false if one does.
bool judge_route(const InputOf<Delivery>& input, const Traffic& traffic, int64_t samples,
                 bool samples_agree, const std::string& message, Verdict& verdict) {
  const Machine& machine = input.machine;
  const int other_cpu = traffic.stormed_cpu.value_or(-1);
  const bool went_astray = samples == 0 && other_cpu >= 0 && machine.arch.routed_interrupt;
  if (!verdict.expect("reaches-own-cpu", !went_astray,
                      format_text("{}, but {} on cpu{}", message, traffic.storm, other_cpu))) {
    verdict.breach().log = traffic.disabled;
    if (const std::string limit = machine.firmware->why_irq_may_move(input.cpu()); !limit.empty()) {
      verdict.breach().because = limit;
      verdict.breach().fix = Fix::advice(
          "Leave the tree as it is, unless a dt check fails too. Boot again, and sample without "
          "irqbalance, CPU hotplug or suspend.");
    }
    if (!traffic.disabled.empty()) verdict.also_breaks(other_cpu);
    return false;
  }
  if (!verdict.expect("irq-stays-enabled", samples_agree || traffic.disabled.empty(), message)) {
    verdict.breach().log = traffic.disabled;
    return false;
  }
  if (!verdict.expect("interrupts-give-samples", samples > 0 || !keeps_step(input, traffic.own),
                      message)) {
    verdict.breach().because = "the IRQ is the right one, but the kernel drops its samples";
    verdict.breach().effect = "perf record captures no hardware samples.";
    verdict.breach().fix = Fix::advice(
        "Leave the IRQ as it is. Look at the driver's handler, and at __perf_event_overflow.");
    return false;
  }
  if (!verdict.expect("irq-arrives", samples > 0, message)) {
    explain_silence(input, verdict.breach());
    return false;
  }
  return true;
}

void judge_delivery(const InputOf<Delivery>& input, Verdict& verdict) {
  if (input.refusal() == EOPNOTSUPP) {
    verdict.broken("can-sample", "the event counts, but gives EOPNOTSUPP for sampling").log =
        input.machine.logged("no irqs");
    input.machine.firmware->explain_missing_irq(input.machine, verdict.breach());
    return;
  }
  const auto records = input.seen.records();
  const int64_t period = input.seen.longer_period.value_or(input.params.period());
  const int64_t overflows = input.seen.count() / std::max<int64_t>(period, 1);
  const int64_t samples = std::ssize(of_type(records, PERF_RECORD_SAMPLE));
  const Traffic traffic(input.seen, input.machine.arch.interrupt_row, input.cpu(),
                        input.params.overflows());
  const int64_t interrupts = traffic.own;
  verdict.measure("overflows", overflows);
  if (traffic.listed) verdict.measure("interrupts", interrupts);
  verdict.measure("samples", samples);
  verdict.pass_if_clean(format_text("{} overflows, {} samples", overflows, samples));

  if (samples > 0 && !of_type(records, PERF_RECORD_THROTTLE).empty()) {
    verdict.note("irq.throttled",
                 format_text("interrupts arrive, but only {} were let through", samples));
    return;
  }
  if (samples == 0 && overflows < input.params.overflows()) {
    verdict.undecided("counters.disturbed",
                      format_text("the sampling event stopped at {}", input.seen.count()));
    return;
  }

  std::string message =
      format_text("{} overflows of {}, {} samples", overflows, input.params.event(), samples);
  if (traffic.listed) message += format_text(", {} PMU interrupts in /proc/interrupts", interrupts);
  const auto expected = static_cast<double>(overflows);
  const Figure figure{static_cast<double>(samples), expected,
                      expected * input.limits.percent() / 100};
  if (!judge_route(input, traffic, samples, figure.is_within_tolerance(), message, verdict)) return;
  if (verdict.expect_near("samples", figure, message) && traffic.listed)
    verdict.expect(
        "interrupts-listed", interrupts >= samples && interrupts <= 3 * samples,
        format_text("{} samples, but {} PMU interrupts in /proc/interrupts", samples, interrupts));
}
const Measurement kDelivery("delivery", probe_delivery, judge_delivery);

}  // namespace

// A CPU that the SoC gives no IRQ of its own is skipped. An old kernel would let it overflow, and
// the shared IRQ would then storm until the kernel disables it.
SkipReason Delivery::Params::prepare(const Machine& machine, Job& job) {
  // /proc/interrupts grows with the square of the CPUs. It only explains missing samples, and the
  // IRQs that can be crossed are those of small machines.
  constexpr int kMostWatchedCpus = 16;
  row = job.cpu() < kMostWatchedCpus ? machine.arch.interrupt_row : "";
  const std::string limit = machine.firmware->why_no_irq(machine, job.cpu());
  return limit.empty() ? NamedEvent::prepare(machine, job) : Skip{SkipKind::silicon, limit};
}

}  // namespace pmucheck
