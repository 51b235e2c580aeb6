// Maps code and data, from a file and anonymous, and compares each MMAP or MMAP2 record with the
// mmap() call.
//
// perf turns a sample's address into a function by these records, so address, length, file offset
// and name must be exactly what was mapped.
//
// It breaks in perf_event_mmap, for example where an offset is given in pages and not in bytes.

#include "suites/records/mappings.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

struct MappingPlan {
  size_t file_page;  // 0: anonymous
  int protection;
  int sharing;
  bool by_mprotect = false;
};
constexpr MappingPlan kMappingPlans[] = {
    {3, PROT_READ | PROT_EXEC, MAP_PRIVATE},       {0, PROT_READ | PROT_EXEC, MAP_PRIVATE},
    {5, PROT_READ | PROT_EXEC, MAP_PRIVATE, true}, {1, PROT_READ, MAP_SHARED},
    {2, PROT_READ | PROT_WRITE, MAP_PRIVATE},      {0, PROT_READ | PROT_WRITE, MAP_PRIVATE}};
constexpr size_t kMappedPages = 2;
// The gaps keep the kernel from merging neighbours.
constexpr size_t kPagesPerPlan = kMappedPages + 1;

// Overlays and btrfs give stat another device than the kernel's own.
void note_inode(MappingRecords::Seen& seen, const Descriptor& file) {
  constexpr uint32_t kPlain[] = {TMPFS_MAGIC, RAMFS_MAGIC, EXT4_SUPER_MAGIC, SQUASHFS_MAGIC};
  struct statfs system{};
  struct stat status{};
  if (fstatfs(file.get(), &system) == 0 && contains(kPlain, static_cast<uint32_t>(system.f_type)) &&
      fstat(file.get(), &status) == 0)
    seen.inode = {major(status.st_dev), minor(status.st_dev), status.st_ino};
}

void probe_mapping_records(ProbeOf<MappingRecords>& probe) {
  constexpr unsigned long kOnlyAsk = 0xffffffff;
  personality(static_cast<unsigned long>(personality(kOnlyAsk) & ~READ_IMPLIES_EXEC));
  const Descriptor file(open("/proc/self/exe", O_RDONLY | O_CLOEXEC));
  ensure(bool{file}, "open pmucheck's own file");
  const size_t page = page_size();
  const Mapping room = Mapping::of_zeros(std::size(kMappingPlans) * kPagesPerPlan + 1);
  const auto start_of = [&](const MappingPlan& plan) {
    return room.data() + (static_cast<size_t>(&plan - kMappingPlans) * kPagesPerPlan + 1) * page;
  };
  const auto map = [&](const MappingPlan& plan, int protection) {
    return mmap(start_of(plan), kMappedPages * page, protection,
                plan.sharing | MAP_FIXED | (plan.file_page == 0 ? MAP_ANONYMOUS : 0),
                plan.file_page == 0 ? -1 : file.get(),
                static_cast<off_t>(plan.file_page * page)) != MAP_FAILED;
  };
  for (const MappingPlan& plan : kMappingPlans) {
    if (plan.by_mprotect) map(plan, PROT_READ);
  }

  perf_event_attr attr = page_fault_attr();
  probe.seen.sample_every(attr, 0, PERF_SAMPLE_TID | PERF_SAMPLE_ID);
  attr.read_format = PERF_FORMAT_ID;
  attr.inherit = attr.mmap = 1;
  attr.mmap2 = probe.params.mmap2.value_or(false);
  const PerfEvent code = probe.open(attr, probe.params.place(probe.job));
  attr.mmap = 0;
  attr.mmap_data = 1;
  const PerfEvent data = probe.open(attr, probe.params.place(probe.job));
  Ring ring = map_ring(code, 32);
  data.share_ring_of(code);
  code.enable();
  data.enable();
  std::vector<MappingRecords::Made> made;
  probe.seen.tid = run_in_thread([&] {
    for (const MappingPlan& plan : kMappingPlans) {
      // A security module may forbid some of these.
      if (plan.by_mprotect ? mprotect(start_of(plan), kMappedPages * page, plan.protection) == 0
                           : map(plan, plan.protection))
        made.push_back({address_of(start_of(plan)), kMappedPages * page, plan.file_page * page,
                        static_cast<uint32_t>(plan.protection), static_cast<uint32_t>(plan.sharing),
                        (plan.protection & PROT_EXEC ? code : data).read_id()});
    }
  });
  probe.seen.ring = ring.drain();
  probe.seen.made = made;
  probe.seen.pid = getpid();
  probe.seen.file = fs::path(own_executable()).filename().string();
  note_inode(probe.seen, file);
}

void judge_mapping_record(const InputOf<MappingRecords>& input, const Record& record,
                          const MappingRecords::Made& made, const std::string& what,
                          Verdict& verdict) {
  const auto its = [&](const char* field) { return format_text("the {} of {}", field, what); };
  const bool of_file = made.offset != 0;
  verdict.expect_equal("pid", its("pid"), record.task, input.seen.pid());
  verdict.expect_equal("tid", its("tid"), record.thread, input.seen.tid());
  verdict.expect_bits("length", its("length"), record.length, made.length);
  verdict.expect("mode", record.in_user_mode(), its("mode") + " is not the user's");
  verdict.expect_equal("data-flag", its("flag for data"),
                       (record.misc & PERF_RECORD_MISC_MMAP_DATA) != 0,
                       (made.protection & PROT_EXEC) == 0);
  if (of_file) verdict.expect_bits("file-offset", its("file offset"), record.offset, made.offset);
  verdict.expect_text("name", its("name"),
                      of_file ? fs::path(record.name).filename().string() : record.name,
                      of_file ? input.seen.file() : MappingRecords::kAnonymousName);
  if (record.type != PERF_RECORD_MMAP2) return;
  if (!of_file || input.seen.inode.has()) {
    const MappingRecords::Inode inode = of_file ? input.seen.inode() : MappingRecords::Inode{};
    verdict.expect_equal("inode", its("major number"), record.major, inode.major);
    verdict.expect_equal("inode", its("minor number"), record.minor, inode.minor);
    verdict.expect_equal("inode", its("inode"), record.inode, inode.number);
  }
  const char* protection = of_file ? "protection" : "anonymous-protection";
  verdict.expect_bits(protection, its("protection"), record.protection, made.protection);
  verdict.expect_bits(protection, its("sharing"), record.flags & (MAP_SHARED | MAP_PRIVATE),
                      made.sharing);
}

void judge_mapping_records(const InputOf<MappingRecords>& input, Verdict& verdict) {
  const std::vector<Record> records = input.seen.records();
  if (input.params.is_cpu_wide() && overflowed(records, verdict)) return;
  const bool is_mmap2 = input.params.mmap2.value_or(false);
  const auto all = input.seen.made();
  for (const MappingRecords::Made& made : all) {
    const bool is_code = (made.protection & PROT_EXEC) != 0;
    const std::string what = format_text("{} {}", made.offset != 0 ? "a file's" : "anonymous",
                                         is_code ? "code" : "data");
    std::vector<Record> own = of_type(records, is_mmap2 ? PERF_RECORD_MMAP2 : PERF_RECORD_MMAP);
    // With mmap2, the event for data is told of code too.
    std::erase_if(own, [&](const Record& record) {
      return record.pid != input.seen.pid() || record.address != made.address ||
             (is_mmap2 && is_code && record.id != made.event_id);
    });
    if (!verdict.expect_equal("one-record", "the number of records of " + what, own.size(), 1))
      continue;
    verdict.expect_equal("event-id", "the id of the event that told of " + what, own[0].id,
                         made.event_id);
    judge_mapping_record(input, own[0], made, what, verdict);
  }
  verdict.pass_if_clean(plural(all.size(), "mapping") + ", each with one true record");
}
const Measurement kMappingRecords("mapping-records", probe_mapping_records, judge_mapping_records);

}  // namespace
}  // namespace pmucheck
