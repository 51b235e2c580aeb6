#pragma once

#include "core/verdict.h"
#include "suites/topic.h"

namespace pmucheck {

// For the topics that compare the kernel with the core's table in pmu-db.
SkipReason prepare_table(const Machine& machine, Job& job);

// An event that the table has, and the kernel lacks. The architecture requires only some.
class MissingEvents {
 public:
  MissingEvents(const Machine& machine, int cpu)
      : machine_(machine), has_fixed_lists_(machine.driver(cpu) && !machine.driver(cpu)->armv8) {}

  // `event` is null for one that every core has.
  void add(const Event* event, const std::string& as);
  // Each states one expectation. `lead` begins its message.
  bool expect_required(const std::string& lead, Verdict& verdict) const;
  void expect_usual(const std::string& lead, Verdict& verdict) const;
  // For the summary of a pass.
  std::string excuse() const;

 private:
  const Machine& machine_;
  bool has_fixed_lists_;  // an ARMv7 driver does not ask the core, so no emulator is an excuse
  Strings required_;
  Strings expected_;
  size_t not_emulated_ = 0;
};

}  // namespace pmucheck
