// Judges a perf.data from any machine: its number of samples, what was lost or throttled, its
// events, its CPUs and its stacks.
//
// The limits are rules of thumb. What real PMUs do anyway is not judged: kernel samples under :u,
// precise chains that do not start at the ip, and a frequency that takes some samples to settle.
//
// It breaks where perf was given too short a run or too high a rate, the PMU or its interrupt does
// not work, or the program's stacks cannot be walked in the chosen way.

#include "suites/recording/review.h"

#include "core/ruling.h"
#include "suites/recording/tally.h"

namespace pmucheck {
namespace {

struct Recording {
  RecordingTally tally;
  PerfData data;

  int64_t samples_of(bool (*is_of_kind)(const perf_event_attr&)) const {
    int64_t samples = 0;
    for (const auto& [event, count] : tally.samples_of_event)
      samples += is_of_kind(data.events[event].attr) ? count : 0;
    return samples;
  }
};

// With so many, a function's share is right to about 8 points, 19 times of 20.
constexpr int64_t kEnoughSamples = 150;

void judge_file(const Recording& recording, Verdict& verdict) {
  if (!recording.data.damage.empty()) verdict.undecided("recording.damaged", recording.data.damage);
  verdict.expect("finished", !recording.data.is_unfinished, "perf did not end this file");
  verdict.pass_if_clean("the file is whole");
}

void judge_samples(const Recording& recording, Verdict& verdict) {
  const int64_t samples = recording.tally.samples;
  const auto& events = recording.data.events;
  const bool is_profile = std::any_of(events.begin(), events.end(), [](const RecordedEvent& event) {
    return event.attr.freq || event.attr.sample_period > 1;
  });
  verdict.measure("samples", samples);
  if (recording.data.trace_bytes > 0 || (!is_profile && samples > 0))
    return verdict.skip(SkipKind::not_applicable,
                        "it is a trace, which has every event and needs no number of samples");
  const std::string message = "it has " + plural(static_cast<size_t>(samples), "sample");
  if (!verdict.conclude("enough-samples", samples >= kEnoughSamples, message) && samples > 0)
    verdict.breach().effect = format_text("A function's share may be off by {:.0f} points.",
                                          100 / std::sqrt(static_cast<double>(samples)));
}

void judge_loss(const Recording& recording, Verdict& verdict) {
  constexpr double kHarmlessPercent = 0.5, kRuinousPercent = 50;
  const int64_t lost = recording.tally.lost();
  const double percent = recording.tally.lost_records().percent();
  const std::string message =
      format_text("{} records were lost, which is {:.1f}% of all", lost, percent);
  verdict.measure("lost", lost);
  if (verdict.expect("most-are-kept", percent < kRuinousPercent, message) &&
      verdict.expect("few-are-lost", percent < kHarmlessPercent, message) && lost > 0)
    verdict.note("recording.lost", message);
  verdict.pass_if_clean("next to nothing was lost");
}

void judge_throttling(const Recording& recording, Verdict& verdict) {
  // A frequency may overshoot once while it settles.
  const int64_t harmless = 1 + std::ssize(recording.tally.cpus) / 4;
  const int64_t times = recording.tally.throttlings;
  const std::string message =
      "the kernel throttled sampling " + plural(static_cast<size_t>(times), "time");
  verdict.measure("throttlings", times);
  if (verdict.expect("not-throttled", times <= harmless, message) && times > 0)
    verdict.note("recording.throttled", message);
  verdict.pass_if_clean("sampling was not held back");
}

// A pipe may have no command line, and perf 7.2 keeps only the program's name.
bool tells_options(const PerfData& data) { return data.command.size() > 1; }

void judge_events(const Recording& recording, Verdict& verdict) {
  const PerfData& data = recording.data;
  const bool has_timer =
      std::any_of(data.events.begin(), data.events.end(),
                  [](const RecordedEvent& event) { return is_timer(event.attr); });
  const bool was_asked_for =
      mentions_any(join(data.command, " "), {"cpu-clock", "task-clock", "software/"});
  if (has_timer && !tells_options(data))
    verdict.note("recording.timer-fallback",
                 "it has the timer's samples, and does not say whether those were asked for");
  else
    verdict.expect(
        "event-as-asked", !has_timer || was_asked_for,
        "perf has sampled with the timer, though its command line does not ask for that");
  // One event has a copy for each kind of core, with that PMU's type in the high half of its
  // config.
  std::map<uint64_t, Strings> parts;
  for (const auto& [event, samples] : recording.tally.samples_of_event) {
    const RecordedEvent& recorded = data.events[event];
    if (recorded.attr.type == PERF_TYPE_HARDWARE && recorded.attr.config > UINT32_MAX)
      parts[recorded.attr.config & UINT32_MAX].push_back(
          format_text("{} has {}", recorded.name, samples));
  }
  for (const auto& [config, split] : parts) {
    if (split.size() > 1)
      verdict.note("recording.split-by-pmu", "of one event's samples, " + join(split));
  }
  verdict.pass_if_clean("the events are those that were asked for");
}

void judge_cpus(const Recording& recording, Verdict& verdict) {
  constexpr int64_t kSurelyWorked = 100;
  std::vector<int> silent;
  for (const auto& [cpu, seen] : recording.tally.cpus) {
    if (seen.hardware_samples == 0 && seen.signs_of_work >= kSurelyWorked)
      silent.push_back(static_cast<int>(cpu));
  }
  const bool names_cpus =
      std::any_of(recording.tally.cpus.begin(), recording.tally.cpus.end(),
                  [](const auto& cpu) { return cpu.second.hardware_samples > 0; });
  // With -C, the other CPUs have only the records of mappings.
  const bool chose_cpus =
      any_glob_matches({"* -C*", "* --cpu*"}, join(recording.data.command, " "));
  if (!names_cpus || chose_cpus || recording.samples_of(is_hardware) < kEnoughSamples)
    return verdict.skip(SkipKind::not_applicable,
                        "this takes hardware samples of all CPUs, with -a or --sample-cpu");
  if (!verdict.expect(
          "each-cpu-sampled", silent.empty(),
          format_text("tasks ran on {}, but no hardware sample is from there{}", cpu_names(silent),
                      tells_options(recording.data) ? "" : "; that is right if perf was given -C")))
    verdict.breach().cpus = silent;
  verdict.pass_if_clean("each CPU that worked has samples");
}

void judge_stacks(const Recording& recording, Verdict& verdict) {
  // Fewer tell nothing.
  constexpr int64_t kEnoughStacks = 20;
  bool has_stacks = false;
  const auto expect_rare = [&](const char* id, const RecordingTally::Share& share, double most,
                               const char* what) {
    if (share.of < kEnoughStacks) return true;
    has_stacks = true;
    verdict.measure(id, 100 - share.percent());
    return verdict.expect(id, share.percent() <= most,
                          format_text("{:.0f}% {}", share.percent(), what));
  };
  const RecordingTally& tally = recording.tally;
  // A dump is empty where its first page is not in memory, but that is rare.
  expect_rare("dumps-have-bytes", tally.empty_dumps, 90, "of the stack dumps are empty");
  expect_rare("dumps-have-room", tally.full_dumps(), 25,
              "of the stack dumps are full before the stack ends");
  if (tally.empty_dumps.of == 0)
    expect_rare(
        "chains-have-callers", tally.broken_chains(), 25,
        "of the user call chains end at the sample, or have a first caller that is in no code");
  if (!has_stacks)
    return verdict.skip(SkipKind::not_applicable, "it has too few user stacks to judge, or none");
  verdict.pass_if_clean("the stacks can be walked");
}

constexpr std::pair<const char*, void (*)(const Recording&, Verdict&)> kJudges[] = {
    {"recording.file", judge_file},     {"recording.samples", judge_samples},
    {"recording.loss", judge_loss},     {"recording.throttling", judge_throttling},
    {"recording.events", judge_events}, {"recording.cpus", judge_cpus},
    {"recording.stacks", judge_stacks}};

std::string describe_samples(const Recording& recording) {
  Strings parts;
  for (const auto& [event, samples] : recording.tally.samples_of_event) {
    const std::string& name = recording.data.events[event].name;
    parts.push_back(
        format_text("{} of {}", samples, name.empty() ? format_text("event {}", event + 1) : name));
  }
  return parts.empty() ? "It has no samples."
                       : format_text("Its samples: {}.", join_some(parts, 6));
}

}  // namespace

Run review_recording(const std::string& path, const Rulebook& rulebook) {
  Recording recording;
  recording.data = read_perf_data(path, std::bind_front(&RecordingTally::add, &recording.tally));
  const PerfData& data = recording.data;
  Run run;
  run.inputs = 1;
  run.target.model = path;
  run.target.kernel = data.kernel;
  run.target.arch = data.arch;
  run.target.cores = data.cpu;
  if (!data.damage.empty()) run.unreadable_inputs = {path};
  for (const auto& [id, judge] : kJudges) {
    Verdict verdict;
    judge(recording, verdict);
    run.results.push_back(Ruling(rulebook, "recording").result_of(std::move(verdict)));
    run.results.back().identify(id);
    if (data.events.empty()) break;
  }
  run.verdict = {describe_samples(recording)};
  run.figures = {{"samples", static_cast<double>(recording.tally.samples)},
                 {"events", static_cast<double>(data.events.size())},
                 {"lost", static_cast<double>(recording.tally.lost())},
                 {"throttlings", static_cast<double>(recording.tally.throttlings)},
                 {"trace_bytes", static_cast<double>(data.trace_bytes)}};
  return run;
}

}  // namespace pmucheck
