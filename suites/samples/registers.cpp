// Samples a loop in assembly that has put a known value into each register, and into the top words
// of its stack.
//
// A sample's copy of the registers and of the stack must have just those values. perf's DWARF call
// graphs start from them.
//
// It breaks in the architecture's perf_reg_value, or where the kernel copies the stack wrongly.

#include "suites/samples/registers.h"

#include <bit>

#include "suites/method.h"

namespace pmucheck {
namespace {

constexpr uint32_t kDumpedBytes = 128;

void probe_sampled_state(ProbeOf<SampledState>& probe) {
  const MarkedLoop& loop = pmucheck_marked_loop;
  const uint64_t mask = loop.marked | uint64_t{1} << loop.sp | uint64_t{1} << loop.pc;
  perf_event_attr attr = probe.params.trigger();
  uint64_t fields = PERF_SAMPLE_IP;
  if (probe.params.interrupted.value_or(false)) {
    fields |= PERF_SAMPLE_REGS_INTR;
    attr.size = PERF_ATTR_SIZE_VER4;
    attr.sample_regs_intr = mask;
  } else {
    fields |= PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
    attr.sample_regs_user = mask;
    attr.sample_stack_user = kDumpedBytes;
  }
  probe.seen.sample_every(attr, probe.params.period(), fields);
  probe.seen.register_mask = mask;
  PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 32);
  event.enable();
  probe.seen.ring =
      sample_marked_loop(probe.params, probe.seen, ring, {fields, 0, mask}, SampledMode::user);
  event.disable();
  if (probe.params.is_tracepoint()) probe.keep(std::move(event));
}

void judge_registers(const InputOf<SampledState>& input, const Record& sample, Verdict& verdict) {
  const MarkedLoop loop = input.seen.loop();
  const bool is_32_bit = input.machine.survey.word_bits() == 32;
  if (!verdict.expect_equal(
          "abi", "the registers' ABI", sample.registers.abi,
          is_32_bit ? uint64_t{PERF_SAMPLE_REGS_ABI_32} : uint64_t{PERF_SAMPLE_REGS_ABI_64}))
    return;
  uint64_t mask = input.seen.register_mask();
  for (const uint64_t value : sample.registers.values) {
    const auto number = static_cast<uint64_t>(std::countr_zero(mask));
    mask &= mask - 1;
    if (number == loop.sp) {
      verdict.expect_bits("registers", "the stack pointer", value, input.seen.stack_pointer());
    } else if (number != loop.pc) {
      verdict.expect_bits("registers", format_text("register {}", number), value,
                          loop.mark + number);
    } else {
      const char* id = input.machine.runs_32_bit_on_64() ? "compat-pc" : "pc";
      verdict.expect(id, sample.in_user_mode() ? value == sample.ip : input.seen.in_loop(value),
                     format_text("the program counter is {:#x}, where the task was not", value));
    }
  }
}

void judge_stacks(const InputOf<SampledState>& input, const std::vector<Record>& samples,
                  Verdict& verdict) {
  const size_t word_size = input.machine.survey.word_bits() == 32 ? 4 : 8;
  size_t empty = 0;
  for (const Record& sample : samples) {
    empty += sample.stack.empty() ? 1U : 0U;
    if (sample.stack.empty() || !verdict.expect_equal("stack-size", "the valid size of a stack",
                                                      sample.stack.size(), kDumpedBytes))
      continue;
    ByteReader stack(sample.stack);
    for (uint64_t word = 0; word < MarkedLoop::kStackWords; ++word)
      verdict.expect_bits("stack-content", format_text("word {} of the stack", word),
                          stack.unsigned_field(word_size),
                          input.seen.loop().mark + MarkedLoop::kStackMark + word);
  }
  // The kernel cannot always read the stack just then.
  verdict.expect("stack-not-empty", 2 * empty < samples.size(),
                 format_text("{} of {} stacks have no valid bytes", empty, samples.size()));
}

void judge_sampled_state(const InputOf<SampledState>& input, Verdict& verdict) {
  std::vector<Record> samples = input.seen.samples();
  if (!input.params.is_tracepoint())
    std::erase_if(samples, [&](const Record& sample) { return !input.seen.in_loop(sample.ip); });
  if (!has_enough_samples(input.params.event(), samples.size(), 3, verdict)) return;
  const bool has_stack = !input.params.interrupted.value_or(false);
  if (has_stack) judge_stacks(input, samples, verdict);
  for (const Record& sample : samples) judge_registers(input, sample, verdict);
  verdict.pass_if_clean(format_text("{} registers{} are as the workload set them",
                                    std::popcount(input.seen.register_mask()),
                                    has_stack ? " and the stack" : ""));
}
const Measurement kSampledState("sampled-state", probe_sampled_state, judge_sampled_state);

}  // namespace
}  // namespace pmucheck
