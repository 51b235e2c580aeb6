#include "tests/judges/judged.h"

#include <libfdt.h>

#include <set>

#include "engine/engine.h"

namespace pmucheck {
namespace {

// Methods that declare an expectation together also share its judge, so one test serves them all.
std::string name_for(const Check& check, const std::string& expectation) {
  const Ruling ruling(shipped_setup().catalog, check.method);
  return format_text("'{}' of {}", expectation, ruling.expectation(expectation).finding);
}

struct Coverage : testing::Environment {
  void TearDown() override {
    if (GTEST_FLAG_GET(filter) != "*") return;
    // These meet real files and programs, in test_dt_faults.py, test_kconfig.py, test_recording.py
    // and test_program.py.
    const auto is_elsewhere = [](const std::string& name) {
      return (area_of(name) == "dt" && name != "dt.unreadable") ||
             contains(words("kconfig recording program"), area_of(name));
    };
    for (const auto& [code, advice] : shipped_setup().catalog.advice)
      EXPECT_TRUE(codes.contains(code) || is_elsewhere(code)) << "no test provokes " << code;
    for (const Check& check : shipped_setup().catalog.checks)
      EXPECT_TRUE(objecting_checks.contains(check.id) || is_elsewhere(check.id))
          << "no test has " << check.id << " find fault";
    for (const auto& [method, rules] : shipped_setup().catalog.methods) {
      for (const auto& [id, expectation] : rules.expectations) {
        const std::string name = format_text("'{}' of {}", id, expectation.finding);
        EXPECT_TRUE(expectations.contains(name) || is_elsewhere(expectation.finding))
            << "no test breaks " << name << ", in the method " << method;
      }
    }
    for (const Quirk& quirk : shipped_setup().database.quirks())
      EXPECT_TRUE(mentions(quirks, quirk.name)) << "no test provokes " << quirk.name;
  }

  void count(const Result& result, const Finding& finding) {
    codes.insert(finding.code);
    quirks += finding.quirk;
    if (result.status != Status::error) objecting_checks.insert(result.check);
    if (!finding.expectation.empty())
      expectations.insert(
          name_for(*shipped_setup().catalog.check(result.check), finding.expectation));
  }

  std::set<std::string> expectations;
  std::string quirks;
  std::set<std::string> codes;
  std::set<std::string> objecting_checks;
};
auto* const coverage = static_cast<Coverage*>(testing::AddGlobalTestEnvironment(new Coverage));

std::string told_by(const Finding& finding) {
  return join({finding.code, finding.expectation, finding.message, finding.because, finding.log,
               finding.rating, finding.fix.text},
              " | ");
}

// What must be true of any result.
void expect_consistent(const Result& result) {
  const Catalog& catalog = shipped_setup().catalog;
  const Check& check = *catalog.check(result.check);
  for (const Finding& finding : result.findings) {
    EXPECT_TRUE(contains(catalog.codes_of(check), finding.code) ||
                catalog.checks_reporting(finding.code).empty() || area_of(finding.code) == "env" ||
                finding.code == "samples.malformed")
        << "'explain' would not name " << check.id << " for " << finding.code;
  }
  if (result.status == Status::skip) return;
  if (!result.has(Severity::error) && !result.has(Severity::warning)) return;
  const auto is_summary = [&](const Finding& finding) { return finding.message == result.summary; };
  EXPECT_TRUE(std::any_of(result.findings.begin(), result.findings.end(), is_summary))
      << "the summary hides a finding: " << result.summary;
}

testing::AssertionResult unless(bool as_expected, const Result& result) {
  if (as_expected) return testing::AssertionSuccess();
  auto failure = testing::AssertionFailure()
                 << result.id << " is " << name_of(result.status) << ": " << result.summary;
  for (const Finding& finding : result.findings) failure << "\n" << told_by(finding);
  return failure;
}

}  // namespace

std::string two_cpus(const std::string& identity) {
  return format_text("processor: 0\n{0}\nprocessor: 1\n{0}", identity);
}

const Setup& shipped_setup() {
  static const Setup kSetup;
  return kSetup;
}

JudgeTest::JudgeTest(std::string id) : id_(std::move(id)) {
  notes.keep_in(evidence);
  survey.uname = "armv7l";
  survey.release = "6.12.0";
  survey.word_bits = 32;
  survey.uid = 0;
  survey.paranoid = 2;
  survey.max_sample_rate = 100'000;
  survey.online = "0-1";
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: 0xc0f\n");
  survey.pmu_type["armv7_cortex_a15"] = 8;
}

void JudgeTest::keep_as_healthy() {
  ASSERT_TRUE(is_clean());
  healthy_ = evidence;
}

void JudgeTest::turn_to(std::string id) { id_ = std::move(id); }

void JudgeTest::name_board(const std::string& keys) {
  board = shipped_setup().database.parse_board("mine.yaml", "format: 1\narch: armhf\n" + keys);
}

void JudgeTest::refuse(int error) {
  evidence = {};
  notes.refusal = error;
}

Result JudgeTest::judge() {
  const pmucheck::Setup& setup = shipped_setup();
  const Machine machine = machine_from_survey(setup.database, survey.evidence, board);
  const std::vector<Step> steps = plan(setup.catalog.checks, machine.subjects(), {});
  const Evidence* current = nullptr;
  Engine engine(machine, setup.catalog, selection, [&](const Check&, Job& job) {
    job_params = job.params;
    return *current;
  });
  const auto run = [&](const std::string& id, const Evidence& seen) {
    const auto step =
        std::find_if(steps.begin(), steps.end(), [&](const Step& one) { return one.id == id; });
    if (step == steps.end()) throw std::logic_error("this machine has no " + id);
    current = &seen;
    engine.run(*step);
  };
  for (const auto& [id, seen] : earlier_) run(id, seen);
  run(id_, evidence);
  Result result = engine.results().back();
  expect_consistent(result);
  return result;
}

testing::AssertionResult JudgeTest::is_clean() {
  const Result result = judge();
  return unless(result.status == Status::pass && result.findings.empty(), result);
}

testing::AssertionResult JudgeTest::skips(SkipKind kind, std::string_view says) {
  const Result result = judge();
  return unless(result.skipped_as(kind) && mentions(result.summary, says), result);
}

testing::AssertionResult JudgeTest::finds(Status status, const std::string& code,
                                          std::string_view says) {
  const Result result = judge();
  bool is_found = false;
  for (const Finding& finding : result.findings) {
    if (finding.code != code || !mentions(told_by(finding), says) || finding.fix.empty()) continue;
    coverage->count(result, finding);
    is_found = true;
  }
  return unless(result.status == status && is_found, result);
}

testing::AssertionResult JudgeTest::breaks(const std::string& expectation, Weight weight) {
  const Result result = judge();
  evidence = healthy_;
  for (const Finding& finding : result.findings) {
    if (finding.expectation != expectation || finding.weight != weight) continue;
    coverage->count(result, finding);
    return unless(!finding.fix.empty(), result);
  }
  return unless(false, result);
}

testing::AssertionResult JudgeTest::each_fails(const Strings& ids, const std::string& code,
                                               std::string_view says) {
  for (const std::string& id : ids) {
    turn_to(id);
    if (auto failed = fails(code, says); !failed) return failed;
  }
  return testing::AssertionSuccess();
}

void make_compat(Survey& survey) { survey.uname = "aarch64"; }

std::string virt_tree(uint32_t pmu_ppi) {
  std::string blob(256, '\0');
  fdt_create_empty_tree(blob.data(), static_cast<int>(blob.size()));
  const auto text = [&](const char* path, const char* name, const std::string& value) {
    blob = dt::with_property(blob, path, name, value + '\0');
  };
  const auto cells = [&](const char* path, const char* name, const Cells& value) {
    blob = dt::with_property(blob, path, name, dt::encode_cells(value));
  };
  constexpr uint32_t kGicPhandle = 1;
  cells("/", "#address-cells", {1});
  cells("/", "interrupt-parent", {kGicPhandle});
  text("/intc", "compatible", "arm,cortex-a15-gic");
  cells("/intc", "interrupt-controller", {});
  cells("/intc", "#interrupt-cells", {3});
  cells("/intc", "reg", {0x8000000, 0x10000});
  cells("/intc", "phandle", {kGicPhandle});
  cells("/cpus", "#address-cells", {1});
  // libfdt puts a new node first.
  for (const auto& [path, reg] : {std::pair{"/cpus/cpu@1", 1U}, {"/cpus/cpu@0", 0U}}) {
    text(path, "compatible", "arm,cortex-a15");
    cells(path, "reg", {reg});
  }
  text("/pmu", "compatible", "arm,cortex-a15-pmu");
  cells("/pmu", "interrupts", {dt::kPpi, pmu_ppi, dt::kLevelHigh});
  return blob;
}

std::string combiner_tree() {
  constexpr uint32_t kPhandle = 2;
  std::string blob = dt::with_property(virt_tree(7), "/combiner", "compatible",
                                       std::string("samsung,exynos4210-combiner") + '\0');
  const auto cells = [&](const char* path, const char* name, const Cells& value) {
    blob = dt::with_property(blob, path, name, dt::encode_cells(value));
  };
  cells("/combiner", "interrupt-controller", {});
  cells("/combiner", "#interrupt-cells", {2});
  cells("/combiner", "phandle", {kPhandle});
  cells("/pmu", "interrupt-parent", {kPhandle});
  cells("/pmu", "interrupts", {1, 2, 7, 0});
  return blob;
}

void make_big_little(Survey& survey) {
  survey.cpuinfo =
      "processor: 0\nCPU implementer: 0x41\nCPU part: 0xc07\n"
      "processor: 1\nCPU implementer: 0x41\nCPU part: 0xc0f\n";
  survey.pmu_type["armv7_cortex_a7"] = 9;
  survey.pmu_cpus["armv7_cortex_a7"] = "0";
  survey.pmu_cpus["armv7_cortex_a15"] = "1";
}

void make_armv8(Survey& survey, const std::string& part) {
  survey.uname = "aarch64";
  survey.word_bits = 64;
  survey.cpuinfo = two_cpus("CPU implementer: 0x41\nCPU part: " + part + "\n");
  survey.pmu_cpus["armv7_cortex_a15"] = "";
  survey.pmu_type["armv8_pmuv3"] = 8;
}

void make_arm_guest(Survey& survey) {
  make_armv8(survey, "0xd0c");
  survey.has_acpi = true;
  survey.log = "CPU: All CPU(s) started at EL1\n";
}

void make_intel_guest(Survey& survey) {
  make_intel(survey);
  survey.cpuid_has_hypervisor = true;
  survey.cpuid_has_pmu = true;
}

void make_intel(Survey& survey) {
  survey.uname = "x86_64";
  survey.word_bits = 64;
  survey.cpuinfo = two_cpus("vendor_id: GenuineIntel\ncpu family: 6\n");
  survey.pmu_type["cpu"] = 4;
}

}  // namespace pmucheck
