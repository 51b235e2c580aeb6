#pragma once

#include <poll.h>

#include <functional>

#include "core/file.h"

namespace pmucheck {

struct Pipe {
  Pipe();
  Descriptor read_end;
  Descriptor write_end;
};

// A forked process. It dies with its parent, and is killed and reaped when this object goes.
class Child {
 public:
  enum class Group : uint8_t { inherited, own };

  // The child runs `body` and exits with what that returns.
  explicit Child(const std::function<int()>& body, Group group = Group::inherited);
  Child(Child&& other) noexcept;
  Child& operator=(Child&&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }
  void kill() const;
  // The exit code, or 128 plus the signal.
  int wait();
  bool has_ended();
  // Kills it and waits a little. False for a process that is stuck inside the kernel.
  bool stop();
  double cpu_seconds() const { return cpu_seconds_; }

 private:
  bool reap(int options);

  pid_t pid_;
  Group group_;
  bool reaped_ = false;
  int code_ = 0;
  double cpu_seconds_ = 0;
};

// As a shell gives it: 128 plus the signal, for a process that was killed.
int exit_code_of(int wait_status);

// Returns the thread's id, once the kernel has done with it.
pid_t run_in_thread(const std::function<void()>& body);
pid_t own_thread_id();
// Gives up after five seconds.
void wait_until_asleep(pid_t pid);

constexpr uid_t kNobody = 65534;
// The calling process becomes that user for good, with at most one capability. False if it cannot,
// or is that user already.
bool give_up_privileges(std::optional<unsigned> kept_capability = std::nullopt);

// Replaces the process, searching PATH. Returns 127, as a shell does, if that fails.
int execute(const Strings& argv);
// The program's path, or empty.
std::string find_program(const std::string& name);

// From now on, the signals by which users and their tools end a process only set a flag, so that it
// can clean up.
void catch_interrupts();
bool interrupted();

// Deadlines are on wall_seconds(). An interrupt ends a wait as the deadline does.
enum class Arrival : uint8_t { data, end, timeout };
Arrival wait_for(std::span<pollfd> ends, double deadline);
// These append to `bytes` what `fd` has. The first is false at its end.
bool append_from(int fd, std::string& bytes);
Arrival read_some(int fd, double deadline, std::string& bytes);

// A new directory, removed with all its content when this object goes.
class ScratchDirectory {
 public:
  ScratchDirectory();
  ScratchDirectory(ScratchDirectory&&) = delete;
  ~ScratchDirectory();

  // Empty when nowhere is writable.
  const std::string& path() const { return path_; }
  // Throws SystemError when nowhere is writable.
  std::string file(const std::string& name) const;

 private:
  std::string path_;
};

}  // namespace pmucheck
