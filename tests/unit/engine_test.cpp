#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>

#include "engine/setup.h"
#include "engine/supervisor.h"

namespace pmucheck {
namespace {

std::string refusal_of(const std::string& area, const std::string& from, const std::string& to,
                       int format = 2) {
  const std::string path = "suites/" + area + "/checks.yaml";
  const std::string shipped = DataFiles().text(path);
  EXPECT_TRUE(mentions(shipped, from));
  Request request;
  request.data_file[path] =
      replace_all(replace_all(shipped, from, to), "format: 2", format_text("format: {}", format));
  try {
    const Setup setup(request);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Catalog, RefusesACheckThatDoesNotFitItsMethod) {
  const std::array<const char*, 4> slips[] = {
      {"irq", "method: delivery", "method: deliveries", "unknown method 'deliveries'"},
      {"irq", "overflows: 40", "overflow: 40", "did you mean 'overflows'"},
      {"irq", ", overflows: 40", "", "needs 'overflows' in the params of irq.delivery"},
      {"irq", "overflows: 40", "overflows: many", "'overflows' is not a number"},
      {"irq", "{percent: 10}", "{}", "needs 'percent' in the limits"},
      {"irq", "kconfig: DEVMEM since 4.0", "kconfig: {arm: DEVMEM}", "unknown key 'arm'"},
      {"samples", "mmap2: true", "mmap2: 2", "'mmap2' is not true or false"},
      {"perf-tool", "[perf, scratch]", "[perf]", "needs 'scratch' under 'uses'"}};
  for (const auto& [area, from, to, cause] : slips) {
    const std::string refusal = refusal_of(area, from, to);
    EXPECT_TRUE(mentions(refusal, cause) && mentions(refusal, "checks.yaml:")) << refusal;
  }
}

TEST(Catalog, PassesOverAStrayParamOnlyInFormat1) {
  EXPECT_NE(refusal_of("irq", "overflows: 40", "overflows: 40, mine: 1", 2), "");
  EXPECT_EQ(refusal_of("irq", "overflows: 40", "overflows: 40, mine: 1", 1), "");
  EXPECT_TRUE(mentions(refusal_of("irq", "overflows", "overflows", 3), "reads format 1 to 2"));
}

TEST(Fields, MayNotShareAKey) {
  struct Twice : Fields {
    Field<int64_t> cycles = field("count");
    Field<int64_t> instructions = field("count");
  };
  EXPECT_THROW(Twice(), std::logic_error);
}

struct Meddling : Topic {
  struct Params : Parameters {
    Field<std::string> file = required("file");
    Field<std::string> scratch = provided("scratch");
  };
  struct Seen : Fields {
    Field<std::string> changed_to = field("changed-to");
  };
};

void meddle_and_die(ProbeOf<Meddling>& probe) {
  write_output(probe.params.scratch() + "/litter", "litter");
  write_output(probe.params.file(), "0\n");
  probe.seen.changed_to = read_fact(probe.params.file());
  std::raise(SIGKILL);
}
void judge_nothing(const InputOf<Meddling>& /*input*/, Verdict& /*verdict*/) {}
const Measurement kMeddling("meddling", meddle_and_die, judge_nothing);

TEST(Supervisor, PutsRightWhatACheckDeclaresEvenIfItsProbeIsKilled) {
  const ScratchDirectory folder;
  Job job{"env.meddling", {sched_getcpu()}, {}};
  const std::string file = folder.file(format_text("cpu{}-online", job.cpu()));
  write_output(file, "1\n");
  job.params.set("file", file);
  Check check;
  check.seconds = 30;
  check.uses = {"scratch"};
  check.restores = {folder.file("cpu{cpu}-online")};

  const Evidence evidence = Supervisor().observe(kMeddling, check, job);
  EXPECT_EQ(View<Meddling::Seen>(evidence).changed_to(), "0\n");
  EXPECT_EQ(View<ProbeNotes>(evidence).error(), "the probe died, with code 137");
  EXPECT_EQ(read_fact(file).bytes, "1\n");
  EXPECT_FALSE(file_exists(job.params.text("scratch")));
}

struct Stalling : Topic {
  struct Params : Parameters {
    Field<int> steps = required("steps");
  };
  struct Seen : Fields {
    Field<int> step = field("step");
  };
};

void step_and_then_hang(ProbeOf<Stalling>& probe) {
  for (int step = 1; step <= probe.params.steps(); ++step) {
    usleep(100'000);
    probe.seen.step = step;
  }
  pause();
}
void judge_no_step(const InputOf<Stalling>& /*input*/, Verdict& /*verdict*/) {}
const Measurement kStalling("stalling", step_and_then_hang, judge_no_step);

Evidence observe_stalling(int steps, double seconds, double stall_seconds) {
  Job job{"env.stalling", {sched_getcpu()}, {}};
  job.params.set("steps", std::to_string(steps));
  Check check;
  check.seconds = seconds;
  check.stall_seconds = stall_seconds;
  return Supervisor().observe(kStalling, check, job);
}

TEST(Supervisor, LetsAProbeGoOnWhileItRecordsAndEndsItOnceItStalls) {
  const Evidence evidence = observe_stalling(25, 600, 2);
  EXPECT_EQ(View<Stalling::Seen>(evidence).step(), 25);
  EXPECT_EQ(View<ProbeNotes>(evidence).timeout(), 2);
}

TEST(Supervisor, EndsAProbeAtItsDeadlineThoughItStillRecords) {
  EXPECT_EQ(View<ProbeNotes>(observe_stalling(6000, 0.5, 2)).timeout(), 0.5);
}

}  // namespace
}  // namespace pmucheck
