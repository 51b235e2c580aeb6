// Sets a kprobe on getppid, or a uprobe on one of pmucheck's functions, and calls that function a
// known number of times.
//
// Each call is one hit. A kprobe at an offset must fire at its own address, and not at the
// function's entry.
//
// It breaks in the architecture's probe code, or where perf ignores the offset.

#include "suites/tracepoints/probes.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/method.h"
#include "suites/probe_places.h"

namespace pmucheck {
namespace {

tl::expected<PerfEvent, int> try_kprobe(ProbeContext& probe, perf_event_attr attr) {
  int error = 0;
  for (const std::string prefix : kSyscallPrefixes) {
    const std::string function = prefix + "getppid";
    attr.kprobe_func = address_of(function.c_str());
    auto event = probe.try_open(attr, probe.here());
    if (event) return event;
    if (error == 0 || error == ENOENT) error = event.error();
  }
  return tl::unexpected(error);
}

// What keeps a probe from working on a sound kernel, or empty.
std::string obstacle_to(bool in_kernel, int error) {
  if (is_denial(error)) return "probes take CAP_SYS_ADMIN, and a kernel that is not locked down";
  if (!in_kernel) return error == EIO ? "pmucheck lies on a file system that takes no uprobes" : "";
  const bool are_off =
      read_fact(mount_point_of("debugfs") + "/kprobes/enabled").bytes.starts_with('0');
  return are_off ? "kprobes are turned off in debugfs" : "";
}

void probe_dynamic_probe(ProbeOf<DynamicProbe>& probe) {
  const bool in_kernel = probe.params.pmu() == "kprobe";
  perf_event_attr attr =
      make_attr(probe.params.type(), probe.params.at_return.value_or(false) ? kAtReturn : 0);
  if (!in_kernel) {
    attr.uprobe_path = address_of("/proc/self/exe");
    attr.probe_offset = file_offset_of(address_of(pmucheck_read_word));
  }
  auto event = in_kernel ? try_kprobe(probe, attr) : probe.try_open(attr, probe.here());
  if (const std::string obstacle = obstacle_to(in_kernel, event ? 0 : event.error());
      !obstacle.empty()) {
    probe.seen.obstacle = obstacle;
    return;
  }
  if (!event) probe.refuse(event.error(), "a " + probe.params.pmu());
  const uint32_t word = 0;
  event->enable();
  for (int64_t call = 0; call < probe.params.calls(); ++call) {
    syscall(SYS_getppid);
    pmucheck_read_word(&word);
  }
  event->disable();
  probe.seen.count = event->read().count;
  probe.keep(std::move(*event));
}

void judge_dynamic_probe(const InputOf<DynamicProbe>& input, Verdict& verdict) {
  const std::string& pmu = input.params.pmu();
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  const int64_t calls = input.params.calls();
  const int64_t count = input.seen.count();
  const std::string message = format_text("{} calls under a {} counted as {}", calls, pmu, count);
  verdict.expect_count("hits", count, calls, message);
  verdict.pass_if_clean(message);
}
const Measurement kDynamicProbe("dynamic-probe", probe_dynamic_probe, judge_dynamic_probe);

void probe_probe_offset(ProbeOf<ProbeOffset>& probe) {
  // Past what x86 counts as the entry. The kernel refuses a place within an instruction.
  constexpr uint64_t kFirstOffset = 8;
  perf_event_attr attr = make_attr(probe.params.type(), 0);
  probe.seen.sample_every(attr, 1, PERF_SAMPLE_IP);
  auto first = try_kprobe(probe, attr);
  if (!first) probe.refuse(first.error(), "a kprobe");
  PerfEvent& at_entry = *first;
  Ring ring = map_ring(at_entry, 1);
  for (attr.probe_offset = kFirstOffset; attr.probe_offset < 2 * kFirstOffset;
       ++attr.probe_offset) {
    auto within = try_kprobe(probe, attr);
    if (!within) continue;
    within->share_ring_of(at_entry);
    at_entry.enable();
    within->enable();
    syscall(SYS_getppid);
    probe.seen.offset = static_cast<int64_t>(attr.probe_offset);
    probe.keep(std::move(*within));
    break;
  }
  probe.seen.ring = ring.drain();
  probe.keep(std::move(at_entry));
}

void judge_probe_offset(const InputOf<ProbeOffset>& input, Verdict& verdict) {
  const std::vector<Record> samples = input.seen.samples();
  if (!input.seen.offset.has())
    return verdict.skip(SkipKind::not_applicable,
                        "the function has no instruction that takes a kprobe");
  const std::string both = format_text("kprobes at offsets 0 and {}", input.seen.offset());
  if (verdict.expect_equal("both-hit", "the number of hits of " + both, samples.size(), 2))
    verdict.expect("own-address", samples[1].ip > samples[0].ip,
                   both + " fire at the same address");
  verdict.pass_if_clean(both + " each fire at their own address");
}
const Measurement kProbeOffset("kprobe-offset", probe_probe_offset, judge_probe_offset);

}  // namespace

SkipReason DynamicProbe::Params::prepare(const Machine& machine, Job& /*job*/) {
  if (!machine.survey.pmu_type[pmu()].has())
    return Skip{SkipKind::unsupported,
                format_text("there is no {} PMU: it needs {}CONFIG_{}_EVENTS", pmu(),
                            machine.is_older_than("4.17") ? "Linux 4.17 and " : "",
                            pmu() == "kprobe" ? "KPROBE" : "UPROBE")};
  if (pmu() == "uprobe" && machine.runs_32_bit_on_64())
    return Skip{SkipKind::not_applicable, "arm64 has no uprobes for a 32-bit task"};
  // Its t16_emulate_push lets the compiler keep a pointer in r7, which it then overwrites.
  if (pmu() == "kprobe" && machine.arch.thumb && machine.arch.word_bits == 32 &&
      !machine.lacks_option("THUMB2_KERNEL"))
    return Skip{SkipKind::not_judged,
                "not tried: a kprobe can crash a Thumb-2 kernel, and this kernel may be Thumb-2"};
  type = static_cast<uint32_t>(machine.survey.pmu_type[pmu()]());
  return {};
}

}  // namespace pmucheck
