#pragma once

#include <linux/perf_event.h>

#include <tl/expected.hpp>
#include <tuple>

#include "core/file.h"
#include "target/system.h"

namespace pmucheck {

struct Reading {
  int64_t count = 0;
  int64_t enabled = 0;  // nanoseconds
  int64_t running = 0;  // less than `enabled` when the event had to share its counter

  auto stored() { return std::tie(count, enabled, running); }
};

struct GroupReading {
  int64_t enabled = 0;
  int64_t running = 0;
  Numbers counts;  // the leader's first

  auto stored() { return std::tie(enabled, running, counts); }
};

// A disabled event that reads as a Reading, with no attribute that Linux 3.10 lacks.
perf_event_attr make_attr(uint32_t type, uint64_t config);

// Counts the page faults that a task takes in user mode.
perf_event_attr page_fault_attr();

// For user mode alone. The type and the length are as in linux/hw_breakpoint.h.
perf_event_attr breakpoint_attr(uint32_t type, uint64_t address, uint64_t length);

// For perf_event_attr.type. Nothing where the kernel lacks that PMU.
std::optional<uint32_t> type_of_pmu(std::string_view name);
// The largest perf_event_mux_interval_ms of any PMU, which an administrator may have raised.
int64_t longest_turn_ms();

// Whose events are counted, and where.
struct Placement {
  pid_t pid = 0;
  int cpu = -1;
  int group = -1;
  unsigned long flags = 0;
};
constexpr pid_t kEveryTask = -1;

class PerfEvent {
 public:
  static tl::expected<PerfEvent, int> open(perf_event_attr attr, const Placement& where);

  int fd() const { return file_.get(); }
  void enable() const;
  void disable() const;
  void reset() const;
  Reading read() const;
  // For a leader with PERF_FORMAT_GROUP.
  GroupReading read_group() const;
  // As it comes, whatever the read_format.
  std::vector<uint64_t> read_words() const;
  // For an event with PERF_FORMAT_ID and no group. PERF_EVENT_IOC_ID came only with Linux 3.12.
  uint64_t read_id() const { return read_words().back(); }
  void share_ring_of(const PerfEvent& owner) const;
  // 0 or an errno.
  int control(unsigned long request, const void* argument) const;

 private:
  explicit PerfEvent(Descriptor file) : file_(std::move(file)) {}
  Descriptor file_;
};

// 0 if such an event opens.
inline int errno_of_open(const perf_event_attr& attr, const Placement& where = {}) {
  const auto event = PerfEvent::open(attr, where);
  return event ? 0 : event.error();
}

class Ring {
 public:
  // `pages` is a power of two.
  static tl::expected<Ring, int> map(const PerfEvent& event, size_t pages);

  // The kernel has written more than the reader had left room for.
  bool has_overrun() const;
  // Every byte written since the last call, in order, across the ring's end.
  std::string drain();
  // Drops them instead, without a syscall.
  void skip();
  size_t size() const { return size_; }

 private:
  Ring(Mapping mapping, size_t size) : mapping_(std::move(mapping)), size_(size) {}
  Mapping mapping_;
  size_t size_;
  uint64_t tail_ = 0;
};

}  // namespace pmucheck
