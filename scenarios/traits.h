#pragma once

#include <linux/perf_event.h>

#include "scenarios/scenario.h"

// The options of an event in a scenario, and the perf_event_attr that follows from them.
namespace pmucheck::scenario {

struct Trait {
  enum class Place : uint8_t {
    flag,         // a bit of perf_event_attr, of that name
    read_format,  // a bit of that field
    sample_type,
    other,
  };

  std::string_view name;
  Place place;
  uint64_t bit = 0;
};
std::span<const Trait> traits();
// Throws FormatError.
const Trait& trait_named(std::string_view name);

// From that version on, every kernel takes it from a user who is allowed to. Empty where that
// depends on the configuration, the architecture or a limit.
std::string_view always_taken_since(const Trait& trait);

// Of the trait "frequency".
constexpr int kHertz = 500;

// What the same scenario needs to know of different machines.
struct Platform {
  perf_event_attr cycles{};
  perf_event_attr instructions{};
  int counters = 0;  // how many events of instructions fit into one group
  // Of the timer, or of the rotation of events that do not all fit.
  int tick_microseconds = 1000;
  // For a wake-up or a signal, which may wait for the next tick.
  int patience_milliseconds = 200;
  // A child's event that is off the PMU must keep its enabled time. Many kernels lose it, and that
  // would hide other faults from the generated scenarios.
  bool keeps_time_of_children = false;
};

// One field of a perf_event_attr, with its value as a C program would write it.
struct Setting {
  std::string_view field;
  uint64_t value;
  std::string text;
};
using Settings = std::vector<Setting>;

bool is_sampling(const EventSpec& event);
// It asks for records of tasks, mappings or switches.
bool listens(const EventSpec& event);
// 0 for a frequency, and for an event that only counts.
int period_of(const EventSpec& event);
// False for a combination that the kernel refuses, or that has no documented meaning.
bool is_coherent(const EventSpec& event);
Settings settings_for(const EventSpec& event, const Platform& platform, int watched_address);
perf_event_attr attr_from(const Settings& settings);

// What a trait has no effect without. Empty where there is nothing.
std::string_view prerequisite_of(std::string_view trait);

}  // namespace pmucheck::scenario
