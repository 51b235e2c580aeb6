#include "runners/remote.h"

#include <gtest/gtest.h>

#include "reports/reports.h"

namespace pmucheck {
namespace {

// Gives its bytes a few at a time, and then ends in that way.
class ScriptedLink : public Link {
 public:
  ScriptedLink(std::string script, Arrival end) : script_(std::move(script)), end_(end) {}

  Arrival receive(double /*deadline*/, std::string& bytes) override {
    if (script_.empty()) return end_;
    bytes += script_.substr(0, 7);
    script_.erase(0, 7);
    return Arrival::data;
  }
  std::string name() const override { return "the link"; }
  std::string complaints() const override { return ""; }

 private:
  std::string script_;
  Arrival end_;
};

Run run_over(const std::string& script, Arrival end) {
  const Setup setup;
  ScriptedLink link(script, end);
  return RemoteRun(setup, "board", [](const std::string&) {}).follow(link, 5).run;
}

Run run_of_one_check() {
  Run run;
  Result& result = run.results.emplace_back();
  result.identify("irq.delivery", Subject::of_cpu(3));
  result.skip({SkipKind::silicon, "no line"});
  Finding& finding = result.findings.emplace_back();
  finding.location = {"/pmu", "interrupts"};
  finding.fix = Fix::editing({{.node = "/pmu", .property = "interrupts", .cells = {{0, 94, 4}}}});
  return run;
}

TEST(RemoteRun, KeepsSubjectsSkipKindsLocationsAndEdits) {
  const std::string answer = encode_frame({Frame::Kind::run, as_json(run_of_one_check())});
  const Result result = run_over("booting\r\n" + answer, Arrival::end).results.at(0);
  EXPECT_TRUE(result.subject.is_cpu() && result.skipped_as(SkipKind::silicon));
  EXPECT_EQ(result.subject.cpus, std::vector<int>{3});
  EXPECT_EQ(result.findings.at(0).location.property, "interrupts");
  EXPECT_EQ(Fix::editing(result.findings.at(0).fix.edits).text,
            "&{/pmu} { interrupts = <0 94 4>; };");
}

TEST(RemoteRun, NamesTheCheckInWhichTheTargetFellSilent) {
  const std::string pending = encode_frame({Frame::Kind::pending, as_json(run_of_one_check())});
  const Result result = run_over(pending + "last words", Arrival::timeout).results.at(0);
  EXPECT_EQ(result.summary, "the target was silent for 5 s during irq.delivery.cpu3");
  EXPECT_EQ(result.findings.at(0).log, "last words");
}

TEST(StoredResult, OfRelease1GainsItsValues) {
  const auto run = run_from_json("r.json", read_input(STORED "/result-1.json", kJsonLimit));
  const auto result_for = [&](const std::string& id) {
    return *std::find_if(run.results.begin(), run.results.end(),
                         [&](const Result& result) { return result.id == id; });
  };
  EXPECT_EQ(result_for("irq.delivery.cpu0").check, "irq.delivery");
  EXPECT_EQ(result_for("irq.delivery.cpu0").subject.cpus, std::vector<int>{0});
  EXPECT_EQ(result_for("env.pmu.cortex-a15").subject.kind, Subject::Kind::cluster);
  EXPECT_EQ(result_for("dt.numbers").findings.at(0).location.node, "/pmu");
  EXPECT_TRUE(result_for("dt.numbers").findings.at(0).fix.is_dts);
}

}  // namespace
}  // namespace pmucheck
