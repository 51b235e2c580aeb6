#include "suites/irq/delivery.h"

#include <cerrno>

#include "suites/irq/overflow.h"
#include "suites/irq/traffic.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr size_t kSampleBytes = sizeof(perf_event_header) + sizeof(uint64_t);  // with its CPU

// Returns whether some samples came, but not all.
bool overflow_with(ProbeOf<Delivery>& probe, int64_t period) {
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, period, PERF_SAMPLE_CPU);
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 4);
  // The extra half period lets the last interrupt arrive.
  const int64_t target = probe.params.overflows() * period + period / 2;
  // Linux 3.10 lists the line only while an event is open.
  const Fact before = read_fact("/proc/interrupts");
  event.enable();
  count_to(event, target, 20'000, [] {});
  event.disable();
  const int64_t count = event.read().count;
  probe.seen.count = count;
  keep_traffic(probe.seen, before, read_fact("/proc/interrupts"), probe.params.row(),
               probe.job.cpu());
  const std::string records = ring.drain();
  probe.seen.ring = records;
  const auto samples = static_cast<int64_t>(records.size() / kSampleBytes);
  return samples > 0 && samples < count / period - 1;
}

// An interrupt that is late covers several short periods, but not several long ones. One that is
// lost is missed whatever the period.
void probe_delivery(ProbeOf<Delivery>& probe) {
  int64_t period = probe.params.period();
  for (const int factor : {5, 5, 0}) {
    if (!overflow_with(probe, period) || factor == 0) return;
    period *= factor;
    probe.seen.longer_period = period;
  }
}

bool tree_names_an_irq(const JudgeInput& input) {
  const auto wires = input.machine.layout ? input.machine.layout->wiring() : std::vector<Wire>{};
  return std::any_of(wires.begin(), wires.end(), [&](const Wire& wire) {
    return wire.cpu == input.cpu() && !wire.irq.empty();
  });
}

void diagnose(const InputOf<Delivery>& input, Verdict& verdict, int64_t overflows, int64_t samples,
              const Traffic& traffic) {
  const Architecture& arch = input.machine.arch;
  const std::string& event = input.params.event();
  std::string message = format_text("{} overflows of {}, {} samples", overflows, event, samples);
  if (traffic.listed)
    message += format_text(", {} PMU interrupts in /proc/interrupts", traffic.own);
  if (samples == 0 && traffic.stormed_cpu && arch.routed_interrupt) {
    message += format_text(", but {} on cpu{}", traffic.storm, *traffic.stormed_cpu);
    verdict.fail("irq.wrong-cpu", message).log = traffic.disabled;
    if (!traffic.disabled.empty()) verdict.result.other_broken_cpus = {*traffic.stormed_cpu};
  } else if (!traffic.disabled.empty()) {
    verdict.fail("irq.spurious", message).log = traffic.disabled;
  } else if (samples == 0) {
    Finding& finding = verdict.missing("irq.not-delivered", message);
    if (tree_names_an_irq(input))
      finding.because =
          "the line that the tree names did not fire: it is the wrong one, or is not wired";
    finding.fix = Fix::advice(arch.no_interrupt_fix);
  } else {
    // The A9 can lose an event counter's overflow, which no board can mend.
    const EventTable* table = input.machine.table(input.cpu());
    const bool erratic =
        table && table->measures.contains(event) && table->measures.at(event).approximate;
    verdict.add(erratic ? Severity::warning : Severity::error, "irq.miscounted", message);
  }
}

void judge_delivery(const InputOf<Delivery>& input, Verdict& verdict) {
  if (input.refusal() == EOPNOTSUPP) {
    verdict.missing("irq.no-line", "the event counts, but gives EOPNOTSUPP for sampling").log =
        input.machine.logged("no irqs");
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
  const auto expected = static_cast<double>(overflows);
  const bool agree = verdict.expect("samples", static_cast<double>(samples), expected,
                                    expected * input.limits.percent() / 100);
  if (samples > 0 && !of_type(records, PERF_RECORD_THROTTLE).empty()) {
    verdict.note("irq.throttled",
                 format_text("interrupts arrive, but only {} were let through", samples));
  } else if (samples == 0 && overflows < input.params.overflows()) {
    verdict.undecided("counters.disturbed",
                      format_text("the sampling event stopped at {}", input.seen.count()));
  } else if (!agree) {
    return diagnose(input, verdict, overflows, samples, traffic);
  } else if (traffic.listed && (interrupts < samples || interrupts > 3 * samples)) {
    verdict.warn(
        "irq.miscounted",
        format_text("{} samples, but {} PMU interrupts in /proc/interrupts", samples, interrupts));
  }
  verdict.pass_if_clean(format_text("{} overflows, {} samples", overflows, samples));
}
const Measurement kDelivery("delivery", probe_delivery, judge_delivery);

}  // namespace

// Old kernels let such a CPU overflow, and the shared line would storm until it is disabled.
SkipReason Delivery::Params::prepare(const Machine& machine, Job& job) {
  row = machine.arch.interrupt_row;
  const std::string limit = machine.silicon_limit(job.cpu());
  return limit.empty() ? NamedEvent::prepare(machine, job) : Skip{SkipKind::silicon, limit};
}

}  // namespace pmucheck
