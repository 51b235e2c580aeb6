#include "suites/counter_facts.h"

#include "kernels/workloads.h"

namespace pmucheck {
namespace {

template <class SeenFields>
struct TopicOf {
  using Seen = SeenFields;
};

template <class SeenFields>
auto seen_on(int cpu, const JudgeInput& input, const char* check) {
  return input.seen_by<TopicOf<SeenFields>>(check, Subject::of_cpu(cpu));
}

// Null unless counters.slots has come to its end.
auto seen_slots(const JudgeInput& input) {
  auto slots = seen_on<SeenSlots>(input.cpu(), input, "counters.slots");
  return slots && slots->opened.has() && slots->largest_that_ran.has() ? std::move(slots) : nullptr;
}

}  // namespace

Counts::Counts(const Readings& readings) {
  for (const Reading& reading : readings) {
    // Running as long as enabled, which on a coarse clock can be no time at all.
    if (reading.running >= reading.enabled) counts_.push_back(static_cast<double>(reading.count));
  }
  std::sort(counts_.begin(), counts_.end());
}

double instruction_bias(const JudgeInput& input, int cpu) {
  const auto seen = seen_on<SeenSlope>(cpu, input, "counters.instructions");
  if (!seen || seen->rounds.value_or(0) == 0) return 1;
  const Counts small(seen->small["spin"].value_or({}));
  const Counts large(seen->large["spin"].value_or({}));
  if (small.empty() || large.empty()) return 1;
  const double truth = static_cast<double>(seen->rounds()) * find_workload("spin")->instructions;
  const double bias = (large.best() - small.best()) / truth;
  return bias > 0.5 && bias < 2 ? bias : 1;
}

bool has_only_one_counter(const JudgeInput& input) {
  const auto slots = seen_slots(input);
  return slots && slots->largest_that_ran().counts.size() == 1;
}

bool full_group_never_ran(const JudgeInput& input) {
  const auto slots = seen_slots(input);
  return slots && slots->opened() > slots->largest_that_ran().counts.size();
}

bool host_holds_a_counter(const Machine& machine, const Numbers& counts) {
  if (!machine.may_be_guest() || counts.size() < 2) return false;
  const int64_t most = *std::max_element(counts.begin(), counts.end());
  const auto falls_short = [&](int64_t count) { return count < most - most / 10; };
  return std::count_if(counts.begin(), counts.end(), falls_short) == 1;
}

bool host_holds_a_counter(const JudgeInput& input) {
  const auto slots = seen_slots(input);
  return slots && host_holds_a_counter(input.machine, slots->largest_that_ran().counts);
}

}  // namespace pmucheck
