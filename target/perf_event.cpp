#include "target/perf_event.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace pmucheck {

perf_event_attr make_attr(uint32_t type, uint64_t config) {
  perf_event_attr attr{};
  attr.type = type;
  attr.size = PERF_ATTR_SIZE_VER3;
  attr.config = config;
  attr.disabled = 1;
  attr.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  return attr;
}

perf_event_attr page_fault_attr() {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS);
  attr.exclude_kernel = 1;
  return attr;
}

perf_event_attr breakpoint_attr(uint32_t type, uint64_t address, uint64_t length) {
  perf_event_attr attr = make_attr(PERF_TYPE_BREAKPOINT, 0);
  attr.exclude_kernel = 1;
  attr.exclude_hv = 1;
  attr.bp_type = type;
  attr.bp_addr = address;
  attr.bp_len = length;
  return attr;
}

std::optional<uint32_t> type_of_pmu(std::string_view name) {
  const auto type =
      parse_integer(read_fact(format_text("/sys/bus/event_source/devices/{}/type", name)).bytes);
  if (!type) return std::nullopt;
  return static_cast<uint32_t>(*type);
}

int64_t longest_turn_ms() {
  // Before Linux 3.11 there is no such file, and a turn is one tick.
  constexpr int64_t kLongestTick = 10;
  int64_t longest = 0;
  for (const std::string& pmu : list_directory("/sys/bus/event_source/devices")) {
    const Fact interval =
        read_fact(format_text("/sys/bus/event_source/devices/{}/perf_event_mux_interval_ms", pmu));
    longest = std::max(longest, parse_integer(interval.bytes).value_or(0));
  }
  return longest > 0 ? longest : kLongestTick;
}

tl::expected<PerfEvent, int> PerfEvent::open(perf_event_attr attr, const Placement& where) {
  // Linux 3.10 has no PERF_FLAG_FD_CLOEXEC. No thread execs meanwhile, so fcntl does as well.
  Descriptor file(static_cast<int>(
      syscall(SYS_perf_event_open, &attr, where.pid, where.cpu, where.group, where.flags)));
  if (!file) return tl::unexpected(errno);
  fcntl(file.get(), F_SETFD, FD_CLOEXEC);
  return PerfEvent(std::move(file));
}

int PerfEvent::control(unsigned long request, const void* argument) const {
  return ioctl(fd(), request, argument) == 0 ? 0 : errno;
}

void PerfEvent::enable() const {
  ensure(control(PERF_EVENT_IOC_ENABLE, nullptr) == 0, "enable an event");
}
void PerfEvent::disable() const {
  ensure(control(PERF_EVENT_IOC_DISABLE, nullptr) == 0, "disable an event");
}
void PerfEvent::reset() const {
  ensure(control(PERF_EVENT_IOC_RESET, nullptr) == 0, "reset an event");
}

void PerfEvent::share_ring_of(const PerfEvent& owner) const {
  ensure(ioctl(fd(), PERF_EVENT_IOC_SET_OUTPUT, owner.fd()) == 0, "share a ring");
}

Reading PerfEvent::read() const {
  Reading reading;
  // A pinned event that found no counter reads as an empty file, and so as "never ran".
  ensure(::read(fd(), &reading, sizeof reading) >= 0, "read an event");
  return reading;
}

GroupReading PerfEvent::read_group() const {
  struct {
    int64_t members;
    int64_t enabled;
    int64_t running;
    int64_t counts[125];
  } group{};
  const ssize_t length = ::read(fd(), &group, sizeof group);
  ensure(length > 0 && group.members > 0 && group.members <= std::ssize(group.counts),
         "read a group");
  return {group.enabled, group.running, {group.counts, group.counts + group.members}};
}

std::vector<uint64_t> PerfEvent::read_words() const {
  uint64_t words[64] = {};
  const ssize_t length = ::read(fd(), words, sizeof words);
  ensure(length >= ssize_t{sizeof(uint64_t)}, "read an event");
  const size_t count = static_cast<size_t>(length) / sizeof words[0];
  return {words, words + count};
}

tl::expected<Ring, int> Ring::map(const PerfEvent& event, size_t pages) {
  Mapping mapping(event.fd(), 0, (pages + 1) * page_size(), PROT_READ | PROT_WRITE);
  if (!mapping) return tl::unexpected(errno);
  return Ring(std::move(mapping), pages * page_size());
}

void Ring::skip() {
  auto* control = reinterpret_cast<volatile perf_event_mmap_page*>(mapping_.data());
  tail_ = control->data_head;
  control->data_tail = tail_;
}

bool Ring::has_overrun() const {
  return reinterpret_cast<volatile perf_event_mmap_page*>(mapping_.data())->data_head - tail_ >
         size_;
}

std::string Ring::drain() {
  auto* control = reinterpret_cast<volatile perf_event_mmap_page*>(mapping_.data());
  // A 32-bit load of the 64-bit head could tear, but no probe writes 4 GB.
  const uint64_t head = control->data_head;
  // The records must not be read before the head that announces them.
  std::atomic_thread_fence(std::memory_order_acquire);
  if (head - tail_ > size_)
    throw SystemError("follow the ring, whose head has passed its tail", EIO);
  const std::string_view data(mapping_.data() + page_size(), size_);
  const auto length = static_cast<size_t>(head - tail_);
  std::string bytes(data.substr(static_cast<size_t>(tail_ % size_), length));
  bytes += data.substr(0, length - bytes.size());
  // The kernel may overwrite the records once it sees the tail, so the copy must be finished.
  std::atomic_thread_fence(std::memory_order_seq_cst);
  control->data_tail = head;
  tail_ = head;
  return bytes;
}

}  // namespace pmucheck
