#include "suites/samples/registers.h"

#include <bit>

#include "suites/clauses.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr uint32_t kDumpedBytes = 128;

void probe_sampled_state(BenchOf<SampledState>& bench) {
  const MarkedLoop& loop = pmucheck_marked_loop;
  const uint64_t mask = loop.marked | uint64_t{1} << loop.sp | uint64_t{1} << loop.pc;
  perf_event_attr attr = bench.params.trigger();
  uint64_t fields = PERF_SAMPLE_IP;
  if (bench.params.interrupted.value_or(false)) {
    fields |= PERF_SAMPLE_REGS_INTR;
    attr.size = PERF_ATTR_SIZE_VER4;
    attr.sample_regs_intr = mask;
  } else {
    fields |= PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    attr.sample_regs_user = mask;
    attr.sample_stack_user = kDumpedBytes;
  }
  bench.seen.sample_every(attr, bench.params.period(), fields);
  bench.seen.register_mask = mask;
  PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 32);
  event.enable();
  bench.seen.ring =
      sample_marked_loop(bench.params, bench.seen, ring, {fields, 0, mask}, Whereabouts::user);
  event.disable();
  if (bench.params.is_tracepoint()) bench.keep(std::move(event));
}

void hold_registers(const CaseOf<SampledState>& given, const Record& sample, Verdict& verdict) {
  const MarkedLoop loop = given.seen.loop();
  const bool is_32_bit = given.machine.survey.word_bits() == 32;
  Clauses hold(verdict, "samples.registers-wrong");
  if (!hold.equal(
          "the registers' ABI", sample.registers.abi,
          is_32_bit ? uint64_t{PERF_SAMPLE_REGS_ABI_32} : uint64_t{PERF_SAMPLE_REGS_ABI_64}))
    return;
  uint64_t mask = given.seen.register_mask();
  for (const uint64_t value : sample.registers.values) {
    const auto number = static_cast<uint64_t>(std::countr_zero(mask));
    mask &= mask - 1;
    if (number == loop.sp) {
      hold.same_bits("the stack pointer", value, given.seen.stack_pointer());
    } else if (number != loop.pc) {
      hold.same_bits(format_text("register {}", number), value, loop.mark + number);
    } else {
      const bool is_compat = given.machine.runs_32_bit_on_64();
      Clauses(verdict, is_compat ? "samples.compat-pc-wrong" : "samples.registers-wrong")
          .that(sample.in_user_mode() ? value == sample.ip : given.seen.in_loop(value),
                format_text("the program counter is {:#x}, where the task was not", value));
    }
  }
}

void hold_stacks(const CaseOf<SampledState>& given, const std::vector<Record>& samples,
                 Verdict& verdict) {
  const size_t word_size = given.machine.survey.word_bits() == 32 ? 4 : 8;
  Clauses hold(verdict, "samples.stack-wrong");
  size_t empty = 0;
  for (const Record& sample : samples) {
    empty += sample.stack.empty() ? 1U : 0U;
    if (sample.stack.empty() ||
        !hold.equal("the valid size of a stack", sample.stack.size(), kDumpedBytes))
      continue;
    ByteReader stack(sample.stack);
    for (uint64_t word = 0; word < MarkedLoop::kStackWords; ++word)
      hold.same_bits(format_text("word {} of the stack", word), stack.unsigned_field(word_size),
                     given.seen.loop().mark + MarkedLoop::kStackMark + word);
  }
  // The kernel cannot always read the stack just then.
  hold.that(2 * empty < samples.size(),
            format_text("{} of {} stacks have no valid bytes", empty, samples.size()));
}

void judge_sampled_state(const CaseOf<SampledState>& given, Verdict& verdict) {
  std::vector<Record> samples = given.seen.samples();
  if (!given.params.is_tracepoint())
    std::erase_if(samples, [&](const Record& sample) { return !given.seen.in_loop(sample.ip); });
  if (!has_enough_samples(given.params.event(), samples.size(), 3, verdict)) return;
  const bool has_stack = !given.params.interrupted.value_or(false);
  if (has_stack) hold_stacks(given, samples, verdict);
  for (const Record& sample : samples) hold_registers(given, sample, verdict);
  verdict.pass_if_clean(format_text("{} registers{} are as the workload set them",
                                    std::popcount(given.seen.register_mask()),
                                    has_stack ? " and the stack" : ""));
}
const Measurement kSampledState("sampled-state", probe_sampled_state, judge_sampled_state);

}  // namespace
}  // namespace pmucheck
