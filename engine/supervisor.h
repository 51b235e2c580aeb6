#pragma once

#include <list>

#include "suites/method.h"
#include "target/process.h"
#include "target/system.h"

namespace pmucheck {

// Ctrl-C, or another signal to stop. It is no std::exception, so that no check takes it for its
// own.
struct Interrupted {};

// Runs each probe in a process group of its own, under a deadline. Whatever goes wrong there
// becomes evidence.
class Supervisor {
 public:
  static constexpr double kSurveySeconds = 120;

  // `heartbeat` is called about once a second while a probe runs.
  explicit Supervisor(std::function<void()> heartbeat = {}, std::string perf = "")
      : heartbeat_(std::move(heartbeat)), perf_(std::move(perf)) {}

  Evidence survey();
  // Adds what the check `uses` to the job's params.
  Evidence observe(const Method& method, const Check& check, Job& job);

 private:
  using Body = std::function<void(const FactSink&, std::vector<PerfEvent>& kept)>;
  struct Limits {
    double seconds;
    double stall_seconds;  // between two facts
  };
  Evidence supervise(const Body& body, Limits limits, bool must_end = false);

  std::function<void()> heartbeat_;
  std::string perf_;
  std::string area_;
  KernelLogFollower log_;
  std::list<Child> ending_;  // done, but their events may still be open
};

}  // namespace pmucheck
