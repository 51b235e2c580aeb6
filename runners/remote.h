#pragma once

#include <deque>

#include "core/verdict.h"
#include "engine/session.h"
#include "runners/link.h"
#include "runners/protocol.h"

namespace pmucheck {

// A static pmucheck with the request attached: `named`, or else one from the build tree or the
// installation. Throws InputError.
std::string make_payload(const Request& request, const std::vector<const Architecture*>& archs,
                         const std::string& named);

// The host's side of a remote run, over any link.
class RemoteRun {
 public:
  RemoteRun(const Setup& setup, std::string target_name,
            std::function<void(const std::string&)> progress);

  // Listens until the target has answered, or has been silent for so many seconds. Throws
  // InputError if the target refuses the request.
  Outcome follow(Link& link, double silence);
  // For a target that cannot be reached at all.
  Outcome give_up(const std::string& message);
  const Run& so_far() const { return partial_; }

 private:
  void read_line(std::string_view line);
  void accept(Frame frame);
  bool is_probing() const;
  Outcome blame_the_check(const std::string& message);
  Outcome end_with(Verdict& verdict);
  void note_console(std::string_view line);
  std::string what_happened(const Link& link, Arrival last, double silence) const;

  const Setup& setup_;
  std::function<void(const std::string&)> progress_;
  std::deque<std::string> console_;  // its last lines
  std::string crash_;
  bool panicked_ = false;
  std::optional<Result> in_progress_;
  Run partial_;
  Snapshot snapshot_;
  std::map<Frame::Kind, std::string> answers_;
};

}  // namespace pmucheck
