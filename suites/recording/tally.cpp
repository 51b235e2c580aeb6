#include "suites/recording/tally.h"

#include <elf.h>

namespace pmucheck {
namespace {

// About 40 MB.
constexpr size_t kMostEntries = 400'000;
constexpr uint32_t kMostCpus = 8192;
// In PERF_RECORD_LOST_SAMPLES: the user's own filter has dropped them.
constexpr uint16_t kDroppedByFilter = 1 << 15;

int64_t saturated(int64_t sum, uint64_t more) {
  constexpr uint64_t kPlenty = uint64_t{1} << 52;
  return static_cast<int64_t>(
      std::min(static_cast<uint64_t>(sum) + std::min(more, kPlenty), kPlenty));
}

// The kernel puts its auxiliary vector above main()'s frame. A shallow stack often fills a dump
// with that and the environment, and has lost nothing.
template <class Word>
bool has_auxiliary_vector(std::string_view dump) {
  for (const Word page : {Word{4096}, Word{16384}, Word{65536}}) {
    const Word entry[] = {AT_PAGESZ, page};
    if (mentions(dump, {reinterpret_cast<const char*>(entry), sizeof entry})) return true;
  }
  return false;
}

}  // namespace

bool is_timer(const perf_event_attr& attr) {
  return attr.type == PERF_TYPE_SOFTWARE && attr.config <= PERF_COUNT_SW_TASK_CLOCK;
}

bool is_hardware(const perf_event_attr& attr) {
  return attr.type == PERF_TYPE_HARDWARE || attr.type == PERF_TYPE_HW_CACHE ||
         attr.type == PERF_TYPE_RAW;
}

void RecordingTally::add_sample(const Record& sample, const perf_event_attr& attr) {
  if (const auto chain = sample.user_chain(); !chain.empty())
    chains_.offer([&] { return Chain{sample.pid, chain[0], chain.size() > 1 ? chain[1] : 0}; });
  // A kernel thread has no dump, and simpleperf takes out those that it has unwound.
  if (sample.stack_room == 0 || !(attr.sample_type & PERF_SAMPLE_STACK_USER)) return;
  empty_dumps.count(sample.stack.empty());
  // Nothing marks the start of another thread's stack.
  if (sample.pid != sample.tid) return;
  dump_is_cut_.offer([&] {
    return sample.stack.size() == sample.stack_room &&
           !has_auxiliary_vector<uint64_t>(sample.stack) &&
           !has_auxiliary_vector<uint32_t>(sample.stack);
  });
}

void RecordingTally::add_mapping(const Record& mapping) {
  if (mapping.misc & PERF_RECORD_MISC_MMAP_DATA) return;
  std::map<uint64_t, uint64_t>& code = processes_[mapping.task].code;
  uint64_t start = mapping.address, end = mapping.address + mapping.length;
  // It swallows those that it touches, so that a search finds the right one.
  auto next = code.upper_bound(start);
  if (next != code.begin() && std::prev(next)->second >= start) --next;
  for (; next != code.end() && next->first <= end; next = code.erase(next)) {
    start = std::min(start, next->first);
    end = std::max(end, next->second);
    --entries_;
  }
  code[start] = end;
  ++entries_;
}

void RecordingTally::add(const Record& record, const perf_event_attr& attr, size_t event) {
  const bool names_cpu = (attr.sample_type & PERF_SAMPLE_CPU) && record.cpu < kMostCpus;
  if (record.is_sample()) {
    ++samples;
    ++samples_of_event[event];
    if (names_cpu && is_hardware(attr)) ++cpus[record.cpu].hardware_samples;
    if (names_cpu && is_timer(attr) && record.pid != 0) ++cpus[record.cpu].signs_of_work;
    return add_sample(record, attr);
  }
  const bool is_mapping = record.type == PERF_RECORD_MMAP || record.type == PERF_RECORD_MMAP2;
  const bool is_loss = record.type == PERF_RECORD_LOST || record.type == PERF_RECORD_LOST_SAMPLES;
  // What perf has made up has no time.
  const bool is_from_ring = record.time != 0;
  if (is_from_ring && !is_loss) ++side_band_records_;
  if (is_from_ring && is_mapping && names_cpu) ++cpus[record.cpu].signs_of_work;
  if (is_mapping && entries_ < kMostEntries) add_mapping(record);
  if (record.type == PERF_RECORD_FORK && record.task != record.parent && entries_ < kMostEntries) {
    processes_[record.task].parent = record.parent;
    ++entries_;
  }
  if (record.type == PERF_RECORD_THROTTLE) ++throttlings;
  if (record.type == PERF_RECORD_LOST) lost_in_rings_ = saturated(lost_in_rings_, record.lost);
  if (record.type == PERF_RECORD_LOST_SAMPLES && !(record.misc & kDroppedByFilter))
    lost_of_events_ = saturated(lost_of_events_, record.lost);
}

bool RecordingTally::is_code(uint32_t process, uint64_t address) const {
  constexpr int kMostAncestors = 16;
  for (int generation = 0; generation < kMostAncestors && processes_.contains(process);
       ++generation) {
    const Process& known = processes_.at(process);
    const auto above = known.code.upper_bound(address);
    if (above != known.code.begin() && std::prev(above)->second > address) return true;
    process = known.parent;
  }
  return false;
}

RecordingTally::Share RecordingTally::broken_chains() const {
  Share broken;
  for (const Chain& chain : chains_.items()) {
    // Otherwise its process's mappings are not known.
    if (is_code(chain.process, chain.ip)) broken.count(!is_code(chain.process, chain.caller));
  }
  return entries_ < kMostEntries ? broken : Share{};
}

RecordingTally::Share RecordingTally::full_dumps() const {
  Share full;
  for (const uint8_t is_cut : dump_is_cut_.items()) full.count(is_cut != 0);
  return full;
}

}  // namespace pmucheck
