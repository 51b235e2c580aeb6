#include "runners/remote.h"

#include <gtest/gtest.h>

#include <random>

#include "machine/survey.h"
#include "reports/reports.h"

namespace pmucheck {
namespace {

// A synthetic agent. It answers the survey of a small machine, and then gives these last words.
class ScriptedAgent : public Link {
 public:
  ScriptedAgent(std::string last_words, Arrival end) : script_(survey_answer()), end_(end) {
    last_words_ = std::move(last_words);
  }

  std::string sent(const Frame& frame) {
    channel_.send(frame);
    return std::exchange(wire_, "");
  }
  Arrival receive(double /*deadline*/, std::string& bytes) override {
    if (script_.empty()) script_ = std::exchange(wire_, "");
    if (script_.empty()) script_ = std::exchange(last_words_, "");
    if (script_.empty()) return end_;
    bytes += script_.substr(0, 7);
    script_.erase(0, 7);
    return Arrival::data;
  }
  void send(std::string_view bytes) override {
    if (!gets_orders_) return;
    for (const std::string& line : lines(bytes)) channel_.hear(line);
    if (channel_.take()) channel_.send_receipt();
  }
  std::string name() const override { return "the link"; }
  std::string complaints() const override { return ""; }

  bool gets_orders_ = true;
  std::string wire_;
  Channel channel_{Channel::Side::target, [this](std::string_view part) { wire_ += part; }};
  std::string script_;

 private:
  std::string survey_answer() {
    Recorded<Survey> survey;
    survey.uname = "armv7l";
    survey.release = "6.12.0";
    survey.online = "0";
    survey.cpuinfo = "processor: 0\nCPU implementer: 0x41\nCPU part: 0xc0f\n";
    channel_.send_status(true);
    return sent({Frame::Kind::seen, encode_evidence(survey.evidence, "seen/")});
  }

  Arrival end_;
  std::string last_words_;
};

Run run_over(Link& link) {
  Request request;
  request.only = "env.perf";
  const Setup setup(request);
  const auto no_progress = [](const std::string& /*stage*/, const std::string& /*step*/) {};
  return RemoteRun(setup, "board", no_progress).drive(link, 5, {}).run;
}

TEST(RemoteRun, DoesNotBlameACheckWhoseOrderNeverArrived) {
  ScriptedAgent agent("", Arrival::timeout);
  agent.gets_orders_ = false;
  EXPECT_EQ(exit_code(run_over(agent)), kExitUndecided);
}

TEST(RemoteRun, NamesTheCheckInWhichTheTargetFellSilent) {
  ScriptedAgent agent("last words", Arrival::timeout);
  const Result result = run_over(agent).results.back();
  EXPECT_EQ(result.summary, "the target was silent for 5 s during env.perf");
  EXPECT_EQ(result.status, Status::fail);
  EXPECT_EQ(result.findings.at(0).expectation, "target-survives");
  EXPECT_EQ(result.findings.at(0).log, "last words");
}

TEST(RemoteRun, DoesNotBlameTheKernelForALinkThatMerelyEnds) {
  ScriptedAgent agent("", Arrival::end);
  EXPECT_EQ(exit_code(run_over(agent)), kExitUndecided);
}

TEST(RemoteRun, SurvivesKernelMessagesInsideAnAnswerWithoutAskingAgain) {
  const std::string answer = ScriptedAgent("", Arrival::end).script_;
  for (const char* message : {"[   12.345678] random: crng init done\r\n", "eth0: link up\n"}) {
    for (size_t at = 0; at < answer.size(); at += 25) {
      // Inside the mark, a line cannot be told from any other.
      if (at - (answer.rfind('\n', at - (at > 0)) + 1) <= Channel::kMark.size()) continue;
      ScriptedAgent agent("", Arrival::end);
      agent.script_.insert(at, message);
      EXPECT_EQ(run_over(agent).target.kernel, "6.12.0") << at;
    }
  }
}

// It sends heartbeats for ever, and the clock is a count of them.
class StuckAgent : public ScriptedAgent {
 public:
  StuckAgent() : ScriptedAgent("", Arrival::end) {}

  Arrival receive(double deadline, std::string& bytes) override {
    if (ScriptedAgent::receive(deadline, bytes) == Arrival::data) return Arrival::data;
    if (deadline == std::exchange(deadline_, deadline) && ++beats_ > 1000) return Arrival::timeout;
    channel_.send_status();
    bytes += std::exchange(wire_, "");
    return Arrival::data;
  }

 private:
  double deadline_ = 0;
  int beats_ = 0;
};

TEST(RemoteRun, GivesUpACheckWhoseTargetOnlySendsHeartbeats) {
  StuckAgent agent;
  EXPECT_EQ(run_over(agent).results.back().summary, "the target got no further during env.perf");
}

TEST(StoredResult, KeepsSubjectsSkipKindsLocationsAndEdits) {
  pmucheck::Run run;
  Result& stored = run.results.emplace_back();
  stored.identify("irq.delivery", Subject::of_cpu(3));
  stored.skip({SkipKind::silicon, "no IRQ"});
  Finding& finding = stored.findings.emplace_back();
  finding.location = {"/pmu", "interrupts"};
  finding.fix = Fix::editing({{.node = "/pmu", .property = "interrupts", .cells = {{0, 94, 4}}}});

  const Result result = run_from_json("r.json", as_json(run)).results.at(0);
  EXPECT_TRUE(result.subject.is_cpu() && result.skipped_as(SkipKind::silicon));
  EXPECT_EQ(result.subject.cpus, std::vector<int>{3});
  EXPECT_EQ(result.findings.at(0).location.property, "interrupts");
  EXPECT_EQ(Fix::editing(result.findings.at(0).fix.edits).text,
            "&{/pmu} { interrupts = <0 94 4>; };");
}

TEST(Channel, CarriesFramesBothWaysOverALineThatLosesOneByteIn500) {
  std::mt19937 random(1);  // the same line each time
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
  const auto run = run_from_json("r.json", read_input("tests/stored/result-1.json", kJsonLimit));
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
