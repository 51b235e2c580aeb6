// Becomes a user who has no rings, and maps four that exceed that user's allowance. A second probe
// lowers the allowance between two rings.
//
// By perf_event_open(2) and Documentation/admin-guide/perf-security.rst, a user may lock
// perf_event_mlock_kb for each CPU. What lies beyond is charged to the process, shows as its VmPin,
// and is limited by RLIMIT_MEMLOCK. Unmapping gives all of it back.
//
// It breaks in the accounting of perf_mmap and perf_mmap_close.

#include "suites/conformance/locked_memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <bit>
#include <cerrno>

#include "suites/conformance/cases.h"

namespace pmucheck {
namespace {

constexpr const char* kAllowance = "/proc/sys/kernel/perf_event_mlock_kb";

int64_t pages_in(int64_t kilobytes) { return kilobytes * 1024 / static_cast<int64_t>(page_size()); }

int64_t pinned_pages() {
  for (const std::string& line : lines(read_fact("/proc/self/status").bytes)) {
    if (line.starts_with("VmPin:")) return pages_in(parse_integer(words(line).at(1)).value_or(0));
  }
  throw SystemError("find VmPin in /proc/self/status", ENOENT);
}

// Two runs at once get different users.
uid_t unused_user() {
  constexpr uid_t kFirst = 0x7000'0000;
  return kFirst + static_cast<uid_t>(getpid());
}

void probe_locked_memory(ProbeOf<LockedMemory>& probe) {
  constexpr int64_t kMostKilobytes = 16'384;
  const int64_t allowance =
      probe.params.online_cpus() * pages_in(parse_integer(read_fact(kAllowance).bytes).value_or(0));
  if (allowance < 8 || allowance > pages_in(kMostKilobytes)) {
    probe.seen.obstacle = "a user's allowance is too small here, or too large to fill";
    return;
  }
  std::vector<PerfEvent> events;
  while (std::ssize(events) < LockedMemory::kRings) events.push_back(probe.open(page_fault_attr()));
  const size_t data_pages = std::bit_ceil(static_cast<size_t>(allowance) / 2 - 1);
  // Far more than is needed, so that a wrong account shows in VmPin.
  const rlim_t plenty = 16 * data_pages * page_size();
  const rlimit ample{plenty, plenty}, none{0, 0};
  if (setrlimit(RLIMIT_MEMLOCK, &ample) != 0 || setuid(unused_user()) != 0) {
    probe.seen.obstacle = "pmucheck cannot become another user here";
    return;
  }
  probe.seen.allowance = allowance;
  probe.seen.ring_size = static_cast<int64_t>(1 + data_pages);

  Numbers pinned, errors;
  std::vector<Ring> rings;
  const auto map = [&](const PerfEvent& event) {
    auto ring = Ring::map(event, data_pages);
    if (!ring) return ring.error();
    rings.push_back(std::move(*ring));
    return 0;
  };
  for (int round = 0; round < LockedMemory::kRounds; ++round) {
    for (const PerfEvent& event : events) {
      if (const int error = map(event)) probe.refuse(error, "a ring within RLIMIT_MEMLOCK");
      pinned.push_back(pinned_pages());
    }
    rings.clear();
    pinned.push_back(pinned_pages());
  }
  probe.seen.pinned = pinned;
  ensure(setrlimit(RLIMIT_MEMLOCK, &none) == 0, "lower RLIMIT_MEMLOCK");
  for (const PerfEvent& event : events) errors.push_back(map(event));
  probe.seen.errors = errors;
}

void judge_locked_memory(const InputOf<LockedMemory>& input, Verdict& verdict) {
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  const int64_t allowance = input.seen.allowance();
  const int64_t size = input.seen.ring_size();
  const auto excess_of = [&](int64_t rings) {
    return std::max<int64_t>(rings * size - allowance, 0);
  };
  const auto with = [&](int64_t rings) {
    return format_text("with {} of {} pages and an allowance of {},",
                       plural(static_cast<size_t>(rings), "ring"), size, allowance);
  };
  const Numbers errors = input.seen.errors.at_least(1);
  const size_t steps_of_round = errors.size() + 1;
  const Numbers pinned = input.seen.pinned.at_least(steps_of_round * LockedMemory::kRounds);
  for (size_t step = 0; step < pinned.size(); ++step) {
    const auto rings = static_cast<int64_t>((step + 1) % steps_of_round);
    if (!verdict.expect_equal("charged", with(rings) + " VmPin in pages", pinned[step],
                              excess_of(rings)))
      return;
  }
  const bool is_limited = input.machine.survey.paranoid() >= 0;
  int64_t rings = 0;
  for (const int64_t error : errors) {
    ++rings;
    verdict.expect_equal("limited", with(rings) + " and no RLIMIT_MEMLOCK, the errno of mmap",
                         error, is_limited && excess_of(rings) > 0 ? EPERM : 0);
  }
  verdict.pass_if_clean("rings beyond a user's allowance are charged to the process, and limited");
}
const Measurement kLockedMemory("locked-memory", probe_locked_memory, judge_locked_memory);

// Rings are charged to the real user, and the effective one may still write the sysctl.
CaseResult pages_pinned_after_lowering(ProbeOf<Cases>& probe) {
  const PerfEvent first = probe.open(page_fault_attr()), second = probe.open(page_fault_attr());
  if (setreuid(unused_user(), geteuid()) != 0) return std::nullopt;
  const auto within_allowance = Ring::map(first, 1);
  if (!within_allowance || pinned_pages() != 0 || write_setting(kAllowance, "0") != 0)
    return std::nullopt;
  const auto beyond = Ring::map(second, 1);
  return beyond ? CaseResult(pinned_pages()) : std::nullopt;
}

const Case kLoweredAllowance[] = {
    {"VmPin in pages, for a second ring of 2 pages once the allowance is 0,", 2,
     pages_pinned_after_lowering, "charged-once"}};
const Measurement kLowered("lowered-allowance", probe_table<kLoweredAllowance>,
                           judge_table<kLoweredAllowance>);

}  // namespace

SkipReason LockedMemory::Params::prepare(const Machine& machine, Job& /*job*/) {
  online_cpus = std::ssize(machine.cores);
  return {};
}

}  // namespace pmucheck
