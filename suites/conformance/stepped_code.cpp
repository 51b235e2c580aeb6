// Sets a uprobe or a breakpoint on each instruction of a function, and has a child call that.
//
// After a hit, the kernel must step over the instruction: it emulates that, runs a copy elsewhere,
// or turns the breakpoint off for one step. The function must return what it does without probes,
// and each instruction must be hit as often as its assembly says.
//
// It breaks in the architecture's uprobes.c and its emulation of instructions, or in the single
// step of its hw_breakpoint.c.

#include "suites/conformance/stepped_code.h"

#include <linux/hw_breakpoint.h>
#include <sys/prctl.h>

#include <cerrno>

#include "kernels/mixed.h"
#include "kernels/workloads.h"
#include "suites/conformance/defined_probe.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Records what is known of the instructions, and returns their addresses.
std::vector<uint64_t> list_instructions(SteppedCode::Seen& seen) {
  Strings texts;
  Numbers reached, passed;
  std::vector<uint64_t> addresses;
  for (const MixedInstruction* one = pmucheck_mixed_instructions; one->text[0] != 0; ++one) {
    texts.push_back(format_text("'{}' at pmucheck_mixed+{:#x}", one->text, one->offset));
    reached.push_back(one->reached);
    passed.push_back(one->passed);
    addresses.push_back(address_of(pmucheck_mixed) + one->offset);
  }
  seen.listing = join(texts, "\n");
  seen.reached = reached;
  seen.passed = passed;
  return addresses;
}

// A child, since the kernel may send it astray.
WaitingChild start_caller() {
  constexpr size_t kSeed = 42;
  const size_t unprobed_result = pmucheck_mixed(kSeed);
  return WaitingChild([&] {
    prctl(PR_SET_DUMPABLE, 0);  // so that it leaves no core file
    return pmucheck_mixed(kSeed) == unprobed_result ? 0 : 1;
  });
}

// All in one event, since closing each would wait for RCU.
void probe_with_uprobes(ProbeOf<SteppedCode>& probe) {
  const std::vector<uint64_t> addresses = list_instructions(probe.seen);
  const Defined defined(Defined::kUprobe, "pmucheck/" + probe.params.probe_event());
  for (const uint64_t address : addresses) {
    if (const int error = defined.add("p", place_of(address)))
      probe.refuse(-error, "several uprobes in one event");
  }
  auto attr = tracepoint_attr(reach_tracefs(), defined.name());
  if (!attr) throw SystemError("find the new uprobes", ENOENT);
  attr->disabled = 0;
  attr->sample_period = 1;
  attr->sample_type = PERF_SAMPLE_IP;
  WaitingChild caller = start_caller();
  const PerfEvent event = probe.open(*attr, {.pid = caller.pid()});
  Ring ring = map_ring(event, 1);
  probe.seen.endings = Numbers{caller.finish()};
  const std::vector<Record> samples = read_ring(ring.drain(), {.sample_type = PERF_SAMPLE_IP});
  Numbers hits;
  for (const uint64_t address : addresses) {
    hits.push_back(std::count_if(samples.begin(), samples.end(),
                                 [&](const Record& sample) { return sample.ip == address; }));
  }
  probe.seen.hits = hits;
}

void probe_with_breakpoints(ProbeOf<SteppedCode>& probe) {
  Numbers hits, endings;
  for (const uint64_t address : list_instructions(probe.seen)) {
    WaitingChild caller = start_caller();
    const PerfEvent event =
        probe.open(breakpoint_attr(HW_BREAKPOINT_X, address, pmucheck_breakpoint_length),
                   {.pid = caller.pid()});
    event.enable();
    endings.push_back(caller.finish());
    hits.push_back(event.read().count);
  }
  probe.seen.hits = hits;
  probe.seen.endings = endings;
}

void judge_stepped_code(const InputOf<SteppedCode>& input, Verdict& verdict) {
  const Strings texts = lines(input.seen.listing());
  const Numbers endings = input.seen.endings.at_least(1),
                hits = input.seen.hits.at_least(texts.size());
  const Numbers reached = input.seen.reached.at_least(texts.size()),
                passed = input.seen.passed.at_least(texts.size());
  for (size_t run = 0; run < endings.size() && verdict.is_clean(); ++run) {
    constexpr int kSignalBase = 128;
    const std::string place = endings.size() == texts.size() ? texts[run] : "each instruction";
    const std::string outcome = endings[run] > kSignalBase
                                    ? format_text("dies of signal {}", endings[run] - kSignalBase)
                                    : "returns another result";
    verdict.expect("result-kept", endings[run] == 0,
                   format_text("with a probe on {}, a function {}", place, outcome));
  }
  // Only the first, since the later ones may follow from it. On 32-bit ARM, an instruction that
  // fails its condition may or may not be hit.
  for (size_t at = 0; at < texts.size() && !verdict.has_breach_of("each-hit"); ++at)
    verdict.expect_within("each-hit", "the number of hits of " + texts[at], hits[at], passed[at],
                          reached[at]);
  verdict.pass_if_clean(
      format_text("{} instructions are hit as they run, and do what they should", texts.size()));
}

const Measurement kWithUprobes("code-under-uprobes", probe_with_uprobes, judge_stepped_code);
const Measurement kWithBreakpoints("code-under-breakpoints", probe_with_breakpoints,
                                   judge_stepped_code);

}  // namespace
}  // namespace pmucheck
