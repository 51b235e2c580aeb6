#pragma once

#include "suites/conformance/cases.h"
#include "suites/sampling.h"

// The two tables of the method rare-records.
namespace pmucheck {

std::span<const Case> rare_sample_cases();
std::span<const Case> rare_side_band_cases();

// For an event without sample_id_all.
std::vector<Record> records_in(Ring& ring, const perf_event_attr& attr, uint32_t type);

}  // namespace pmucheck
