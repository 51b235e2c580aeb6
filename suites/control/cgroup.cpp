// Counts the page faults of a new cgroup. A child takes a batch of faults outside it, one inside
// it, and one in a cgroup below it; the probe itself stays outside.
//
// perf_event_open(2) says that a cgroup's event counts its tasks and those of its descendants, so
// it must count two batches.
//
// It breaks where the kernel matches tasks to cgroups wrongly, or fails to switch the event in with
// them.

#include "suites/control/cgroup.h"

#include <fcntl.h>

#include <cerrno>

#include "suites/method.h"
#include "suites/stimulus.h"
#include "target/cgroup.h"

namespace pmucheck {
namespace {

void probe_cgroup_count(ProbeOf<CgroupCount>& probe) {
  const std::string& path = probe.params.cgroup();
  if (path.empty()) {
    probe.seen.obstacle = "no cgroup file system is mounted that this user may write to";
    return;
  }
  ControlledChild child;
  const Descriptor folder(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const PerfEvent event =
      probe.open(page_fault_attr(),
                 {.pid = folder.get(), .cpu = probe.job.cpu(), .flags = PERF_FLAG_PID_CGROUP});
  event.enable();
  child.act();
  probe.seen.outside = event.read().count;
  for (const std::string& cgroup : {path, path + ScratchCgroup::kInner}) {
    if (const int error = move_into_cgroup(cgroup, child.pid())) {
      probe.seen.obstacle = "moving a task into a new cgroup gives " + errno_name(error);
      return;
    }
    child.act();
    fault_pages();
  }
  probe.seen.within = event.read().count;
}

void judge_cgroup_count(const InputOf<CgroupCount>& input, Verdict& verdict) {
  if (input.seen.obstacle.has() && !input.unset_options().empty())
    return verdict.skip(SkipKind::unsupported, input.blame_kconfig());
  if (input.seen.obstacle.has())
    return verdict.skip(SkipKind::not_applicable, input.seen.obstacle());
  if (input.refusal() == ENOENT)
    return verdict.skip(SkipKind::unsupported, "the cgroup has no perf_event controller");
  if (input.refusal() == EINVAL &&
      (input.machine.kconfig.empty() || !input.unset_options().empty()))
    return verdict.skip(SkipKind::unsupported, input.blame_kconfig());

  verdict.expect_equal("outside", "the count of an empty cgroup", input.seen.outside(), 0);
  verdict.expect_within("inside", "the count of the cgroup's page faults", input.seen.within(),
                        2 * kBatch, 2 * kBatch + kMostStrayFaults);
  verdict.pass_if_clean("a task is counted once it is in the cgroup, and no other is");
}
const Measurement kCgroupCount("cgroup-count", probe_cgroup_count, judge_cgroup_count);

}  // namespace
}  // namespace pmucheck
