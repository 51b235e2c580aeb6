#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

// Registers are by perf's numbers for them, as in asm/perf_regs.h.
struct MarkedLoop {
  static constexpr uint64_t kStackWords = 8;
  static constexpr uint64_t kStackMark = 64;  // word N of the stack holds mark + kStackMark + N

  uint64_t start;  // of the loop, from the function's
  uint64_t end;
  uint64_t marked;  // a bit for each register N, which holds mark + N
  uint64_t mark;
  uint64_t sp;
  uint64_t pc;

  auto stored() { return std::tie(start, end, marked, mark, sp, pc); }
};

// Written in assembly, once per architecture. Each loops `rounds` times, which must not be 0.
extern "C" {
void pmucheck_spin(size_t rounds, void* unused);
void pmucheck_taken(size_t rounds, void* unused);
void pmucheck_untaken(size_t rounds, void* unused);
void pmucheck_loads(size_t rounds, void* word);
void pmucheck_stores(size_t rounds, void* word);
void pmucheck_calls(size_t rounds, void* unused);
void pmucheck_indirect(size_t rounds, void* unused);
// Loads and stores across the end of a cache line.
void pmucheck_unaligned(size_t rounds, void* two_lines);
// One of each kind.
void pmucheck_barriers(size_t rounds, void* unused);
void pmucheck_float(size_t rounds, void* unused);
// Calls getppid.
void pmucheck_exceptions(size_t rounds, void* unused);
// Branches on each of `rounds` bytes in turn.
void pmucheck_decide(size_t rounds, void* bytes);
// Follows a ring of pointers.
void pmucheck_chase(size_t rounds, void* start);
// The same from `*cursor`, which it leaves where it stops.
void pmucheck_follow(size_t rounds, void* cursor);
// Jumps to the next address of a list, where a copy of its kHopSize bytes must be.
void pmucheck_hop(size_t rounds, void* addresses);
// The counter of that index in a perf_event_mmap_page, less one. It traps where that is not
// allowed.
uint64_t pmucheck_read_counter(uint32_t counter);

// Three copies of pmucheck_spin, each at the start of its own kFunctionSize bytes.
void pmucheck_hot_60(size_t rounds, void* unused);
void pmucheck_hot_30(size_t rounds, void* unused);
void pmucheck_hot_10(size_t rounds, void* unused);
// Calls itself `depth` times with frame pointers, then `leaf(rounds)`, which keeps no frame.
void pmucheck_nest(size_t rounds, size_t depth, void (*leaf)(size_t, void*));
// So many calls of pmucheck_nest, for one round. On 32-bit ARM a uretprobe cannot return into Thumb
// code, which a caller in C++ may be.
void pmucheck_nest_calls(size_t calls, void (*leaf)(size_t, void*));

// Loops with known values in its registers and on its stack, and makes `syscall` in each round
// unless that is 0.
void pmucheck_marked(size_t rounds, size_t syscall, uintptr_t* stack_pointer);
extern const MarkedLoop pmucheck_marked_loop;

// kTargetCount functions that only return, kTargetSize bytes apart.
void pmucheck_targets();
// The bp_len that the kernel wants for a breakpoint on one of them.
extern const uint8_t pmucheck_breakpoint_length;
#ifdef __arm__
void pmucheck_thumb_target();
#endif
void pmucheck_read_word(const uint32_t* word);
// With that value in the frame pointer.
void pmucheck_read_word_in_frame(const void* word, const void* frame);
void pmucheck_write_word(uint32_t* word);
// Only the breakpoint instruction that the kernel writes for a uprobe, so it does not return.
void pmucheck_uprobe_trap();
}

namespace pmucheck {

constexpr size_t kFunctionSize = 128;
constexpr size_t kHopSize = 32;
constexpr size_t kTargetCount = 32;
constexpr size_t kTargetSize = 16;

// What one round executes. The counts are the same on every architecture.
struct Workload {
  std::string_view name;
  void (*run)(size_t rounds, void* memory);
  int instructions;
  int taken_branches;
  int untaken_branches;
  int loads;
  int stores;
  int featured = 0;  // the returns, indirect branches and so on that it is named after

  // By the name that data files have for the quantity.
  std::optional<int> count_of(std::string_view quantity) const;
};

// What a Workload may touch.
struct alignas(64) WorkloadMemory {
  char lines[128] = {};
};

const Workload* find_workload(std::string_view name);

// Memory for the pairs that do and do not provoke an event.
void fill_decisions(std::span<char> bytes, bool random);
// An address in each `stride` bytes, in random order.
std::vector<char*> scatter(std::span<char> memory, size_t stride);
// Links one pointer in each `stride` bytes into a ring in random order, and returns its start.
void* link_ring(std::span<char> memory, size_t stride);

constexpr int kHotPercents[] = {60, 30, 10};

// Spends 60, 30 and 10 percent of about a million instructions in the three hot functions, each
// `depth` calls deep. The length varies with `seed`, so that no sampling period can keep in step.
void run_hot_functions(uint32_t& seed, size_t depth);
// The same, for so much of this process's CPU time.
void stay_in_hot_functions(double seconds);

}  // namespace pmucheck
