#pragma once

#include "target/process.h"

// Things to count, for the topics of any area.
namespace pmucheck {

// Page faults are the one event that every kernel has, and that a task can cause exactly. A task
// also takes a few of its own, so they come in batches that dwarf those.
constexpr int64_t kBatch = 512;
constexpr int64_t kMostStrayFaults = kBatch - 1;

// Each fault is in pmucheck_read_word, a page after the last. Returns the first one's address.
uint64_t fault_pages(int64_t pages = kBatch);
// A batch that the kernel takes, as it reads a syscall's argument.
void fault_pages_in_kernel();
// Returns the nanoseconds of CPU time that it took.
int64_t spin_for(double seconds);

// A child on the caller's CPU, which does nothing until it is told.
class ControlledChild {
 public:
  explicit ControlledChild(const std::function<void()>& act = [] { fault_pages(); });

  pid_t pid() const { return child_.pid(); }
  // Each returns when it has been done.
  void act();
  void answer();
  // Afterwards, its act is a batch of page faults.
  void exec();
  void end();

 private:
  void tell(char order);

  Pipe orders_;
  Pipe answers_;
  Child child_;
};

// A child on the caller's CPU, which does one thing when it is told, and may die of that.
class WaitingChild {
 public:
  explicit WaitingChild(const std::function<int()>& body);

  pid_t pid() const { return child_.pid(); }
  // Lets it run its body. Returns its exit code, or 128 plus the signal.
  int finish();

 private:
  Pipe start_;
  Child child_;
};

}  // namespace pmucheck
