#pragma once

#include "suites/conformance/cases.h"
#include "target/tracefs.h"

// For the cases that define kprobes and uprobes through tracefs, as `perf probe` does.
namespace pmucheck {

// The register, in a probe's words.
#if defined(__x86_64__)
constexpr const char* kFirstArgument = "%di";
#elif defined(__aarch64__)
constexpr const char* kFirstArgument = "%x0";
#elif defined(__riscv)
constexpr const char* kFirstArgument = "%a0";
#else
constexpr const char* kFirstArgument = "%r0";
#endif

// As "FILE:OFFSET", for that code of pmucheck's.
std::string place_of(uint64_t address, const std::string& file = "/proc/self/exe");

// Calls a first function three times and a second one twice, both in pmucheck and in the kernel.
void make_probed_calls();
// Enables the event, and returns its count after those calls.
int64_t hits_of(const PerfEvent& event);

// One event of tracefs, which goes with this object.
class Defined {
 public:
  enum Kind : uint8_t { kUprobe, kKprobe };

  Defined(Kind kind, std::string name);
  Defined(ProbeOf<Cases>& probe, Kind kind, const std::string& group = "pmucheck")
      : Defined(kind, format_text("{}/{}", group, probe.params.probe_event())) {}
  Defined(Defined&&) = delete;
  ~Defined() { remove(); }

  // These return 0 or a negative errno. The type is as "p" or "r".
  int add(std::string_view type, const std::string& place) const;
  int add_first(std::string_view type, const std::string& arguments = "") const;
  int add_second(std::string_view type) const;
  int add_syscall(std::string_view type, const std::string& name) const;
  // Without a place, the whole event.
  int remove(const std::string& place = "") const;

  // The words of each line that the kernel lists for this event.
  std::vector<Strings> listed() const;
  // As "GROUP/EVENT".
  const std::string& name() const { return name_; }

  // What `use` makes of an event for this probe, unless that cannot be had.
  int64_t with_event(int error_so_far,
                     const std::function<int64_t(const PerfEvent&)>& use = hits_of) const;

 private:
  Tracefs tracefs_;
  Kind kind_;
  std::string name_;
  std::string list_path_;
  Descriptor list_;
};

constexpr auto kUprobe = Defined::kUprobe, kKprobe = Defined::kKprobe;

}  // namespace pmucheck
