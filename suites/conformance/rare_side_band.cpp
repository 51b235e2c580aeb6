// The cases of rare-records that are about MMAP, COMM, FORK and READ records.

#include <alloca.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "formats/perf_attr.h"
#include "suites/conformance/rare_records.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

[[gnu::noinline]] void grow_stack() {
  constexpr size_t kMoreThanEverUsed = 1 << 20;
  *static_cast<volatile char*>(alloca(kMoreThanEverUsed)) = 0;
}

// The MMAP, COMM or FORK records that `work` causes.
std::vector<Record> records_of(ProbeOf<Cases>& probe, uint32_t type,
                               const std::function<void()>& work) {
  perf_event_attr attr = page_fault_attr();
  attr.mmap_data = attr.comm = 1;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 16);
  event.enable();
  work();
  event.disable();
  return records_in(ring, attr, type);
}

int64_t count_named(const std::vector<Record>& records, const std::string& name) {
  return std::count_if(records.begin(), records.end(),
                       [&](const Record& record) { return record.name == name; });
}

CaseResult records_of_growing_stack(ProbeOf<Cases>& probe) {
  const auto size_of_stack = [] {
    const std::string status = read_fact("/proc/self/status").bytes;
    return words(status.substr(status.find("VmStk:"), 40)).at(1);
  };
  rlimit stack{};
  if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur < (4 << 20)) return std::nullopt;
  const std::string before = size_of_stack();
  const int64_t named = count_named(records_of(probe, PERF_RECORD_MMAP, grow_stack), "[stack]");
  return size_of_stack() == before ? std::nullopt : CaseResult(named > 0);
}

CaseResult records_of_growing_heap(ProbeOf<Cases>& probe) {
  const char* const end = static_cast<char*>(sbrk(0));
  const std::vector<Record> records = records_of(probe, PERF_RECORD_MMAP, [] { sbrk(1 << 20); });
  return sbrk(0) == end ? std::nullopt : CaseResult(records.size());
}

CaseResult records_of_vfork(ProbeOf<Cases>& probe) {
  pid_t child = -1;
  const std::vector<Record> records = records_of(probe, PERF_RECORD_FORK, [&] {
    alignas(16) char stack[4096];
    child =
        clone([](void*) { return 0; }, std::end(stack), CLONE_VM | CLONE_VFORK | SIGCHLD, nullptr);
  });
  return child > 0 && waitpid(child, nullptr, 0) == child ? CaseResult(records.size())
                                                          : std::nullopt;
}

// A name and its NUL are padded to whole words.
CaseResult task_names_of_each_length(ProbeOf<Cases>& probe) {
  int64_t right = 0;
  for (std::string name = "n"; name.size() <= 15; name += 'n')
    right += count_named(
        records_of(probe, PERF_RECORD_COMM, [&] { prctl(PR_SET_NAME, name.c_str()); }), name);
  return right;
}

CaseResult file_names_of_each_length(ProbeOf<Cases>& probe) {
  int64_t right = 0;
  for (std::string name(200, 'n'); name.size() < 208; name += 'n') {
    const Descriptor file(static_cast<int>(syscall(SYS_memfd_create, name.c_str(), 0)));
    if (!file) return std::nullopt;
    const auto map = [&] { const Mapping page(file.get(), 0, page_size(), PROT_READ); };
    right += count_named(records_of(probe, PERF_RECORD_MMAP, map),
                         format_text("/memfd:{} (deleted)", name));
  }
  return right;
}

// /dev is a mount of its own nearly everywhere.
CaseResult records_with_mount_point(ProbeOf<Cases>& probe) {
  const Descriptor file(open("/dev/zero", O_RDONLY));
  void* start = MAP_FAILED;
  const std::vector<Record> records = records_of(probe, PERF_RECORD_MMAP, [&] {
    start = mmap(nullptr, page_size(), PROT_READ, MAP_PRIVATE, file.get(), 0);
  });
  if (start == MAP_FAILED) return std::nullopt;
  const bool has_name = mentions(read_fact("/proc/self/maps").bytes, " /dev/zero\n");
  munmap(start, page_size());
  return has_name ? CaseResult(count_named(records, "/dev/zero")) : std::nullopt;
}

CaseResult records_of_thread_that_another_renames(ProbeOf<Cases>& probe) {
  const pid_t renamed = own_thread_id();
  int64_t naming_it = 0;
  int error = 0;
  run_in_thread([&] {
    const auto rename = [&] {
      error = write_setting(format_text("/proc/self/task/{}/comm", renamed), "renamed");
    };
    for (const Record& record : records_of(probe, PERF_RECORD_COMM, rename))
      naming_it += std::cmp_equal(record.thread, renamed);
  });
  return error == 0 && !is_in_pid_namespace() ? CaseResult(naming_it) : std::nullopt;
}

// The kernel sends it only for an event that has a ring, and so a CPU.
CaseResult batches_in_read_record(ProbeOf<Cases>& probe) {
  perf_event_attr attr = page_fault_attr();
  attr.inherit = attr.inherit_stat = 1;
  const PerfEvent event = probe.open(attr);
  // Without this, the two tasks may trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  Ring ring = map_ring(event, 1);
  event.enable();
  const pid_t thread = run_in_thread([] { fault_pages(); });
  int64_t count = 0;
  for (const Record& record : records_in(ring, attr, PERF_RECORD_READ)) {
    if (std::cmp_equal(record.thread, thread) && std::cmp_equal(record.task, getpid()))
      count += static_cast<int64_t>(record.first_word_read);
  }
  return count / kBatch;
}

// A copy in memory, since the kernel finds no build id on some file systems.
CaseResult records_with_build_id(ProbeOf<Cases>& probe) {
  constexpr size_t kIdSize = 20;
  constexpr std::string_view kNoteHeader("\x14\0\0\0\x03\0\0\0GNU\0", 12);
  const std::string head = head_of("/proc/self/exe", kSmallestPage);
  const size_t note = head.find(kNoteHeader);
  const Descriptor copy(static_cast<int>(syscall(SYS_memfd_create, "copy", 0)));
  perf_event_attr attr = page_fault_attr();
  attr.mmap_data = attr.mmap2 = 1;
  set_attr_flag(attr, "build_id");
  const auto event = probe.try_open(attr, probe.here());
  if (note == std::string::npos || !event || write_all(copy.get(), head) != 0) return std::nullopt;
  Ring ring = map_ring(*event, 1);
  event->enable();
  const Mapping page(copy.get(), 0, kSmallestPage, PROT_READ);
  const std::vector<Record> records = records_in(ring, attr, PERF_RECORD_MMAP2);
  return std::count_if(records.begin(), records.end(), [&](const Record& record) {
    return record.build_id == head.substr(note + kNoteHeader.size(), kIdSize);
  });
}

// clang-format off
const Case kRareSideBand[] = {
    {"the number of FORK records for one vfork", 1, records_of_vfork, "vfork-recorded"},
    {"the number of growing stacks that have records named [stack]", 1, records_of_growing_stack, "growth-recorded"},
    {"the number of MMAP records for one brk", 1, records_of_growing_heap, "growth-recorded"},
    {"the number of right COMM records for 15 names of each length", 15, task_names_of_each_length, "names-whole"},
    {"the number of right MMAP records for 8 long names of deleted files", 8, file_names_of_each_length, "names-whole"},
    {"the number of MMAP records that name /dev/zero as /proc/self/maps does", 1, records_with_mount_point, "names-whole"},
    {"the number of COMM records that name a thread which another has renamed", 1, records_of_thread_that_another_renames, "names-whole"},
    {"the number of batches of page faults in the READ record of a thread that took one", 1, batches_in_read_record, "read-recorded"},
    {"the number of MMAP2 records that have a mapped program's build id", 1, records_with_build_id, "build-id", "5.12"}};
// clang-format on

}  // namespace

std::span<const Case> rare_side_band_cases() { return kRareSideBand; }

}  // namespace pmucheck
