#pragma once

#include "formats/event_terms.h"
#include "pmu-db/loader/data_files.h"

// pmu-db/events, which docs/events.md describes.
namespace pmucheck {

struct Event {
  uint64_t code = 0;  // its terms, encoded by the table's `fields`
  std::string name;
  std::string counts;
  std::string errata;
  Strings generic;
  std::vector<uint64_t> other_codes;  // what other generations or kernels use
  bool in_sysfs = false;
  bool implemented = true;
  bool optional = false;  // a healthy machine may lack it
  bool required = true;   // lacking it is an error, and no mere warning
};

// An event whose count is known for each workload.
struct Measure {
  enum class Counts : uint8_t {
    instructions,
    branches,
    taken_branches,
    taken_branches_at_least,
    loads,
    stores
  };
  std::string event;  // a generic name, a raw code such as "0x06", or terms such as "event=0x06"
  Counts counts = Counts::instructions;
  double percent = 0;
  bool approximate = false;
};

inline constexpr std::string_view kMeasureCountsNames[] = {
    "instructions", "branches", "taken-branches", "taken-branches-at-least", "loads", "stores"};

struct EventTable {
  std::string source;
  std::string tolerance_source;
  int counters = 0;  // besides the cycle counter; 0 where it varies
  int breakpoints = 0;
  int watchpoints = 0;
  bool mode_filter = true;
  bool partial = false;                   // the core has more events than these
  std::string whole_since;                // an older Linux may lack some of the events
  std::map<std::string, Strings> fields;  // of format/, each with its allowed values
  std::vector<Event> events;
  std::map<std::string, Measure> measures;
  std::map<std::string, uint64_t> common;  // all of the architecture's, if it takes some from there
  std::string generation;                  // the one that was chosen
  Strings generations;

  // Each field with the first of its allowed values.
  PmuFormat format() const;
  const Event* named(const std::string& name) const;
  const Event* with_generic_name(const std::string& name) const;
};

// `model` is "family:model", or the name of a generation. Throws InputError.
EventTable read_event_table(const DataFiles& files, const std::string& name,
                            const std::string& model = "");
// Fills in each `counts` that is empty.
void describe_events(const DataFiles& files, std::vector<Event>& events);

}  // namespace pmucheck
