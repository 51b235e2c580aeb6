#include "target/process.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "target/system.h"

namespace pmucheck {
namespace {

constexpr int kStopSignals[] = {SIGINT,  SIGQUIT, SIGTERM, SIGHUP,
                                SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
volatile std::sig_atomic_t stop_requested = 0;

[[noreturn]] void become_child(const std::function<int()>& body, pid_t parent) {
  for (const int signal : kStopSignals) std::signal(signal, SIG_DFL);
  std::signal(SIGPIPE, SIG_DFL);
  // A mask survives exec, so whoever started pmucheck may have blocked what a probe waits for.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  try {
    _exit(body());
  } catch (const std::exception& error) {
    // Nothing may unwind into the parent's frames.
    write_all(STDERR_FILENO, format_text("pmucheck: {}\n", printable(error.what())));
    _exit(1);
  }
}

// glibc merges and sorts its free chunks at the next large request. In a child, that would copy
// hundreds of pages at a moment when a probe may be counting page faults.
void settle_heap() {
  constexpr size_t kLargeRequest = 65536;
  void* volatile block = std::malloc(kLargeRequest);
  std::free(block);
}

}  // namespace

Pipe::Pipe() {
  int ends[2];
  ensure(pipe2(ends, O_CLOEXEC) == 0, "create a pipe");
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
}

Child::Child(const std::function<int()>& body, Group group) : group_(group) {
  const pid_t parent = getpid();
  settle_heap();
  pid_ = fork();
  ensure(pid_ >= 0, "fork");
  // Both sides do it, so that the group exists whichever of them runs first.
  if (group == Group::own) setpgid(pid_, pid_);
  if (pid_ == 0) become_child(body, parent);
}

Child::Child(Child&& other) noexcept
    : pid_(other.pid_),
      group_(other.group_),
      reaped_(std::exchange(other.reaped_, true)),
      code_(other.code_),
      cpu_seconds_(other.cpu_seconds_) {}

Child::~Child() { stop(); }

void Child::kill() const {
  if (!reaped_) ::kill(group_ == Group::own ? -pid_ : pid_, SIGKILL);
}

bool Child::reap(int options) {
  if (reaped_) return true;
  int status = 0;
  rusage usage{};
  const pid_t ended = wait4(pid_, &status, options, &usage);
  if (ended == 0 || (ended < 0 && errno == EINTR)) return false;
  reaped_ = true;
  code_ = exit_code_of(status);
  cpu_seconds_ = static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                 static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
  return true;
}

int Child::wait() {
  while (!reap(0)) {
  }
  return code_;
}

bool Child::has_ended() { return reap(WNOHANG); }

bool Child::stop() {
  kill();
  constexpr int kFiveSeconds = 25'000;
  for (int tries = 0; !reap(WNOHANG); ++tries) {
    if (tries == kFiveSeconds) return false;
    usleep(200);
  }
  return true;
}

int exit_code_of(int wait_status) {
  return WIFSIGNALED(wait_status) ? 128 + WTERMSIG(wait_status) : WEXITSTATUS(wait_status);
}

pid_t own_thread_id() { return static_cast<pid_t>(syscall(SYS_gettid)); }

pid_t run_in_thread(const std::function<void()>& body) {
  pid_t id = 0;
  std::exception_ptr failure;
  std::thread([&] {
    id = own_thread_id();
    try {
      body();
    } catch (...) {
      failure = std::current_exception();
    }
  }).join();
  // A thread can be joined before its events have been wound up.
  while (syscall(SYS_tgkill, getpid(), id, 0) == 0) usleep(100);
  if (failure) std::rethrow_exception(failure);
  return id;
}

void wait_until_asleep(pid_t pid) {
  constexpr int kFiveSeconds = 50'000;
  const std::string stat = format_text("/proc/{}/stat", pid);
  for (int tries = 0; tries < kFiveSeconds && !mentions(read_fact(stat).bytes, ") S "); ++tries)
    usleep(100);
}

bool give_up_privileges(std::optional<unsigned> kept_capability) {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct kept[_LINUX_CAPABILITY_U32S_3] = {};
  if (kept_capability) {
    __user_cap_data_struct& word = kept[CAP_TO_INDEX(*kept_capability)];
    word.effective = word.permitted = CAP_TO_MASK(*kept_capability);
    if (prctl(PR_SET_KEEPCAPS, 1) != 0) return false;
  }
  return getuid() != kNobody && setgid(kNobody) == 0 && setuid(kNobody) == 0 &&
         syscall(SYS_capset, &header, kept) == 0;
}

int execute(const Strings& argv) {
  std::vector<char*> pointers;
  for (const std::string& argument : argv) pointers.push_back(const_cast<char*>(argument.c_str()));
  pointers.push_back(nullptr);
  execvp(argv.at(0).c_str(), pointers.data());
  write_all(STDERR_FILENO,
            format_text("cannot run {}: {}\n", printable(argv[0]), std::strerror(errno)));
  return 127;
}

std::string find_program(const std::string& name) {
  const auto runnable = [](const std::string& path) {
    return access(path.c_str(), X_OK) == 0 && !is_directory(path);
  };
  if (contains(name, '/')) return runnable(name) ? name : "";
  const char* search = std::getenv("PATH");
  for (const std::string& folder : split(search ? search : "/usr/bin:/bin", ':')) {
    std::string path = format_text("{}/{}", folder, name);
    if (!folder.empty() && runnable(path)) return path;
  }
  return "";
}

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = [](int) { stop_requested = 1; };
  for (const int signal : kStopSignals) {
    // A signal that nohup or the shell has turned off stays off.
    if (std::signal(signal, SIG_IGN) != SIG_IGN) sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
}

bool interrupted() { return stop_requested != 0; }

Arrival wait_for(std::span<pollfd> ends, double deadline) {
  // Short waits, so that an interrupt that came just before poll() is still seen soon.
  constexpr double kLongestMilliseconds = 200;
  while (!interrupted() && wall_seconds() < deadline) {
    const double milliseconds =
        std::clamp((deadline - wall_seconds()) * 1000 + 1, 0.0, kLongestMilliseconds);
    if (poll(ends.data(), ends.size(), static_cast<int>(milliseconds)) > 0) return Arrival::data;
  }
  return Arrival::timeout;
}

bool append_from(int fd, std::string& bytes) {
  char block[65536];
  const ssize_t length = read(fd, block, sizeof block);
  if (length > 0) bytes.append(block, static_cast<size_t>(length));
  return length > 0 || (length < 0 && errno == EINTR);
}

Arrival read_some(int fd, double deadline, std::string& bytes) {
  pollfd wanted[] = {{fd, POLLIN, 0}};
  if (wait_for(wanted, deadline) == Arrival::timeout) return Arrival::timeout;
  return append_from(fd, bytes) ? Arrival::data : Arrival::end;
}

ScratchDirectory::ScratchDirectory() {
  const char* preferred = std::getenv("TMPDIR");
  for (const char* parent : {preferred, "/tmp", "/var/tmp", "/dev/shm", "/run", "."}) {
    if (!parent || !*parent) continue;
    std::string candidate = format_text("{}/pmucheck-XXXXXX", parent);
    if (mkdtemp(candidate.data())) {
      path_ = candidate;
      return;
    }
  }
}

ScratchDirectory::~ScratchDirectory() {
  std::error_code ignored;
  if (!path_.empty()) fs::remove_all(path_, ignored);
}

std::string ScratchDirectory::file(const std::string& name) const {
  if (path_.empty()) throw SystemError("find a writable directory (set TMPDIR)", EROFS);
  return path_ + "/" + name;
}

}  // namespace pmucheck
