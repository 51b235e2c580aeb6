#include <cmath>

#include "kernels/workloads.h"
#include "suites/counters/readings.h"

namespace pmucheck {
namespace {

// What this PMU should count for the job's rounds. A bias that counters.instructions has already
// reported, or excused, is no second fault.
double spin_instructions(const Case& given) {
  const auto rounds = static_cast<double>(given.job.number("rounds"));
  const double exact = find_workload("spin")->instructions;
  const auto earlier = given.earlier.find(fmt::format("counters.instructions.cpu{}", given.cpu()));
  if (earlier == given.earlier.end() || !earlier->second.has("rounds")) return rounds * exact;
  const Evidence& seen = earlier->second;
  const double counted =
      (Readings(seen, "large/spin").best() - Readings(seen, "small/spin").best()) /
      static_cast<double>(std::max<int64_t>(seen.number("rounds"), 1));
  return rounds * (counted > exact / 2 && counted < exact * 2 ? counted : exact);
}

bool expect_instructions(const Case& given, Verdict& verdict, double measured, double expected) {
  return verdict.expect("instructions", measured, expected,
                        expected * given.limit("percent") / 100);
}

void judge_slots(const Case& given, Verdict& verdict) {
  const Numbers group = given.seen.numbers("group", 3);
  if (group[0] > 0 && group[1] == 0) return report_shared_counter(verdict);
  const Numbers counts(group.begin() + 2, group.end());
  Numbers sorted = counts;
  std::sort(sorted.begin(), sorted.end());
  const auto median = static_cast<double>(sorted[sorted.size() / 2]);
  for (size_t slot = 0; slot < counts.size(); ++slot) {
    if (counts[slot] > 0 && std::abs(static_cast<double>(counts[slot]) - median) <=
                                median * given.limit("percent") / 100)
      continue;
    verdict.fail(
        "counters.slot-faulty",
        fmt::format("member {} of a group of {} counted {} instructions, and the others {:.0f}",
                    slot, counts.size(), counts[slot], median));
  }
  if (const int64_t opened = given.seen.number("opened"); opened > std::ssize(counts)) {
    verdict
        .note("counters.never-scheduled",
              fmt::format("a group of {} opens, but only one of {} runs", opened, counts.size()))
        .because =
        given.machine.facts.number_or("nmi-watchdog", 0) == 1
            ? "the NMI watchdog holds a counter, so full groups and exclusive events never run"
            : "something else holds a counter";
  }
  verdict.state("counters", counts.size());
  verdict.pass(plural(counts.size(), "counter") + " agree");
}

std::string prepare_group(const Machine& machine, Job& job) {
  choose_event(machine, job, "cycles", "leader");
  return prepare_event(machine, job);
}

void judge_group(const Case& given, Verdict& verdict) {
  const Readings member(given.seen, "readings");
  if (member.empty()) return report_shared_counter(verdict);
  if (!expect_instructions(given, verdict, member.best(), spin_instructions(given)))
    verdict.fail(
        "counters.group-broken",
        fmt::format("a member counted {:.0f} instructions; {:.0f} ran while its leader was enabled",
                    member.best(), spin_instructions(given)));
  verdict.pass("the member counted only while its leader was enabled");
}

std::string prepare_filter(const Machine& machine, Job& job) {
  return machine.has_mode_filter(job.cpu()) ? prepare_event(machine, job)
                                            : "this core cannot count by privilege level";
}

void judge_filter(const Case& given, Verdict& verdict) {
  std::map<std::string, double> best;
  for (const char* key : {"spin/user", "spin/kernel", "spin/both", "syscalls/user",
                          "syscalls/kernel", "syscalls/both"}) {
    const Readings readings(given.seen, key);
    if (readings.empty()) return report_shared_counter(verdict);
    best[key] = readings.best();
    verdict.measure(replace_all(key, "/", "-"), readings.best());
  }
  const double leak = given.limit("leak-percent") / 100;
  if (best["spin/kernel"] > leak * best["spin/both"])
    verdict.fail(
        "counters.filter-leaks",
        fmt::format("with exclude_user, a loop in user mode counted {:.0f} of {:.0f} instructions",
                    best["spin/kernel"], best["spin/both"]));
  else if (best["syscalls/user"] > (1 - leak) * best["syscalls/both"] ||
           best["syscalls/kernel"] < leak * best["syscalls/both"])
    verdict.fail(
        "counters.filter-leaks",
        fmt::format("syscalls counted {:.0f} instructions in user mode, {:.0f} in the kernel and "
                    "{:.0f} in both",
                    best["syscalls/user"], best["syscalls/kernel"], best["syscalls/both"]));
  verdict.pass("each filter keeps the other mode out");
}

void judge_control(const Case& given, Verdict& verdict) {
  const auto count = [&](const char* key) { return given.seen.number(key); };
  if (Readings(given.seen, "enabled-again").empty()) return report_shared_counter(verdict);
  const auto broken = [&](const std::string& message) {
    verdict.fail("counters.control-broken", message);
  };
  // A round cannot take less than a cycle.
  const int64_t least = given.job.number("rounds");
  if (count("new") != 0)
    broken(fmt::format("an event that was never enabled counted {}", count("new")));
  else if (count("disabled") != count("enabled"))
    broken(
        fmt::format("a disabled event went on from {} to {}", count("enabled"), count("disabled")));
  else if (count("enabled-again") < count("disabled") + least)
    broken(fmt::format("enabled a second time, the event went only from {} to {}",
                       count("disabled"), count("enabled-again")));
  else if (count("reset") != 0)
    broken(fmt::format("after a reset the count is {}", count("reset")));
  verdict.pass("the count moves only while enabled, and reset clears it");
}

void judge_kernel_mode(const Case& given, Verdict& verdict) {
  const Readings readings(given.seen, "readings");
  if (readings.empty()) return report_shared_counter(verdict);
  const double per_page =
      readings.best() / static_cast<double>(std::max<int64_t>(given.job.number("pages"), 1));
  const std::string message = fmt::format("a page fault counts as {:.0f} instructions", per_page);
  if (per_page < given.limit("least-per-page")) verdict.fail("counters.kernel-uncounted", message);
  verdict.pass(message);
}

void judge_idle(const Case& given, Verdict& verdict) {
  const Readings readings(given.seen, "readings");
  if (readings.empty()) return report_shared_counter(verdict);
  const std::string message =
      fmt::format("after a sleep, {} rounds of a loop counted {:.0f} cycles",
                  given.job.number("rounds"), readings.best());
  if (readings.best() < static_cast<double>(given.job.number("rounds")))
    verdict.fail("counters.lost-in-idle", message);
  verdict.pass(message);
}

void judge_carried(const Case& given, Verdict& verdict, double expected, const std::string& who) {
  const Readings small(given.seen, "small");
  const Readings large(given.seen, "large");
  if (small.empty() || large.empty()) return report_shared_counter(verdict);
  const double slope = large.best() - small.best();
  const std::string message =
      fmt::format("{} ran {:.0f} instructions, and {:.0f} were counted", who, expected, slope);
  const double tolerance = expected * given.limit("percent") / 100;
  if (expect_instructions(given, verdict, slope, expected))
    verdict.pass(message);
  else if (large.best() < 2 * (expected - tolerance) ||
           (small.steady(tolerance) && large.steady(tolerance)))
    verdict.fail("counters.count-lost", message);
  else
    verdict.undecided("counters.disturbed", message + ", and the repeats disagree");
}

void judge_inherit(const Case& given, Verdict& verdict) {
  judge_carried(given, verdict, spin_instructions(given), "a child");
}

std::string prepare_migration(const Machine& machine, Job& job) {
  if (job.cpus.size() < 2) return "there is no second CPU to move to";
  if (machine.pmus.size() < 2 || machine.is_x86()) return prepare_event(machine, job);
  // A generic event that is bound to no CPU would go to whichever cluster's PMU is asked first.
  const EventTable* table = machine.table(job.cpu());
  for (const Event& event : table ? table->events : std::vector<Event>{}) {
    if (!contains(event.generic, job.text("event"))) continue;
    choose_event(machine, job, std::to_string(event.code));
    return "";
  }
  return "pmu-db has no code for instructions on this cluster";
}

void judge_migration(const Case& given, Verdict& verdict) {
  judge_carried(given, verdict,
                spin_instructions(given) * static_cast<double>(given.job.cpus.size()),
                "a task on " + plural(given.job.cpus.size(), "CPU"));
}

void judge_multiplex(const Case& given, Verdict& verdict) {
  const Numbers values = given.seen.numbers("readings", 3);
  const double expected =
      spin_instructions(given) * static_cast<double>(given.seen.number("calls"));
  std::vector<double> scaled;
  bool shared = false;
  for (size_t at = 0; at + 2 < values.size(); at += 3) {
    shared = shared || values[at + 2] < values[at + 1];
    scaled.push_back(values[at + 2] <= 0
                         ? 0
                         : static_cast<double>(values[at]) * static_cast<double>(values[at + 1]) /
                               static_cast<double>(values[at + 2]));
  }
  if (!shared) return verdict.skip("this PMU has a counter for every event of the test");
  std::sort(scaled.begin(), scaled.end());
  // One event's estimate moves with the clock speed during its turns; the median does not.
  const double median = scaled[scaled.size() / 2];
  const std::string message =
      fmt::format("{} events scale to a median of {:.0f} of {:.0f} instructions", scaled.size(),
                  median, expected);
  if (scaled[0] == 0)
    verdict.fail("counters.scaling-wrong", "some events never got their turn");
  else if (!expect_instructions(given, verdict, median, expected))
    verdict.fail("counters.scaling-wrong", message);
  verdict.pass(message);
}

void judge_wrap(const Case& given, Verdict& verdict) {
  const Numbers counts = given.seen.numbers("counts", 2);
  for (size_t step = 1; step < counts.size(); ++step) {
    if (counts[step] >= counts[step - 1] && counts[step - 1] >= 0 &&
        counts[step] - counts[step - 1] < int64_t{1} << 31)
      continue;
    verdict.fail("counters.wrap-wrong", fmt::format("the count went from {} to {} in one step",
                                                    counts[step - 1], counts[step]));
    return;
  }
  verdict.measure("cycles", counts.back());
  if (counts.back() >> 32 == 0)
    verdict.fail("counters.wrap-wrong", fmt::format("the count stays at {}", counts.back()));
  verdict.pass(fmt::format("the count rose steadily to {}", counts.back()));
}

constexpr Judge kCounterJudges[] = {
    {"slots", judge_slots, prepare_event},
    {"group", judge_group, prepare_group},
    {"filter", judge_filter, prepare_filter},
    {"control", judge_control, prepare_event},
    {"kernel-mode", judge_kernel_mode, prepare_event},
    {"idle", judge_idle, prepare_event},
    {"inherit", judge_inherit, prepare_event},
    {"migration", judge_migration, prepare_migration},
    {"multiplex", judge_multiplex, prepare_event},
    {"wrap", judge_wrap, prepare_event},
};

}  // namespace

std::span<const Judge> counter_judges() { return kCounterJudges; }

}  // namespace pmucheck
