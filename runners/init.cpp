#include "runners/init.h"

#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "core/file.h"
#include "runners/initramfs.h"
#include "runners/protocol.h"
#include "target/process.h"
#include "target/system.h"

namespace pmucheck {

bool is_init_of_emulated_board() { return getpid() == 1 && file_exists(kWrapperPath); }

int be_init() {
  constexpr int kSetConsoleLevel = 8;
  const std::string wrapper = read_fact(kWrapperPath).bytes;
  const char* option =
      read_fact(kRequestPath).bytes.empty() ? kSteadyAgentOption : kDeafAgentOption;
  mount("proc", "/proc", "proc", 0, nullptr);
  mount("sysfs", "/sys", "sysfs", 0, nullptr);
  mount("devtmpfs", "/dev", "devtmpfs", 0, nullptr);
  mkdir("/dev/pts", 0755);
  mount("devpts", "/dev/pts", "devpts", 0, nullptr);
  mount("tracefs", "/sys/kernel/tracing", "tracefs", 0, nullptr);
  // A unified hierarchy that nobody has set up does not yet hand perf_event down.
  mount("cgroup", "/sys/fs/cgroup", "cgroup", 0, "perf_event");
  // Kernel messages would cut into the answers. An oops raises the level again.
  klogctl(kSetConsoleLevel, nullptr, 1);
  setenv("PATH", "/usr/sbin:/usr/bin:/sbin:/bin", 1);
  dup2(STDIN_FILENO, kLinkInput);
  dup2(STDOUT_FILENO, kLinkOutput);
  const int code = Child([&] {
                     if (wrapper.empty()) return execute({kInitPath, option});
                     // An archive of Debian's BusyBox has no links for its applets.
                     Strings argv =
                         file_exists("/bin/sh") ? Strings{"/bin/sh"} : Strings{"busybox", "sh"};
                     argv.insert(argv.end(), {"-c", wrapper, "sh", kInitPath, option});
                     return execute(argv);
                   }).wait();
  write_all(STDOUT_FILENO, format_text("\n{}{}\n", kExitMark, code));
  tcdrain(STDOUT_FILENO);
  reboot(RB_AUTOBOOT);
  return code;
}

}  // namespace pmucheck
