#include "suites/conformance/hits.h"

#include "suites/sampling.h"
#include "target/tracefs.h"

namespace pmucheck {

std::optional<int64_t> Hit::operator[](const char* field) const {
  try {
    return format.integer(sample.raw, field);
  } catch (const FormatError&) {
    return std::nullopt;
  }
}

std::string Hit::string(const char* field, size_t index, size_t count) const {
  return string_at(sample.raw, format.element(sample.raw, field, index, count));
}

std::vector<Hit> hits_during(ProbeContext& probe, const std::string& name,
                             const std::function<void()>& work, Closing closing, pid_t task) {
  auto attr = tracepoint_for_root(name);
  if (!attr) return {};
  attr->sample_period = 1;
  attr->sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_ADDR | PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW;
  attr->exclude_callchain_user = 1;
  PerfEvent event = probe.open(*attr, {.pid = task, .cpu = probe.job.cpu()});
  Ring ring = map_ring(event, 16);
  event.enable();
  work();
  event.disable();
  const auto format = TraceFormat::parse(tracepoint_format(reach_tracefs(), name).bytes);
  std::vector<Hit> hits;
  for (const Record& sample :
       of_type(read_ring(ring.drain(), {.sample_type = attr->sample_type}), PERF_RECORD_SAMPLE))
    hits.push_back({format, sample});
  if (closing == Closing::with_the_area) probe.keep(std::move(event));
  return hits;
}

}  // namespace pmucheck
