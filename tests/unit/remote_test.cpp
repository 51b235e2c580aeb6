#include "runners/remote.h"

#include <gtest/gtest.h>

#include <random>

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

std::string sent(const Frame& frame) {
  std::string text;
  Channel(Channel::Side::target, [&](std::string_view part) { text += part; }).send(frame);
  return text;
}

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
  const std::string answer = sent({Frame::Kind::run, as_json(run_of_one_check())});
  const Result result = run_over("booting\r\n" + answer, Arrival::end).results.at(0);
  EXPECT_TRUE(result.subject.is_cpu() && result.skipped_as(SkipKind::silicon));
  EXPECT_EQ(result.subject.cpus, std::vector<int>{3});
  EXPECT_EQ(result.findings.at(0).location.property, "interrupts");
  EXPECT_EQ(Fix::editing(result.findings.at(0).fix.edits).text,
            "&{/pmu} { interrupts = <0 94 4>; };");
}

TEST(RemoteRun, NamesTheCheckInWhichTheTargetFellSilent) {
  const std::string pending = sent({Frame::Kind::pending, as_json(run_of_one_check())});
  const Result result = run_over(pending + "last words", Arrival::timeout).results.at(0);
  EXPECT_EQ(result.summary, "the target was silent for 5 s during irq.delivery.cpu3");
  EXPECT_EQ(result.findings.at(0).log, "last words");
}

TEST(RemoteRun, SurvivesKernelMessagesInsideTheLastAnswerThoughItCannotAskAgain) {
  const std::string answer = sent({Frame::Kind::run, as_json(run_of_one_check())});
  for (const char* message : {"[   12.345678] random: crng init done\r\n", "eth0: link up\n"}) {
    for (size_t at = 0; at < answer.size(); at += 5) {
      // Inside the mark, a line cannot be told from any other.
      if (at - (answer.rfind('\n', at - (at > 0)) + 1) <= Channel::kMark.size()) continue;
      EXPECT_TRUE(run_over(std::string(answer).insert(at, message), Arrival::end).complete) << at;
    }
  }
}

// Synthetic: it sends heartbeats for ever, and the clock is a count of them.
class StuckLink : public ScriptedLink {
 public:
  explicit StuckLink(std::string start) : ScriptedLink(std::move(start), Arrival::end) {}

  Arrival receive(double deadline, std::string& bytes) override {
    if (ScriptedLink::receive(deadline, bytes) == Arrival::data) return Arrival::data;
    if (deadline == std::exchange(deadline_, deadline) && ++beats_ > 1000) return Arrival::timeout;
    Channel(Channel::Side::target, [&](std::string_view part) { bytes += part; }).send_status();
    return Arrival::data;
  }

 private:
  double deadline_ = 0;
  int beats_ = 0;
};

TEST(RemoteRun, GivesUpACheckWhoseTargetOnlySendsHeartbeats) {
  const pmucheck::Setup setup;
  StuckLink link(sent({Frame::Kind::pending, as_json(run_of_one_check())}));
  const auto run = RemoteRun(setup, "board", [](const std::string&) {}).follow(link, 5).run;
  EXPECT_EQ(run.results.at(0).summary, "the target got no further during irq.delivery.cpu3");
}

TEST(Channel, CarriesFramesBothWaysOverALineThatLosesOneByteIn500) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same line each time
  std::string to_host;
  std::string to_target;
  const auto lossy = [&](std::string& wire) {
    return [&](std::string_view text) {
      std::copy_if(text.begin(), text.end(), std::back_inserter(wire),
                   [&](char) { return random() % 500 != 0; });
    };
  };
  Channel host(Channel::Side::host, lossy(to_target));
  Channel target(Channel::Side::target, lossy(to_host));
  Frame frame{Frame::Kind::seen, std::string(20'000, ' ')};
  std::generate(frame.payload.begin(), frame.payload.end(),
                [&] { return static_cast<char>(random()); });
  host.send(frame);
  target.send(frame);
  for (int second = 0; second < 30; ++second) {
    target.send_status(true);
    for (const std::string& line : lines(std::exchange(to_host, ""))) host.hear(line);
    for (const std::string& line : lines(std::exchange(to_target, ""))) target.hear(line);
  }
  for (Channel* end : {&host, &target}) {
    EXPECT_EQ(end->take(), frame);
    EXPECT_EQ(end->take(), std::nullopt);
  }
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
