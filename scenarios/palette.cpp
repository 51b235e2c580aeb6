// Finds out which features a machine has, and fits a scenario to them.

#include "scenarios/palette.h"

#include "scenarios/traits.h"

namespace pmucheck::scenario {

Scenario fitted_to(const Palette& palette, const Scenario& scenario) {
  const auto is_missing = [&](std::string_view trait) {
    for (; !trait.empty(); trait = prerequisite_of(trait)) {
      if (contains(palette.missing, trait)) return true;
    }
    return false;
  };
  const auto fit_cpu = [&](int& cpu) {
    if (cpu != kAnyCpu && !contains(palette.cpus, cpu)) cpu = palette.cpus[0];
  };
  Scenario fitted;
  for (Step step : scenario) {
    std::erase_if(step.event.traits, is_missing);
    fit_cpu(step.event.cpu);
    if (step.verb == Verb::migrate) fit_cpu(step.object);
    if (step.verb == Verb::fill_cpu && is_missing(kCpuWide)) continue;
    if (!overlap(features_of({step}), palette.missing)) fitted.push_back(std::move(step));
  }
  return fitted;
}

std::vector<Trial> trials_for(const Palette& palette) {
  std::vector<Trial> trials;
  const auto add = [&](std::string_view feature, const std::string& steps) {
    trials.push_back({std::string(feature),
                      parse_scenario(format_text("migrate main {}; {}", palette.cpus[0], steps))});
  };
  const std::string faults = "open e1 page-faults task=main";
  for (const std::vector<Kind>& kinds : {palette.subjects, palette.others}) {
    for (const Kind kind : kinds) {
      const std::string name = name_in(kKindNames, kind);
      if (contains(palette.missing, name)) continue;
      add(name, format_text("open e1 {0} task=main; open e2 {0} task=main", name));
    }
  }
  for (const Trait& trait : traits()) {
    std::string names;
    for (std::string_view name = trait.name; !name.empty(); name = prerequisite_of(name))
      names.append(" ").append(name);
    if (trait.name == "exclude_kernel") continue;  // page faults have it anyway
    const bool is_of_ring = trait.name == "epoll" || trait.name == "no-data-pages";
    add(trait.name, faults + names + (is_of_ring ? "; map e1" : ""));
  }
  add(kCpuWide, format_text("open e1 page-faults cpu={}", palette.cpus[0]));
  add("fork", "fork main t1");
  add("thread", "thread main t1");
  add("exec", "fork main t1; exec t1");
  for (const std::string_view verb : {"map-code", "map-file", "protect-code"})
    add(verb, format_text("{} main", verb));
  add("pause", faults + "; map e1; pause e1");
  add("resume", faults + "; map e1; resume e1");
  if (contains(palette.subjects, Kind::watchpoint))
    add("move-watchpoint", "open e1 watchpoint task=main; move-watchpoint e1");
  if (palette.has_cgroups)
    add(kOfCgroup, format_text("enter-cgroup main inner; open e1 page-faults cgroup=outer cpu={}",
                               palette.cpus[0]));
  return trials;
}

}  // namespace pmucheck::scenario
