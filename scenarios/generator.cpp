// Bugs hide where two or three features meet. So each scenario draws a few features, and uses those
// again and again ("swarm testing": Groce and others, 2012). The model throws out impossible steps.

#include "scenarios/generator.h"

#include <random>

#include "scenarios/themes.h"

namespace pmucheck::scenario {
namespace {

void take_target_of(const EventSpec& other, EventSpec& spec) {
  spec.task = other.task;
  spec.cgroup = other.cgroup;
  spec.cpu = other.cpu;
}

class Generator {
 public:
  Generator(const Palette& palette, const Platform& platform, uint64_t seed)
      : palette_(palette), cpus_(palette.cpus), dice_(seed), model_(platform) {
    if (cpus_.size() == 1) cpus_.push_back(cpus_[0] + 1);
  }

  Model generate() && {
    constexpr int kRounds = 12;
    model_.take({Verb::migrate, MAIN, pick(cpus_)});
    draw_features();
    if (chance(80)) try_verb(pick(std::vector{Verb::fork, Verb::fork, Verb::thread}));
    if (chance(30)) try_verb(pick(std::vector{Verb::fork, Verb::thread}));
    focus_ = model_.tasks().rbegin()->first;
    // Only the main task's events are on the PMU while they are changed.
    if (chance(palette_.has_cgroups ? 50 : 30)) focus_ = MAIN;
    if (palette_.has_cgroups)
      model_.take({Verb::enter_cgroup, model_.tasks().at(focus_).process, OUTER_CGROUP + below(2)});
    subject_event_ = chance(50) ? E1 : E2;
    for (int events = 2 + below(3); events > 0; --events) {
      // Events take their turns in the order in which they were opened.
      for (const Verb filling : {Verb::fill_counters, Verb::fill_cpu}) {
        if (contains(verbs_, filling) && chance(45)) model_.take({filling, focus_});
      }
      open_event();
    }
    const bool has_heirs =
        std::any_of(model_.events().begin(), model_.events().end(),
                    [](const auto& entry) { return entry.second.spec.has("inherit"); });
    if (has_heirs && chance(60)) try_verb(pick(std::vector{Verb::fork, Verb::thread}));
    if (chance(40)) try_each_task();
    for (int round = 0; round < kRounds; ++round) {
      try_verb(pick(verbs_));
      if (chance(70)) try_verb(pick(works_));
      if (reads_each_round_) read_all();
      if (chance(20)) observe(some_event());
    }
    if (has_long_spins_)
      spin_long();
    else if (chance(50))
      try_each_task();
    if (chance(50)) {
      // Parents first, so that their children go on alone.
      for (int task = T1; task < TASKS; ++task) {
        if (model_.take({Verb::exit, task}) && has_heirs) try_each_task();
      }
      for (int task = T1; task < TASKS; ++task) model_.take({Verb::exit, task});
    }
    observe_all();
    return std::move(model_);
  }

 private:
  // The standard's distributions differ between libraries, but its engines do not.
  int below(size_t limit) { return static_cast<int>(dice_() % limit); }
  bool chance(int percent) { return below(100) < percent; }
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[static_cast<size_t>(below(items.size()))];
  }

  bool draws(std::string_view feature, int percent) {
    // About five of a theme's features, or nearly all of a small one's.
    const int of_theme = std::clamp(500 / static_cast<int>(theme_.size()), 60, 95);
    return chance(contains(theme_, feature) ? of_theme : percent);
  }

  void draw_features() {
    const bool has_hardware = EventSpec{palette_.subjects[0]}.is_hardware();
    std::vector<Theme> themes;
    for (const Theme& theme : kThemes)
      themes.insert(themes.end(), theme.needs_hardware ? 3 * has_hardware : 1, theme);
    theme_ = words(pick(themes).features);
    kinds_ = {pick(palette_.subjects), pick(palette_.subjects)};
    while (kinds_.size() < 5 && chance(55) && !palette_.others.empty())
      kinds_.push_back(pick(palette_.others));
    if (contains(theme_, kMember) && !palette_.others.empty())
      kinds_.push_back(pick(palette_.others));
    for (const Trait& trait : traits()) {
      // Times cost nothing to read, and show much.
      const bool is_time = trait.name.starts_with("FORMAT_TOTAL_TIME");
      const bool is_field =
          trait.place == Trait::Place::sample_type || trait.place == Trait::Place::read_format;
      // Few kinds can have these.
      const bool is_rare = trait.name == "exclude_user" || trait.name == "exclude_kernel";
      if (draws(trait.name, is_time                                           ? 75
                            : is_field || is_rare || trait.name == "disabled" ? 30
                                                                              : 12))
        traits_.push_back(trait.name);
    }
    // Of two that exclude each other, the earlier wins.
    if (chance(50)) std::reverse(traits_.begin(), traits_.end());
    member_percent_ = draws(kMember, 25) ? pick(std::vector{50, 90}) : 0;
    on_one_cpu_percent_ = draws(kOnOneCpu, 20) ? 60 : 0;
    cpu_wide_percent_ = draws(kCpuWide, 10) ? 50 : 0;
    filter_percent_ = draws("set-filter", 25) ? 70 : 0;
    // A read shows a passing fault, but it also brings times up to date, which hides others.
    reads_each_round_ = chance(50);
    is_prompt_ = chance(30);
    has_long_spins_ = draws("spin-long", 3);
    draw_verbs(has_hardware);
  }

  void draw_verbs(bool has_hardware) {
    const auto drew = [&](std::string_view trait) { return contains(traits_, trait); };
    verbs_ = {Verb::enable, Verb::open};
    works_ = {Verb::spin};
    for (const VerbInfo& info : verbs()) {
      const bool is_work = info.verb >= Verb::touch_pages && info.verb <= Verb::rename;
      if (is_work || info.verb >= Verb::read || info.verb == Verb::enter_cgroup) continue;
      if (draws(info.name, info.verb == Verb::disable || info.verb == Verb::misuse ? 40 : 15))
        verbs_.push_back(info.verb);
    }
    for (const Kind kind : kinds_) {
      if (const auto work = work_for(kind)) works_.push_back(*work);
    }
    if (!has_hardware) {
      std::erase(verbs_, Verb::fill_counters);
      std::erase(verbs_, Verb::fill_cpu);
    }
    if (palette_.has_cgroups) verbs_.insert(verbs_.end(), 2, Verb::enter_cgroup);
    if (contains(kinds_, Kind::watchpoint) && chance(40)) verbs_.push_back(Verb::move_watchpoint);
    if (drew("enable_on_exec") || drew("remove_on_exec")) verbs_.push_back(Verb::exec);
    if (drew("inherit") || drew("task") || drew("namespaces"))
      verbs_.push_back(pick(std::vector{Verb::fork, Verb::thread}));
    if (drew("inherit")) verbs_.push_back(Verb::alternate);
    if (drew("mmap") || drew("mmap2") || drew("build_id"))
      works_.insert(works_.end(), {Verb::map_file, Verb::map_code, Verb::protect_code});
    if (drew("exclude_idle")) works_.push_back(Verb::sleep);
    if (drew("enable_on_exec")) works_.push_back(Verb::rename);
    if (drew("mmap_data")) works_.push_back(Verb::map_data);
    if (drew("comm") || filter_percent_ > 0) works_.push_back(Verb::rename);
    if (contains(verbs_, Verb::pause)) verbs_.push_back(Verb::resume);
    if (contains(verbs_, Verb::redirect) || contains(verbs_, Verb::unmap))
      verbs_.push_back(Verb::undirect);
    if (contains(verbs_, Verb::unmap)) verbs_.insert(verbs_.end(), {Verb::map, Verb::redirect});
  }

  // Mostly the task that the events watch, or one that may have inherited them.
  int some_task() {
    std::vector<int> alive;
    for (const auto& [number, task] : model_.tasks()) {
      if (task.is_alive)
        alive.insert(alive.end(), number == focus_ ? 6 : number > focus_ ? 4 : 1, number);
    }
    return pick(alive);
  }

  int some_event() {
    std::vector<int> open;
    for (const auto& [number, event] : model_.events()) open.push_back(number);
    return open.empty() ? E1 : pick(open);
  }

  void try_verb(Verb verb) {
    if (verb == Verb::open) return open_event();
    const VerbInfo& info = info_of(verb);
    for (int tries = 0; tries < 3; ++tries) {
      Step step{verb, info.subject == Operand::task ? some_task() : some_event()};
      if (info.subject == Operand::none) step.subject = 0;
      if (info.object == Operand::task)
        step.object = verb == Verb::alternate ? some_task() : model_.tasks().rbegin()->first + 1;
      if (info.object == Operand::event) step.object = some_event();
      if (info.object == Operand::cpu) step.object = pick(cpus_);
      if (info.object == Operand::cgroup) step.object = below(3);
      if (info.object == Operand::filter) step.object = below(std::size(kFilters));
      if (info.object == Operand::misuse) step.object = below(std::size(kMisuseSentences));
      if (info.object == Operand::number) step.object = below(4);
      if (info.object == Operand::task && step.object == TASKS) return;
      if (!model_.take(step)) continue;
      if (is_prompt_ && !model_.events().empty()) try_at_once(some_event());
      return;
    }
  }

  EventSpec some_spec() {
    // One of the first two events is of the scenario's subject.
    const bool is_subject = model_.next_event() == subject_event_;
    EventSpec spec{is_subject ? kinds_[0] : pick(kinds_), chance(85) ? focus_ : some_task()};
    const int cpu = chance(75) ? model_.tasks().at(spec.task).cpu : pick(cpus_);
    if (palette_.has_cgroups && chance(75)) spec.cgroup = OUTER_CGROUP + below(2);
    if (spec.cgroup != OUTSIDE || chance(cpu_wide_percent_)) spec.task = ANY_TASK;
    if (spec.task == ANY_TASK || chance(on_one_cpu_percent_)) spec.cpu = cpu;
    // Events meet only if they have a target in common.
    if (!model_.events().empty() && chance(65))
      take_target_of(model_.events().at(some_event()).spec, spec);
    for (std::string_view trait : traits_) {
      if (!chance(trait == "use_clockid" || trait == "exclude_kernel" ||
                          trait == "write_backward" || trait.starts_with("FORMAT_TOTAL_TIME")
                      ? 90
                      : 50))
        continue;
      EventSpec richer = spec;
      for (; !trait.empty(); trait = prerequisite_of(trait)) add_once(richer.traits, trait);
      if (is_coherent(richer)) spec = std::move(richer);
    }
    if (!model_.events().empty() && chance(member_percent_)) join_group(spec);
    // An inherited event can have a ring only on one CPU.
    if (spec.has("inherit") && (is_sampling(spec) || listens(spec)) && spec.leader == NO_EVENT &&
        chance(90))
      spec.cpu = cpu;
    return spec;
  }

  void join_group(EventSpec& spec) {
    spec.leader = model_.events().at(some_event()).leader;
    const EventSpec& leader = model_.events().at(spec.leader).spec;
    if (chance(95)) take_target_of(leader, spec);
    for (const std::string_view own : {"pinned", "exclusive", "remove_on_exec"})
      std::erase(spec.traits, own);
    for (const std::string_view shared : {"inherit", "inherit_thread", "use_clockid"}) {
      if (shared == "use_clockid" && chance(10)) continue;
      std::erase(spec.traits, shared);
      if (leader.has(shared)) spec.traits.push_back(shared);
    }
  }

  void open_event() {
    const int number = model_.next_event();
    for (int tries = 0; tries < 10 && number < EVENTS; ++tries) {
      if (model_.take({Verb::open, number, 0, some_spec()})) break;
    }
    if (!model_.events().contains(number)) return;
    prepare_event(number);
    if (is_prompt_) try_at_once(number);
  }

  // The next context switch mends many a fault.
  void try_at_once(int number) {
    const Event& event = model_.events().at(number);
    const Verb work = work_for(event.spec.kind).value_or(Verb::spin);
    if (event.is_live() && work != Verb::migrate && model_.take({work, MAIN})) observe(number);
  }

  void prepare_event(int number) {
    const EventSpec& spec = model_.events().at(number).spec;
    if (spec.kind >= Kind::tracepoint && chance(filter_percent_))
      model_.take({Verb::set_filter, number, below(std::size(kFilters))});
    const bool is_wanted = contains(verbs_, Verb::map) || contains(verbs_, Verb::redirect);
    if (!is_sampling(spec) && !listens(spec) && !chance(is_wanted ? 60 : 15)) return;
    const bool shares = chance(contains(verbs_, Verb::redirect) ? 70 : 20);
    for (int owner = E1; shares && owner < number; ++owner) {
      if (model_.take({Verb::redirect, number, owner})) break;
    }
    model_.take({Verb::map, number});
  }

  // Each by itself, so that one task's events cannot hide the lack of another's.
  void try_each_task() {
    for (int task = focus_; task < TASKS; ++task) {
      if (model_.take({work_for(kinds_[0]).value_or(Verb::spin), task,
                       work_for(kinds_[0]) == Verb::migrate ? pick(cpus_) : 0}))
        observe_all();
    }
  }

  // Events that compete may have one turn, and then starve.
  void spin_long() {
    const bool is_crowded = overlap(features_of(model_.steps()), {"fill-counters", "fill-cpu"});
    const bool has_bursts = chance(is_crowded ? 15 : 50);
    for (int spins = is_crowded ? 2 : !has_bursts; spins > 0; --spins) {
      model_.take({Verb::spin_long, focus_});
      observe_all();
    }
    if (has_bursts && model_.take({Verb::spin_in_bursts, focus_})) observe_all();
  }

  void observe(int event) {
    for (const Verb verb :
         {Verb::read_page, Verb::take_signals, Verb::poll, Verb::read, Verb::drain})
      model_.take({verb, event});
  }

  void read_all() {
    for (int event = E1; event < model_.next_event(); ++event) {
      model_.take({Verb::read_page, event});
      model_.take({Verb::read, event});
    }
  }

  void observe_all() {
    for (int event = E1; event < model_.next_event(); ++event) observe(event);
  }

  const Palette& palette_;
  std::vector<int> cpus_;  // two, so that a seed gives the same steps on a machine with one
  std::mt19937_64 dice_;
  Model model_;
  Strings theme_;
  std::vector<Kind> kinds_;
  std::vector<std::string_view> traits_;
  std::vector<Verb> verbs_, works_;
  int focus_ = MAIN;
  int member_percent_ = 0, on_one_cpu_percent_ = 0, cpu_wide_percent_ = 0, filter_percent_ = 0;
  int subject_event_ = E1;
  bool has_long_spins_ = false, reads_each_round_ = false, is_prompt_ = false;
};

}  // namespace

std::optional<Verb> work_for(Kind kind) {
  if (kind == Kind::dummy || kind == Kind::context_switches) return std::nullopt;
  if (kind == Kind::page_faults) return Verb::touch_pages;
  if (kind == Kind::cpu_migrations) return Verb::migrate;
  if (kind == Kind::watchpoint) return Verb::write_watched;
  if (kind >= Kind::uprobe) return Verb::call_probed;
  return kind >= Kind::tracepoint ? Verb::call_getpgid : Verb::spin;
}

Model generate(const Palette& palette, const Platform& platform, uint64_t seed) {
  Model whole = Generator(palette, platform, seed).generate();
  if (palette.cpus.size() > 1 && !overlap(features_of(whole.steps()), palette.missing) &&
      !contains(palette.missing, kCpuWide))
    return whole;
  return model_of(fitted_to(palette, whole.steps()), platform);
}

}  // namespace pmucheck::scenario
