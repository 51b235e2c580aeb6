#include "suites/control/refusals.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "suites/clauses.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// A sound request, for a row of the table to spoil.
struct SoundRequest {
  perf_event_attr attr = page_fault_attr();
  Placement where;
  PerfEvent leader;
};

struct BadRequest {
  const char* what;
  int error;
  void (*make_bad)(SoundRequest&);
  // Where the event opens, and this is refused.
  int (*use)(const PerfEvent& event, const PerfEvent& leader) = nullptr;
};

constexpr uint64_t kUnknownBit = uint64_t{1} << 60;
constexpr int kNoSuchNumber = 0x3ffffff0;

void leave_sound(SoundRequest& /*request*/) {}
void make_sampling(SoundRequest& request) { request.attr.sample_period = 1000; }
int change_period(const PerfEvent& event, uint64_t period) {
  return event.control(PERF_EVENT_IOC_PERIOD, &period);
}
int refresh_once(const PerfEvent& event, const PerfEvent& /*leader*/) {
  return ioctl(event.fd(), PERF_EVENT_IOC_REFRESH, 1) == 0 ? 0 : errno;
}
int map_pages(const PerfEvent& event, size_t pages) {
  return Mapping(event.fd(), 0, pages * page_size(), PROT_READ | PROT_WRITE) ? 0 : errno;
}

int redirect(const PerfEvent& event, const PerfEvent& leader) {
  const auto ring = Ring::map(leader, 1);
  return ioctl(event.fd(), PERF_EVENT_IOC_SET_OUTPUT, leader.fd()) == 0 ? 0 : errno;
}

// clang-format off
const BadRequest kBadRequests[] = {
    {"an unknown type", ENOENT, [](auto& r) { r.attr.type = kNoSuchNumber; }},
    {"an unknown software event", ENOENT, [](auto& r) { r.attr.config = 1000; }},
    {"an unknown bit in sample_type", EINVAL, [](auto& r) { r.attr.sample_type = kUnknownBit; }},
    {"an unknown bit in read_format", EINVAL, [](auto& r) { r.attr.read_format = kUnknownBit; }},
    {"an unknown flag", EINVAL, [](auto& r) { r.where.flags = 1UL << 30; }},
    {"neither a task nor a CPU", EINVAL, [](auto& r) { r.where.pid = kEveryTask; }},
    {"a CPU that does not exist", EINVAL, [](auto& r) { r.where.cpu = kNoSuchNumber; }},
    {"a task that does not exist", ESRCH, [](auto& r) { r.where.pid = kNoSuchNumber; }},
    {"a leader that is no event", EBADF, [](auto& r) { r.where.group = kNoSuchNumber; }},
    {"a pinned member", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.pinned = 1; }},
    {"an exclusive member", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.exclusive = 1; }},
    {"a member on another CPU", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.where.cpu = sched_getcpu(); }},
    {"a frequency above the limit", EINVAL, [](auto& r) { r.attr.freq = 1; r.attr.sample_freq = kUnknownBit; }},
    {"a period of 2^63", EINVAL, [](auto& r) { r.attr.sample_period = uint64_t{1} << 63; }},
    {"registers without a mask", EINVAL, [](auto& r) { r.attr.sample_type = PERF_SAMPLE_REGS_USER; }},
    {"a stack dump of odd size", EINVAL, [](auto& r) { r.attr.sample_type = PERF_SAMPLE_STACK_USER; r.attr.sample_stack_user = 12; }},
    {"an unknown clock", EINVAL, [](auto& r) { r.attr.use_clockid = 1; r.attr.clockid = 1000; }},
    {"removal and enabling at exec", EINVAL, [](auto& r) { r.attr.remove_on_exec = r.attr.enable_on_exec = 1; }},
    {"sigtrap without removal at exec", EINVAL, [](auto& r) { r.attr.sigtrap = 1; }},
    {"a new period of 0", EINVAL, make_sampling, [](auto& e, auto&) { return change_period(e, 0); }},
    {"a period for a counting event", EINVAL, leave_sound, [](auto& e, auto&) { return change_period(e, 1000); }},
    {"a refresh of a counting event", EINVAL, leave_sound, refresh_once},
    {"a refresh of an inherited event", EINVAL, [](auto& r) { make_sampling(r); r.attr.inherit = 1; }, refresh_once},
    {"an unknown ioctl", ENOTTY, leave_sound, [](auto& e, auto&) { return e.control(_IO('$', 250), nullptr); }},
    {"one ring for two clocks", EINVAL, [](auto& r) { r.attr.use_clockid = 1; r.attr.clockid = CLOCK_MONOTONIC; }, redirect},
    {"one ring for two CPUs", EINVAL, [](auto& r) { r.where.cpu = sched_getcpu(); }, redirect},
    {"one ring for two directions", EINVAL, [](auto& r) { r.attr.write_backward = 1; }, redirect},
    {"a member with another clock", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.use_clockid = 1; r.attr.clockid = CLOCK_MONOTONIC; }},
    {"a ring of three pages", EINVAL, make_sampling, [](auto& e, auto&) { return map_pages(e, 1 + 3); }},
    {"one ring for inherited events on all CPUs", EINVAL, [](auto& r) { r.attr.inherit = 1; }, [](auto& e, auto&) { return map_pages(e, 1 + 1); }},
    {"a read into too small a buffer", ENOSPC, leave_sound, [](auto& e, auto&) { uint64_t word = 0; return read(e.fd(), &word, sizeof word) < 0 ? errno : 0; }},
};
// clang-format on
constexpr const char* kUnknownAttribute = "an attribute that the kernel does not know";

Descriptor open_directly(perf_event_attr& attr, unsigned long flags) {
  return Descriptor(static_cast<int>(syscall(SYS_perf_event_open, &attr, 0, -1, -1, flags)));
}

void probe_refusals(ProbeOf<Refusals>& probe) {
  for (const BadRequest& bad : kBadRequests) {
    SoundRequest request{.where = {}, .leader = probe.open(page_fault_attr(), {})};
    bad.make_bad(request);
    const auto event = PerfEvent::open(request.attr, request.where);
    probe.seen.error[bad.what] = !event    ? event.error()
                                 : bad.use ? bad.use(*event, request.leader)
                                           : 0;
  }
  struct {
    perf_event_attr attr = page_fault_attr();
    uint64_t beyond[64] = {};
  } larger;
  larger.attr.size = sizeof larger;
  std::end(larger.beyond)[-1] = 1;
  probe.seen.error[kUnknownAttribute] = open_directly(larger.attr, 0) ? 0 : errno;
  probe.seen.size_written_back = larger.attr.size;
  perf_event_attr attr = page_fault_attr();
  if (const Descriptor event = open_directly(attr, PERF_FLAG_FD_CLOEXEC))
    probe.seen.closes_on_exec = fcntl(event.get(), F_GETFD) == FD_CLOEXEC;
}

void judge_refusals(const InputOf<Refusals>& input, Verdict& verdict) {
  Clauses hold(verdict, "control.not-refused");
  const auto must_give = [&](const char* what, int due) {
    // Permissions may be looked at first, and an older snapshot has fewer rows.
    if (const int error = input.seen.error[what].value_or(due); !is_denial(error))
      hold.that(error == due,
                format_text("{} gives {}, not {}", what, error == 0 ? "success" : errno_name(error),
                            errno_name(due)));
  };
  for (const BadRequest& bad : kBadRequests) must_give(bad.what, bad.error);
  must_give(kUnknownAttribute, E2BIG);
  hold.within("the size that E2BIG writes back", input.seen.size_written_back(),
              PERF_ATTR_SIZE_VER3, 512);
  hold.that(input.seen.closes_on_exec.value_or(true), "PERF_FLAG_FD_CLOEXEC does nothing");
  verdict.pass_if_clean(plural(std::size(kBadRequests) + 1, "bad request") +
                        ", each refused with its errno");
}
const Measurement kRefusals("refusals", probe_refusals, judge_refusals);

bool give_up_privileges() {
  constexpr uid_t kNobody = 65534;
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {};
  return getuid() != kNobody && setgid(kNobody) == 0 && setuid(kNobody) == 0 &&
         syscall(SYS_capset, &header, none) == 0;
}

void probe_permissions(ProbeOf<Permissions>& probe) {
  const bool unprivileged = give_up_privileges();
  probe.seen.unprivileged = unprivileged;
  if (!unprivileged) return;
  const auto error_of = [&](const perf_event_attr& attr, pid_t task) {
    const auto event = probe.try_open(attr, {.pid = task, .cpu = probe.job.cpu()});
    return event ? 0 : event.error();
  };
  probe.seen.kernel = error_of(make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS), 0);
  probe.seen.cpu_wide = error_of(page_fault_attr(), kEveryTask);
  probe.seen.foreign = error_of(page_fault_attr(), getppid());
}

void judge_permissions(const InputOf<Permissions>& input, Verdict& verdict) {
  if (!input.seen.unprivileged())
    return verdict.skip(SkipKind::not_applicable, "pmucheck cannot become another user here");
  const int paranoid = input.machine.survey.paranoid();
  Clauses hold(verdict, "control.unguarded");
  const auto must_refuse = [&](int error, int from_level, const char* what) {
    hold.that(error != 0 || paranoid < from_level,
              format_text("at perf_event_paranoid {}, a plain user may {}", paranoid, what));
  };
  must_refuse(input.seen.foreign(), INT32_MIN, "watch root's process");
  must_refuse(input.seen.cpu_wide(), 1, "watch a whole CPU");
  must_refuse(input.seen.kernel(), 2, "count in the kernel");
  verdict.pass_if_clean(
      format_text("a plain user gets no more than perf_event_paranoid {} allows", paranoid));
}
const Measurement kPermissions("permissions", probe_permissions, judge_permissions);

}  // namespace
}  // namespace pmucheck
