#pragma once

#include <linux/bpf.h>

#include "target/perf_event.h"

// The smallest BPF programs that can show what perf does with them.
namespace pmucheck {

// Each counts its runs, calls at most one helper, and returns 1 in its first, third, ... run.
class BpfProgram {
 public:
  static constexpr const char* kName = "pmucheck";

  enum class Helper : uint8_t {
    none,
    read_own_event,    // into Memory::value
    read_other_event,  // likewise
    output_to_other,   // Memory::runs, as a sample's raw data
  };
  struct Memory {
    uint64_t runs;
    bpf_perf_event_value value;
  };

  // Nothing where this kernel or this user cannot have one.
  static std::optional<BpfProgram> load(bpf_prog_type type, Helper helper = Helper::none);

  // These two return 0 or a negative errno.
  int attach_to(const PerfEvent& event) const;
  int set_other_event(const PerfEvent& event) const;

  Memory memory() const;
  bpf_prog_info info() const;

 private:
  Descriptor memory_;
  Descriptor other_event_;
  Descriptor program_;
};

}  // namespace pmucheck
