#include "suites/records/mappings.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "suites/clauses.h"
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

void hold_mapping(Clauses& hold, const InputOf<MappingRecords>& input, const Record& record,
                  const MappingRecords::Made& made, const std::string& what) {
  const auto its = [&](const char* field) { return format_text("the {} of {}", field, what); };
  const bool of_file = made.offset != 0;
  hold.equal(its("pid"), record.task, input.seen.pid());
  hold.equal(its("tid"), record.thread, input.seen.tid());
  hold.same_bits(its("length"), record.length, made.length);
  hold.that(record.in_user_mode(), its("mode") + " is not the user's");
  hold.equal(its("mark of data"), (record.misc & PERF_RECORD_MISC_MMAP_DATA) != 0,
             (made.protection & PROT_EXEC) == 0);
  if (of_file) hold.same_bits(its("file offset"), record.offset, made.offset);
  hold.same_text(its("name"), of_file ? fs::path(record.name).filename().string() : record.name,
                 of_file ? input.seen.file() : MappingRecords::kAnonymousName);
  if (record.type != PERF_RECORD_MMAP2) return;
  if (!of_file || input.seen.inode.has()) {
    const MappingRecords::Inode inode = of_file ? input.seen.inode() : MappingRecords::Inode{};
    hold.equal(its("major number"), record.major, inode.major);
    hold.equal(its("minor number"), record.minor, inode.minor);
    hold.equal(its("inode"), record.inode, inode.number);
  }
  hold.same_bits(its("protection"), record.protection, made.protection);
  hold.same_bits(its("sharing"), record.flags & (MAP_SHARED | MAP_PRIVATE), made.sharing);
}

void judge_mapping_records(const InputOf<MappingRecords>& input, Verdict& verdict) {
  const std::vector<Record> records = input.seen.records();
  if (input.params.is_cpu_wide() && overflowed(records, verdict)) return;
  const bool second_kind = input.params.mmap2.value_or(false);
  const auto all = input.seen.made();
  Clauses hold(verdict, second_kind ? "records.mmap2-wrong" : "records.mapping-wrong");
  for (const MappingRecords::Made& made : all) {
    const bool is_code = (made.protection & PROT_EXEC) != 0;
    const std::string what = format_text("{} {}", made.offset != 0 ? "a file's" : "anonymous",
                                         is_code ? "code" : "data");
    std::vector<Record> own = of_type(records, second_kind ? PERF_RECORD_MMAP2 : PERF_RECORD_MMAP);
    // With mmap2, the event for data is told of code too.
    std::erase_if(own, [&](const Record& record) {
      return record.pid != input.seen.pid() || record.address != made.address ||
             (second_kind && is_code && record.id != made.event_id);
    });
    if (!hold.equal("the number of records of " + what, own.size(), 1)) return;
    hold.equal("the id of the event that told of " + what, own[0].id, made.event_id);
    hold_mapping(hold, input, own[0], made, what);
  }
  verdict.pass_if_clean(plural(all.size(), "mapping") + ", each with one true record");
}
const Measurement kMappingRecords("mapping-records", probe_mapping_records, judge_mapping_records);

}  // namespace
}  // namespace pmucheck
