#pragma once

#include <list>

#include "suites/probes.h"
#include "target/process.h"

namespace pmucheck {

// Ctrl-C, SIGTERM or SIGHUP. It is no std::exception, so that no check takes it for its own.
struct Interrupted {};

// Runs each probe in a process group of its own, under a deadline. Whatever goes wrong there
// becomes evidence.
class Supervisor {
 public:
  // `heartbeat` is called about once a second while a probe runs.
  explicit Supervisor(std::function<void()> heartbeat = {}) : heartbeat_(std::move(heartbeat)) {}

  Evidence survey();
  Evidence observe(const Probe& probe, const Job& job, double seconds);

 private:
  Evidence supervise(const std::function<void(const Recorder::Sink&)>& body, double seconds);

  std::function<void()> heartbeat_;
  std::string area_;
  std::list<Child> ending_;  // done, but their events may still be open
};

}  // namespace pmucheck
