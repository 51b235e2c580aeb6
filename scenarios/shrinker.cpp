#include "scenarios/shrinker.h"

namespace pmucheck::scenario {
namespace {

// Each differs from the step in one way.
std::vector<Step> simpler_than(const Step& step) {
  std::vector<Step> steps;
  if (step.verb != Verb::open) return steps;
  const auto changed = [&]() -> EventSpec& { return steps.emplace_back(step).event; };
  if (step.event.traits.size() > 1) changed().traits.clear();
  for (const std::string_view trait : step.event.traits) std::erase(changed().traits, trait);
  if (step.event.leader != NO_EVENT) changed().leader = NO_EVENT;
  if (step.event.cpu != kAnyCpu) changed().cpu = kAnyCpu;
  return steps;
}

class Shrinker {
 public:
  Shrinker(Scenario scenario, const Platform& platform,
           const std::function<bool(const Plan&)>& still_fails)
      : best_(std::move(scenario)), platform_(platform), still_fails_(still_fails) {}

  Scenario shrink() && {
    for (std::string before; before != as_text(best_);) {
      before = as_text(best_);
      for (size_t length = best_.size() / 3; length > 1; length /= 2) remove_steps(length);
      remove_steps(1);
      for (size_t at = 0; at < best_.size(); ++at) {
        while (simplify_step(at)) continue;
      }
    }
    avoid_known_bug();
    return std::move(best_);
  }

 private:
  // The model leaves out the later steps that have become impossible.
  bool adopt(const Scenario& candidate) {
    constexpr int kMostTries = 400;
    if (++tries_ > kMostTries) return false;
    const Model model = model_of(candidate, platform_);
    if (model.plan().claims.empty() || !still_fails_(model.plan())) return false;
    best_ = model.steps();
    return true;
  }

  // From the end, and never the first.
  void remove_steps(size_t length) {
    for (size_t end = best_.size(); end > length; end = std::min(end - length, best_.size())) {
      Scenario candidate = best_;
      const auto last = candidate.begin() + static_cast<ptrdiff_t>(end);
      candidate.erase(last - static_cast<ptrdiff_t>(length), last);
      adopt(candidate);
    }
  }

  // With this field, old kernels do not repeat a tracepoint's first sample.
  void avoid_known_bug() {
    if (!contains(model_of(best_, platform_).known_bugs(), "first-hit-repeated")) return;
    Scenario candidate = best_;
    for (Step& step : candidate) {
      if (is_sampling(step.event)) add_once(step.event.traits, trait_named("SAMPLE_PERIOD").name);
    }
    tries_ = 0;
    adopt(candidate);
  }

  bool simplify_step(size_t at) {
    if (at >= best_.size()) return false;
    for (const Step& simpler : simpler_than(best_[at])) {
      Scenario candidate = best_;
      candidate[at] = simpler;
      if (model_of(candidate, platform_).steps().size() == best_.size() && adopt(candidate))
        return true;
    }
    return false;
  }

  Scenario best_;
  const Platform& platform_;
  const std::function<bool(const Plan&)>& still_fails_;
  int tries_ = 0;
};

}  // namespace

Scenario shrink(const Scenario& scenario, const Platform& platform,
                const std::function<bool(const Plan&)>& still_fails) {
  return Shrinker(scenario, platform, still_fails).shrink();
}

}  // namespace pmucheck::scenario
