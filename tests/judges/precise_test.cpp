#include "suites/samples/precise.h"

#include "formats/spe.h"
#include "tests/judges/judged.h"
#include "tests/judges/ring_writer.h"

namespace pmucheck {
namespace {

constexpr HotFunctions kPreciseHot{0x401000, 0x401080, 0x401100};

struct Pebs : Judged<Precise> {
  Pebs() : Judged("samples.precise.intel") {
    make_intel(survey);
    seen.open_error = 0;
    seen.hot = kPreciseHot;
    seen.sample_type = PERF_SAMPLE_IP;
    seen.ring = sample({0x401008}) + sample({0x401108}) + sample({0x500000});
  }
};

TEST_F(Pebs, SamplesMustArriveAndPointIntoTheWorkload) {
  seen.ring = sample({0x401008}) + sample({0}) + sample({0});
  EXPECT_TRUE(fails("samples.precise-wrong", "1 of 3"));
  seen.ring = "";
  EXPECT_TRUE(fails("samples.precise-wrong", "gives no"));
}

TEST_F(Pebs, OfLevel2MustBeMarkedAsExact) {
  seen.precise_ip = 2;
  EXPECT_TRUE(warns("samples.precise-wrong", "no skid"));
  seen.ring = sample({0x401008}, PERF_RECORD_MISC_USER | PERF_RECORD_MISC_EXACT_IP);
  EXPECT_TRUE(is_clean());
}

TEST_F(Pebs, ThatKvmMasksGetsAWarning) {
  make_intel_guest(survey);
  seen.ring = "";
  EXPECT_TRUE(warns("samples.precise-wrong", "masking of PEBS"));
}

TEST_F(Pebs, ThatIsRefusedIsExplained) {
  seen.open_error = EOPNOTSUPP;
  EXPECT_TRUE(skips(SkipKind::silicon));
  survey.cpuinfo = two_cpus("vendor_id: GenuineIntel\ncpu family: 6\nflags: fpu pebs\n");
  EXPECT_TRUE(finds(Status::skip, "samples.not-offered", "the flag pebs"));
  survey.cpuid_has_hypervisor = true;
  EXPECT_TRUE(skips(SkipKind::unsupported, "hypervisor"));
}

struct Brbe : Judged<BranchRecords> {
  Brbe() : Judged("samples.branches.neoverse-v3") {
    make_armv8(survey, "0xd84");
    seen.open_error = 0;
    seen.hot = kPreciseHot;
    seen.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_BRANCH_STACK;
    seen.ring = sample({0x401008, 2, 0x401024, 0x401000, 0, 0x401024, 0x401000, 0});
  }
};

TEST_F(Brbe, RecordsMustNotBeEmpty) {
  seen.ring = sample({0x401008, 0});
  EXPECT_TRUE(fails("samples.branches-wrong"));
  seen.open_error = EOPNOTSUPP;
  EXPECT_TRUE(finds(Status::skip, "samples.not-offered", "from 6.17 on"));
}

TEST_F(Brbe, RecordsMustLieInTheWorkloadAndPointTheRightWay) {
  seen.ring = sample({0x401008, 1, 0x24, 0x10, 0});
  EXPECT_TRUE(breaks("in-workload"));
  seen.ring = sample({0x401008, 1, 0x401000, 0x401024, 0});
  EXPECT_TRUE(breaks("from-and-to"));
}

TEST_F(Brbe, RecordsThatKvmEmptiesGetAWarning) {
  make_intel_guest(survey);
  turn_to("samples.branches.intel");
  seen.ring = sample({0x401008, 0});
  EXPECT_TRUE(warns("samples.branches-wrong", "emptying"));
}

// Padding, an instruction's address, a counter, a data address, an address with an extended index,
// events, and the end.
std::string spe_record(uint64_t address) {
  using namespace std::string_literals;
  return "\0\xb0"s + bytes_of({uint64_t{0x80} << 56 | address}) + "\x98\xb0\xb0\xb2" +
         bytes_of({0xb0b0}) + "\x21\xb0" + bytes_of({7}) + "\x52\x02\0\x01"s;
}

TEST(SpePackets, GiveTheAddressesOfInstructionsAlone) {
  EXPECT_EQ(spe_instruction_addresses(spe_record(0x1000) + spe_record(0x2000) + "\xb0\x01"),
            (Words{0x1000, 0x2000}));
}

struct Profiling : Judged<Spe> {
  Profiling() : Judged("samples.spe.neoverse-n1") {
    make_armv8(survey, "0xd0c");
    survey.pmu_type["arm_spe_0"] = 9;
    survey.pmu_cpumask["arm_spe_0"] = "0-1";
    seen.hot = kPreciseHot;
    seen.packets = spe_record(0x401010);
  }
};

TEST_F(Profiling, ThatGivesNothingFailsAndThatIsAbsentIsExplained) {
  seen.packets = "";
  EXPECT_TRUE(fails("samples.precise-wrong", "MDCR_EL3"));
  survey.evidence.erase("pmu-type/arm_spe_0");
  survey.kconfig = "CONFIG_PERF_EVENTS=y\nCONFIG_ARM_SPE_PMU=m\n";
  EXPECT_TRUE(finds(Status::skip, "samples.not-offered", "modprobe"));
  survey.tree = virt_tree(7);
  EXPECT_TRUE(finds(Status::skip, "samples.not-offered", "Add a node"));
  survey.log = "arm_spe_pmu: profiling buffer inaccessible. Try passing \"kpti=off\"\n";
  EXPECT_TRUE(finds(Status::skip, "samples.not-offered", "Boot with kpti=off"));
}

}  // namespace
}  // namespace pmucheck
