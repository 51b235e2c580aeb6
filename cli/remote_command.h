#pragma once

#include "cli/outcome.h"
#include "runners/remote.h"

namespace pmucheck {

// What the commands that run on another machine share.
class RemoteCommand {
 public:
  // Reads and checks all the user's input, before anything is started.
  explicit RemoteCommand(const Options& options);

  const Setup& setup() const { return setup_; }
  void tell_of_emulator(EmulatorState state) { setup_.request.emulator = state; }
  PayloadMaker payload_maker() const;
  // The seconds after which a silent target is given up.
  double silence(double usual) const;
  // Both deliver the results, and return the exit code.
  int follow(Link& link, double silence);
  int give_up(const std::string& message);
  bool was_answered() const { return answered_; }

 private:
  const Options& options_;
  Setup setup_;
  Output output_;
  EvidenceById symbol_files_;
  RemoteRun run_;
  bool answered_ = false;
};

}  // namespace pmucheck
