#include "suites/breakpoints/hits.h"
#include "suites/hotplug/cycle.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct Cycled : Judged<HotplugCycle> {
  Cycled() : Judged("hotplug.cycle.cpu1") {
    seen.going = 0;
    seen.coming = 0;
    seen.faults = 515;
    seen.faults_of_later_event = 514;
    seen.opens_when_offline = false;
  }
};

TEST_F(Cycled, CpusMustComeBackAndCount) {
  seen.faults_of_later_event = 0;
  EXPECT_TRUE(breaks("counts-again"));
  seen.opens_when_offline = true;
  EXPECT_TRUE(breaks("refused-when-offline"));
  seen.faults = 0;
  EXPECT_TRUE(fails("hotplug.counting-lost"));
  seen.coming = EIO;
  EXPECT_TRUE(fails("hotplug.stays-offline", "EIO"));
}

TEST_F(Cycled, NotWhereTheKernelOrThePermissionsForbidIt) {
  seen.going = ENOENT;
  EXPECT_TRUE(skips(SkipKind::unsupported));
  seen.going = EACCES;
  EXPECT_TRUE(is_undecided("env.probe-failed", "as root"));
}

TEST_F(Cycled, NotWhereThatWouldMoveThePmusIrqForGood) {
  survey.tree = combiner_tree();
  EXPECT_TRUE(skips(SkipKind::silicon, "combiner"));
}

struct HitAfterwards : Judged<Hits> {
  HitAfterwards() : Judged("hotplug.breakpoints.cpu1") { seen.count = 1; }
};

TEST_F(HitAfterwards, OrTheHotplugIsBlamed) {
  seen.count = 0;
  EXPECT_TRUE(fails("hotplug.breakpoints-lost", "comes online"));
}

}  // namespace
}  // namespace pmucheck
