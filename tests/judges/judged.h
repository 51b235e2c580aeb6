#pragma once

#include <gtest/gtest.h>

#include <cerrno>

#include "engine/setup.h"
#include "machine/device-tree/provider.h"
#include "suites/topic.h"

namespace pmucheck {

// Judges are tested here on SYNTHETIC evidence, without a boot. A fixture's constructor writes what
// a healthy machine would give, which must pass with no finding; each test then changes one thing.
// A whole run of these tests fails unless each expectation, finding code and quirk has been
// provoked.

const Setup& shipped_setup();

// The machine is two Cortex-A15 CPUs under Linux 6.12, until a test changes `survey`.
class JudgeTest : public testing::Test {
 protected:
  explicit JudgeTest(std::string id);

  void SetUp() override { keep_as_healthy(); }
  // For breaks() to go back to.
  void keep_as_healthy();
  // Goes on to another check of the same topic.
  void turn_to(std::string id);
  // The evidence of a check that has run before this one.
  void after(const std::string& id, const Evidence& earlier) { earlier_.emplace_back(id, earlier); }
  // As --board does, with these lines of a board file for ARM.
  void name_board(const std::string& keys);
  // The probe ends with this errno, and has seen nothing.
  void refuse(int error);

  Result judge();
  testing::AssertionResult is_clean();
  testing::AssertionResult skips(SkipKind kind, std::string_view says = "");
  // The check ends so, with a finding of that code that says this somewhere, and has a fix.
  testing::AssertionResult finds(Status status, const std::string& code,
                                 std::string_view says = "");
  testing::AssertionResult fails(const std::string& code, std::string_view says = "") {
    return finds(Status::fail, code, says);
  }
  testing::AssertionResult is_undecided(const std::string& code, std::string_view says = "") {
    return finds(Status::error, code, says);
  }

  testing::AssertionResult warns(const std::string& code, std::string_view says = "") {
    return finds(Status::pass, code, says);
  }
  // That expectation is broken, and its finding weighs so much. The evidence is then healthy again.
  testing::AssertionResult breaks(const std::string& expectation, Weight weight = Weight::fault);
  // As fails(), for each of these checks of one topic.
  testing::AssertionResult each_fails(const Strings& ids, const std::string& code,
                                      std::string_view says = "");

  Recorded<Survey> survey;
  std::optional<Board> board;
  Selection selection{
      .only = {},
      .skip = {},
      .require = {},
      .flags = {"thorough", "find-irq", "hotplug", "sysctls", "sweep", "event-table"}};
  Evidence evidence;
  ProbeNotes notes;
  Evidence job_params;  // as judge() last prepared them

 private:
  std::string id_;
  Evidence healthy_;
  std::vector<std::pair<std::string, Evidence>> earlier_;
};

template <class T>
class Judged : public JudgeTest {
 protected:
  explicit Judged(std::string id) : JudgeTest(std::move(id)) { seen.keep_in(evidence); }

  typename T::Seen seen;
};

// /proc/cpuinfo, with these lines for each.
std::string two_cpus(const std::string& identity);
// A tree for those two CPUs on QEMU's virt board, whose PMU node names this PPI.
std::string virt_tree(uint32_t pmu_ppi);
// The same, with each CPU's IRQ behind an Exynos combiner.
std::string combiner_tree();
// cpu0 becomes a Cortex-A7, with a PMU of its own.
void make_big_little(Survey& survey);
// The kernel becomes arm64's, under the same 32-bit pmucheck.
void make_compat(Survey& survey);
// The machine becomes two arm64 CPUs with that part number of Arm's, and the PMU "armv8_pmuv3".
void make_armv8(Survey& survey, const std::string& part);
// The machine becomes two CPUs of Intel's, with the PMU "cpu".
void make_intel(Survey& survey);
// Those two, under a hypervisor. The first has Neoverse N1 cores, and ACPI.
void make_arm_guest(Survey& survey);
void make_intel_guest(Survey& survey);

}  // namespace pmucheck
