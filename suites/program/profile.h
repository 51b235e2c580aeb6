#pragma once

#include <map>
#include <set>

#include "core/text.h"
#include "formats/perf_records.h"
#include "suites/even_selection.h"

namespace pmucheck {

// The samples of a program, with each address traced to its file. Its memory is bounded.
class Profile {
 public:
  struct Frame {
    std::string_view file;  // or "//anon", "[vdso]" and the like; empty: no code is there
    uint64_t offset = 0;    // in the file; for memory that is no file's, the address
  };
  struct Sample {
    uint32_t process = 0;
    std::vector<Frame> frames;  // from the innermost, to the first that is not in any code
    uint64_t stack_bytes = 0;   // how deep the stack was; 0: not known
    bool is_at_depth_limit = false;
  };

  Profile() = default;
  Profile(Profile&&) = default;

  // In the order of their times.
  void add(const Record& record);
  // For a process that runs already.
  void add_mappings_of(uint32_t process);
  const std::vector<Sample>& samples() const { return samples_.items(); }
  uint64_t all_samples() const { return samples_.offered(); }

  int refusal = 0;  // the errno of perf_event_open, if not even the timer opened
  bool uses_pmu = false;
  uint64_t lost = 0;
  std::optional<int> exit_code;  // of a command; 128 and the signal, if one ended it

 private:
  struct Code {
    uint64_t end = 0;
    uint64_t offset = 0;
    std::string_view file;
  };
  struct Process {
    std::map<uint64_t, Code> code;
    std::map<uint32_t, uint64_t> stack_tops;  // of each thread
    int threads = 1;
  };

  void add_code(uint32_t process, uint64_t start, uint64_t end, uint64_t offset,
                const std::string& file);
  Sample sample_from(const Record& record);
  uint64_t depth_of_stack(const Record& record);

  std::set<std::string> files_;
  std::map<uint32_t, Process> processes_;
  EvenSelection<Sample> samples_{8'000};
};

// The user's stack pointer, as a bit of sample_regs_user. On arm64, a 32-bit task's comes first.
uint64_t stack_pointer_mask();
inline bool is_file(std::string_view name) {
  return name.starts_with('/') && !name.starts_with("//");
}

}  // namespace pmucheck
