// Takes samples in the kernel, with call chains, while the task causes page faults or system calls
// from a known instruction.
//
// By perf_event_open(2), a chain has a kernel part that begins at the sampled address, and then a
// user part that begins where the task entered the kernel. Each part can be left out, and the
// length limited.
//
// It breaks where the kernel has no unwinder, or the architecture does not supply a tracepoint's
// registers.

#include "suites/samples/chains.h"

#include "suites/attempts.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr uint64_t kChainFields = PERF_SAMPLE_IP | PERF_SAMPLE_CALLCHAIN;

std::string sample_chains(ProbeContext& probe, const TriggerParams& params, SeenMarkedLoop& seen,
                          perf_event_attr attr, size_t times = 1) {
  attr.exclude_kernel = 0;
  seen.sample_every(attr, params.period(), kChainFields);
  PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 32);
  event.enable();
  std::string bytes =
      sample_marked_loop(params, seen, ring, {kChainFields}, SampledMode::kernel, times);
  event.disable();
  if (params.is_tracepoint()) probe.keep(std::move(event));
  return bytes;
}

struct ChainParts {
  explicit ChainParts(const Record& sample) {
    std::vector<uint64_t>* part = &unmarked;
    for (const uint64_t entry : sample.callchain) {
      // A PERF_CONTEXT_* entry says whose addresses follow. The user's come last, and a program
      // without frame pointers may leave values there that only look like such an entry.
      if (entry < PERF_CONTEXT_MAX || part == &user)
        part->push_back(entry);
      else
        part = entry == PERF_CONTEXT_KERNEL ? &kernel
               : entry == PERF_CONTEXT_USER ? &user
                                            : &unmarked;
    }
  }

  std::vector<uint64_t> kernel;
  std::vector<uint64_t> user;
  std::vector<uint64_t> unmarked;
};

void judge_chain_samples(const TriggerParams& params, const SeenMarkedLoop& seen, bool can_unwind,
                         Verdict& verdict) {
  constexpr uint64_t kLargestKernel = 256 * kMegabyte;
  const bool is_tracepoint = params.is_tracepoint();
  std::vector<Record> samples = seen.samples();
  if (!is_tracepoint) std::erase_if(samples, std::not_fn(&Record::in_kernel_mode));
  if (!has_enough_samples(params.event(), samples.size(), 5, verdict)) return;
  size_t begun = 0;
  size_t with_caller = 0;
  size_t reaching_user = 0;
  // A tracepoint has no interrupted registers, so its chains have bugs and expectations of their
  // own.
  const std::string kind = is_tracepoint ? "tracepoint-" : "";
  for (const Record& sample : samples) {
    const ChainParts chain(sample);
    verdict.expect(kind + "address", sample.in_kernel_mode() && sample.ip != 0,
                   "a sample has no address in the kernel");
    verdict.expect_equal(kind + "contexts-marked",
                         "the number of entries without a mark of their mode",
                         chain.unmarked.size(), 0);
    // x86 begins a tracepoint's chain at the caller of the sampled address.
    begun += !chain.kernel.empty() && (is_tracepoint || chain.kernel[0] == sample.ip) ? 1U : 0U;
    // A caller is another address that is near enough to be in the same kernel image.
    with_caller += std::any_of(chain.kernel.begin(), chain.kernel.end(),
                               [&](uint64_t entry) {
                                 return entry != chain.kernel[0] &&
                                        entry - sample.ip + kLargestKernel < 2 * kLargestKernel;
                               })
                       ? 1U
                       : 0U;
    reaching_user += !chain.user.empty() && (seen.in_loop(chain.user[0]) ||
                                             chain.user[0] == seen.faulting.value_or(0))
                         ? 1U
                         : 0U;
  }
  const size_t all = samples.size();
  const auto of_all = [&](size_t some, const char* what) {
    return format_text("{} of {} chains {}", some, all, what);
  };
  verdict.expect(kind + "begins-at-sample", 2 * begun > all,
                 of_all(begun, "begin at the sampled address"));
  // One chain is enough for each of these. A sample in the kernel's entry code has no caller, and
  // one in the probe's own syscalls leads to another place in the program.
  verdict.expect(kind + "reaches-user", reaching_user > 0,
                 of_all(reaching_user, "go on to the user's call"));
  const std::string callers = of_all(with_caller, "have a caller in the kernel");
  if (can_unwind)
    verdict.expect(kind + "has-callers", with_caller > 0, callers);
  else if (with_caller == 0 && verdict.is_clean())
    verdict.note("samples.tracepoint-unwinding", callers);
  verdict.pass_if_clean("chains lead from the kernel to the user's call");
}

// Many samples land where the entry code lets interrupts in again, so a few may all lack a caller.
void probe_kernel_chains(ProbeOf<KernelChains>& probe) {
  const TriggerParams& params = probe.params;
  attempt_at_lengths(probe.seen, {1, 4, 16}, [&](SeenMarkedLoop& seen, int times) {
    seen.ring = sample_chains(probe, params, seen, params.trigger(), static_cast<size_t>(times));
    return params.is_tracepoint() || holds_throughout([&](Verdict& verdict) {
             judge_chain_samples(params, seen, true, verdict);
           });
  });
}

void judge_kernel_chains(const InputOf<KernelChains>& input, Verdict& verdict) {
  const bool can_unwind =
      !input.params.is_tracepoint() ||
      (input.machine.arch.word_bits == 64 && input.machine.lacks_option("CC_OPTIMIZE_FOR_SIZE"));
  judge_chain_samples(input.params, input.seen, can_unwind, verdict);
}
const Measurement kKernelChains("kernel-chains", probe_kernel_chains, judge_kernel_chains);

void probe_cut_chains(ProbeOf<CutChains>& probe) {
  for (int cut = 0; cut < CutChains::kCuts; ++cut) {
    perf_event_attr attr = probe.params.trigger();
    attr.size = PERF_ATTR_SIZE_VER5;
    attr.exclude_callchain_kernel = cut == CutChains::kNoKernel;
    attr.exclude_callchain_user = cut == CutChains::kNoUser;
    attr.sample_max_stack = cut == CutChains::kOneEntry ? 1 : 0;
    probe.seen.ring_of_cut[std::to_string(cut)] =
        sample_chains(probe, probe.params, probe.seen, attr);
  }
}

void judge_cut_chains(const InputOf<CutChains>& input, Verdict& verdict) {
  for (int cut = 0; cut < CutChains::kCuts; ++cut) {
    std::vector<Record> samples =
        read_ring(input.seen.ring_of_cut[std::to_string(cut)](), {kChainFields});
    std::erase_if(samples,
                  [](const Record& one) { return !one.is_sample() || !one.in_kernel_mode(); });
    if (!has_enough_samples(input.params.event(), samples.size(), 1, verdict)) return;
    for (const Record& sample : samples) {
      const ChainParts chain(sample);
      if (cut == CutChains::kNoKernel)
        verdict.expect("no-kernel-part", chain.kernel.empty() && !chain.user.empty(),
                       "with exclude_callchain_kernel, a chain is not the user's part alone");
      if (cut == CutChains::kNoUser)
        verdict.expect("no-user-part", chain.user.empty(),
                       "with exclude_callchain_user, a chain has the user's part");
      if (cut == CutChains::kOneEntry)
        verdict.expect_equal("max-stack", "with a sample_max_stack of 1, a chain's length",
                             chain.kernel.size() + chain.user.size(), 1);
    }
  }
  verdict.pass_if_clean("chains leave out the kernel, the user or their tail, as asked");
}
const Measurement kCutChains("cut-chains", probe_cut_chains, judge_cut_chains);

}  // namespace
}  // namespace pmucheck
