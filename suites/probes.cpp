#include "suites/probes.h"

#include "formats/perf_attr.h"

namespace pmucheck {

tl::expected<PerfEvent, int> Bench::try_open(const perf_event_attr& attr, const Placement& where) {
  auto event = PerfEvent::open(attr, where);
  const std::string line = describe_attr(attr) + (event ? "" : " -> " + errno_name(event.error()));
  if (!contains(attributes_, line)) {
    attributes_.push_back(line);
    text("attributes", join(attributes_, "\n"));
  }
  return event;
}

PerfEvent Bench::open(const perf_event_attr& attr, const Placement& where) {
  auto event = try_open(attr, where);
  if (!event) refuse(event.error(), describe_attr(attr));
  return std::move(*event);
}

int Bench::open_error(const perf_event_attr& attr) {
  const auto event = try_open(attr, here());
  return event ? 0 : event.error();
}

void Bench::refuse(int error, const std::string& what) {
  number("refused", error);
  text("refused-attr", what);
  throw Refused();
}

perf_event_attr Bench::event(const std::string& key) const {
  const Numbers code = job.params.numbers(key + "-code", 3);
  perf_event_attr attr = make_attr(static_cast<uint32_t>(code[0]), static_cast<uint64_t>(code[1]));
  attr.exclude_kernel = code[2] != 0;
  attr.exclude_hv = code[2] != 0;
  return attr;
}

const Probe* probe_for(std::string_view method) {
  for (const auto table :
       {env_probes(), events_probes(), counters_probes(), irq_probes(), samples_probes(),
        breakpoints_probes(), tracepoints_probes(), symbols_probes(), perf_tool_probes()}) {
    for (const Probe& probe : table) {
      if (probe.method == method) return &probe;
    }
  }
  return nullptr;
}

Ring map_ring(const PerfEvent& event, size_t pages) {
  auto ring = Ring::map(event, pages);
  if (!ring) throw SystemError("map a ring buffer (see perf_event_mlock_kb)", ring.error());
  return std::move(*ring);
}

void sample_every(Bench& bench, perf_event_attr& attr, int64_t period, uint64_t fields) {
  attr.sample_period = static_cast<uint64_t>(period);
  attr.sample_type = fields;
  attr.sample_id_all = 1;
  bench.number("sample-type", static_cast<int64_t>(fields));
}

}  // namespace pmucheck
