#pragma once

#include "core/verdict.h"
#include "formats/perf_records.h"
#include "suites/topic.h"

// For the topics of any area that read a ring.
namespace pmucheck {

// The base of their Seen.
struct SeenRing : Fields {
  Field<uint64_t> sample_type = field("sample-type");
  Field<std::string> ring = field("ring");

  // For the probe: makes it a sampling event, and records the layout.
  void sample_every(perf_event_attr& attr, int64_t period, uint64_t sampled_fields);
  // For the judge. These throw RecordError.
  std::vector<Record> records() const;
  std::vector<Record> samples() const { return of_type(records(), PERF_RECORD_SAMPLE); }
};

constexpr size_t kSmallestPage = 4096;
// Of so many pages of the smallest size, or of one page where that is more.
Ring map_ring(const PerfEvent& event, size_t pages);
// For the records of one CPU.
void judge_time_order(const std::vector<Record>& records, Verdict& verdict);

}  // namespace pmucheck
