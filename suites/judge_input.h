#pragma once

#include "core/verdict.h"
#include "suites/topic.h"

namespace pmucheck {

// All that a judge may look at. It touches nothing else, so that a replay gives the same answer.
struct JudgeInput {
  const Machine& machine;
  const Check& check;
  const Job& job;
  const Evidence& evidence;
  const EvidenceById& earlier;

  int cpu() const { return job.cpu(); }
  // The errno with which the kernel ended the probe by refusing an event, or 0. A judge that has
  // nothing to say about it need not ask: reading a field that never came reports it.
  int refusal() const { return View<ProbeNotes>(evidence).refusal.value_or(0); }
  // What the probe of an earlier check saw, or null.
  template <class T>
  std::unique_ptr<const View<typename T::Seen>> seen_by(const std::string& check_id,
                                                        const Subject& subject = {}) const {
    const auto found = earlier.find(id_of(check_id, subject));
    if (found == earlier.end()) return nullptr;
    return std::make_unique<View<typename T::Seen>>(found->second);
  }

  // The options under the check's `kconfig` that are known to be off, with their CONFIG_ prefix.
  Strings unset_options() const;
  // "CONFIG_A is not set", where the configuration shows it; otherwise "it needs CONFIG_A".
  std::string blame_kconfig() const;
};

template <class T>
struct InputOf : JudgeInput {
  explicit InputOf(const JudgeInput& input)
      : JudgeInput(input), params(job.params), limits(check.limits), seen(evidence) {}

  const View<typename T::Params> params;
  const View<typename T::Limits> limits;
  const View<typename T::Seen> seen;
};

}  // namespace pmucheck
