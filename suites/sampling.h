#pragma once

#include "core/verdict.h"
#include "formats/perf_records.h"
#include "suites/topic.h"

// For the topics of any area that read a ring.
namespace pmucheck {

// The base of their Seen.
struct SeenRing : Fields {
  Field<uint64_t> sample_type = safe("sample-type");
  Field<uint64_t> read_format = safe("read-format");      // where samples carry counts
  Field<uint64_t> register_mask = safe("register-mask");  // or registers
  Field<std::string> ring = field("ring", Privacy::ring);

  // For the probe: makes it a sampling event, and records the layout.
  void sample_every(perf_event_attr& attr, int64_t period, uint64_t sampled_fields);
  // For the judge. These throw RecordError.
  std::vector<Record> records() const;
  std::vector<Record> samples() const { return of_type(records(), PERF_RECORD_SAMPLE); }
};

// Throws RecordError.
std::vector<Record> read_ring(std::string_view bytes, const SampleLayout& layout);

constexpr size_t kSmallestPage = 4096;
// Of so many pages of the smallest size, or of one page where that is more.
Ring map_ring(const PerfEvent& event, size_t pages);
// For the probe, of a ring with this sample_type. One that cannot be read has enough of anything,
// since the judge will meet it too.
size_t count_samples(std::string_view bytes, const SampleLayout& layout,
                     const std::function<bool(const Record&)>& wanted = {});
// Repeats `work` until the ring has given so many samples, or seconds of CPU time have passed.
std::string collect_samples(Ring& ring, const SampleLayout& layout, size_t samples,
                            const std::function<void()>& work,
                            const std::function<bool(const Record&)>& wanted = {});
// With remove_on_exec, which the kernel demands for it.
void ask_for_sigtrap(perf_event_attr& attr);
// The kernel refuses a rate above its limit, and throttles one near it.
int64_t allowed_frequency(int64_t wanted);
// False when the verdict already says that there are too few.
bool has_enough_samples(const std::string& event, size_t samples, size_t least, Verdict& verdict);
// True if the verdict now says that a busy machine has filled the ring.
bool overflowed(const std::vector<Record>& records, Verdict& verdict);
// For the records of one CPU.
void judge_time_order(const std::vector<Record>& records, Verdict& verdict);

}  // namespace pmucheck
