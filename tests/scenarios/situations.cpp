#include "tests/scenarios/situations.h"

namespace pmucheck::scenario {
namespace {

using Hashes = std::vector<uint64_t>;

uint64_t mixed(uint64_t one, uint64_t other) {
  const uint64_t product = (one ^ (one >> 29) ^ other) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}

// Unlike std::hash, it is the same with every library.
uint64_t hash_of(std::string_view text) {
  uint64_t hash = 1;
  for (const char letter : text) hash = mixed(hash, static_cast<uint8_t>(letter));
  return hash;
}

// Kinds that the kernel treats alike.
std::string_view family_of(const EventSpec& spec) {
  if (spec.is_hardware()) return "hardware";
  if (spec.is_clock()) return "clock";
  if (spec.kind <= Kind::dummy) return "software";
  return kKindNames[static_cast<size_t>(spec.kind)];
}

// It only adds a field to what is read.
bool is_field(std::string_view trait) {
  return (trait.starts_with("SAMPLE_") || trait.starts_with("FORMAT_")) && trait != "SAMPLE_READ" &&
         trait != "SAMPLE_PERIOD" && trait != "FORMAT_GROUP";
}

std::string_view kinship(const Event& event, int task) {
  if (event.spec.task == ANY_TASK) return "any task";
  if (event.spec.task == task) return "its task";
  if (!event.instance_of(task)) return "a stranger";
  return event.instances[event.has_own_task()].task == task ? "its first heir" : "a later heir";
}

// Empty for two that have nothing in common.
std::string_view relation(const Model& model, int number, int other_number) {
  const Event &event = model.events().at(number), &other = model.events().at(other_number);
  if (other_number == number) return "itself";
  if (other_number == event.leader) return "its leader";
  if (other.leader == event.leader) return "a member";
  if (other.spec.task != event.spec.task && other.spec.task != ANY_TASK &&
      event.spec.task != ANY_TASK)
    return "";
  if (other.spec.task != event.spec.task) return "an event of another context";
  return other_number < number ? "an earlier event" : "a later event";
}

std::string target_of(const Model& model, const EventSpec& spec) {
  const Task& main = model.tasks().at(MAIN);
  const bool is_running = (spec.task == MAIN || spec.task == ANY_TASK) &&
                          main.cgroup >= spec.cgroup &&
                          (spec.cpu == kAnyCpu || spec.cpu == main.cpu);
  return format_text("{} {} {} {}", is_running, spec.task == ANY_TASK, spec.cpu == kAnyCpu,
                     spec.cgroup);
}

struct Facts {
  Hashes own, fields, of_neighbours;
  Hashes layouts;  // its target, with that of each neighbour
};

Facts facts_of(const Model& model, int number) {
  const Event& event = model.events().at(number);
  const EventSpec& spec = event.spec;
  Facts facts;
  facts.own = {hash_of(name_in(kKindNames, spec.kind)), hash_of(target_of(model, spec))};
  if (event.ring != kNoRing) facts.own.push_back(hash_of(event.is_mapped ? "mapped" : "sent"));
  if (event.filter) facts.own.push_back(hash_of("filtered"));
  if (event.filter) facts.fields.push_back(hash_of(event.filter->text));
  for (const std::string_view trait : spec.traits)
    (is_field(trait) ? facts.fields : facts.own).push_back(hash_of(trait));

  int place = 0;
  for (const auto& [other_number, other] : model.events()) {
    const std::string_view related = relation(model, number, other_number);
    if (other_number == number || related.empty()) continue;
    const uint64_t neighbour = mixed(hash_of(related), hash_of(family_of(other.spec)));
    if (other.leader == event.leader)
      facts.own.push_back(mixed(neighbour, static_cast<uint64_t>(++place)));
    const uint64_t place_of_other = mixed(hash_of(related), hash_of(target_of(model, other.spec)));
    add_once(facts.of_neighbours, place_of_other);
    const bool is_on = !other.instances.empty() && other.instances[0].is_enabled;
    // A third event can hide a fault as well as cause one.
    const uint64_t layout = mixed(mixed(facts.own[1], place_of_other), is_on);
    add_once(facts.layouts, mixed(layout, model.next_event() == E3));
    for (const std::string_view trait : other.spec.traits) {
      if (!is_field(trait)) add_once(facts.of_neighbours, mixed(neighbour, hash_of(trait)));
    }
  }
  return facts;
}

// Empty if the step has nothing to do with that event.
std::string happening_to(const Model& model, int number, const Step& step) {
  const Event& event = model.events().at(number);
  const VerbInfo& info = info_of(step.verb);
  const bool is_on = !event.instances.empty() && event.instances[0].is_enabled;
  if (step.verb >= Verb::read) return "";
  if (step.verb == Verb::open)
    return format_text("open {} {} {}", family_of(step.event), step.event.leader == event.leader,
                       step.event.task == event.spec.task);
  if (info.subject == Operand::event) {
    const std::string_view related = relation(model, number, step.subject);
    if (related.empty()) return "";
    return format_text("{} {} {} {}", info.name, related, is_on,
                       step.verb == Verb::misuse && related == "itself" ? step.object : 0);
  }
  const bool is_mere_work = step.verb >= Verb::touch_pages && step.verb <= Verb::spin;
  const bool is_announced = step.verb >= Verb::map_code && step.verb <= Verb::rename;
  if (is_mere_work && step.verb != work_for(event.spec.kind).value_or(Verb::spin)) return "";
  if (is_announced && !listens(event.spec)) return "";
  return format_text("{} {} {}", info.name, kinship(event, step.subject), is_on);
}

// "the count of e2": E2
std::optional<int> event_named_in(const Claim& claim) {
  for (int number = E1; number < EVENTS; ++number) {
    if (claim.what.find(" " + event_name(number)) != std::string::npos) return number;
  }
  return std::nullopt;
}

// Empty for a claim that any kernel would meet.
std::string sharpness_of(const Claim& claim) {
  if (claim.limit.call != kNoCall) return claim.limit_is.ends_with("start") ? "" : claim.limit_is;
  if (claim.range.least == claim.range.most) return claim.range.most == 0 ? "none" : "exact";
  return claim.range.least > 0 ? "some" : "";
}

std::string without_digits(std::string text) {
  std::erase_if(text, [](char letter) { return letter >= '1' && letter <= '6'; });
  return text;
}

class Observer {
 public:
  Situations situations_in(const Scenario& scenario) && {
    for (const Step& step : scenario) take(step);
    for (const uint32_t situation : found_) is_found_[situation] = false;
    return std::move(found_);
  }

 private:
  void take(const Step& step) {
    for (const auto& [number, event] : model_.events()) {
      if (const std::string text = happening_to(model_, number, step); !text.empty())
        happenings_[number].push_back(hash_of(text));
    }
    const size_t earlier_claims = model_.plan().claims.size();
    model_.take(step);
    if (step.verb == Verb::open)
      happenings_[step.subject] = {hash_of("opened " + target_of(model_, step.event))};
    facts_.clear();
    bool has_records = true;
    for (const Claim& claim : std::span(model_.plan().claims).subspan(earlier_claims)) {
      const bool is_of_field = claim.expectation.ends_with("-field");
      if (!is_of_field) has_records = claim.range.least > 0;
      const int number = event_named_in(claim).value_or(step.subject);
      const bool names_event = info_of(step.verb).subject == Operand::event;
      if (names_event && model_.events().contains(number) && !sharpness_of(claim).empty() &&
          (has_records || !is_of_field))
        note_claim(claim, number, step.verb);
    }
  }

  void note(uint64_t witness, const Hashes& others) {
    for (const uint64_t other : others) {
      const auto situation = static_cast<uint32_t>(mixed(witness, other) % kSituationLimit);
      if (!is_found_[situation]) found_.push_back(situation);
      is_found_[situation] = true;
    }
  }

  void note_claim(const Claim& claim, int number, Verb verb) {
    const EventSpec& spec = model_.events().at(number).spec;
    const Facts& facts =
        facts_.contains(number) ? facts_[number] : facts_[number] = facts_of(model_, number);
    // On a kernel with a known bug, a claim that it can break shows no other.
    const uint64_t witness = hash_of(
        format_text("{} {} {} {} {}", model_.expectation_behind(claim),
                    without_digits(sharpness_of(claim)), family_of(spec), spec.cgroup != OUTSIDE,
                    claim.expectation == "accepted" ? info_of(verb).name : claim.expectation));
    const uint64_t detail = mixed(witness, hash_of(without_digits(claim.what)));
    for (const Hashes* some : {&facts.own, &facts.fields, &facts.of_neighbours})
      note(detail, *some);
    if (claim.expectation.ends_with("-layout") || claim.expectation == "refused") return;

    const Hashes& happened = happenings_[number];
    size_t& witnessed = witnessed_[{number, witness}];
    // A claim says little unless something has happened since the last of its sort.
    if (witnessed == happened.size() && claim.expectation != "accepted") return;
    for (const uint64_t fact : facts.own) {
      note(mixed(witness, fact), facts.own);
      note(mixed(witness, fact), facts.of_neighbours);
    }
    // One step, and then the work that shows it.
    if (happened.size() - witnessed == 2) {
      const uint64_t at_once = mixed(witness, mixed(happened[witnessed], happened.back()));
      note(at_once, facts.own);
      note(at_once, facts.of_neighbours);
      // There are few of these, and the many pairs of traits would outweigh them.
      for (uint64_t weight = 0; weight < 10; ++weight) note(mixed(at_once, weight), facts.layouts);
    }
    for (; witnessed < happened.size(); ++witnessed) {
      const uint64_t after = mixed(witness, happened[witnessed]);
      // What is followed by more has more chance to show.
      note(mixed(after, witnessed + 1 < happened.size()), facts.own);
      note(after, Hashes(happened.begin(), happened.begin() + static_cast<ptrdiff_t>(witnessed)));
    }
  }

  Model model_{kUsualPlatform};
  std::map<int, Hashes> happenings_;
  // For an event and a sort of claim, how many of its happenings came before the last such claim.
  std::map<std::pair<int, uint64_t>, size_t> witnessed_;
  std::map<int, Facts> facts_;  // at this step
  Situations found_;
  // Too large to be made anew for each scenario.
  static inline std::vector<bool> is_found_ = std::vector<bool>(kSituationLimit);
};

}  // namespace

Model usual_scenario(const Scenarios::Params& params, uint64_t seed) {
  return generate(params.palette({0, 1}, {}), kUsualPlatform, seed);
}

Situations situations_in(const Scenario& scenario) { return Observer().situations_in(scenario); }

Strings paired_features_of(const Scenario& scenario) {
  Strings used = features_of(scenario);
  std::erase_if(used, [](const std::string& name) { return contains(kKindNames, name); });
  return used;
}

Pairs pairs_in(const Scenario& scenario) {
  const Strings used = paired_features_of(scenario);
  Pairs pairs;
  for (const std::string& one : used) {
    for (const std::string& other : used) {
      if (one <= other) pairs.emplace(one, other);
    }
  }
  return pairs;
}

}  // namespace pmucheck::scenario
