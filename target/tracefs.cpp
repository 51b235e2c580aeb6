#include "target/tracefs.h"

#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include <cerrno>

#include "core/file.h"
#include "target/system.h"

namespace pmucheck {
namespace {

Tracefs found_at(const std::string& path, bool was_mounted) {
  if (access((path + "/events").c_str(), X_OK) == 0) return {path, was_mounted, 0};
  return {"", was_mounted, errno == ENOENT ? ENODEV : errno};
}

}  // namespace

int enter_private_mounts() {
  if (unshare(CLONE_NEWNS) != 0) return errno;
  // Without this, a shared mount would pass new mounts back to the system's namespace.
  if (mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0) return 0;
  // In a chroot "/" is no mount point. Tracing is only ever mounted below /sys.
  return mount(nullptr, "/sys", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 ? 0 : errno;
}

std::optional<perf_event_attr> tracepoint_attr(const Tracefs& tracefs, const std::string& name) {
  if (tracefs.path.empty()) throw SystemError("reach the tracing file system", tracefs.error);
  const auto id =
      parse_integer(read_fact(format_text("{}/events/{}/id", tracefs.path, name)).bytes);
  if (!id) return std::nullopt;
  return make_attr(PERF_TYPE_TRACEPOINT, static_cast<uint64_t>(*id));
}

Fact tracepoint_format(const Tracefs& tracefs, const std::string& name) {
  return read_fact(format_text("{}/events/{}/format", tracefs.path, name));
}

std::optional<perf_event_attr> tracepoint_for_root(const std::string& name) {
  if (geteuid() != 0) return std::nullopt;
  const Tracefs tracefs = reach_tracefs();
  return tracefs.path.empty() ? std::nullopt : tracepoint_attr(tracefs, name);
}

Tracefs reach_tracefs() {
  const Fact file_systems = read_fact("/proc/filesystems");
  if (!file_systems.known()) return {"", false, file_systems.error};
  // Where tracefs exists, debugfs is left alone: a look at its tracing folder mounts tracefs there.
  const bool has_tracefs = mentions(file_systems.bytes, "\ttracefs\n");
  if (!has_tracefs && !mentions(file_systems.bytes, "\tdebugfs\n")) return {"", false, ENODEV};
  const char* type = has_tracefs ? "tracefs" : "debugfs";
  const std::string below = has_tracefs ? "" : "/tracing";
  if (const std::string mounted = mount_point_of(type); !mounted.empty())
    return found_at(mounted + below, true);

  const bool automatic = has_tracefs && !mount_point_of("debugfs").empty();
  const std::string point = has_tracefs ? "/sys/kernel/tracing" : "/sys/kernel/debug";
  if (const int error = enter_private_mounts()) return {"", automatic, error};
  if (mount(type, point.c_str(), type, MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr) != 0)
    return {"", automatic, errno};
  return found_at(point + below, automatic);
}

}  // namespace pmucheck
