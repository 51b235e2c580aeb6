#include "suites/conformance/defined_probe.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/probe_places.h"

namespace pmucheck {
namespace {

// 32-bit ARM's uretprobes cannot return into Thumb code.
#ifdef __arm__
[[gnu::target("arm")]]
#endif
[[gnu::noinline]] void
call_first_thrice_and_second_twice() {
  constexpr long kNoSuchTask = INT32_MAX;
  const uint32_t word = 0;
  for (int call = 0; call < 3; ++call) {
    pmucheck_read_word(&word);
    syscall(SYS_getpgid, kNoSuchTask);
    if (call == 0) continue;
    pmucheck_untaken(1, nullptr);
    syscall(SYS_getsid, kNoSuchTask);
  }
}

// It stands here since GCC 12 cannot take the address of the function after one in ARM state.
void call_from_thumb() { call_first_thrice_and_second_twice(); }

}  // namespace

void make_probed_calls() { call_from_thumb(); }

int64_t hits_of(const PerfEvent& event) {
  event.enable();
  make_probed_calls();
  return event.read().count;
}

std::string place_of(uint64_t address, const std::string& file) {
  return format_text("{}:{:#x}", file, file_offset_of(address));
}

Defined::Defined(Kind kind, std::string name)
    : tracefs_(reach_tracefs()),
      kind_(kind),
      name_(std::move(name)),
      list_path_(format_text("{}/{}probe_events", tracefs_.path, kind == kUprobe ? 'u' : 'k')),
      list_(open(list_path_.c_str(), O_WRONLY | O_APPEND)) {
  ensure(static_cast<bool>(list_), "open the list of probes in tracefs");
}

int Defined::add(std::string_view type, const std::string& place) const {
  return -write_all(list_.get(), format_text("{}:{} {}\n", type, name_, place));
}

int Defined::add_first(std::string_view type, const std::string& arguments) const {
  if (kind_ == kUprobe) return add(type, place_of(address_of(pmucheck_read_word)) + arguments);
  return add_syscall(type, "getpgid" + arguments);
}

int Defined::add_second(std::string_view type) const {
  return kind_ == kUprobe ? add(type, place_of(address_of(pmucheck_untaken)))
                          : add_syscall(type, "getsid");
}

int Defined::add_syscall(std::string_view type, const std::string& name) const {
  int error = 0;
  for (const char* prefix : kSyscallPrefixes) {
    error = add(type, prefix + name);
    // A missing function gives ENOENT or EINVAL, by the version.
    if (error != -ENOENT && error != -EINVAL) break;
  }
  return error;
}

int Defined::remove(const std::string& place) const { return add("-", place); }

std::vector<Strings> Defined::listed() const {
  std::vector<Strings> lines;
  for (const std::string& line : split(read_fact(list_path_).bytes, '\n')) {
    if (mentions(line, format_text(":{} ", name_))) lines.push_back(words(line));
  }
  return lines;
}

int64_t Defined::with_event(int error_so_far,
                            const std::function<int64_t(const PerfEvent&)>& use) const {
  if (error_so_far != 0) return error_so_far;
  auto attr = tracepoint_attr(tracefs_, name_);
  if (!attr) return -ENOENT;
  // A uprobe is not surely put into a task that has inherited it.
  attr->inherit = kind_ == kKprobe;
  const auto event = PerfEvent::open(*attr, {});
  return event ? use(*event) : -event.error();
}

}  // namespace pmucheck
