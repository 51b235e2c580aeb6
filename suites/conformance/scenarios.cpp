// Plays generated programs that use perf_event_open(2), and compares all that they see with a model
// of that interface. docs/scenarios.md explains both.
//
// The events are ones that a task can cause exactly, and tasks run only when they are told to. So
// the model knows each count, record and wake-up, or the range in which it must lie. A scenario
// counts as failed only if it fails each time, and is then cut down to the steps that matter.
//
// It breaks where two features of kernel/events work alone, but not together.

#include "suites/conformance/scenarios.h"

#include "scenarios/corners.h"
#include "scenarios/hazards.h"
#include "scenarios/open_questions.h"
#include "scenarios/player.h"
#include "scenarios/shrinker.h"
#include "scenarios/written.h"
#include "suites/conformance/fixed_seeds.h"
#include "suites/method.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

using scenario::Kind;

// The model counts on two counters beside the NMI watchdog's.
constexpr int kFewestCounters = 3;
constexpr int kMostFutileShrinks = 3;

const ExecWorkload kScenarioTask("scenario-task", scenario::continue_task);

std::vector<Kind> kinds_named(const Strings& names, const Strings& left_out = {}) {
  std::vector<Kind> kinds;
  for (const std::string& name : names) {
    const auto kind = named_in<Kind>(scenario::kKindNames, name);
    if (!kind) throw MissingEvidence(format_text("'{}' is no kind of event", name));
    if (!contains(left_out, name)) kinds.push_back(*kind);
  }
  return kinds;
}

class Campaign {
 public:
  explicit Campaign(ProbeOf<Scenarios>& probe)
      : probe_(probe),
        surroundings_{reach_tracefs().path, probe.params.cgroup.text(),
                      probe.params.probe_event.text()} {
    measure_platform();
    choose_palette(probe.params.unusable.value_or({}));
    find_missing_features();
  }

  void play_all() {
    const Scenarios::Params& params = probe_.params;
    if (kinds_named(params.kinds(), palette_.missing).empty() ||
        contains(palette_.missing, scenario::kOfCgroup))
      return;
    if (params.cycles.has() && platform_.counters < kFewestCounters) return;
    for (const scenario::Scenario& trial : trials_of_due_features_)
      play_unless_avoided(scenario::model_of(trial, platform_));
    for (const scenario::Corner& corner : scenario::kCorners) {
      if (is_of_this_check(scenario::parse_scenario(corner.steps)))
        play_unless_avoided(model_of_written(corner.steps, palette_.cpus, platform_));
    }
    for (const scenario::OpenQuestion& question : scenario::kOpenQuestions) ask(question);
    for (const uint64_t seed : params.fixed_seeds()) play_generated(seed);
    // Each --seed has its own 2^32 seeds, after those of the fixed scenarios.
    const uint64_t first_seed = (params.seed.value_or(0) + 1) << 32;
    const int64_t further = (params.further.value_or(0) * params.percent() + 99) / 100;
    for (int64_t number = 0; number < further; ++number)
      play_generated(first_seed + static_cast<uint64_t>(number));
    probe_.seen.playing = "";
    probe_.seen.unsteady = unsteady_;
    probe_.seen.hindered = hindered_;
    probe_.seen.played = played_;
  }

 private:
  // Each fact wakes the supervisor, which should not disturb every try of a scenario alike.
  scenario::Playback play(const scenario::Plan& plan) {
    ++tries_;
    if (wall_seconds() > next_report_) {
      probe_.seen.tries = tries_;
      next_report_ = wall_seconds() + 1;
    }
    return scenario::play(plan, surroundings_);
  }

  void measure_platform() {
    const Scenarios::Params& params = probe_.params;
    int64_t tick = std::max<int64_t>(timer_resolution_nanoseconds() / 1000, 1000);
    int counters = 0;
    if (params.cycles.has()) {
      counters = static_cast<int>(probe_.open_group(params.instructions().attr()).size());
      tick = std::max(tick, 1000 * std::clamp<int64_t>(longest_turn_ms(), 4, 1000));
    }
    probe_.seen.counters = counters;
    probe_.seen.tick_microseconds = static_cast<int>(tick);
    platform_ = Scenarios::platform_of(params, counters, static_cast<int>(tick));
  }

  void choose_palette(const Strings& missing) {
    palette_ = probe_.params.palette(probe_.job.cpus, missing);
  }

  // The first open and the last close of such an event patch the kernel's code, or wait for RCU.
  void keep_hooks_in_place() {
    std::vector<perf_event_attr> attrs = {
        page_fault_attr(), make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES)};
    if (!surroundings_.tracefs.empty()) {
      if (const auto attr = tracepoint_attr({surroundings_.tracefs}, "syscalls/sys_enter_getpgid"))
        attrs.push_back(*attr);
    }
    for (const perf_event_attr& attr : attrs) {
      if (auto event = PerfEvent::open(attr, {})) probe_.keep(std::move(*event));
    }
  }

  void find_missing_features() {
    keep_hooks_in_place();
    Strings tried;
    Strings missing = palette_.missing;
    // There, every task from outside has the idle task's pid.
    if (is_in_pid_namespace()) missing.insert(missing.end(), {"exclude_idle", "look-at-idle"});
    for (const scenario::Trial& trial : scenario::trials_for(palette_)) {
      const scenario::Plan plan = scenario::model_of(trial.scenario, platform_).plan();
      const scenario::Playback playback = play(plan);
      tried.push_back(trial.feature);
      const scenario::Claim* refused = scenario::first_broken(plan, playback.results, "accepted");
      if (refused || !playback.obstacle.empty()) missing.push_back(trial.feature);
      if (!refused || !contains(probe_.params.due.value_or({}), trial.feature)) continue;
      // Any kernel may demand a privilege for it, as 7.3 does for the kernel's call chains.
      const auto error = playback.results.at(static_cast<size_t>(refused->sum[0].call));
      if (!is_denial(static_cast<int>(error.value_or(0))))
        trials_of_due_features_.push_back(trial.scenario);
    }
    probe_.seen.tried = tried;
    probe_.seen.missing = missing;
    choose_palette(missing);
  }

  bool fails(const scenario::Plan& plan, std::string_view expectation, int times) {
    for (int time = 0; time < times; ++time) {
      last_results_ = play(plan).results;
      if (!scenario::first_broken(plan, last_results_, expectation)) return false;
    }
    return true;
  }

  bool is_of_this_check(const scenario::Scenario& written) const {
    Kind last = Kind::dummy;
    for (const scenario::Step& step : written) {
      if (step.verb == scenario::Verb::open && !scenario::EventSpec{last}.is_hardware())
        last = step.event.kind;
    }
    const Strings features = features_of(written);
    return contains(palette_.subjects, last) &&
           palette_.has_cgroups == contains(features, scenario::kOfCgroup) &&
           !overlap(features, palette_.missing);
  }

  void ask(const scenario::OpenQuestion& question) {
    if (!is_of_this_check(scenario::parse_scenario(question.steps))) return;
    const scenario::Plan plan = model_of_written(question.steps, palette_.cpus, platform_).plan();
    if (const auto answer = last_open_value(plan, play(plan).results))
      probe_.seen.answer[question.what] = *answer;
  }

  void play_generated(uint64_t seed) {
    const scenario::Model model = generate(palette_, platform_, seed);
    if (!pins_counter_to_cgroup(model.steps())) play_unless_avoided(model);
  }

  void play_unless_avoided(const scenario::Model& model) {
    if (probe_.params.is_avoided(model)) return;
    ++played_;
    examine(model);
  }

  void examine(const scenario::Model& model) {
    probe_.seen.playing = as_text(model.steps());
    const scenario::Playback playback = play(model.plan());
    if (!playback.obstacle.empty()) {
      ++hindered_;
      probe_.seen.obstacle = playback.obstacle;
    }
    const scenario::Claim* claim = first_new_breach(model, playback.results);
    if (claim && !keep_if_steady(model, claim->expectation)) ++unsteady_;
  }

  // Scenarios that fail alike are one finding, and the first stands for all.
  const scenario::Claim* first_new_breach(const scenario::Model& model,
                                          const scenario::Results& results) const {
    for (const scenario::Claim& claim : model.plan().claims) {
      if (!is_broken(claim, results)) continue;
      if (contains(broken_, claim.expectation)) return nullptr;
      // A known bug must not hide what it cannot cause.
      if (!overlap(model.bugs_behind(claim), broken_)) return &claim;
      if (futile_shrinks_ >= kMostFutileShrinks) return nullptr;
    }
    return nullptr;
  }

  // A busy machine can break a claim once. A bug does so each time.
  bool keep_if_steady(const scenario::Model& model, std::string_view expectation) {
    constexpr int kConfirmations = 5;
    if (!fails(model.plan(), expectation, kConfirmations)) return false;
    const auto still_fails = [&](const scenario::Plan& plan) {
      return fails(plan, expectation, 2);
    };
    // A lost wake-up would be awaited again and again. The result is confirmed with full patience.
    scenario::Platform hasty = platform_;
    hasty.patience_milliseconds =
        std::min(hasty.patience_milliseconds, 2 * hasty.tick_microseconds / 1000);
    const scenario::Model shrunk =
        scenario::model_of(scenario::shrink(model.steps(), hasty, still_fails), platform_);
    for (const scenario::Model* failing : {&shrunk, &model}) {
      if (!fails(failing->plan(), expectation, kConfirmations)) continue;
      const std::string name =
          failing->expectation_behind(*first_broken(failing->plan(), last_results_));
      // Then it has followed from that after all.
      if (contains(broken_, name)) {
        ++futile_shrinks_;
        return true;
      }
      probe_.seen.scenario[name] = as_text(failing->steps());
      probe_.seen.results[name] = results_as_text(failing->plan(), last_results_);
      broken_.push_back(name);
      return true;
    }
    return false;
  }

  ProbeOf<Scenarios>& probe_;
  scenario::Surroundings surroundings_;
  scenario::Platform platform_;
  scenario::Palette palette_;
  std::vector<scenario::Scenario> trials_of_due_features_;  // that have failed
  scenario::Results last_results_;
  Strings broken_;
  int futile_shrinks_ = 0;
  int64_t tries_ = 0;
  double next_report_ = 0;
  int64_t played_ = 0;
  int64_t unsteady_ = 0;
  int64_t hindered_ = 0;
};

void probe_scenarios(ProbeOf<Scenarios>& probe) {
  if (probe.params.cgroup.has() && probe.params.cgroup().empty())
    probe.seen.missing = Strings{std::string(scenario::kOfCgroup)};
  else
    Campaign(probe).play_all();
}

// Empty unless the probe had a reason to play nothing.
std::string why_not_played(const InputOf<Scenarios>& input) {
  if (input.seen.played.has() || input.seen.playing.has()) return "";
  const Strings missing = input.seen.missing();
  if (contains(missing, scenario::kOfCgroup)) return "no cgroup for perf can be made here";
  if (kinds_named(input.params.kinds(), missing).empty())
    return format_text("this kernel or this user has no events of the kind {}",
                       join(input.params.kinds()));
  return input.params.cycles.has() && input.seen.counters() < kFewestCounters
             ? format_text("this takes {} counters", kFewestCounters)
             : "";
}

void judge_failure(const InputOf<Scenarios>& input, const std::string& name, Verdict& verdict) {
  const Scenarios::Failure failure(input.params, input.seen, name);
  if (!failure.claim) return;
  Strings steps;
  for (const scenario::Step& step : failure.model.steps()) steps.push_back(in_words(step));
  const std::string message = format_text(
      "{}. The steps: {}", describe_breach(*failure.claim, failure.results), join(steps, "; "));
  // The model has met no older kernel, so there it is only a guess.
  const bool is_guess = input.machine.is_older_than("5.10");
  Diagnosis& finding = verdict.broken(
      is_guess ? "on-older-kernel" : failure.model.expectation_behind(*failure.claim), message);
  finding.about = name;
  if (!is_guess) finding.other_suspects = failure.model.bugs_behind(*failure.claim);
}

void judge_scenarios(const InputOf<Scenarios>& input, Verdict& verdict) {
  if (const std::string reason = why_not_played(input); !reason.empty())
    return verdict.skip(SkipKind::unsupported, reason);
  for (const std::string& feature : input.seen.tried())
    verdict.state("accepts " + feature, !contains(input.seen.missing(), feature));
  for (const std::string& question : input.seen.answer.names())
    verdict.state(question, input.seen.answer[question]());
  for (const std::string& name : input.seen.scenario.names()) judge_failure(input, name, verdict);
  const int64_t played = input.seen.played();
  verdict.measure("unsteady", input.seen.unsteady());
  verdict.measure("hindered", input.seen.hindered());
  if (input.seen.hindered() > played / 10)
    verdict.undecided("env.probe-failed",
                      format_text("{} of {} scenarios could not be played; one said: {}",
                                  input.seen.hindered(), played, input.seen.obstacle.text()));
  verdict.pass_if_clean(format_text("{} scenarios behave as perf_event_open(2) says",
                                    played - input.seen.hindered()));
}
const Measurement kScenarios(kScenariosMethod, probe_scenarios, judge_scenarios);

}  // namespace

scenario::Platform Scenarios::platform_of(const Params& params, int counters,
                                          int tick_microseconds) {
  constexpr int kLongestTick = 1'000'000;
  return {params.cycles.value_or({}).attr(), params.instructions.value_or({}).attr(), counters,
          std::clamp(tick_microseconds, 0, kLongestTick)};
}

Scenarios::Failure::Failure(const Params& params, const Seen& seen, const std::string& name)
    : model(scenario::model_of(scenario::parse_scenario(seen.scenario[name]()),
                               platform_of(params, seen.counters(), seen.tick_microseconds()))),
      results(parse_results(model.plan(), seen.results[name]())),
      claim(first_broken(model.plan(), results)) {}

std::vector<uint64_t> Scenarios::Params::fixed_seeds() const {
  std::vector<uint64_t> seeds;
  for (const FixedSeeds& set : kFixedSeeds) {
    if (set.name != fixed_set()) continue;
    for (const std::string& seed : words(set.seeds)) seeds.push_back(std::stoull(seed));
  }
  if (seeds.empty()) throw MissingEvidence(format_text("there is no fixed set '{}'", fixed_set()));
  for (int seed = 0; seed < unchosen.value_or(0); ++seed)
    add_once(seeds, static_cast<uint64_t>(seed));
  return seeds;
}

bool Scenarios::Params::is_avoided(const scenario::Model& model) const {
  for (const std::string& bug : avoids.value_or({})) {
    if (contains(model.known_bugs(), bug)) return true;
  }
  if (is_32_bit_on_64.has() && leaves_a_ring(model.steps())) return true;
  if (is_realtime.has() && wakes_at_each_switch(model.steps())) return true;
  return avoids_competition.has() && competes_for_counters(model.steps());
}

scenario::Palette Scenarios::Params::palette(const std::vector<int>& cpus,
                                             const Strings& missing) const {
  scenario::Palette made{kinds_named(kinds()),
                         kinds_named(mixed_with.value_or({})),
                         {cpus.front()},
                         cgroup.has(),
                         missing};
  add_once(made.cpus, cpus.back());
  return made;
}

SkipReason Scenarios::Params::prepare(const Machine& machine, Job& job) {
  if (machine.runs_32_bit_on_64()) {
    is_32_bit_on_64 = true;
    unusable = Strings{"tracepoint", "uprobe", "uretprobe", "uprobe-pair"};
  }
  Strings names;
  for (const scenario::Trait& trait : scenario::traits()) {
    const std::string since(always_taken_since(trait));
    if (!since.empty() && !machine.is_older_than(since)) names.emplace_back(trait.name);
  }
  due = names;
  if (machine.survey.realtime.value_or(false)) is_realtime = true;
  if (!contains(kinds(), "cycles")) return {};
  const KernelPmu* own = machine.pmu(job.cpu());
  std::erase_if(job.cpus, [&](int cpu) { return machine.pmu(cpu) != own; });
  // With several PMUs, the kernel gives a generic event of a task to the first that takes it.
  if (!own || (machine.pmus.size() > 1 && !machine.arch.pmu_type_in_config))
    return Skip{SkipKind::not_applicable,
                "generic events cannot be aimed at one of several PMUs here"};
  cycles = choose_event(machine, job.cpu(), "cycles");
  instructions = choose_event(machine, job.cpu(), "instructions");
  // The model learns the number of counters from the largest group that opens.
  if (machine.arch.any_group_opens) avoids_competition = true;
  return {};
}

}  // namespace pmucheck
