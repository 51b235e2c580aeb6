#pragma once

#include <functional>

#include "core/text.h"
#include "formats/perf_records.h"

// The perf.data of perf and of simpleperf, as tools/perf/Documentation/perf.data-file-format.txt
// describes it.
namespace pmucheck {

struct RecordedEvent {
  perf_event_attr attr{};  // as far as this build's headers know it
  std::string name{};      // empty if the file has none
};

// All but its records.
struct PerfData {
  std::vector<RecordedEvent> events;
  std::string kernel;
  std::string arch;
  std::string cpu;
  Strings command;  // that recorded it
  bool is_unfinished = false;
  uint64_t trace_bytes = 0;  // of Intel PT, CoreSight or SPE
  // What is wrong, and at which byte. All before that place has been read.
  std::string damage;
};

// Gets each record that a kernel writes, and the index of its event.
using RecordVisitor = std::function<void(const Record&, const perf_event_attr&, size_t event)>;

// A file, a pipe, or the folder of 'perf record --threads'. Its memory does not grow with the file.
// Throws InputError for what is no perf.data at all.
PerfData read_perf_data(const std::string& path, const RecordVisitor& visit);

}  // namespace pmucheck
