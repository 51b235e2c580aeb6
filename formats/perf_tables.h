#pragma once

#include "core/fields.h"

// perf's own event tables: tools/perf/pmu-events/arch in a kernel's source.
namespace pmucheck {

struct ListedEvent {
  std::string unit;  // empty: the core's PMU
  std::string name;
  std::string terms;  // empty: it names a standard event that is not there
  std::string file;
  bool is_alias = false;  // it may be another name for an event

  bool is_of_cores() const { return unit.empty() || unit.starts_with("cpu"); }
  bool is_for_pmu(const std::string& pmu) const;
};

// The events of one folder.
struct PerfTable {
  std::string name;
  // Regular expressions from mapfile.csv, of which the first that matches decides; one with a '!'
  // ahead says no. None: any CPU.
  Strings cpu_ids;
  std::vector<ListedEvent> events;

  bool fits(const Strings& ids) const;
};

// Of a core's folder, or of each that a mapfile.csv in `directory` names. Throws InputError.
std::vector<PerfTable> read_perf_tables(const std::string& directory);

// As it travels to a target, and is kept in a snapshot.
std::string encode_perf_table(const PerfTable& table);
PerfTable decode_perf_table(std::string_view text);

}  // namespace pmucheck
