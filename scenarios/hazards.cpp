#include "scenarios/hazards.h"

#include "scenarios/misuses.h"
#include "scenarios/traits.h"

namespace pmucheck::scenario {
namespace {

bool opens_any(const Scenario& steps, bool (*is_such)(const EventSpec&)) {
  return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
    return step.verb == Verb::open && is_such(step.event);
  });
}

}  // namespace

bool competes_for_counters(const Scenario& steps) {
  std::vector<Kind> opened;
  for (const Step& step : steps) {
    if (step.verb == Verb::fill_counters || step.verb == Verb::fill_cpu) return true;
    if (step.verb != Verb::open || !step.event.is_hardware()) continue;
    if (contains(opened, step.event.kind)) return true;
    opened.push_back(step.event.kind);
  }
  return false;
}

// The pinned one may lead a group that has the hardware event.
bool pins_counter_to_cgroup(const Scenario& steps) {
  return opens_any(steps,
                   [](const EventSpec& e) { return e.cgroup != OUTSIDE && e.has("pinned"); }) &&
         opens_any(steps,
                   [](const EventSpec& e) { return e.cgroup != OUTSIDE && e.is_hardware(); });
}

bool leaves_a_ring(const Scenario& steps) {
  return std::any_of(steps.begin(), steps.end(), [](const Step& step) {
    return step.verb == Verb::undirect ||
           (step.verb == Verb::misuse &&
            static_cast<Misuse>(step.object) == Misuse::leave_mapped_ring);
  });
}

// The two may be different events that share a ring.
bool wakes_at_each_switch(const Scenario& steps) {
  const auto is_told_of_switches = [](const EventSpec& e) {
    return e.has("context_switch") || (e.kind == Kind::context_switches && is_sampling(e));
  };
  return opens_any(steps, is_told_of_switches) &&
         opens_any(steps, [](const EventSpec& e) { return e.has("watermark") || e.has("wakeup"); });
}

}  // namespace pmucheck::scenario
