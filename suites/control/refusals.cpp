// Makes requests that are each wrong in one way, and notes the errno. A second probe gives up root,
// and asks for what perf_event_paranoid forbids.
//
// The errnos and the paranoia levels are those in perf_event_open(2). Tools such as perf learn what
// a kernel can do from these refusals.
//
// It breaks where a backport adds a feature without its validation, or a vendor's patch loosens a
// permission check.

#include "suites/control/refusals.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "formats/perf_attr.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// A sound request, which each row of the table makes wrong in one way.
struct SoundRequest {
  perf_event_attr attr = page_fault_attr();
  Placement where;
  PerfEvent leader;
};

struct BadRequest {
  const char* id;  // in expectations.yaml, and in the evidence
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
    {"unknown-type", "an unknown type", ENOENT, [](auto& r) { r.attr.type = kNoSuchNumber; }},
    {"unknown-software-event", "an unknown software event", ENOENT, [](auto& r) { r.attr.config = 1000; }},
    {"unknown-sample-type", "an unknown bit in sample_type", EINVAL, [](auto& r) { r.attr.sample_type = kUnknownBit; }},
    {"unknown-read-format", "an unknown bit in read_format", EINVAL, [](auto& r) { r.attr.read_format = kUnknownBit; }},
    {"unknown-flag", "an unknown flag", EINVAL, [](auto& r) { r.where.flags = 1UL << 30; }},
    {"no-task-no-cpu", "neither a task nor a CPU", EINVAL, [](auto& r) { r.where.pid = kEveryTask; }},
    {"no-such-cpu", "a CPU that does not exist", EINVAL, [](auto& r) { r.where.cpu = kNoSuchNumber; }},
    {"no-such-task", "a task that does not exist", ESRCH, [](auto& r) { r.where.pid = kNoSuchNumber; }},
    {"leader-no-event", "a leader that is no event", EBADF, [](auto& r) { r.where.group = kNoSuchNumber; }},
    {"pinned-member", "a pinned member", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.pinned = 1; }},
    {"exclusive-member", "an exclusive member", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.exclusive = 1; }},
    {"member-on-other-cpu", "a member on another CPU", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.where.cpu = sched_getcpu(); }},
    {"frequency-above-limit", "a frequency above the limit", EINVAL, [](auto& r) { r.attr.freq = 1; r.attr.sample_freq = kUnknownBit; }},
    {"huge-period", "a period of 2^63", EINVAL, [](auto& r) { r.attr.sample_period = uint64_t{1} << 63; }},
    {"registers-without-mask", "registers without a mask", EINVAL, [](auto& r) { r.attr.sample_type = PERF_SAMPLE_REGS_USER; }},
    {"odd-stack-size", "a stack dump of odd size", EINVAL, [](auto& r) { r.attr.sample_type = PERF_SAMPLE_STACK_USER; r.attr.sample_stack_user = 12; }},
    {"unknown-clock", "an unknown clock", EINVAL, [](auto& r) { r.attr.use_clockid = 1; r.attr.clockid = 1000; }},
    {"remove-and-enable-on-exec", "removal and enabling at exec", EINVAL, [](auto& r) { r.attr.enable_on_exec = set_attr_flag(r.attr, "remove_on_exec"); }},
    {"sigtrap-without-removal", "sigtrap without removal at exec", EINVAL, [](auto& r) { set_attr_flag(r.attr, "sigtrap"); }},
    {"new-period-zero", "a new period of 0", EINVAL, make_sampling, [](auto& e, auto&) { return change_period(e, 0); }},
    {"period-when-counting", "a period for a counting event", EINVAL, leave_sound, [](auto& e, auto&) { return change_period(e, 1000); }},
    {"refresh-when-counting", "a refresh of a counting event", EINVAL, leave_sound, refresh_once},
    {"refresh-when-inherited", "a refresh of an inherited event", EINVAL, [](auto& r) { make_sampling(r); r.attr.inherit = 1; }, refresh_once},
    {"unknown-ioctl", "an unknown ioctl", ENOTTY, leave_sound, [](auto& e, auto&) { return e.control(_IO('$', 250), nullptr); }},
    {"ring-for-two-clocks", "one ring for two clocks", EINVAL, [](auto& r) { r.attr.use_clockid = 1; r.attr.clockid = CLOCK_MONOTONIC; }, redirect},
    {"ring-for-two-cpus", "one ring for two CPUs", EINVAL, [](auto& r) { r.where.cpu = sched_getcpu(); }, redirect},
    {"ring-for-two-directions", "one ring for two directions", EINVAL, [](auto& r) { r.attr.write_backward = 1; }, redirect},
    {"member-with-other-clock", "a member with another clock", EINVAL, [](auto& r) { r.where.group = r.leader.fd(); r.attr.use_clockid = 1; r.attr.clockid = CLOCK_MONOTONIC; }},
    {"ring-of-three-pages", "a ring of three pages", EINVAL, make_sampling, [](auto& e, auto&) { return map_pages(e, 1 + 3); }},
    {"inherited-ring-on-all-cpus", "one ring for inherited events on all CPUs", EINVAL, [](auto& r) { r.attr.inherit = 1; }, [](auto& e, auto&) { return map_pages(e, 1 + 1); }},
    {"short-read", "a read into too small a buffer", ENOSPC, leave_sound, [](auto& e, auto&) { uint64_t word = 0; return read(e.fd(), &word, sizeof word) < 0 ? errno : 0; }},
};
// clang-format on
// The probe makes this one by hand, since it takes a larger perf_event_attr.
const BadRequest kUnknownAttribute = {
    "unknown-attribute", "an attribute that the kernel does not know", E2BIG, leave_sound};

Descriptor open_directly(perf_event_attr& attr, unsigned long flags) {
  return Descriptor(static_cast<int>(syscall(SYS_perf_event_open, &attr, 0, -1, -1, flags)));
}

void probe_refusals(ProbeOf<Refusals>& probe) {
  for (const BadRequest& bad : kBadRequests) {
    SoundRequest request{.where = {}, .leader = probe.open(page_fault_attr(), {})};
    bad.make_bad(request);
    const auto event = PerfEvent::open(request.attr, request.where);
    probe.seen.error[bad.id] = !event    ? event.error()
                               : bad.use ? bad.use(*event, request.leader)
                                         : 0;
  }
  struct {
    perf_event_attr attr = page_fault_attr();
    uint64_t beyond[64] = {};
  } larger;
  larger.attr.size = sizeof larger;
  std::end(larger.beyond)[-1] = 1;
  probe.seen.error[kUnknownAttribute.id] = open_directly(larger.attr, 0) ? 0 : errno;
  probe.seen.size_written_back = larger.attr.size;
  perf_event_attr attr = page_fault_attr();
  if (const Descriptor event = open_directly(attr, PERF_FLAG_FD_CLOEXEC))
    probe.seen.closes_on_exec = fcntl(event.get(), F_GETFD) == FD_CLOEXEC;
}

// False if there is no evidence of it.
bool judge_bad_request(const BadRequest& bad, const Refusals::Seen& seen, Verdict& verdict) {
  // Release 2 stored each errno under the request's description.
  const char* key = seen.error[bad.id].has() ? bad.id : bad.what;
  if (!seen.error[key].has()) return false;
  // The kernel may check permissions first, and that is a refusal too.
  const int error = seen.error[key]();
  verdict.expect(
      bad.id, error == bad.error || is_denial(error),
      format_text("{} gives {}, not {}", bad.what, outcome_name(error), errno_name(bad.error)));
  return true;
}

void judge_refusals(const InputOf<Refusals>& input, Verdict& verdict) {
  const size_t all = std::size(kBadRequests) + 1;
  size_t unrecorded = judge_bad_request(kUnknownAttribute, input.seen, verdict) ? 0 : 1;
  for (const BadRequest& bad : kBadRequests) {
    if (!judge_bad_request(bad, input.seen, verdict)) ++unrecorded;
  }
  if (unrecorded > 0)
    throw MissingEvidence(
        format_text("there is no evidence of {} of the {} bad requests", unrecorded, all));
  verdict.expect_within("size-written-back", "the size that E2BIG writes back",
                        input.seen.size_written_back(), PERF_ATTR_SIZE_VER3, 512);
  if (input.seen.closes_on_exec.has())
    verdict.expect("close-on-exec", input.seen.closes_on_exec(),
                   "PERF_FLAG_FD_CLOEXEC does nothing");
  verdict.pass_if_clean(plural(all, "bad request") + ", each refused with its errno");
}
const Measurement kRefusals("refusals", probe_refusals, judge_refusals);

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
  perf_event_attr attr = page_fault_attr();
  attr.sample_type = PERF_SAMPLE_PHYS_ADDR;
  probe.seen.physical_address = error_of(attr, 0);
  attr = page_fault_attr();
  set_attr_flag(attr, "namespaces");
  probe.seen.privileged["ask for records of namespaces"] = error_of(attr, 0);
  if (const auto type = type_of_pmu("uprobe")) {
    attr = make_attr(*type, 0);
    attr.exclude_kernel = 1;
    attr.uprobe_path = address_of("/proc/self/exe");
    probe.seen.privileged["set a uprobe"] = error_of(attr, 0);
  }
}

void judge_permissions(const InputOf<Permissions>& input, Verdict& verdict) {
  if (!input.seen.unprivileged())
    return verdict.skip(SkipKind::not_applicable, "pmucheck cannot become another user here");
  const int paranoid = input.machine.survey.paranoid();
  const auto must_refuse = [&](const char* id, int error, int from_level, const char* what) {
    verdict.expect(id, error != 0 || paranoid < from_level,
                   format_text("at perf_event_paranoid {}, a plain user may {}", paranoid, what));
  };
  must_refuse("other-users-task", input.seen.foreign(), INT32_MIN, "watch root's process");
  must_refuse("whole-cpu", input.seen.cpu_wide(), 1, "watch a whole CPU");
  must_refuse("kernel-mode", input.seen.kernel(), 2, "count in the kernel");
  if (input.seen.physical_address.has())
    must_refuse("kernel-mode", input.seen.physical_address(), 2, "sample physical addresses");
  for (const std::string& what : input.seen.privileged.names())
    must_refuse("takes-capability", input.seen.privileged[what](), INT32_MIN, what.c_str());
  verdict.pass_if_clean(
      format_text("a plain user gets no more than perf_event_paranoid {} allows", paranoid));
}
const Measurement kPermissions("permissions", probe_permissions, judge_permissions);

}  // namespace
}  // namespace pmucheck
