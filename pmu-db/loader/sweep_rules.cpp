#include "pmu-db/loader/sweep_rules.h"

#include "kernels/battery.h"

namespace pmucheck {
namespace {

SweepRule read_rule(const Yaml& entry) {
  constexpr std::string_view kCertainties[] = {"sure", "likely", "maybe"};
  entry.only("events provoked-by calm exact also rare slow certainty");
  const Strings workloads = Battery::names();
  SweepRule rule{words(entry.required("events").text()),
                 entry.required("provoked-by").one_of(workloads, "workload"),
                 entry["calm"].one_of(workloads, "workload"),
                 entry["exact"].texts(),
                 words(entry["also"].text()),
                 entry["rare"].flag(),
                 entry["slow"].flag(),
                 entry["certainty"].choice<SweepRule::Certainty>(kCertainties, "certainty")};
  Strings counted = rule.also;
  counted.insert(counted.end(), {rule.provoked_by, rule.calm.empty() ? "spin" : rule.calm});
  for (const std::string& quantity : rule.exact) {
    for (const std::string& name : counted) {
      if (!find_workload(name) || !find_workload(name)->count_of(quantity))
        throw entry.error(
            format_text("the '{}' of the workload '{}' are not known", quantity, name));
    }
  }
  return rule;
}

}  // namespace

const SweepRule* SweepRules::rule_for(const Strings& names) const {
  for (const std::string& name : names) {
    for (const SweepRule& rule : rules) {
      if (any_glob_matches(rule.events, name)) return &rule;
    }
  }
  return nullptr;
}

SweepRules read_sweep_rules(const DataFiles& files) {
  const Yaml file = files.load("sweep.yaml", "rules relations");
  SweepRules all;
  for (const Yaml& entry : file["rules"].items()) all.rules.push_back(read_rule(entry));
  for (const Yaml& entry : file["relations"].items()) {
    const Strings names = entry.texts();
    if (names.size() != 2) throw entry.error("a relation has two events");
    all.relations.emplace_back(names[0], names[1]);
  }
  return all;
}

}  // namespace pmucheck
