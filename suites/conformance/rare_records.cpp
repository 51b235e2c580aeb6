// Overflows and records that take more than a scenario's steps to cause.
//
// Each outcome is in perf_event_open(2), or for SIGTRAP in include/uapi/linux/perf_event.h. The
// cases are in rare_samples.cpp and rare_side_band.cpp.
//
// It breaks in __perf_event_overflow, perf_swevent_event, perf_callchain_user,
// perf_event_mmap_event or perf_event_pid.

#include "suites/conformance/rare_records.h"

namespace pmucheck {
namespace {

std::vector<Case> both_tables() {
  std::vector<Case> cases;
  for (const auto table : {rare_sample_cases(), rare_side_band_cases()})
    cases.insert(cases.end(), table.begin(), table.end());
  return cases;
}

void probe_rare_records(ProbeOf<Cases>& probe) { run_cases(both_tables(), probe); }

void judge_rare_records(const InputOf<Cases>& input, Verdict& verdict) {
  judge_cases(both_tables(), input, verdict);
}

const Measurement kRareRecordCases("rare-records", probe_rare_records, judge_rare_records);

}  // namespace

std::vector<Record> records_in(Ring& ring, const perf_event_attr& attr, uint32_t type) {
  return of_type(read_ring(ring.drain(), {.sample_type = attr.sample_type, .has_sample_id = false}),
                 type);
}

}  // namespace pmucheck
