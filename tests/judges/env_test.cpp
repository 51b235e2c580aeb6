#include "suites/env/perf_syscall.h"
#include "suites/env/pmu_driver.h"
#include "suites/env/sample_rate.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct Profile : JudgeTest {
  Profile() : JudgeTest("env.board") {}
  void name_cpus(const std::string& cpus) { name_board("promises: []\ncpus: {" + cpus + "}\n"); }
};

TEST_F(Profile, OfAnotherCoreDoesNotFit) {
  name_cpus("cortex-a7: 2");
  EXPECT_TRUE(fails("env.board-mismatch", "but this has Cortex-A15"));
}

TEST_F(Profile, WithMoreCpusThanAreOnlineIsNotProven) {
  name_cpus("cortex-a15: 4");
  EXPECT_TRUE(is_undecided("env.cpu-offline", "2 of the 4"));
}

struct Syscall : Judged<PerfSyscall> {
  Syscall() : Judged("env.perf") { seen.opened = true; }
};

TEST_F(Syscall, IsNotBuiltWhereTheSysctlIsAbsentToo) {
  refuse(ENOSYS);
  survey.paranoid = Fact::failed(ENOENT);
  survey.kconfig = "CONFIG_HAVE_PERF_EVENTS=y\n";
  EXPECT_TRUE(fails("env.perf-not-built", "CONFIG_PERF_EVENTS is not set"));
}

TEST_F(Syscall, IsFilteredWhereTheSysctlIsThere) {
  refuse(ENOSYS);
  EXPECT_TRUE(is_undecided("env.perf-denied", "seccomp"));
}

// These befall any check.
struct AnyProbe : Syscall {};

TEST_F(AnyProbe, ThatIsDeniedProvesNothing) {
  refuse(EACCES);
  EXPECT_TRUE(is_undecided("env.perf-denied", "perf_event_paranoid is 2"));
}

TEST_F(AnyProbe, OfRootInAUserNamespaceIsNotToldToBeRoot) {
  survey.in_user_namespace = true;
  refuse(EACCES);
  EXPECT_TRUE(is_undecided("env.perf-denied", "Run outside the container"));
}

TEST_F(AnyProbe, WhoseEventIsRefusedHasFoundAFault) {
  refuse(EINVAL);
  EXPECT_TRUE(fails("env.event-refused", "EINVAL"));
}

TEST_F(AnyProbe, ThatRunsOutOfTimeProvesNothing) {
  notes.timeout = 30;
  EXPECT_TRUE(is_undecided("env.probe-timeout", "30 s"));
}

TEST_F(AnyProbe, ThatCannotBeKilledHasFoundAFault) {
  notes.timeout = 30;
  notes.stuck = true;
  EXPECT_TRUE(fails("env.kernel-hang", "SIGKILL"));
}

TEST_F(AnyProbe, IsBlamedOnlyForAWarningInPerfsCode) {
  notes.other_warning = "WARNING: CPU: 0 PID: 1 at drivers/clk/clk.c:12 clk_enable+0x8/0x10";
  EXPECT_TRUE(finds(Status::pass, "env.unrelated-warning", "clk_enable"));
  notes.perf_warning = "WARNING: CPU: 0 PID: 1 at kernel/events/core.c:12 perf_ioctl+0x8/0x10";
  EXPECT_TRUE(fails("env.kernel-warning", "perf_ioctl"));
}

TEST_F(AnyProbe, ThatLacksASyscallIsSkipped) {
  notes.error = "cannot epoll_create: " + errno_name(ENOSYS);
  EXPECT_TRUE(skips(SkipKind::unsupported, "epoll_create"));
}

TEST_F(AnyProbe, ThatCannotWorkSaysWhy) {
  notes.error = "cannot fork";
  EXPECT_TRUE(is_undecided("env.probe-failed", "cannot fork"));
}

TEST_F(AnyProbe, ThatLeavesAFieldOutOrGarbledDoesNotPass) {
  seen.opened = Fact{};
  EXPECT_TRUE(is_undecided("env.evidence-unusable", "'opened' was not captured"));
  seen.opened = Fact::of("garbage");
  EXPECT_TRUE(is_undecided("env.evidence-unusable", "'opened' is not"));
}

TEST_F(AnyProbe, ThatACpusetKeepsAwayProvesNothing) {
  survey.barred = "0,1";
  EXPECT_TRUE(is_undecided("env.cpu-unreachable"));
}

TEST_F(AnyProbe, ThatIsRequiredMayNotBeSkipped) {
  turn_to("dt.node");
  EXPECT_TRUE(skips(SkipKind::not_applicable, "no device tree"));
  selection.require = {"dt.node"};
  EXPECT_TRUE(fails("env.required"));
}

struct LiveTree : JudgeTest {
  LiveTree() : JudgeTest("dt.node") { survey.tree = virt_tree(7); }
};

TEST_F(LiveTree, ThatIsCutShortProvesNothing) {
  survey.tree = virt_tree(7).substr(0, 100);
  EXPECT_TRUE(is_undecided("dt.unreadable", "cut short"));
}

struct BoundDriver : Judged<PmuDriver> {
  BoundDriver() : Judged("env.pmu.cortex-a15") { seen.open_error = 0; }
  void unbind() { survey.evidence.erase("pmu-type/armv7_cortex_a15"); }
};

TEST_F(BoundDriver, ThatIsAbsentHasItsOptionsNamed) {
  unbind();
  seen.open_error = ENOENT;
  survey.kconfig = "CONFIG_HW_PERF_EVENTS=y\n";
  EXPECT_TRUE(fails("env.pmu-absent", "CONFIG_ARM_PMU is not set"));
}

TEST_F(BoundDriver, ThatAnAcpiServerLacksIsNotBlamedOnADeviceTree) {
  make_arm_guest(survey);
  unbind();
  survey.evidence.erase("pmu-type/armv8_pmuv3");
  turn_to("env.pmu.neoverse-n1");
  seen.open_error = ENOENT;
  EXPECT_EQ(judge().status, Status::skip);
  survey.log = "CPU: All CPU(s) started at EL2\n";
  EXPECT_TRUE(fails("env.pmu-absent", "MADT"));
  survey.log = Fact::failed(EPERM);
  EXPECT_TRUE(is_undecided("env.pmu-absent", "may be a virtual machine"));
}

TEST_F(BoundDriver, ThatLacksOneOptionHasOnlyThatInItsFix) {
  unbind();
  seen.open_error = ENOENT;
  survey.uname = "aarch64";
  survey.kconfig = "CONFIG_ARM_PMU=y\nCONFIG_HW_PERF_EVENTS=y\n# CONFIG_ARM_PMUV3 is not set\n";
  EXPECT_TRUE(fails("env.pmu-absent", "Set CONFIG_ARM_PMUV3=y."));
  survey.release = "6.1.0";
  survey.kconfig = "CONFIG_ARM_PMU=y\n";
  EXPECT_TRUE(fails("env.pmu-absent", "Set CONFIG_HW_PERF_EVENTS=y."));
}

TEST_F(BoundDriver, IsCheckedOnceForEachPmuAndEachKindOfUnknownCore) {
  const auto clusters = [&] {
    return machine_from_survey(shipped_setup().database, survey.evidence, {}).clusters;
  };
  survey.cpuinfo =
      "processor: 0\nCPU implementer: 0x42\nCPU part: 0x001\n"
      "processor: 1\nCPU implementer: 0x42\nCPU part: 0x002\n";
  EXPECT_EQ(clusters().at(1).name, "unknown-2");
  unbind();
  survey.uname = "x86_64";
  survey.pmu_type["cpu_atom"] = 10;
  survey.pmu_cpus["cpu_atom"] = "0";
  survey.pmu_type["cpu_lowpower"] = 11;
  survey.pmu_cpus["cpu_lowpower"] = "1";
  EXPECT_EQ(clusters().at(1).name, "intel-atom-2");
}

TEST_F(BoundDriver, OfAnotherCoreIsWrongInAnySpelling) {
  unbind();
  survey.pmu_type["ARMv7_Cortex_A9"] = 8;
  EXPECT_TRUE(fails("env.pmu-wrong-driver", "drives a Cortex-A15"));
}

struct RateLimit : Judged<SampleRate> {
  RateLimit() : Judged("env.unchanged") { seen.max_sample_rate = 100'000; }
};

TEST_F(RateLimit, ThatCannotBeReadAgainProvesNothing) {
  seen.max_sample_rate = Fact::failed(EACCES);
  EXPECT_EQ(judge().status, Status::error);
}

TEST_F(RateLimit, ThatWasLoweredIsANote) {
  seen.max_sample_rate = 500;
  EXPECT_TRUE(finds(Status::pass, "env.sample-rate-lowered", "from 100000 to 500"));
}

TEST_F(AnyProbe, ThatKillsTheTargetHasFoundAFault) {
  notes.killed_target = "the target was silent for 60 s during env.perf";
  EXPECT_TRUE(fails("env.target-lost", "the kernel hangs"));
}

TEST_F(LiveTree, ThatLinux310HidesIsNotJudged) {
  survey.tree = Fact{};
  EXPECT_TRUE(skips(SkipKind::not_applicable));
  survey.release = "3.10.17";
  EXPECT_TRUE(finds(Status::skip, "dt.hidden", "CONFIG_PROC_DEVICETREE"));
}

TEST_F(BoundDriver, ThatLinux310LacksBehindAHiddenTreeNamesTheOptionThatShowsIt) {
  unbind();
  seen.open_error = ENOENT;
  survey.release = "3.10.17";
  survey.kconfig = "CONFIG_OF=y\nCONFIG_HW_PERF_EVENTS=y\n";
  EXPECT_TRUE(fails("env.pmu-absent", "CONFIG_PROC_DEVICETREE"));
  EXPECT_FALSE(fails("env.pmu-absent", "CONFIG_ARM_PMU"));
}

TEST_F(BoundDriver, OfLinux310RefusesEventsWhenItGetsNoLine) {
  survey.release = "3.10.17";
  EXPECT_TRUE(is_clean());
  seen.open_error = ENODEV;
  seen.log = "hw perfevents: no irqs for PMUs defined\n";
  EXPECT_TRUE(fails("env.pmu-unusable", "no irqs for PMUs defined"));
}

TEST_F(BoundDriver, OfAnArmv7CoreOnAnArmv8OneIsAStandIn) {
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xd03\n");
  survey.evidence.erase("pmu-type/armv7_cortex_a15");
  survey.pmu_type["armv7_cortex_a7"] = 8;
  turn_to("env.pmu.cortex-a53");
  EXPECT_TRUE(breaks("no-stand-in-driver", Weight::warning));
}

}  // namespace
}  // namespace pmucheck
