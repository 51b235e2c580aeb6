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
  Strings cpu_ids;  // regular expressions from mapfile.csv; none: any CPU
  std::vector<ListedEvent> events;

  bool fits(const Strings& ids) const;
};

// Of a core's folder, or of each that a mapfile.csv in `directory` names. Throws InputError.
std::vector<PerfTable> read_perf_tables(const std::string& directory);

// As it travels to a target, and is kept in a snapshot.
std::string encode_perf_table(const PerfTable& table);
PerfTable decode_perf_table(std::string_view text);

}  // namespace pmucheck
