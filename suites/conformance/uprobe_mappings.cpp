// Sets a uprobe on a function of pmucheck's file, maps that file again in several ways, and calls
// the function there.
//
// A uprobe belongs to a place in a file. So it fires in each private mapping of that place, however
// and whenever that was made. Code that no event watches is left as it was.
//
// It breaks in valid_vma, uprobe_mmap or register_for_each_vma.

#include <fcntl.h>
#include <sys/mman.h>

#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/probe_places.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr int kCode = PROT_READ | PROT_EXEC;

uint64_t offset_of_probed() { return file_offset_of(address_of(pmucheck_read_word)); }

// The two pages in which the function starts.
class CopyOfProbed {
 public:
  explicit CopyOfProbed(int protection, int sharing = MAP_PRIVATE) {
    const Descriptor file(open("/proc/self/exe", O_RDONLY));
    const auto first_page = static_cast<off_t>(offset_of_probed() / page_size() * page_size());
    ensure(mmap(start_, size_, protection, sharing | MAP_FIXED, file.get(), first_page) == start_,
           "map pmucheck's own file");
  }

  // These two may be forbidden by a security module.
  bool make_executable() const { return mprotect(start_, size_, kCode) == 0; }
  bool move() {
    char* const old = std::exchange(start_, start_ + size_);
    return mremap(old, size_, size_, MREMAP_MAYMOVE | MREMAP_FIXED, start_) == start_;
  }

  int64_t hits_of_three_calls(const PerfEvent& event) const {
    const uint32_t word = 0;
    const auto function =
        reinterpret_cast<decltype(&pmucheck_read_word)>(start_ + offset_of_probed() % page_size());
    event.enable();
    for (int call = 0; call < 3; ++call) function(&word);
    return event.read().count;
  }

 private:
  size_t size_ = 2 * page_size();
  Mapping room_{2 * size_};
  char* start_ = room_.data();
};

PerfEvent open_uprobe(ProbeOf<Cases>& probe) {
  return probe.open(uprobe_attr(address_of(pmucheck_read_word)));
}

template <int Sharing>
CaseResult map_before(ProbeOf<Cases>& probe) {
  const CopyOfProbed copy(kCode, Sharing);
  return copy.hits_of_three_calls(open_uprobe(probe));
}

CaseResult map_afterwards(ProbeOf<Cases>& probe) {
  const PerfEvent event = open_uprobe(probe);
  return CopyOfProbed(kCode).hits_of_three_calls(event);
}

CaseResult protect_afterwards(ProbeOf<Cases>& probe) {
  const CopyOfProbed copy(PROT_READ);
  const PerfEvent event = open_uprobe(probe);
  return copy.make_executable() ? CaseResult(copy.hits_of_three_calls(event)) : std::nullopt;
}

CaseResult move_afterwards(ProbeOf<Cases>& probe) {
  CopyOfProbed copy(kCode);
  const PerfEvent event = open_uprobe(probe);
  return copy.move() ? CaseResult(copy.hits_of_three_calls(event)) : std::nullopt;
}

CaseResult close_one_of_two(ProbeOf<Cases>& probe) {
  const CopyOfProbed copy(kCode);
  const PerfEvent event = open_uprobe(probe);
  open_uprobe(probe);
  return copy.hits_of_three_calls(event);
}

// Not pmucheck_read_word, which another run may be probing for a whole CPU.
const volatile uint32_t* lone_code() {
  return reinterpret_cast<const volatile uint32_t*>(pmucheck_read_word_in_frame);
}

CaseResult changed_after_close(ProbeOf<Cases>& probe) {
  const uint32_t original = *lone_code();
  probe.open(uprobe_attr(address_of(lone_code()))).enable();
  return *lone_code() != original;
}

CaseResult changed_in_other_task(ProbeOf<Cases>& probe) {
  const uint32_t original = *lone_code();
  const ControlledChild child;
  const PerfEvent event = probe.open(uprobe_attr(address_of(lone_code())), {.pid = child.pid()});
  event.enable();
  return *lone_code() != original;
}

// No rare request, since the errno is the kernel's own ENOTSUPP.
CaseResult opened_on_trap(ProbeOf<Cases>& probe) {
  return probe.open_error(uprobe_attr(address_of(pmucheck_uprobe_trap))) == 0;
}

// clang-format off
const Case kUprobeMappings[] = {
    {"the count of 3 calls in a mapping that is older than the uprobe", 3, map_before<MAP_PRIVATE>, "hits"},
    {"the count of 3 calls in a mapping that is newer than the uprobe", 3, map_afterwards, "hits"},
    {"the count of 3 calls in a mapping that was made executable later", 3, protect_afterwards, "hits"},
    {"the count of 3 calls in a mapping that mremap has moved", 3, move_afterwards, "hits"},
    {"the count of 3 calls, after another uprobe there was closed,", 3, close_one_of_two, "hits"},
    {"the count of calls in a shared mapping, which a uprobe must not change,", 0, map_before<MAP_SHARED>, "hits"},
    {"the number of instructions that stay changed once their uprobe is closed", 0, changed_after_close, "code-kept"},
    {"the number of instructions that a uprobe for another task changes", 0, changed_in_other_task, "code-kept"},
    {"the number of uprobes that open on a breakpoint instruction", 0, opened_on_trap, "code-kept"}};
// clang-format on

const Measurement kMappings("uprobe-mappings", probe_table<kUprobeMappings>,
                            judge_table<kUprobeMappings>);

}  // namespace
}  // namespace pmucheck
