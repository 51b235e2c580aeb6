#pragma once

#include <stdexcept>

#include "core/evidence.h"
#include "core/file.h"

namespace pmucheck {

// A call that a probe relies on, but does not test, has failed. The check ends undecided.
class SystemError : public std::runtime_error {
 public:
  SystemError(const std::string& action, int error)
      : std::runtime_error(format_text("cannot {}: {}", action, errno_name(error))) {}
};

// Throws SystemError with errno unless `succeeded`.
void ensure(bool succeeded, const char* action);

Fact read_fact(const std::string& path);
// For a file of /proc or /sys. Returns 0 or an errno.
int write_setting(const std::string& path, std::string_view value);
Fact read_link(const std::string& path);
// What /proc/self/ns/pid links to there, by PROC_PID_INIT_INO.
constexpr std::string_view kFirstPidNamespace = "pid:[4026531836]";
// In any but the first, the kernel's own pids are not those that this process sees.
bool is_in_pid_namespace();
// Those of /proc/PID/stat that follow the name, from the state on. None if the task is gone.
Strings stat_fields_of(int64_t pid);
// Where a file system of that type, and with that option, is mounted; or empty.
std::string mount_point_of(std::string_view type, const std::string& option = "");
// The lines of the kernel's log about the PMU, its interrupt and the debug hardware.
Fact read_kernel_log();

// Follows the kernel's own messages from now on. Without the right to read /dev/kmsg, it sees none.
class KernelLogFollower {
 public:
  KernelLogFollower();

  // The messages since the last call, one on each line.
  std::string take_new();

 private:
  Descriptor kmsg_;
};

// Moves the calling thread to `cpu` for good. The first returns 0 or an errno.
int try_pin_to(int cpu);
void pin_to(int cpu);

double wall_seconds();
double thread_cpu_seconds();
// What the scheduler and the memory manager have counted for the calling thread.
struct ThreadUsage {
  int64_t sleeps = 0;
  int64_t preemptions = 0;
  int64_t minor_faults = 0;
  int64_t major_faults = 0;

  int64_t switches() const { return sleeps + preemptions; }
};
ThreadUsage thread_usage();
// A whole tick, without high-resolution timers.
int64_t timer_resolution_nanoseconds();
int64_t ticks_per_second();
// In nanoseconds.
int64_t time_of_last_tick();
size_t page_size();
std::string own_executable();

// Owns a memory mapping.
class Mapping {
 public:
  // Private, zeroed memory in small pages.
  explicit Mapping(size_t size);
  // Reading it faults in one shared page of zeros, so it costs no memory however large pages are.
  static Mapping of_zeros(size_t pages);
  // Shared with `fd`. On failure the mapping is false, and errno says why.
  Mapping(int fd, uint64_t offset, size_t size, int protection);
  Mapping(Mapping&& other) noexcept;
  Mapping& operator=(Mapping&&) = delete;
  ~Mapping();

  explicit operator bool() const { return start_ != nullptr; }
  char* data() const { return start_; }

 private:
  Mapping(size_t size, int protection);

  char* start_ = nullptr;
  size_t size_;
};

}  // namespace pmucheck
