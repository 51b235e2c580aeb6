// Whether an event goes on counting, in cases that take more than a scenario's steps.
//
// By perf_event_open(2), an event lives as long as its file does, whoever has opened it.
// PERF_EVENT_IOC_MODIFY_ATTRIBUTES leaves a breakpoint enabled or disabled as the new attributes
// say.
//
// It breaks in perf_event_exit_task, perf_release, perf_event_modify_breakpoint or the
// architecture's handler of page faults.

#include <linux/hw_breakpoint.h>
#include <sys/mman.h>

#include <csetjmp>
#include <csignal>

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

int64_t batches_during(const PerfEvent& event, const std::function<void()>& work) {
  event.enable();
  work();
  return event.read().count / kBatch;
}

CaseResult count_after_opener_has_gone(ProbeOf<Cases>& /*probe*/) {
  const pid_t own = own_thread_id();
  std::optional<PerfEvent> event;
  run_in_thread([&] {
    if (auto opened = PerfEvent::open(page_fault_attr(), {.pid = own})) event = std::move(*opened);
  });
  return event ? CaseResult(batches_during(*event, [] { fault_pages(); })) : std::nullopt;
}

perf_event_attr sampled_twice_a_batch() {
  perf_event_attr attr = page_fault_attr();
  attr.disabled = 0;
  attr.sample_period = kBatch / 2;
  return attr;
}

int64_t samples_of_a_batch(Ring& ring) {
  fault_pages();
  return static_cast<int64_t>(count_samples(ring.drain(), {.has_sample_id = false})) / 2;
}

CaseResult sample_after_close(ProbeOf<Cases>& probe) {
  Ring ring = map_ring(probe.open(sampled_twice_a_batch()), 1);
  return samples_of_a_batch(ring);
}

CaseResult sample_into_ring_named_at_open(ProbeOf<Cases>& probe) {
  const PerfEvent owner = probe.open(page_fault_attr());
  Ring ring = map_ring(owner, 1);
  const auto event =
      probe.try_open(sampled_twice_a_batch(),
                     {0, probe.job.cpu(), owner.fd(), PERF_FLAG_FD_OUTPUT | PERF_FLAG_FD_NO_GROUP});
  return event ? samples_of_a_batch(ring) : -event.error();
}

CaseResult count_populated_pages(ProbeOf<Cases>& probe) {
  const auto event = probe.try_open(make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS), {});
  if (!event) return std::nullopt;
  return batches_during(*event, [] {
    const size_t size = kBatch * page_size();
    munmap(mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0), size);
  });
}

CaseResult count_after_exec_has_removed_leader(ProbeOf<Cases>& probe) {
  if (!probe.params.is_harmless["removed-leader"]()) return std::nullopt;
  ControlledChild child;
  perf_event_attr attr = page_fault_attr();
  attr.disabled = 0;
  perf_event_attr removed = attr;
  set_attr_flag(removed, "remove_on_exec");
  const PerfEvent leader = probe.open(removed, {.pid = child.pid()});
  const PerfEvent member = probe.open(attr, {.pid = child.pid(), .group = leader.fd()});
  child.exec();
  const int64_t before = member.read().count;
  child.act();
  return (member.read().count - before) / kBatch;
}

sigjmp_buf after_segmentation_fault;

void write_in_vain(const Mapping& page) {
  if (sigsetjmp(after_segmentation_fault, 1) == 0)
    pmucheck_write_word(reinterpret_cast<uint32_t*>(page.data()));
}

template <uint64_t Config>
CaseResult count_segmentation_faults(ProbeOf<Cases>& probe) {
  const Mapping page = Mapping::of_zeros(1);
  perf_event_attr attr = page_fault_attr();
  attr.config = Config;
  const auto before = signal(SIGSEGV, [](int) { siglongjmp(after_segmentation_fault, 1); });
  const int64_t batches = batches_during(probe.open(attr), [&] {
    for (int64_t round = 0; round < kBatch; ++round) write_in_vain(page);
  });
  signal(SIGSEGV, before);
  return batches;
}

// Nothing hits it, since some kernels cannot step over a hit.
perf_event_attr idle_breakpoint() {
  return breakpoint_attr(HW_BREAKPOINT_X, address_of(pmucheck_targets), pmucheck_breakpoint_length);
}

template <bool WasDisabled, bool IsDisabled>
CaseResult breakpoints_running_after_change(ProbeOf<Cases>& probe) {
  perf_event_attr attr = idle_breakpoint();
  attr.disabled = WasDisabled;
  const auto event = probe.try_open(attr, {});
  if (!event) return std::nullopt;
  attr.disabled = IsDisabled;
  attr.bp_addr += kTargetSize;
  if (const int error = event->control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &attr)) return -error;
  const int64_t before = event->read().running;
  spin_for(0.001);
  return event->read().running > before;
}

CaseResult change_signal_data([[maybe_unused]] ProbeOf<Cases>& probe) {
#ifdef PERF_ATTR_SIZE_VER7
  perf_event_attr attr = idle_breakpoint();
  attr.size = PERF_ATTR_SIZE_VER7;
  attr.sample_period = 1;
  ask_for_sigtrap(attr);
  const auto event = probe.try_open(attr, {});
  ++attr.sig_data;
  if (event) return -event->control(PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &attr);
#endif
  return std::nullopt;
}

// perf would tell a user who gets EPERM to become root, and not try again without the exclusion.
CaseResult denials_of_exclusion(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES);
  if (probe.open_error(attr) != 0) return std::nullopt;
  attr.exclude_idle = 1;
  return is_denial(probe.open_error(attr));
}

// A driver may refuse short periods, but these are frequencies.
CaseResult lower_frequency(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES);
  attr.freq = 1;
  attr.sample_freq = static_cast<uint64_t>(allowed_frequency(1000));
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return std::nullopt;
  const uint64_t one_hertz = 1;
  return -event->control(PERF_EVENT_IOC_PERIOD, &one_hertz);
}

// RISC-V's driver leaves it to the firmware what opens.
CaseResult events_for_stores_to_instruction_cache([[maybe_unused]] ProbeOf<Cases>& probe) {
#ifdef __riscv
  return std::nullopt;
#else
  perf_event_attr attr =
      make_attr(PERF_TYPE_HW_CACHE, PERF_COUNT_HW_CACHE_L1I | PERF_COUNT_HW_CACHE_OP_WRITE << 8);
  return probe.open_error(attr) == 0;
#endif
}

// A reader of the page would add a counter that it cannot read, or take the offset for the count.
CaseResult pages_naming_unreadable_counter(ProbeOf<Cases>& probe) {
  const auto event = probe.try_open(make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES), {});
  if (!event) return std::nullopt;
  const Mapping mapping(event->fd(), 0, page_size(), PROT_READ);
  if (!mapping) return std::nullopt;
  event->enable();
  const auto* page = reinterpret_cast<const volatile perf_event_mmap_page*>(mapping.data());
  return page->index != 0 && page->cap_user_rdpmc == 0;
}

// perf tries such a group again as single events, but only after this errno.
CaseResult add_to_full_group(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS);
  if (probe.open_error(attr) != 0) return std::nullopt;
  const std::vector<PerfEvent> group = probe.open_group(attr);
  // Arm's driver takes any member that is disabled.
  attr.disabled = 0;
  const int error = errno_of_open(attr, {.cpu = probe.job.cpu(), .group = group[0].fd()});
  return error == 0 ? std::nullopt : CaseResult(-error);
}

// ARMv7's driver gives cycles only their own counter.
CaseResult cycles_in_one_group([[maybe_unused]] ProbeOf<Cases>& probe) {
#if defined(__aarch64__) || defined(__x86_64__)
  const auto fitting = [&](uint64_t config) -> int64_t {
    const perf_event_attr attr = make_attr(PERF_TYPE_HARDWARE, config);
    return probe.open_error(attr) == 0 ? std::ssize(probe.open_group(attr, 2)) : 0;
  };
  const int64_t cycles = fitting(PERF_COUNT_HW_CPU_CYCLES);
  if (cycles > 0 && fitting(PERF_COUNT_HW_INSTRUCTIONS) == 2) return cycles;
#endif
  return std::nullopt;
}

// Its low 32 bits alone would give many.
template <uint64_t Config>
CaseResult samples_at_long_period(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, Config);
  attr.sample_period = (uint64_t{1} << 40) + 100;
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return std::nullopt;
  Ring ring = map_ring(*event, 1);
  event->enable();
  fault_pages();
  spin_for(0.001);
  return count_samples(ring.drain(), {.has_sample_id = false});
}

// clang-format off
const Case kRareCounts[] = {
    {"the number of batches of page faults that an event counts after its opener has exited", 1, count_after_opener_has_gone, "goes-on"},
    {"the number of batches of page faults that a closed event samples while its ring is mapped", 1, sample_after_close, "goes-on"},
    {"the number of batches of page faults that are sampled with PERF_FLAG_FD_OUTPUT", 1, sample_into_ring_named_at_open, "goes-on"},
    {"the number of batches of page faults that a member counts after an exec has removed its leader", 1, count_after_exec_has_removed_leader, "members-outlive-exec"},
    {"the number of events that open for stores to the instruction cache", 0, events_for_stores_to_instruction_cache, "no-stores-to-code"},
    {"the number of batches of page faults that MAP_POPULATE is counted as", 0, count_populated_pages, "which-faults"},
    {"the number of batches of segmentation faults that count as page faults", 1, count_segmentation_faults<PERF_COUNT_SW_PAGE_FAULTS>, "which-faults"},
    {"the number of batches of segmentation faults that count as minor faults", 0, count_segmentation_faults<PERF_COUNT_SW_PAGE_FAULTS_MIN>, "which-faults"},
    {"the number of breakpoints that run after a disabled one is changed into an enabled one", 1, breakpoints_running_after_change<true, false>, "state-after-change"},
    {"the number of breakpoints that run after an enabled one is changed into a disabled one", 0, breakpoints_running_after_change<false, true>, "state-after-change"},
    {"the number of breakpoints that run after an enabled one is moved", 1, breakpoints_running_after_change<false, false>, "state-after-change"},
    {"the number of samples of a few page faults, at a period above 2^40,", 0, samples_at_long_period<PERF_COUNT_SW_PAGE_FAULTS>, "long-period"},
    {"the number of samples of a millisecond of cpu-clock, at a period above 2^40,", 0, samples_at_long_period<PERF_COUNT_SW_CPU_CLOCK>, "long-period"},
    {"the result of giving a breakpoint a new sig_data", 0, change_signal_data, "new-signal-data"},
    {"the result of lowering the frequency of cycles to 1 Hz", 0, lower_frequency, "low-frequency"},
    {"the number of mapped pages that name a counter without cap_user_rdpmc", 0, pages_naming_unreadable_counter, "index-is-readable", "5.10"},
    {"the result of adding a member to a group that has all counters", -EINVAL, add_to_full_group, "full-group-invalid"},
    {"the number of 2 events for cycles that open in one group", 2, cycles_in_one_group, "cycles-on-any-counter"},
    {"the number of times that exclude_idle on cycles is refused as a matter of permission", 0, denials_of_exclusion, "exclusion-not-denied"}};
// clang-format on

const Measurement kRareCountCases("rare-counts", probe_table<kRareCounts>,
                                  judge_table<kRareCounts>);

}  // namespace
}  // namespace pmucheck
