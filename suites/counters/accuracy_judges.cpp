#include <cerrno>

#include "kernels/workloads.h"
#include "suites/counters/readings.h"

namespace pmucheck {
namespace {

constexpr double kHalfOf32Bits = 2147483648.0;

void judge_alive(const Case& given, Verdict& verdict) {
  if (given.refusal() == ENOENT) {
    if (const std::string limit = given.machine.silicon_limit(given.cpu()); !limit.empty())
      return verdict.skip(limit);
    verdict.missing("counters.cpu-uncovered",
                    "cycles gives ENOENT here, though the PMU is registered");
    return;
  }
  const Numbers reading = given.seen.numbers("readings", 3);
  verdict.measure("cycles", reading[0]);
  if (reading[0] > 0) {
    verdict.pass(fmt::format("{} cycles", reading[0]));
  } else if (reading[1] > 0 && reading[2] == 0) {
    verdict.undecided("counters.never-scheduled", "cycles was enabled, but never ran");
  } else {
    verdict
        .missing("counters.dead",
                 fmt::format("0 cycles in {} rounds of a loop", given.job.number("rounds")))
        .log = given.machine.logged("PMU driver");
  }
}

void judge_cycles(const Case& given, Verdict& verdict) {
  const Readings small(given.seen, "small/spin");
  const Readings large(given.seen, "large/spin");
  if (small.empty() || large.empty()) return report_shared_counter(verdict);
  const double share = given.limit("percent") / 100;
  const double per_round =
      (large.best() - small.best()) / static_cast<double>(given.job.number("rounds"));
  const bool plausible =
      per_round >= given.limit("least-per-round") && per_round <= given.limit("most-per-round");
  verdict.measure("cycles-per-round", per_round);
  if (verdict.expect("ratio", large.best() / std::max(small.best(), 1.0), 2, 2 * share) &&
      plausible)
    return verdict.pass(fmt::format("{:.1f} cycles a round", per_round));
  const std::string message = fmt::format("{:.0f} cycles for {} rounds, {:.0f} for twice as many",
                                          small.best(), given.job.number("rounds"), large.best());
  if (small.steady(share * small.best() / 4) && large.steady(share * large.best() / 4))
    verdict.fail("counters.inaccurate", message);
  else
    verdict.undecided("counters.disturbed", message + ", and the repeats disagree");
}

// A core without a table is held to its instructions alone, with perf_event_tests' 1%.
std::optional<Measure> measure_for(const Machine& machine, const Job& job) {
  const std::string& name = job.text("measure");
  const EventTable* table = machine.table(job.cpu());
  if (table && table->measures.contains(name)) return table->measures.at(name);
  if (!table && name == "instructions") return Measure{name, name, 1, true};
  return std::nullopt;
}

std::string prepare_slope(const Machine& machine, Job& job) {
  const auto measure = measure_for(machine, job);
  if (!measure)
    return fmt::format("pmu-db names no event that counts {} exactly on this core",
                       job.text("measure"));
  choose_event(machine, job, measure->event);
  return "";
}

int per_round(const std::string& name, const std::string& counts) {
  const Workload* workload = find_workload(name);
  if (!workload) throw MissingEvidence(fmt::format("there is no workload '{}'", name));
  if (counts == "instructions") return workload->instructions;
  if (counts == "branches") return workload->taken_branches + workload->untaken_branches;
  if (counts.starts_with("taken-branches")) return workload->taken_branches;
  return counts == "loads" ? workload->loads : workload->stores;
}

// False when there is no point in looking at further workloads.
bool judge_workload(const Case& given, const Measure& measure, const std::string& name,
                    Verdict& verdict) {
  const Readings small(given.seen, "small/" + name);
  const Readings large(given.seen, "large/" + name);
  if (small.empty() || large.empty()) {
    report_shared_counter(verdict);
    return false;
  }
  const double expected =
      static_cast<double>(given.job.number("rounds")) * per_round(name, measure.counts);
  const double tolerance = expected * measure.percent / 100;
  const double slope = large.best() - small.best();
  const bool fits = verdict.expect(name, slope, expected, tolerance);
  const std::string message =
      fmt::format("the {} workload has {:.0f} {}, but {} counted {:.0f} (tolerance {}%)", name,
                  expected, measure.counts, measure.event, slope, measure.percent);
  if (large.worst() == 0) {
    verdict.fail(measure.counts == "instructions" ? "counters.cycles-only" : "counters.inaccurate",
                 message);
  } else if (const double wildest = std::max(small.worst(), large.worst());
             wildest >= kHalfOf32Bits) {
    // An offset cancels out of the slope, but not out of what perf stat prints.
    verdict
        .fail("counters.inaccurate",
              fmt::format("a reading of {} was {:.0f}, for at most {:.0f} {}", measure.event,
                          wildest, 2 * expected, measure.counts))
        .because =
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
    verdict.undecided("counters.disturbed", message + ", and the repeats disagree");
  }
  return false;
}

void judge_slope(const Case& given, Verdict& verdict) {
  const Measure measure = measure_for(given.machine, given.job).value_or(Measure{});
  // A hypervisor may withdraw an event. Whether it may is events.generic's question.
  if (given.refusal() == ENOENT && measure.counts != "instructions")
    return verdict.skip("the kernel maps no " + measure.event);
  for (const std::string& name : words(given.job.text("workloads"))) {
    if (name == "untaken" && measure.counts == "taken-branches-at-least") continue;
    if (!judge_workload(given, measure, name, verdict)) return;
  }
  verdict.pass(
      fmt::format("{} is within {}% of the assembly's count", measure.event, measure.percent));
}

void judge_pair(const Case& given, Verdict& verdict) {
  const std::string& event = given.job.text("event");
  // Whether the core should have it is events.generic's question.
  if (given.refusal() == ENOENT || given.refusal() == EINVAL || given.refusal() == EOPNOTSUPP)
    return verdict.skip(fmt::format("the kernel maps no {} on this core", event));
  const Readings calm(given.seen, "calm");
  const Readings provoked(given.seen, "provoked");
  if (calm.empty() || provoked.empty()) return report_shared_counter(verdict);
  verdict.measure("calm", calm.best());
  verdict.measure("provoked", provoked.best());
  const std::string message = fmt::format("{} counted {:.0f} when provoked, and {:.0f} when not",
                                          event, provoked.best(), calm.best());
  if (provoked.best() >= given.limit("ratio") * calm.best() &&
      provoked.best() >=
          given.limit("least-per-round") * static_cast<double>(given.job.number("rounds")))
    return verdict.pass(message);
  const EventTable* table = given.machine.table(given.cpu());
  const bool vouched_for =
      table && std::any_of(table->events.begin(), table->events.end(),
                           [&](const Event& known) { return contains(known.generic, event); });
  verdict.add(vouched_for ? Severity::error : Severity::warning, "counters.insensitive", message);
  verdict.skip(fmt::format("{}; pmu-db does not say that this core has the event", message));
}

constexpr Judge kAccuracyJudges[] = {
    {"alive", judge_alive, prepare_event},
    {"cycles", judge_cycles, prepare_event},
    {"slope", judge_slope, prepare_slope},
    {"pair", judge_pair, prepare_event},
};

}  // namespace

std::span<const Judge> accuracy_judges() { return kAccuracyJudges; }

}  // namespace pmucheck
