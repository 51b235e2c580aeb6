// Synthetic surveys of machines that neither the emulator nor the build machine can be.
#include <gtest/gtest.h>

#include "runners/request.h"
#include "suites/engine.h"

namespace pmucheck {
namespace {

struct Synthetic : testing::Test {
  void describe(const std::string& uname, const std::string& cpuinfo,
                const std::map<std::string, std::string>& more) {
    Evidence survey;
    for (const auto& [key, value] : more) survey.set(key, value);
    survey.set("machine", uname);
    survey.set("release", "6.12.0");
    survey.set("online", "0-3");
    survey.set("cpuinfo", cpuinfo);
    machine = machine_from_survey(setup.database, survey, std::nullopt);
  }

  Numbers event_for(const std::string& method, std::vector<int> cpus) const {
    Job job{"", std::move(cpus), {}};
    job.params.set("event", "instructions");
    judge_for(method).prepare(machine, job);
    return job.params.numbers("event-code");
  }

  const pmucheck::Setup setup{Request()};
  Machine machine;
};

std::string four_cpus(const std::string& first_two, const std::string& last_two) {
  std::string text;
  for (int cpu = 0; cpu < 4; ++cpu)
    text += fmt::format("processor: {}\n{}\n", cpu, cpu < 2 ? first_two : last_two);
  return text;
}

TEST_F(Synthetic, AHybridIntelPartNamesItsPmuInTheConfig) {
  const std::string intel = "vendor_id: GenuineIntel\ncpu family: 6\n";
  describe("x86_64", four_cpus(intel, intel),
           {{"pmu-type/cpu_core", "4"},
            {"pmu-cpus/cpu_core", "0-1"},
            {"pmu-type/cpu_atom", "10"},
            {"pmu-cpus/cpu_atom", "2-3"}});
  EXPECT_EQ(machine.describe_cores(), "2 x Intel, 2 x Intel Atom");
  EXPECT_EQ(event_for("slots", {2}), (Numbers{0, 0xa00000001, 1}));
}

TEST_F(Synthetic, AnEventThatFollowsATaskOnBigLittleNamesItsClustersPmu) {
  describe("armv7l",
           four_cpus("CPU implementer: 0x41\nCPU part: 0xc07\n",
                     "CPU implementer: 0x41\nCPU part: 0xc0f\n"),
           {{"pmu-type/armv7_cortex_a7", "8"},
            {"pmu-cpus/armv7_cortex_a7", "0-1"},
            {"pmu-type/armv7_cortex_a15", "9"},
            {"pmu-cpus/armv7_cortex_a15", "2-3"}});
  EXPECT_EQ(event_for("migration", {2, 3}), (Numbers{9, 0x08, 1}));
}

TEST_F(Synthetic, AnA9IsNeverAskedToExcludeTheKernel) {
  const std::string a9 = "CPU implementer: 0x41\nCPU part: 0xc09\n";
  describe("armv7l", four_cpus(a9, a9), {{"pmu-type/ARMv7 Cortex-A9", "4"}});
  EXPECT_EQ(event_for("slots", {0}), (Numbers{0, 1, 0}));
}

// As arch/x86/events/intel/core.c lists a Skylake's events.
TEST_F(Synthetic, IntelsSysfsEventsPassUnlessOneIsMiscoded) {
  const std::string intel = "vendor_id: GenuineIntel\ncpu family: 6\n";
  for (const char* misses : {"event=0x2e,umask=0x41", "event=0x2e,umask=0x4f"}) {
    describe("x86_64", four_cpus(intel, intel),
             {{"pmu-type/cpu", "4"},
              {"pmu-event/cpu/cpu-cycles", "event=0x3c"},
              {"pmu-event/cpu/instructions", "event=0xc0"},
              {"pmu-event/cpu/ref-cycles", "event=0x00,umask=0x03"},
              {"pmu-event/cpu/mem-loads", "event=0xcd,umask=0x1,ldlat=3"},
              {"pmu-event/cpu/cache-misses", misses}});
    Verdict verdict({}, true);
    judge_for("sysfs-events").decide({machine, {}, {"", {0}, {}}, {}, {}}, verdict);
    EXPECT_EQ(verdict.result.has(Severity::error), mentions(misses, "4f"));
  }
}

}  // namespace
}  // namespace pmucheck
