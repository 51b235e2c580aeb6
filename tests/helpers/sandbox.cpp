// sandbox MODE COMMAND...: runs a command as a container, a plain user or Linux 3.10 would.
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/perf_event.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

// finit_module was the last syscall that Linux 3.10 had.
constexpr uint32_t kLastOldSyscall = SYS_finit_module;
// A new kernel's vDSO makes this call itself, and has no fallback. Linux 3.10 has no vDSO.
constexpr uint32_t kClockGettime64 = 403;
constexpr uint32_t kArmPrivateSyscalls = 0xf0000;

long install(std::vector<sock_filter> program, unsigned flags) {
  const sock_fprog filter{static_cast<uint16_t>(program.size()), program.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter);
}

long refuse_perf(uint32_t error) {
  return install({BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_perf_event_open, 0, 1),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)},
                 0);
}

// Newer syscalls and perf ioctls are refused here; perf_event_open goes to old_answer().
long act_old() {
  return install({BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_perf_event_open, 0, 1),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF),
                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, kClockGettime64, 9, 0),
                  BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, kArmPrivateSyscalls, 8, 0),
                  BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, kLastOldSyscall, 0, 1),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_ioctl, 0, 5),
                  BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[1])),
                  BPF_STMT(BPF_ALU | BPF_AND | BPF_K, 0xffff),
                  BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, 0x24ff, 2, 0),
                  BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, PERF_EVENT_IOC_SET_FILTER & 0xffff, 0, 1),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOTTY),
                  BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)},
                 SECCOMP_FILTER_FLAG_NEW_LISTENER);
}

int old_answer(const seccomp_notif& call) {
  const int memory = open(("/proc/" + std::to_string(call.pid) + "/mem").c_str(), O_RDWR);
  uint64_t words[6] = {};
  const ssize_t length = pread(memory, words, sizeof words, static_cast<off_t>(call.data.args[0]));
  // With E2BIG, the kernel writes the size that it knows into the attribute.
  const uint32_t size = PERF_ATTR_SIZE_VER3;
  const bool is_too_big = length == sizeof words && words[0] >> 32 > size;
  const bool is_unwritable =
      is_too_big &&
      pwrite(memory, &size, sizeof size,
             static_cast<off_t>(call.data.args[0] + offsetof(perf_event_attr, size))) < 0;
  close(memory);
  if (length != sizeof words || is_unwritable) return EFAULT;
  if (is_too_big) return E2BIG;
  // Flags from FD_CLOEXEC on, sample types from IDENTIFIER on, and attribute bits from mmap2 on.
  return call.data.args[4] >> 3 || words[3] >> 16 || words[4] >> 4 || words[5] >> 23 ? EINVAL : 0;
}

int serve_as_old_kernel(int listener, pid_t child) {
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    pollfd wanted{listener, POLLIN, 0};
    seccomp_notif call{};
    if (poll(&wanted, 1, 20) <= 0 || ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
      continue;
    const int error = old_answer(call);
    seccomp_notif_resp answer{call.id, 0, -error,
                              error == 0 ? uint32_t{SECCOMP_USER_NOTIF_FLAG_CONTINUE} : 0};
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 99;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string mode = argc > 2 ? argv[1] : "";
  long done = -1;
  if (mode == "eperm" || mode == "enosys") done = refuse_perf(mode == "eperm" ? EPERM : ENOSYS);
  if (mode == "nobody") done = setgid(65534) | setuid(65534);
  if (mode == "linux-3.10") {
    // The nearest that a kernel will come to naming an old release: 2.6.
    personality(UNAME26);
    done = act_old();
    if (const pid_t child = done < 0 ? 0 : fork(); child > 0)
      return serve_as_old_kernel(static_cast<int>(done), child);
  }
  if (done >= 0) execv(argv[2], argv + 2);
  std::perror("sandbox");
  return 99;
}
