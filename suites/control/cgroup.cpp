#include "suites/control/cgroup.h"

#include <fcntl.h>

#include <cerrno>

#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/stimulus.h"
#include "target/cgroup.h"

namespace pmucheck {
namespace {

void probe_cgroup_count(BenchOf<CgroupCount>& bench) {
  const std::string& path = bench.params.cgroup();
  if (path.empty()) {
    bench.seen.obstacle = "no cgroup file system is mounted that this user may write to";
    return;
  }
  Puppet child;
  const Descriptor folder(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const PerfEvent event =
      bench.open(page_fault_attr(),
                 {.pid = folder.get(), .cpu = bench.job.cpu(), .flags = PERF_FLAG_PID_CGROUP});
  event.enable();
  child.act();
  bench.seen.outside = event.read().count;
  for (const std::string& cgroup : {path, path + ScratchCgroup::kInner}) {
    if (const int error = write_setting(cgroup + "/cgroup.procs", std::to_string(child.pid()))) {
      bench.seen.obstacle = "moving a task into a new cgroup gives " + errno_name(error);
      return;
    }
    child.act();
    fault_pages();
  }
  bench.seen.within = event.read().count;
}

void judge_cgroup_count(const CaseOf<CgroupCount>& given, Verdict& verdict) {
  if (given.seen.obstacle.has() && !given.unset_options().empty())
    return verdict.skip(SkipKind::unsupported, given.blame_kconfig());
  if (given.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, given.seen.obstacle());
  if (given.refusal() == ENOENT)
    return verdict.skip(SkipKind::unsupported, "the cgroup has no perf_event controller");
  if (given.refusal() == EINVAL &&
      (given.machine.kconfig.empty() || !given.unset_options().empty()))
    return verdict.skip(SkipKind::unsupported, given.blame_kconfig());
  Clauses hold(verdict, "control.cgroup-wrong");
  hold.equal("the count of an empty cgroup", given.seen.outside(), 0);
  hold.within("the count of the cgroup's page faults", given.seen.within(), 2 * kBatch,
              2 * kBatch + kMostStrayFaults);
  verdict.pass_if_clean("a task is counted once it is in the cgroup, and no other is");
}
const Measurement kCgroupCount("cgroup-count", probe_cgroup_count, judge_cgroup_count);

}  // namespace
}  // namespace pmucheck
