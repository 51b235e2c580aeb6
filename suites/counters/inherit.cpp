// Counts the instructions of a loop that a child runs, or that the task runs on each CPU in turn.
//
// The loop's instructions are known from its assembly. It runs for N and then for 2N rounds, so
// that the cost of forking or moving cancels out of the difference.
//
// It breaks where the driver loses a count at a context switch, or the kernel does not add a
// child's count to its parent's.

#include "suites/counters/inherit.h"

#include "suites/counters/clusters.h"
#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

void judge_carried(const SeenCarried& seen, const PercentLimit& limits, double expected,
                   const std::string& who, Verdict& verdict) {
  const Counts small(seen.small());
  const Counts large(seen.large());
  if (small.empty() || large.empty()) return report_shared_counter(verdict);
  const double slope = large.best() - small.best();
  const std::string message =
      format_text("{} ran {:.0f} instructions, and {:.0f} were counted", who, expected, slope);
  const double tolerance = expected * limits.percent() / 100;
  verdict.pass_if_clean(message);
  if (!expect_instructions(verdict, slope, expected, limits, message))
    doubt_if_disturbed(verdict, small, large, expected, tolerance);
}

void probe_inherit(ProbeOf<Inherit>& probe) {
  perf_event_attr attr = probe.params.attr();
  attr.inherit = 1;
  const auto count_child = [&](const Work& work) {
    return take_readings(probe, attr, probe.here(), probe.params.repeats, [&] {
      Child([&] {
        work();
        return 0;
      }).wait();
    });
  };
  probe.seen.small = count_child(probe.params.spinning(1));
  probe.seen.large = count_child(probe.params.spinning(2));
}

void judge_inherit(const InputOf<Inherit>& input, Verdict& verdict) {
  judge_carried(input.seen, input.limits, spin_instructions(input, input.params.rounds()),
                "a child", verdict);
}
const Measurement kInherit("inherit", probe_inherit, judge_inherit);

void probe_migration(ProbeOf<Migration>& probe) {
  const auto count_on_each_cpu = [&](const Work& work) {
    return take_readings(probe, probe.params.attr(), {}, probe.params.repeats, [&] {
      for (const int cpu : probe.job.cpus) {
        pin_to(cpu);
        work();
      }
    });
  };
  probe.seen.small = count_on_each_cpu(probe.params.spinning(1));
  probe.seen.large = count_on_each_cpu(probe.params.spinning(2));
}

void judge_migration(const InputOf<Migration>& input, Verdict& verdict) {
  const size_t cpus = input.job.cpus.size();
  judge_carried(input.seen, input.limits,
                spin_instructions(input, input.params.rounds()) * static_cast<double>(cpus),
                "a task on " + plural(cpus, "CPU"), verdict);
}
const Measurement kMigration("migration", probe_migration, judge_migration);

}  // namespace

SkipReason Migration::Params::prepare(const Machine& machine, Job& job) {
  if (job.cpus.size() < 2)
    return Skip{SkipKind::not_applicable, "there is no second CPU to move to"};
  // All visits must fit one deadline, however large the machine is.
  constexpr size_t kMostCpus = 16;
  const size_t stride = (job.cpus.size() + kMostCpus - 1) / kMostCpus;
  std::vector<int> visited;
  for (size_t at = 0; at < job.cpus.size(); at += stride) visited.push_back(job.cpus[at]);
  job.cpus = visited;
  if (machine.pmus.size() < 2) return NamedEvent::prepare(machine, job);
  // A generic event that is bound to no CPU would go to whichever cluster's PMU is asked first.
  const auto own = instructions_of_own_pmu(machine, job.cpu());
  if (!own)
    return Skip{SkipKind::not_judged, "pmu-db has no code for instructions on this cluster"};
  code = *own;
  return {};
}

}  // namespace pmucheck
