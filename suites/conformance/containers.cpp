// Enters a new mount namespace, or makes a cgroup and moves into it, while an event listens.
//
// perf tells containers apart by these records. By perf_event_open(2), a namespace's inode is that
// of its link in /proc/self/ns, and a cgroup's id is the inode of its directory.
//
// It breaks in perf_event_namespaces or perf_event_cgroup, or where their callers omit them.

#include "suites/conformance/containers.h"

#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "formats/perf_attr.h"
#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"
#include "target/cgroup.h"

namespace pmucheck {
namespace {

constexpr const char* kNamespaces[] = {"net", "uts", "ipc", "pid", "user", "mnt", "cgroup"};

int64_t inode_or_zero(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? static_cast<int64_t>(status.st_ino) : 0;
}

void probe_namespace_records(ProbeOf<NamespaceRecords>& probe) {
  perf_event_attr attr = page_fault_attr();
  set_attr_flag(attr, "namespaces");
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 1);
  event.enable();
  if (unshare(CLONE_NEWNS) != 0) {
    probe.seen.obstacle = "making a mount namespace gives " + errno_name(errno);
    return;
  }
  const std::vector<Record> records =
      of_type(read_ring(ring.drain(), {.has_sample_id = false}), PERF_RECORD_NAMESPACES);
  probe.seen.records = std::ssize(records);
  if (!records.empty()) probe.seen.recorded = records[0].namespaces;
  Numbers inodes;
  for (const char* kind : kNamespaces)
    inodes.push_back(inode_or_zero(format_text("/proc/self/ns/{}", kind)));
  probe.seen.in_proc = inodes;
}

void judge_namespace_records(const InputOf<NamespaceRecords>& input, Verdict& verdict) {
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  if (!verdict.expect_equal("one-record", "the number of NAMESPACES records for one unshare",
                            input.seen.records(), 1))
    return;
  const Numbers recorded = input.seen.recorded.at_least(std::size(kNamespaces));
  const Numbers in_proc = input.seen.in_proc.at_least(std::size(kNamespaces));
  for (size_t kind = 0; kind < std::size(kNamespaces); ++kind) {
    if (in_proc[kind] != 0)
      verdict.expect_equal("inodes",
                           format_text("the inode of the {} namespace", kNamespaces[kind]),
                           recorded[kind], in_proc[kind]);
  }
  verdict.pass_if_clean("a new namespace has its record, with the inodes of /proc/self/ns");
}
const Measurement kNamespaceRecords("namespace-records", probe_namespace_records,
                                    judge_namespace_records);

void probe_cgroup_records(ProbeOf<CgroupRecords>& probe) {
  perf_event_attr attr = page_fault_attr();
  set_attr_flag(attr, "cgroup");
  attr.sample_period = 16;
  attr.sample_type = kSampleCgroup;
  const PerfEvent event = probe.open(attr);
  Ring ring = map_ring(event, 4);
  const SampleLayout layout{.sample_type = kSampleCgroup, .has_sample_id = false};
  event.enable();
  const std::string cgroup = renew_inner_cgroups(probe.params.cgroup());
  if (const int error = move_into_cgroup(cgroup, getpid()))
    throw SystemError("move into a new cgroup", error);
  probe.seen.inode = static_cast<uint32_t>(inode_or_zero(cgroup));
  // The record has the path from the hierarchy's root, which need not be what is mounted here.
  const std::string end_of_path = cgroup.substr(probe.params.cgroup().rfind('/'));
  Numbers announced, sampled;
  for (const Record& record : of_type(read_ring(ring.drain(), layout), kRecordCgroup)) {
    if (record.name.ends_with(end_of_path))
      announced.push_back(static_cast<uint32_t>(record.cgroup));
  }
  probe.seen.announced = announced;
  fault_pages();
  for (const Record& sample : of_type(read_ring(ring.drain(), layout), PERF_RECORD_SAMPLE))
    add_once<int64_t>(sampled, static_cast<uint32_t>(sample.cgroup));
  probe.seen.sampled = sampled;
}

void judge_cgroup_records(const InputOf<CgroupRecords>& input, Verdict& verdict) {
  const Numbers only_its_own = {input.seen.inode()};
  verdict.expect("cgroup-announced", input.seen.announced() == only_its_own,
                 "a new cgroup does not have just one record with its path and its id");
  verdict.expect("cgroup-sampled", input.seen.sampled() == only_its_own,
                 "the samples of a task do not all carry the id of its cgroup");
  verdict.pass_if_clean("a new cgroup has its record, and samples carry its id");
}
const Measurement kCgroupRecords("cgroup-records", probe_cgroup_records, judge_cgroup_records);

}  // namespace
}  // namespace pmucheck
