#pragma once

#include "core/verdict.h"
#include "engine/session.h"
#include "runners/conversation.h"

namespace pmucheck {

// The host's side of a remote run, over any link.
class RemoteRun {
 public:
  RemoteRun(const Setup& setup, std::string target_name, Progress progress);

  // Gives the agent its orders, until the run is over or the target has been silent for so many
  // seconds. Throws InputError if the agent refuses the request.
  Outcome drive(Link& link, double silence, EvidenceById supplied);
  // For a target that cannot be reached at all.
  Outcome give_up(const std::string& message, const std::string& console,
                  const std::string& crash = "");
  const Run& so_far() const { return partial_; }
  bool was_lost() const { return was_lost_; }

 private:
  const Check* check_in_progress() const;
  double seconds_allowed() const;
  Outcome lose(const Conversation& conversation);
  Outcome blame_the_check(const std::string& message, const Conversation& conversation);
  Outcome end_with(Verdict verdict);

  const Setup& setup_;
  Progress progress_;
  std::optional<Result> in_progress_;
  Run partial_;
  Snapshot snapshot_;
  bool was_lost_ = false;
};

}  // namespace pmucheck
