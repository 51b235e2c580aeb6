#include "suites/conformance/request_table.h"

#include <fcntl.h>
#include <linux/hw_breakpoint.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "suites/probe_places.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"
#include "target/tracefs.h"

namespace pmucheck {

// In place of an errno.
constexpr int kNotMade = -2;

// What a request starts from. All of it is sound.
struct RareRequest::Start {
  perf_event_attr attr = page_fault_attr();
  Placement where;
  PerfEvent event;
  PerfEvent other;
  Descriptor plain_file{open("/proc/self/exe", O_RDONLY | O_CLOEXEC)};

  int open_error() const { return errno_of_open(attr, where); }
  // With a sample_type.
  int sampling(uint64_t fields) {
    attr.sample_period = 1'000'000;
    attr.sample_type = fields;
    return open_error();
  }
  int branches(uint64_t software_event, uint64_t kinds) {
    attr.config = software_event;
    attr.branch_sample_type = kinds;
    return sampling(PERF_SAMPLE_BRANCH_STACK);
  }
  int watchpoint(uint32_t type, uint64_t address, uint64_t length) {
    attr.type = PERF_TYPE_BREAKPOINT;
    attr.config = 0;
    attr.bp_type = type;
    attr.bp_addr = address;
    attr.bp_len = length;
    return open_error();
  }
  // Where the kernel lacks that PMU, the type is one that nothing has.
  int probe_at(const char* pmu, const char* place, uint64_t fields = 0) {
    attr = make_attr(type_of_pmu(pmu).value_or(INT32_MAX), 0);
    attr.uprobe_path = address_of(place);
    attr.branch_sample_type = PERF_SAMPLE_BRANCH_ANY;
    return sampling(fields);
  }
  int with_clock(clockid_t clock) {
    attr.use_clockid = 1;
    attr.clockid = clock;
    return sampling(PERF_SAMPLE_TIME);
  }
  int redirect_to(int fd) const {
    return ioctl(event.fd(), PERF_EVENT_IOC_SET_OUTPUT, fd) == 0 ? 0 : errno;
  }
  int map(size_t pages, int flags, size_t first_page = 0) const {
    void* start = mmap(nullptr, pages * page_size(), PROT_READ | PROT_WRITE, flags, event.fd(),
                       static_cast<off_t>(first_page * page_size()));
    if (start == MAP_FAILED) return errno;
    return munmap(start, pages * page_size());
  }
  // Behind a ring of two pages, whose first says where the area is to be. All are in pages.
  int map_aux(size_t told_start, size_t told_size, size_t start, size_t size) const {
    const Mapping ring(event.fd(), 0, 2 * page_size(), PROT_READ | PROT_WRITE);
    if (!ring) return kNotMade;
    auto* page = reinterpret_cast<perf_event_mmap_page*>(ring.data());
    page->aux_offset = told_start * page_size();
    page->aux_size = told_size * page_size();
    return map(size, MAP_SHARED, start);
  }
};

namespace {

using Start = RareRequest::Start;
constexpr int kValid = RareRequest::kValid, kAnyErrno = RareRequest::kAnyErrno;

alignas(8) const uint64_t kWatchable = 0;

int open_as_it_is(perf_event_attr* attr) {
  return Descriptor(static_cast<int>(syscall(SYS_perf_event_open, attr, 0, -1, -1, 0))) ? 0 : errno;
}

int sample_missing_aux([[maybe_unused]] Start& start) {
#ifdef PERF_ATTR_SIZE_VER6
  start.attr.size = PERF_ATTR_SIZE_VER6;
  start.attr.aux_sample_size = 4096;
  return start.sampling(PERF_SAMPLE_AUX);
#else
  return kNotMade;
#endif
}

int read_into_nothing(const PerfEvent& event) {
  return syscall(SYS_read, event.fd(), nullptr, 256) < 0 ? errno : 0;
}

int ask_for_too_deep_a_chain(Start& start) {
  const auto limit = parse_integer(read_fact("/proc/sys/kernel/perf_event_max_stack").bytes);
  if (limit.value_or(UINT16_MAX) >= UINT16_MAX) return kNotMade;
  start.attr.size = PERF_ATTR_SIZE_VER5;
  start.attr.sample_max_stack = UINT16_MAX;
  return start.sampling(PERF_SAMPLE_CALLCHAIN);
}

int ask_for_too_deep_a_second_chain(Start& start) {
  start.attr.sample_type = PERF_SAMPLE_CALLCHAIN;
  const auto first = PerfEvent::open(start.attr, {});
  return first ? ask_for_too_deep_a_chain(start) : kNotMade;
}

// irq_work_sync waits for RCU on a one-core ARM and under PREEMPT_RT.
bool is_closing_slow(const Start& start) {
  double quickest = 1;
  for (int tries = 0; tries < 3; ++tries) {
    const double before = wall_seconds();
    start.open_error();
    quickest = std::min(quickest, wall_seconds() - before);
  }
  return quickest > 0.005;
}

// What read() gives for a group may have 16 KB, and each of these members adds 16 bytes.
template <bool MembersReadGroup>
int open_huge_group(Start& start) {
  constexpr size_t kTooMany = 1030;
  if (is_closing_slow(start)) return kNotMade;
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_max < 2 * kTooMany) return kNotMade;
  files.rlim_cur = files.rlim_max;
  ensure(setrlimit(RLIMIT_NOFILE, &files) == 0, "raise RLIMIT_NOFILE");
  start.attr.read_format = PERF_FORMAT_GROUP | PERF_FORMAT_ID;
  std::vector<PerfEvent> group;
  while (group.size() < kTooMany) {
    auto event = PerfEvent::open(start.attr, {.group = group.empty() ? -1 : group[0].fd()});
    if (!event && (event.error() == ENOMEM || event.error() == ENFILE)) return kNotMade;
    if (!event) return event.error();
    group.push_back(std::move(*event));
    if (!MembersReadGroup) start.attr.read_format = 0;
  }
  return 0;
}

// The ring must still be there afterwards, for another event to share.
int move_ring(Start& start) {
  const size_t size = 2 * page_size();
  void* ring = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, start.other.fd(), 0);
  if (ring == MAP_FAILED) return kNotMade;
  // Its end unmaps the ring.
  const Mapping new_place(size);
  if (mremap(ring, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, new_place.data()) == MAP_FAILED) {
    munmap(ring, size);
    return kNotMade;
  }
  return start.redirect_to(start.other.fd());
}

// As perf's option -m asks for them. A lack of memory would say nothing about the kernel.
int map_rings_of_each_size(Start& start) {
  constexpr size_t kLargest = size_t{4} << 20;
  if (sysconf(_SC_AVPHYS_PAGES) < static_cast<long>(16 * kLargest / page_size())) return kNotMade;
  for (size_t pages = 1; pages * page_size() <= kLargest; pages *= 2) {
    if (const int error = start.map(1 + pages, MAP_SHARED)) return error;
  }
  return 0;
}

// A child has a copy, which must change too.
int change_inherited_watchpoint(Start& start) {
  start.attr.inherit = 1;
  if (start.watchpoint(HW_BREAKPOINT_RW, address_of(&kWatchable), 4) != 0) return kNotMade;
  perf_event_attr breakpoint = start.attr;
  breakpoint.bp_type = HW_BREAKPOINT_X;
  breakpoint.bp_addr = address_of(pmucheck_targets);
  breakpoint.bp_len = pmucheck_breakpoint_length;
  const auto event = PerfEvent::open(start.attr, {});
  if (!event || !PerfEvent::open(breakpoint, {})) return kNotMade;
  const ControlledChild child;
  return event->control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &breakpoint);
}

// The child keeps the group as it has inherited it.
int read_grown_group(Start& start) {
  start.attr.inherit = 1;
  start.attr.read_format = PERF_FORMAT_GROUP;
  const auto leader = PerfEvent::open(start.attr, {});
  // Without this, the two tasks may trade their events.
  const auto not_inherited = PerfEvent::open(page_fault_attr(), {});
  const ControlledChild child;
  if (!leader || !not_inherited) return kNotMade;
  const auto member = PerfEvent::open(start.attr, {.group = leader->fd()});
  uint64_t words[8];
  if (!member) return kNotMade;
  return read(leader->fd(), words, sizeof words) < 0 ? errno : 0;
}

// `use` gets a ring of three pages, and returns 0 or -1.
int with_ring(const Start& start, const std::function<int(char*)>& use) {
  const Mapping ring(start.event.fd(), 0, 3 * page_size(), PROT_READ | PROT_WRITE);
  if (!ring) return kNotMade;
  return use(ring.data()) == 0 ? 0 : errno;
}

int look_for_ring_in_child(char* ring) {
  errno = Child([&] { return msync(ring, page_size(), MS_ASYNC) == 0 ? 0 : errno; }).wait();
  return errno == 0 ? 0 : -1;
}

// `request` starts from the attributes of a tracepoint.
int with_tracepoint(Start& start, int (*request)(Start&)) {
  const auto attr = tracepoint_for_root("sched/sched_switch");
  if (!attr) return kNotMade;
  start.attr = *attr;
  return request(start);
}

int add_bit_32(Start& start) {
  start.attr.config += uint64_t{1} << 32;
  return start.open_error();
}

int set_second_filter(Start& start) {
  const auto event = PerfEvent::open(start.attr, {});
  if (!event || event->control(PERF_EVENT_IOC_SET_FILTER, "prev_pid == 1") != 0) return kNotMade;
  return event->control(PERF_EVENT_IOC_SET_FILTER, "prev_pid == 2");
}

int watch_each_byte(Start& start) {
  if (start.watchpoint(HW_BREAKPOINT_RW, address_of(&kWatchable), 1) != 0) return kNotMade;
  for (const uint64_t byte : {1U, 2U, 3U}) {
    if (const int error = start.watchpoint(HW_BREAKPOINT_RW, address_of(&kWatchable) + byte, 1))
      return error;
  }
  return 0;
}

// Where the leader and the breakpoint each open alone.
int add_breakpoint_to(Start& start, const perf_event_attr& leader_attr) {
  const auto leader = PerfEvent::open(leader_attr, {});
  const auto open = [&] {
    return start.watchpoint(HW_BREAKPOINT_X, address_of(pmucheck_targets),
                            pmucheck_breakpoint_length);
  };
  if (!leader || open() != 0) return kNotMade;
  start.where.group = leader->fd();
  return open();
}

// Each kind of leader with each kind of member, since the kernel may move a group that mixes them.
// `make_unfit` bars the member from any group on this task. 0 if one is taken.
int add_unfit_member(Start& start, const std::function<void(Start&)>& make_unfit) {
  const perf_event_attr kinds[] = {page_fault_attr(),
                                   make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK),
                                   make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES)};
  int error = kNotMade;
  for (const perf_event_attr& leader_attr : kinds) {
    for (const perf_event_attr& member_attr : kinds) {
      start.attr = member_attr;
      start.where = {};
      make_unfit(start);
      const auto leader = PerfEvent::open(leader_attr, {});
      if (!leader || start.open_error() != 0) continue;
      start.where.group = leader->fd();
      error = start.open_error();
      if (error == 0) return 0;
    }
  }
  return error;
}

int add_member_for_child(Start& start) {
  const ControlledChild child;
  return add_unfit_member(start, [&](Start& member) { member.where.pid = child.pid(); });
}

void use_monotonic_clock(Start& start) {
  start.attr.use_clockid = 1;
  start.attr.clockid = CLOCK_MONOTONIC;
}

int watch_zombie(Start& start) {
  const Child child([] { return 0; });
  siginfo_t ending{};
  if (waitid(P_PID, static_cast<id_t>(child.pid()), &ending, WEXITED | WNOWAIT) != 0)
    return kNotMade;
  start.where.pid = child.pid();
  return start.open_error();
}

const char* const kNoMemory = reinterpret_cast<const char*>(1);

// clang-format off
const RareRequest kRequests[] = {
    {"no attributes at all", EFAULT, [](Start&) { return open_as_it_is(nullptr); }},
    {"attributes of 8 bytes", E2BIG, [](Start& s) { s.attr.size = 8; return open_as_it_is(&s.attr); }},
    {"a reserved bit of the attributes", EINVAL, [](Start& s) { s.attr.__reserved_1 = 1 << 20; return s.open_error(); }},
    {"branches of page faults", EOPNOTSUPP, [](Start& s) { return s.branches(PERF_COUNT_SW_PAGE_FAULTS, PERF_SAMPLE_BRANCH_ANY); }},
    {"branches of cpu-clock", EOPNOTSUPP, [](Start& s) { return s.branches(PERF_COUNT_SW_CPU_CLOCK, PERF_SAMPLE_BRANCH_ANY); }},
    {"branches of task-clock", EOPNOTSUPP, [](Start& s) { return s.branches(PERF_COUNT_SW_TASK_CLOCK, PERF_SAMPLE_BRANCH_ANY); }},
    {"branches of no kind", EINVAL, [](Start& s) { return s.branches(PERF_COUNT_SW_PAGE_FAULTS, PERF_SAMPLE_BRANCH_USER); }},
    {"branches of an unknown kind", EINVAL, [](Start& s) { return s.branches(PERF_COUNT_SW_PAGE_FAULTS, uint64_t{1} << 60); }},
    {"a stack dump of 65536 bytes", EINVAL, [](Start& s) { s.attr.sample_stack_user = 65536; return s.sampling(PERF_SAMPLE_STACK_USER); }},
    {"both kinds of weight", EINVAL, [](Start& s) { return s.sampling(PERF_SAMPLE_WEIGHT | kSampleWeightStruct); }},
    {"inherited counts in samples without the thread", EINVAL, [](Start& s) { s.attr.inherit = 1; return s.sampling(PERF_SAMPLE_READ); }},
    {"inherit_thread without inherit", EINVAL, [](Start& s) { set_attr_flag(s.attr, "inherit_thread"); return s.open_error(); }},
    {"aux_output for a software event", kAnyErrno, [](Start& s) { set_attr_flag(s.attr, "aux_output"); return s.open_error(); }},
    {"samples of AUX data without a leader that has those", kAnyErrno, sample_missing_aux},
    {"sigtrap for a whole CPU", EINVAL, [](Start& s) { ask_for_sigtrap(s.attr); s.where = {kEveryTask, sched_getcpu()}; return s.open_error(); }},
    {"a plain file as the leader", EBADF, [](Start& s) { s.where.group = s.plain_file.get(); return s.open_error(); }},
    {"a member as the leader", EINVAL, [](Start& s) { const auto member = PerfEvent::open(s.attr, {.group = s.event.fd()}); s.where.group = member ? member->fd() : INT32_MAX; return s.open_error(); }},
    {"a member for another task", EINVAL, [](Start& s) { const ControlledChild child; s.where = {.pid = child.pid(), .group = s.event.fd()}; return s.open_error(); }},
    {"a cgroup on no CPU", EINVAL, [](Start& s) { s.where = {.pid = s.plain_file.get(), .flags = PERF_FLAG_PID_CGROUP}; return s.open_error(); }},
    {"a plain file as the cgroup", kAnyErrno, [](Start& s) { s.where = {s.plain_file.get(), sched_getcpu(), -1, PERF_FLAG_PID_CGROUP}; return s.open_error(); }},
    {"an unknown tracepoint", kAnyErrno, [](Start& s) { s.attr = make_attr(PERF_TYPE_TRACEPOINT, 1 << 30); return s.open_error(); }},
    {"a watchpoint of no type", kAnyErrno, [](Start& s) { return s.watchpoint(HW_BREAKPOINT_EMPTY, address_of(&kWatchable), 4); }},
    {"a watchpoint for execution too", kAnyErrno, [](Start& s) { return s.watchpoint(HW_BREAKPOINT_RW | HW_BREAKPOINT_X, address_of(&kWatchable), 4); }},
    {"a watchpoint of 9 bytes", kAnyErrno, [](Start& s) { return s.watchpoint(HW_BREAKPOINT_W, address_of(&kWatchable), 9); }},
    {"a uprobe without a path", kAnyErrno, [](Start& s) { return s.probe_at("uprobe", nullptr); }},
    {"a uprobe with an empty path", kAnyErrno, [](Start& s) { return s.probe_at("uprobe", ""); }},
    {"a uprobe on a missing file", ENOENT, [](Start& s) { return s.probe_at("uprobe", "/proc/self/no-such-file"); }},
    {"a uprobe on a directory", kAnyErrno, [](Start& s) { return s.probe_at("uprobe", "/"); }},
    {"a kprobe on an unknown function", kAnyErrno, [](Start& s) { return s.probe_at("kprobe", "pmucheck_no_such_function"); }},
    {"a read into no buffer", EFAULT, [](Start& s) { return read_into_nothing(s.event); }},
    {"a group's read into no buffer", EFAULT, [](Start& s) { s.attr.read_format = PERF_FORMAT_GROUP; const auto group = PerfEvent::open(s.attr, {}); return group ? read_into_nothing(*group) : group.error(); }},
    {"an id into no buffer", EFAULT, [](Start& s) { return s.event.control(PERF_EVENT_IOC_ID, nullptr); }},
    {"a period from no buffer", EFAULT, [](Start& s) { return s.event.control(PERF_EVENT_IOC_PERIOD, nullptr); }},
    {"a filter from no buffer", kAnyErrno, [](Start& s) { return s.event.control(PERF_EVENT_IOC_SET_FILTER, nullptr); }},
    {"a filter for a software event", EINVAL, [](Start& s) { return s.event.control(PERF_EVENT_IOC_SET_FILTER, "common_pid > 0"); }},
    {"new attributes of another type", EINVAL, [](Start& s) { s.attr.type = PERF_TYPE_BREAKPOINT; return s.event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &s.attr); }},
    {"a pause without a ring", EINVAL, [](Start& s) { return s.event.control(PERF_EVENT_IOC_PAUSE_OUTPUT, nullptr); }},
    {"output into a plain file", EBADF, [](Start& s) { return s.redirect_to(s.plain_file.get()); }},
    {"output into itself", EINVAL, [](Start& s) { return s.redirect_to(s.event.fd()); }},
    {"output into an event without a ring", EINVAL, [](Start& s) { return s.redirect_to(s.other.fd()); }},
    {"other output for an event that is mapped", EINVAL, [](Start& s) { const Ring own = map_ring(s.event, 1), others = map_ring(s.other, 1); return s.redirect_to(s.other.fd()); }},
    {"a private mapping", EINVAL, [](Start& s) { return s.map(2, MAP_PRIVATE); }},
    {"an AUX area without a ring", EINVAL, [](Start& s) { return s.map(1, MAP_SHARED, 2); }},
    {"an AUX area that the first page does not describe", EINVAL, [](Start& s) { const Ring ring = map_ring(s.event, 1); return s.map(1, MAP_SHARED, 2); }},
    {"a second mapping of another size", EINVAL, [](Start& s) { const Ring ring = map_ring(s.event, 1); return s.map(1 + 2, MAP_SHARED); }},
    {"an AUX area in another place than is described", EINVAL, [](Start& s) { return s.map_aux(2, 1, 3, 1); }},
    {"an AUX area of another size than is described", EINVAL, [](Start& s) { return s.map_aux(2, 2, 2, 1); }},
    {"an AUX area of three pages", EINVAL, [](Start& s) { return s.map_aux(2, 3, 2, 3); }},
    {"branches in the kernel alone, of page faults", EOPNOTSUPP, [](Start& s) { s.attr.exclude_kernel = 0; s.attr.exclude_user = s.attr.exclude_hv = 1; return s.branches(PERF_COUNT_SW_PAGE_FAULTS, PERF_SAMPLE_BRANCH_ANY); }},
    {"branches of a uprobe", kAnyErrno, [](Start& s) { return s.probe_at("uprobe", "/proc/self/exe", PERF_SAMPLE_BRANCH_STACK); }},
    {"a uprobe with a path in no memory", kAnyErrno, [](Start& s) { return s.probe_at("uprobe", kNoMemory); }},
    {"a kprobe without a name or an address", kAnyErrno, [](Start& s) { return s.probe_at("kprobe", nullptr); }},
    {"a kprobe with an empty name", kAnyErrno, [](Start& s) { return s.probe_at("kprobe", ""); }},
    {"a kprobe with a name of 1000 bytes", kAnyErrno, [](Start& s) { return s.probe_at("kprobe", std::string(1000, 'x').c_str()); }},
    {"a kprobe with a name in no memory", kAnyErrno, [](Start& s) { return s.probe_at("kprobe", kNoMemory); }},
    {"a watchpoint on the kernel's memory with exclude_kernel", kAnyErrno, [](Start& s) { return s.watchpoint(HW_BREAKPOINT_W, ~uint64_t{0xfff}, 4); }},
    {"a cgroup that is no open file", kAnyErrno, [](Start& s) { s.where = {INT32_MAX, sched_getcpu(), -1, PERF_FLAG_PID_CGROUP}; return s.open_error(); }},
    {"a plain file as a BPF program", kAnyErrno, [](Start& s) { return ioctl(s.event.fd(), PERF_EVENT_IOC_SET_BPF, s.plain_file.get()) == 0 ? 0 : errno; }},
    {"a call chain deeper than perf_event_max_stack", EOVERFLOW, ask_for_too_deep_a_chain},
    {"too deep a call chain while another event has call chains", EOVERFLOW, ask_for_too_deep_a_second_chain},
    {"a group that is too large to be read", E2BIG, open_huge_group<true>},
    {"a group that is too large to be read through its leader", E2BIG, open_huge_group<false>, "size-of-leader"},
    {"a software event with a bit above its 32", ENOENT, add_bit_32},
    {"a tracepoint with a bit above its 32", kAnyErrno, [](Start& s) { return with_tracepoint(s, add_bit_32); }},
    {"a second filter", EEXIST, [](Start& s) { return with_tracepoint(s, set_second_filter); }},
    {"branches of a tracepoint", EOPNOTSUPP, [](Start& s) { return with_tracepoint(s, [](Start& t) { return t.branches(t.attr.config, PERF_SAMPLE_BRANCH_ANY); }); }},
    {"branches of a watchpoint", kAnyErrno, [](Start& s) { s.attr.sample_type = PERF_SAMPLE_BRANCH_STACK; s.attr.branch_sample_type = PERF_SAMPLE_BRANCH_ANY; return s.watchpoint(HW_BREAKPOINT_RW, address_of(&kWatchable), 4); }},
    {"a reserved field of the attributes", EINVAL, [](Start& s) { s.attr.size = PERF_ATTR_SIZE_VER5; s.attr.__reserved_2 = 1; return s.open_error(); }},
    {"the CPU -2", EINVAL, [](Start& s) { s.where.cpu = -2; return s.open_error(); }},
    {"the task -2", ESRCH, [](Start& s) { s.where.pid = -2; return s.open_error(); }},
    {"an unknown generic event", kAnyErrno, [](Start& s) { s.attr = make_attr(PERF_TYPE_HARDWARE, 100); return s.open_error(); }},
    {"an unknown cache", kAnyErrno, [](Start& s) { s.attr = make_attr(PERF_TYPE_HW_CACHE, 100); return s.open_error(); }},
    {"an unknown operation on a cache", kAnyErrno, [](Start& s) { s.attr = make_attr(PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_OP_MAX << 8); return s.open_error(); }},
    {"an unknown result of a cache", kAnyErrno, [](Start& s) { s.attr = make_attr(PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_RESULT_MAX << 16); return s.open_error(); }},
    {"a seek", ESPIPE, [](Start& s) { return lseek(s.event.fd(), 0, SEEK_SET) < 0 ? errno : 0; }},
    {"new attributes for a software event", kAnyErrno, [](Start& s) { return s.event.control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &s.attr); }},
    {"a uprobe beyond the end of its file", kAnyErrno, [](Start& s) { s.attr = uprobe_attr(address_of(pmucheck_read_word)); s.attr.probe_offset = 1 << 30; return s.open_error(); }},
    {"a uprobe with a semaphore at an odd address", kAnyErrno, [](Start& s) { s.attr = uprobe_attr(address_of(pmucheck_read_word), uint64_t{1} << 32); return s.open_error(); }},
    {"an inherited member of a leader that is not", EINVAL, [](Start& s) { s.attr.inherit = 1; s.where.group = s.event.fd(); return s.open_error(); }},
    {"a member of some kind for one CPU, in a group for any", EINVAL, [](Start& s) { return add_unfit_member(s, [](Start& m) { m.where.cpu = sched_getcpu(); }); }},
    {"a member of some kind for a whole CPU, in a task's group", EINVAL, [](Start& s) { return add_unfit_member(s, [](Start& m) { m.where = {kEveryTask, sched_getcpu()}; }); }},
    {"a member of some kind for another task", EINVAL, add_member_for_child},
    {"a member of some kind with another clock", EINVAL, [](Start& s) { return add_unfit_member(s, use_monotonic_clock); }},
    {"an inherited member of some kind, with a leader that is not inherited", EINVAL, [](Start& s) { return add_unfit_member(s, [](Start& m) { m.attr.inherit = 1; }); }},
    {"a pinned member of some kind", EINVAL, [](Start& s) { return add_unfit_member(s, [](Start& m) { m.attr.pinned = 1; }); }},
    {"an exclusive member of some kind", EINVAL, [](Start& s) { return add_unfit_member(s, [](Start& m) { m.attr.exclusive = 1; }); }},
    {"an event for a task that has exited", ESRCH, watch_zombie},
    {"a read of a group that has grown since a child inherited it", ECHILD, read_grown_group, "unequal-groups"},
    {"an msync of a parent's ring in its child", ENOMEM, [](Start& s) { return with_ring(s, look_for_ring_in_child); }},
    {"an mremap that makes a ring larger", kAnyErrno, [](Start& s) { return with_ring(s, [](char* ring) { return mremap(ring, 3 * page_size(), 5 * page_size(), MREMAP_MAYMOVE) == MAP_FAILED ? -1 : 0; }); }},
    {"an munmap of a part of a ring", EINVAL, [](Start& s) { return with_ring(s, [](char* ring) { return munmap(ring + page_size(), page_size()); }); }, "ring-stays-whole"},

    {"attributes that give their size as 0", kValid, [](Start& s) { s.attr.size = 0; return open_as_it_is(&s.attr); }},
    {"records of changes to the kernel's code", kValid, [](Start& s) { for (const char* flag : {"ksymbol", "bpf_event", "text_poke"}) set_attr_flag(s.attr, flag); return s.open_error(); }},
    {"times by CLOCK_MONOTONIC_RAW", kValid, [](Start& s) { return s.with_clock(CLOCK_MONOTONIC_RAW); }},
    {"times by CLOCK_BOOTTIME", kValid, [](Start& s) { return s.with_clock(CLOCK_BOOTTIME); }},
    {"times by CLOCK_TAI", kValid, [](Start& s) { return s.with_clock(CLOCK_TAI); }},
    {"a pinned event with PERF_FLAG_FD_NO_GROUP", kValid, [](Start& s) { s.attr.pinned = 1; s.where = {.group = s.event.fd(), .flags = PERF_FLAG_FD_NO_GROUP}; return s.open_error(); }},
    {"a change of an inherited watchpoint into a breakpoint", kValid, change_inherited_watchpoint},
    {"a breakpoint in a software event's group", kValid, [](Start& s) { return add_breakpoint_to(s, page_fault_attr()); }},
    {"a breakpoint in a hardware event's group", kValid, [](Start& s) { return add_breakpoint_to(s, make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES)); }},
    {"a watchpoint on one byte within a word", kValid, watch_each_byte},
    {"a frequency of 1 Hz", kValid, [](Start& s) { s.attr.freq = 1; s.attr.sample_freq = 1; return s.open_error(); }},
    {"a ring of some size up to 4 MB", kValid, map_rings_of_each_size},
    {"output into a ring that mremap has moved", kValid, move_ring},
};
// clang-format on

}  // namespace

std::span<const RareRequest> rare_requests() { return kRequests; }

std::optional<int> RareRequest::make_with(ProbeContext& probe) const {
  Start start{.where = {},
              .event = probe.open(page_fault_attr(), {}),
              .other = probe.open(page_fault_attr(), {})};
  const int made = make(start);
  return made == kNotMade ? std::nullopt : std::optional(made);
}

}  // namespace pmucheck
