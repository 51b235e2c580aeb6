#include "runners/serve.h"

#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "engine/session.h"
#include "reports/reports.h"
#include "runners/host_connection.h"
#include "runners/initramfs.h"
#include "target/process.h"
#include "target/system.h"

namespace pmucheck {
namespace {

std::string as_lone_result(const Result& result) {
  Run one;
  one.results = {result};
  one.results[0].attributes.clear();
  return as_json(one);
}

Listener reporter(HostConnection& host, bool with_snapshot) {
  Listener listener;
  listener.starting = [&](const std::string& text, const Result& pending) {
    host.send(Frame::Kind::pending, as_lone_result(pending));
    host.send(Frame::Kind::starting, text);
  };
  listener.waiting = [&] { host.heartbeat(); };
  listener.finished = [&](const Result& result) {
    host.send(Frame::Kind::finished, as_lone_result(result));
  };
  listener.between_areas = [&](const Run& so_far) {
    if (so_far.results.empty()) host.send(Frame::Kind::target, as_json(so_far));
  };
  // In parts, so that a check which kills the target does not take the rest with it.
  if (with_snapshot)
    listener.recorded = [&](const Snapshot& part) {
      host.send(Frame::Kind::snapshot, encode_snapshot(part));
    };
  return listener;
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
  catch_interrupts();
  // Only a console loses bytes, and can be asked for them again.
  HostConnection host(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
  try {
    const Setup setup(std::move(*request));
    const Listener listener = reporter(host, setup.request.wants_snapshot.has());
    host.send(Frame::Kind::run, as_json(run_live(setup, {}, listener).run));
  } catch (const InputError& error) {
    host.send(Frame::Kind::refused, error.what());
  }
  host.await();
  return 0;
}

int be_init() {
  constexpr int kSetConsoleLevel = 8;
  const std::string wrapper = carried_request().value_or(Request()).wrapper.text();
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
  const int code = Child([&] {
                     if (wrapper.empty()) return execute({kInitPath, kServeOption});
                     // An archive of Debian's BusyBox has no links for its applets.
                     Strings argv =
                         file_exists("/bin/sh") ? Strings{"/bin/sh"} : Strings{"busybox", "sh"};
                     argv.insert(argv.end(), {"-c", wrapper, "sh", kInitPath, kServeOption});
                     return execute(argv);
                   }).wait();
  write_all(STDOUT_FILENO, encode_lone_frame({Frame::Kind::exit, std::to_string(code)}));
  tcdrain(STDOUT_FILENO);
  reboot(RB_AUTOBOOT);
  return code;
}

}  // namespace pmucheck
