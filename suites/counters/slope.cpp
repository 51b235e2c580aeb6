#include "suites/counters/slope.h"

#include <cerrno>
#include <cmath>

#include "formats/proc_files.h"
#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr double kHalfOf32Bits = 2147483648.0;

const Workload& workload_named(const std::string& name) {
  const Workload* workload = find_workload(name);
  if (!workload) throw MissingEvidence(format_text("there is no workload '{}'", name));
  return *workload;
}

int64_t interrupts_so_far(int cpu) {
  int64_t sum = 0;
  for (auto& [label, counts] : parse_interrupts(read_fact("/proc/interrupts").bytes, ":"))
    sum += counts[cpu];
  return sum;
}

template <class T>
void probe_slope(ProbeOf<T>& probe) {
  const bool counts_kernel = !probe.params.attr().exclude_kernel;
  const int64_t interrupts = counts_kernel ? interrupts_so_far(probe.job.cpu()) : 0;
  const double start = wall_seconds();
  const size_t rounds = probe.params.rounds();
  WorkloadMemory memory;
  probe.seen.rounds = rounds;
  for (const std::string& name : probe.params.workloads()) {
    const Workload& workload = workload_named(name);
    const auto count_over = [&](size_t all_rounds) {
      return take_readings(probe, probe.params.attr(), probe.here(), probe.params.repeats,
                           [&] { workload.run(all_rounds, &memory); });
    };
    probe.seen.small[name] = count_over(rounds);
    probe.seen.large[name] = count_over(2 * rounds);
  }
  if (counts_kernel)
    probe.seen.interrupts_per_second =
        static_cast<double>(interrupts_so_far(probe.job.cpu()) - interrupts) /
        std::max(wall_seconds() - start, 1e-3);
}

void judge_cycle_ratio(const InputOf<CycleRatio>& input, Verdict& verdict) {
  const Counts small(input.seen.small["spin"]());
  const Counts large(input.seen.large["spin"]());
  if (small.empty() || large.empty()) return report_shared_counter(verdict);
  const double share = input.limits.percent() / 100;
  const double per_round =
      (large.best() - small.best()) / static_cast<double>(input.params.rounds());
  const bool plausible =
      per_round >= input.limits.least_per_round() && per_round <= input.limits.most_per_round();
  verdict.measure("cycles-per-round", per_round);
  if (verdict.expect("ratio", large.best() / std::max(small.best(), 1.0), 2, 2 * share) &&
      plausible)
    return verdict.pass_if_clean(format_text("{:.1f} cycles a round", per_round));
  const std::string message = format_text("{:.0f} cycles for {} rounds, {:.0f} for twice as many",
                                          small.best(), input.params.rounds(), large.best());
  if (small.steady(share * small.best() / 4) && large.steady(share * large.best() / 4))
    verdict.fail("counters.inaccurate", message);
  else
    report_disagreement(verdict, message);
}
const Measurement kCycleRatio("cycles", probe_slope<CycleRatio>, judge_cycle_ratio);

// A hypervisor, or an older revision of the core, may lack an event that is not required.
bool is_withheld(const Machine& machine, int cpu, const Measure& measure) {
  const auto listed = machine.pmu_folder(machine.survey.pmu_event, cpu);
  const std::vector<Event>& events = machine.table(cpu)->events;
  return !listed.empty() && std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return parse_integer(measure.event) == static_cast<int64_t>(event.code) && event.in_sysfs &&
           !event.required && !listed.contains(event.name);
  });
}

// A core without a table is held to its instructions alone, with perf_event_tests' 1%. The
// ARMv8 architecture makes that event exact.
std::optional<Measure> measure_for(const Machine& machine, int cpu, const std::string& name) {
  const EventTable* table = machine.table(cpu);
  if (table && table->measures.contains(name))
    return is_withheld(machine, cpu, table->measures.at(name))
               ? std::nullopt
               : std::optional(table->measures.at(name));
  const Core* core = machine.core(cpu);
  if (!table && name == "instructions")
    return Measure{name, Measure::Counts::instructions, 1, !core || !core->armv8};
  return std::nullopt;
}

void report_silence(const JudgeInput& input, const Measure& measure, const std::string& message,
                    Verdict& verdict) {
  if (measure.counts != Measure::Counts::instructions) {
    verdict.fail("counters.inaccurate", message);
    return;
  }
  Finding& finding = verdict.fail("counters.cycles-only", message);
  if (!input.machine.generation.secure_reg_access)
    finding.fix = Fix::advice(
        "Allow non-invasive debug: the boot loader must set SDER or the SoC's debug enable.");
}

// A core without a filter also counts the interrupts that fall into the longer run alone.
double allowance_for_interrupts(const Slope::Seen& seen, const std::string& name) {
  constexpr double kMostPerInterrupt = 5000;  // a proposal, for a tick of Linux's
  const double seconds = static_cast<double>(seen.small[name]().front().enabled) / 1e9;
  return std::ceil(seen.interrupts_per_second.value_or(0) * seconds) * kMostPerInterrupt;
}

// False when there is no point in looking at further workloads.
bool judge_workload(const InputOf<Slope>& input, const Measure& measure, const std::string& name,
                    Verdict& verdict) {
  const Counts small(input.seen.small[name]());
  const Counts large(input.seen.large[name]());
  if (small.empty() || large.empty()) {
    report_shared_counter(verdict);
    return false;
  }
  const std::string quantity = name_in(kMeasureCountsNames, measure.counts);
  const double expected = static_cast<double>(input.params.rounds()) *
                          workload_named(name).count_of(quantity).value_or(0);
  const double tolerance = expected * measure.percent / 100;
  const double slope = large.best() - small.best();
  const double extra = std::min(allowance_for_interrupts(input.seen, name), expected / 10);
  const bool fits =
      verdict.expect(name, slope, expected, tolerance + (slope > expected ? extra : 0));
  const std::string message =
      format_text("the {} workload has {:.0f} {}, but {} counted {:.0f} (tolerance {}%)", name,
                  expected, quantity, measure.event, slope, measure.percent);
  if (large.worst() == 0) {
    report_silence(input, measure, message, verdict);
  } else if (const double wildest = std::max(small.worst(), large.worst());
             wildest >= kHalfOf32Bits) {
    // An offset cancels out of the slope, but not out of what perf stat prints.
    Finding& finding = verdict.fail("counters.inaccurate",
                                    format_text("a reading of {} was {:.0f}, for at most {:.0f} {}",
                                                measure.event, wildest, 2 * expected, quantity));
    finding.because =
        "a count that is off by about 2^31 is a counter's sign or width mishandled, as some "
        "hypervisors do";
  } else if (fits) {
    return true;
  } else if (const bool too_few = large.best() < 2 * (expected - tolerance);
             too_few || (small.steady(tolerance) && large.steady(tolerance))) {
    // An approximate event may stray, but not count something else altogether.
    const bool excused = measure.approximate && slope > expected / 2 && slope < expected * 2;
    verdict.add(excused ? Severity::warning : Severity::error, "counters.inaccurate", message)
        .because = excused ? "this core counts the event only approximately" : "";
  } else {
    report_disagreement(verdict, message);
  }
  return false;
}

void judge_slope(const InputOf<Slope>& input, Verdict& verdict) {
  const Measure measure =
      measure_for(input.machine, input.cpu(), input.params.measure()).value_or(Measure{});
  // A hypervisor may withdraw an event. Whether it may is events.generic's question.
  if (input.refusal() == ENOENT && measure.counts != Measure::Counts::instructions)
    return verdict.skip(SkipKind::unsupported, "the kernel maps no " + measure.event);
  for (const std::string& name : input.params.workloads()) {
    if (name == "untaken" && measure.counts == Measure::Counts::taken_branches_at_least) continue;
    if (!judge_workload(input, measure, name, verdict)) return;
  }
  verdict.pass_if_clean(
      format_text("{} is within {}% of the assembly's count", measure.event, measure.percent));
}
const Measurement kSlope("slope", probe_slope<Slope>, judge_slope);

}  // namespace

SkipReason Slope::Params::prepare(const Machine& machine, Job& job) {
  const auto known = measure_for(machine, job.cpu(), measure());
  if (!known)
    return Skip{
        SkipKind::not_judged,
        format_text("pmu-db names no event that counts {} exactly on this core", measure())};
  code = choose_event(machine, job.cpu(), known->event);
  return {};
}

}  // namespace pmucheck
