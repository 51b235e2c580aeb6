#pragma once

#include "core/verdict.h"
#include "engine/session.h"
#include "runners/conversation.h"

namespace pmucheck {

// The host's side of a remote run, over any link.
class RemoteRun {
 public:
  RemoteRun(const Setup& setup, std::string target_name,
            std::function<void(const std::string&)> progress);

  // These two end when the target has answered, or has been silent for so many seconds. They throw
  // InputError if it refuses the request. This one listens to a whole pmucheck:
  Outcome follow(Link& link, double silence);
  // And this one gives an agent its orders.
  Outcome drive(Link& link, double silence, EvidenceById supplied);
  // For a target that cannot be reached at all.
  Outcome give_up(const std::string& message, const std::string& console,
                  const std::string& crash = "");
  const Run& so_far() const { return partial_; }
  bool was_lost() const { return was_lost_; }

 private:
  void accept(const Frame& frame);
  const Check* check_in_progress() const;
  double seconds_allowed() const;
  Outcome lose(const Conversation& conversation);
  Outcome blame_the_check(const std::string& message, const Conversation& conversation);
  Outcome end_with(Verdict& verdict);

  const Setup& setup_;
  std::function<void(const std::string&)> progress_;
  std::optional<Result> in_progress_;
  Run partial_;
  Snapshot snapshot_;
  bool was_lost_ = false;
};

}  // namespace pmucheck
