#include "suites/judges.h"

#include <cerrno>

#include "formats/proc_files.h"
#include "suites/rings.h"

namespace pmucheck {
namespace {

// What the PMU's rows in /proc/interrupts did during the probe.
struct Traffic {
  bool listed = false;
  std::map<int, int64_t> by_cpu;
  std::string disabled;  // the log's line, if the kernel has given up on this CPU's line
};

Traffic traffic_of(const Case& given) {
  Traffic traffic;
  InterruptCounts before = parse_pmu_interrupts(given.seen.fact("interrupts-before").bytes);
  const std::string log = replace_all(given.seen.fact("log").bytes, "\n", " \n");
  for (const auto& [label, counts] :
       parse_pmu_interrupts(given.seen.fact("interrupts-after").bytes)) {
    traffic.listed = true;
    for (const auto& [cpu, count] : counts)
      traffic.by_cpu[cpu] += static_cast<uint32_t>(static_cast<uint64_t>(count) -
                                                   static_cast<uint64_t>(before[label][cpu]));
    for (const std::string& sign :
         {fmt::format("Disabling IRQ #{} ", label), fmt::format("irq {}: nobody cared", label)}) {
      if (mentions(log, sign)) traffic.disabled = last_line_with(log, sign);
    }
  }
  return traffic;
}

std::string named_line(const Case& given) {
  for (const Wire& wire :
       given.machine.layout ? given.machine.layout->wiring() : std::vector<Wire>{}) {
    if (wire.cpu == given.cpu() && !wire.line.empty()) return wire.line;
  }
  return "";
}

void diagnose(const Case& given, Verdict& verdict, int64_t overflows, int64_t samples,
              Traffic& traffic) {
  const int64_t own = traffic.by_cpu[given.cpu()];
  std::string message =
      fmt::format("{} overflows of {}, {} samples", overflows, given.job.text("event"), samples);
  if (traffic.listed) message += fmt::format(", {} PMU interrupts in /proc/interrupts", own);
  // A line that reaches the wrong CPU is never acknowledged, and so storms there.
  const auto stormed = std::find_if(
      traffic.by_cpu.begin(), traffic.by_cpu.end(),
      [&](const auto& other) { return other.first != given.cpu() && other.second >= overflows; });
  if (samples == 0 && own == 0 && stormed != traffic.by_cpu.end() && !given.machine.is_x86()) {
    verdict
        .fail("irq.wrong-cpu",
              fmt::format("{}, but {} on cpu{}", message, stormed->second, stormed->first))
        .log = traffic.disabled;
  } else if (!traffic.disabled.empty()) {
    verdict.fail("irq.spurious", message).log = traffic.disabled;
  } else if (samples == 0) {
    Finding& finding = verdict.missing("irq.not-delivered", message);
    if (!named_line(given).empty())
      finding.because =
          "the line that the tree names did not fire: it is the wrong one, or is not wired";
    if (given.machine.is_x86())
      finding.fix =
          "Check that the local APIC is on (no nolapic). In a virtual machine, the hypervisor must "
          "pass on the PMI.";
  } else {
    // The A9 can lose an event counter's overflow, which no board can mend.
    const EventTable* table = given.machine.table(given.cpu());
    const std::string& event = given.job.text("event");
    const bool erratic =
        table && table->measures.contains(event) && table->measures.at(event).approximate;
    verdict.add(erratic ? Severity::warning : Severity::error, "irq.miscounted", message);
  }
}

// Old kernels let such a CPU overflow, and the shared line would storm until it is disabled.
std::string prepare_delivery(const Machine& machine, Job& job) {
  const std::string limit = machine.silicon_limit(job.cpu());
  return limit.empty() ? prepare_event(machine, job) : limit;
}

void judge_delivery(const Case& given, Verdict& verdict) {
  if (given.refusal() == EOPNOTSUPP) {
    verdict.missing("irq.no-line", "the event counts, but gives EOPNOTSUPP for sampling").log =
        given.machine.logged("no irqs");
    return;
  }
  const auto records = records_in(given.seen);
  const int64_t overflows =
      given.seen.number("cycles") / std::max<int64_t>(given.job.number("period"), 1);
  const int64_t samples = std::ssize(of_type(records, PERF_RECORD_SAMPLE));
  Traffic traffic = traffic_of(given);
  const int64_t interrupts = traffic.by_cpu[given.cpu()];
  verdict.measure("overflows", overflows);
  if (traffic.listed) verdict.measure("interrupts", interrupts);
  const auto expected = static_cast<double>(overflows);
  const bool agree = verdict.expect("samples", static_cast<double>(samples), expected,
                                    expected * given.limit("percent") / 100);
  if (samples > 0 && !of_type(records, PERF_RECORD_THROTTLE).empty()) {
    verdict.note("irq.throttled",
                 fmt::format("interrupts arrive, but only {} were let through", samples));
  } else if (samples == 0 && overflows < given.job.number("overflows")) {
    verdict.undecided("counters.disturbed",
                      fmt::format("the sampling event stopped at {}", given.seen.number("cycles")));
  } else if (!agree) {
    return diagnose(given, verdict, overflows, samples, traffic);
  } else if (traffic.listed && (interrupts < samples || interrupts > 3 * samples)) {
    verdict.warn(
        "irq.miscounted",
        fmt::format("{} samples, but {} PMU interrupts in /proc/interrupts", samples, interrupts));
  }
  verdict.pass(fmt::format("{} overflows, {} samples", overflows, samples));
}

constexpr Judge kIrqJudges[] = {
    {"delivery", judge_delivery, prepare_delivery},
};

}  // namespace

std::span<const Judge> irq_judges() { return kIrqJudges; }

}  // namespace pmucheck
