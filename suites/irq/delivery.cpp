#include "suites/irq/delivery.h"

#include <cerrno>

#include "formats/proc_files.h"
#include "suites/irq/overflow.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_delivery(BenchOf<Delivery>& bench) {
  const int64_t period = bench.params.period();
  perf_event_attr attr = bench.params.attr();
  bench.seen.sample_every(attr, period, PERF_SAMPLE_CPU);
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 4);
  // The extra half period lets the last interrupt arrive.
  const int64_t target = bench.params.overflows() * period + period / 2;
  // Linux 3.10 lists the line only while an event is open.
  bench.seen.interrupts_before = read_fact("/proc/interrupts");
  event.enable();
  count_to(event, target, 20'000, [] {});
  event.disable();
  bench.seen.count = event.read().count;
  bench.seen.interrupts_after = read_fact("/proc/interrupts");
  bench.seen.ring = ring.drain();
  bench.seen.log = read_kernel_log();
}

// What the PMU's rows in /proc/interrupts did during the probe.
struct Traffic {
  bool listed = false;
  std::map<int, int64_t> by_cpu;
  std::string disabled;  // the log's line, if the kernel has given up on this CPU's line
};

Traffic traffic_of(const CaseOf<Delivery>& given) {
  const std::string& row = given.machine.arch.interrupt_row;
  Traffic traffic;
  InterruptCounts before = parse_interrupts(given.seen.interrupts_before.text(), row);
  const std::string log = replace_all(given.seen.log.text(), "\n", " \n");
  for (const auto& [label, counts] : parse_interrupts(given.seen.interrupts_after.text(), row)) {
    traffic.listed = true;
    // The kernel's counts have 32 bits, and wrap.
    for (const auto& [cpu, count] : counts)
      traffic.by_cpu[cpu] +=
          static_cast<uint32_t>(count) - static_cast<uint32_t>(before[label][cpu]);
    for (const std::string& sign :
         {format_text("Disabling IRQ #{} ", label), format_text("irq {}: nobody cared", label)}) {
      if (mentions(log, sign)) traffic.disabled = last_line_with(log, sign);
    }
  }
  return traffic;
}

bool tree_names_a_line(const Case& given) {
  const auto wires = given.machine.layout ? given.machine.layout->wiring() : std::vector<Wire>{};
  return std::any_of(wires.begin(), wires.end(), [&](const Wire& wire) {
    return wire.cpu == given.cpu() && !wire.line.empty();
  });
}

void diagnose(const CaseOf<Delivery>& given, Verdict& verdict, int64_t overflows, int64_t samples,
              Traffic& traffic) {
  const Architecture& arch = given.machine.arch;
  const std::string& event = given.params.event();
  const int64_t own = traffic.by_cpu[given.cpu()];
  std::string message = format_text("{} overflows of {}, {} samples", overflows, event, samples);
  if (traffic.listed) message += format_text(", {} PMU interrupts in /proc/interrupts", own);
  // A line that reaches the wrong CPU is never acknowledged, and so storms there.
  const auto stormed = std::find_if(
      traffic.by_cpu.begin(), traffic.by_cpu.end(),
      [&](const auto& other) { return other.first != given.cpu() && other.second >= overflows; });
  if (samples == 0 && own == 0 && stormed != traffic.by_cpu.end() && arch.routed_interrupt) {
    message += format_text(", but {} on cpu{}", stormed->second, stormed->first);
    verdict.fail("irq.wrong-cpu", message).log = traffic.disabled;
  } else if (!traffic.disabled.empty()) {
    verdict.fail("irq.spurious", message).log = traffic.disabled;
  } else if (samples == 0) {
    Finding& finding = verdict.missing("irq.not-delivered", message);
    if (tree_names_a_line(given))
      finding.because =
          "the line that the tree names did not fire: it is the wrong one, or is not wired";
    finding.fix = Fix::advice(arch.no_interrupt_fix);
  } else {
    // The A9 can lose an event counter's overflow, which no board can mend.
    const EventTable* table = given.machine.table(given.cpu());
    const bool erratic =
        table && table->measures.contains(event) && table->measures.at(event).approximate;
    verdict.add(erratic ? Severity::warning : Severity::error, "irq.miscounted", message);
  }
}

void judge_delivery(const CaseOf<Delivery>& given, Verdict& verdict) {
  if (given.refusal() == EOPNOTSUPP) {
    verdict.missing("irq.no-line", "the event counts, but gives EOPNOTSUPP for sampling").log =
        given.machine.logged("no irqs");
    return;
  }
  const auto records = given.seen.records();
  const int64_t overflows = given.seen.count() / std::max<int64_t>(given.params.period(), 1);
  const int64_t samples = std::ssize(of_type(records, PERF_RECORD_SAMPLE));
  Traffic traffic = traffic_of(given);
  const int64_t interrupts = traffic.by_cpu[given.cpu()];
  verdict.measure("overflows", overflows);
  if (traffic.listed) verdict.measure("interrupts", interrupts);
  const auto expected = static_cast<double>(overflows);
  const bool agree = verdict.expect("samples", static_cast<double>(samples), expected,
                                    expected * given.limits.percent() / 100);
  if (samples > 0 && !of_type(records, PERF_RECORD_THROTTLE).empty()) {
    verdict.note("irq.throttled",
                 format_text("interrupts arrive, but only {} were let through", samples));
  } else if (samples == 0 && overflows < given.params.overflows()) {
    verdict.undecided("counters.disturbed",
                      format_text("the sampling event stopped at {}", given.seen.count()));
  } else if (!agree) {
    return diagnose(given, verdict, overflows, samples, traffic);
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
Exemption Delivery::Params::prepare(const Machine& machine, Job& job) {
  const std::string limit = machine.silicon_limit(job.cpu());
  return limit.empty() ? NamedEvent::prepare(machine, job) : Skip{SkipKind::silicon, limit};
}

}  // namespace pmucheck
