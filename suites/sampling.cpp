#include "suites/sampling.h"

#include "formats/perf_attr.h"
#include "suites/probe_failures.h"

namespace pmucheck {

void SeenRing::sample_every(perf_event_attr& attr, int64_t period, uint64_t sampled_fields) {
  attr.sample_period = static_cast<uint64_t>(period);
  attr.sample_type = sampled_fields;
  attr.sample_id_all = 1;
  sample_type = sampled_fields;
}

std::vector<Record> SeenRing::records() const {
  return read_ring(ring(), {sample_type(), read_format.value_or(0), register_mask.value_or(0)});
}

std::vector<Record> read_ring(std::string_view bytes, const SampleLayout& layout) {
  try {
    return parse_records(bytes, layout);
  } catch (const FormatError& error) {
    throw RecordError(error.what());
  }
}

Ring map_ring(const PerfEvent& event, size_t pages) {
  auto ring = Ring::map(event, std::max<size_t>(pages * kSmallestPage / page_size(), 1));
  if (!ring) throw SystemError("map a ring buffer (see perf_event_mlock_kb)", ring.error());
  return std::move(*ring);
}

size_t count_samples(std::string_view bytes, const SampleLayout& layout,
                     const std::function<bool(const Record&)>& wanted) {
  constexpr size_t kEnough = 1'000'000;
  try {
    size_t count = 0;
    for (const Record& record : parse_records(bytes, layout))
      count += record.is_sample() && (!wanted || wanted(record)) ? 1U : 0U;
    return count;
  } catch (const FormatError&) {
    return kEnough;
  }
}

std::string collect_samples(Ring& ring, const SampleLayout& layout, size_t samples,
                            const std::function<void()>& work,
                            const std::function<bool(const Record&)>& wanted) {
  constexpr double kMostCpuSeconds = 3;
  constexpr size_t kMostBytes = 4 * kMegabyte;
  const double end = thread_cpu_seconds() + kMostCpuSeconds;
  std::string bytes;
  for (size_t got = 0; got < samples && bytes.size() < kMostBytes && thread_cpu_seconds() < end;) {
    work();
    const std::string fresh = ring.drain();
    bytes += fresh;
    got += count_samples(fresh, layout, wanted);
  }
  return bytes;
}

void ask_for_sigtrap(perf_event_attr& attr) {
  set_attr_flag(attr, "sigtrap");
  set_attr_flag(attr, "remove_on_exec");
}

int64_t allowed_frequency(int64_t wanted) {
  const int64_t limit =
      parse_integer(read_fact("/proc/sys/kernel/perf_event_max_sample_rate").bytes)
          .value_or(INT32_MAX);
  return std::max<int64_t>(std::min(limit / 2, wanted), 1);
}

bool has_enough_samples(const std::string& event, size_t samples, size_t least, Verdict& verdict) {
  verdict.measure("samples", samples);
  if (verdict.expect("some-samples", samples > 0, format_text("{} gave no sample", event)) &&
      samples < least)
    verdict.undecided("samples.too-few", format_text("only {}", plural(samples, "sample")));
  return samples >= least;
}

bool overflowed(const std::vector<Record>& records, Verdict& verdict) {
  if (of_type(records, PERF_RECORD_LOST).empty()) return false;
  verdict.undecided("samples.too-few", "other tasks filled the ring, so records were lost").fix =
      Fix::advice("Run again on an idle machine.");
  return true;
}

void judge_time_order(const std::vector<Record>& records, Verdict& verdict) {
  const auto before =
      std::adjacent_find(records.begin(), records.end(),
                         [](const Record& a, const Record& b) { return b.time < a.time; });
  verdict.expect(
      "time-order", before == records.end(),
      before == records.end()
          ? ""
          : format_text("record {} is {} ns earlier than the one before it",
                        before - records.begin() + 1, before->time - (before + 1)->time));
}

}  // namespace pmucheck
