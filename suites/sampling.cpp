#include "suites/sampling.h"

#include "suites/mishaps.h"

namespace pmucheck {

void SeenRing::sample_every(perf_event_attr& attr, int64_t period, uint64_t sampled_fields) {
  attr.sample_period = static_cast<uint64_t>(period);
  attr.sample_type = sampled_fields;
  attr.sample_id_all = 1;
  sample_type = sampled_fields;
}

std::vector<Record> SeenRing::records() const {
  try {
    return parse_records(ring(), sample_type());
  } catch (const FormatError& error) {
    throw RecordError(error.what());
  }
}

Ring map_ring(const PerfEvent& event, size_t pages) {
  auto ring = Ring::map(event, std::max<size_t>(pages * kSmallestPage / page_size(), 1));
  if (!ring) throw SystemError("map a ring buffer (see perf_event_mlock_kb)", ring.error());
  return std::move(*ring);
}

void judge_time_order(const std::vector<Record>& records, Verdict& verdict) {
  const auto before =
      std::adjacent_find(records.begin(), records.end(),
                         [](const Record& a, const Record& b) { return b.time < a.time; });
  if (before != records.end())
    verdict.fail("samples.out-of-order",
                 format_text("record {} is {} ns earlier than the one before it",
                             before - records.begin() + 1, before->time - (before + 1)->time));
}

}  // namespace pmucheck
