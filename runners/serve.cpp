#include "runners/serve.h"

#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

#include "engine/session.h"
#include "reports/reports.h"
#include "runners/initramfs.h"
#include "runners/protocol.h"
#include "target/process.h"
#include "target/system.h"

namespace pmucheck {
namespace {

void send(Frame::Kind kind, std::string payload) {
  // With the host gone, the run ends as it does on Ctrl-C.
  if (write_all(STDOUT_FILENO, encode_frame({kind, std::move(payload)})) != 0) std::raise(SIGTERM);
}

void send_result(Frame::Kind kind, const Result& result) {
  Run one;
  one.results = {result};
  one.results[0].attributes.clear();
  send(kind, as_json(one));
}

}  // namespace

std::optional<Request> carried_request() {
  // Process 1 has no /proc yet.
  return attached_request(
      read_fact(file_exists("/proc/self/exe") ? "/proc/self/exe" : kInitPath).bytes);
}

int serve() {
  std::optional<Request> request = carried_request();
  if (!request) throw InputError("--serve is for 'pmucheck qemu' and 'pmucheck ssh' to use");
  Listener listener;
  listener.starting = [](const std::string& text, const Result& pending) {
    send_result(Frame::Kind::pending, pending);
    send(Frame::Kind::starting, text);
  };
  listener.waiting = [] { send(Frame::Kind::waiting, ""); };
  listener.finished = [](const Result& result) { send_result(Frame::Kind::finished, result); };
  try {
    const Setup setup(std::move(*request));
    // In parts, so that a check which kills the target does not take the rest with it.
    if (setup.request.wants_snapshot.has())
      listener.recorded = [](const Snapshot& part) {
        send(Frame::Kind::snapshot, encode_snapshot(part));
      };
    send(Frame::Kind::run, as_json(run_live(setup, {}, listener).run));
  } catch (const InputError& error) {
    send(Frame::Kind::refused, error.what());
  }
  return 0;
}

int be_init() {
  constexpr int kSetConsoleLevel = 8;
  const std::string wrapper = carried_request().value_or(Request()).wrapper.text();
  mount("proc", "/proc", "proc", 0, nullptr);
  mount("sysfs", "/sys", "sysfs", 0, nullptr);
  mount("devtmpfs", "/dev", "devtmpfs", 0, nullptr);
  // A unified hierarchy that nobody has set up does not yet hand perf_event down.
  mount("cgroup", "/sys/fs/cgroup", "cgroup", 0, "perf_event");
  // Kernel messages would cut into the answers. An oops raises the level again.
  klogctl(kSetConsoleLevel, nullptr, 1);
  setenv("PATH", "/usr/sbin:/usr/bin:/sbin:/bin", 1);
  const int code = Child([&] {
                     if (wrapper.empty()) return execute({kInitPath, kServeOption});
                     // An archive of Debian's BusyBox has no links for its applets.
                     Strings argv =
                         file_exists("/bin/sh") ? Strings{"/bin/sh"} : Strings{"busybox", "sh"};
                     argv.insert(argv.end(), {"-c", wrapper, "sh", kInitPath, kServeOption});
                     return execute(argv);
                   }).wait();
  send(Frame::Kind::exit, std::to_string(code));
  tcdrain(STDOUT_FILENO);
  reboot(RB_AUTOBOOT);
  return code;
}

}  // namespace pmucheck
