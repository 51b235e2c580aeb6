#pragma once

#include <map>
#include <unordered_map>

#include "formats/perf_data.h"
#include "suites/even_selection.h"

namespace pmucheck {

// What the judges of a recording need of its records. Its memory is bounded.
class RecordingTally {
 public:
  void add(const Record& record, const perf_event_attr& attr, size_t event);

  struct Cpu {
    int64_t hardware_samples = 0;
    int64_t signs_of_work = 0;  // the timer's samples of tasks, and records of what tasks did
  };
  // Of the samples in which something could be seen, those in which it was.
  struct Share {
    int64_t of = 0;
    int64_t with = 0;

    void count(bool has_it) {
      ++of;
      with += has_it;
    }
    double percent() const {
      return of == 0 ? 0 : 100 * static_cast<double>(with) / static_cast<double>(of);
    }
  };

  // The kernel tells of a loss in the ring, and a newer perf tells of it again at the end.
  int64_t lost() const { return std::max(lost_in_rings_, lost_of_events_); }
  // Of all that the kernel had for its rings. It does not say which kinds of record were lost.
  Share lost_records() const { return {lost() + samples + side_band_records_, lost()}; }
  // Those in which not even the first caller lies in any code.
  Share broken_chains() const;
  // Those that are full, and do not reach the start of the main thread's stack.
  Share full_dumps() const;

  int64_t samples = 0;
  std::map<size_t, int64_t> samples_of_event;
  int64_t throttlings = 0;
  std::map<uint32_t, Cpu> cpus;
  Share empty_dumps;

 private:
  struct Chain {
    uint32_t process = 0;
    uint64_t ip = 0;
    uint64_t caller = 0;  // 0: it has none
  };
  struct Process {
    uint32_t parent = 0;
    std::map<uint64_t, uint64_t> code;  // from the start of each mapping to its end
  };

  void add_sample(const Record& sample, const perf_event_attr& attr);
  void add_mapping(const Record& mapping);
  bool is_code(uint32_t process, uint64_t address) const;

  int64_t side_band_records_ = 0;
  int64_t lost_in_rings_ = 0;
  int64_t lost_of_events_ = 0;
  // The CPUs' records are not in order, so chains are judged at the end, against all code that a
  // process or its ancestors ever had.
  EvenSelection<Chain> chains_{20'000};
  EvenSelection<uint8_t> dump_is_cut_{2'000};
  std::unordered_map<uint32_t, Process> processes_;
  size_t entries_ = 0;  // mappings and processes
};

bool is_timer(const perf_event_attr& attr);
// Of the CPU's own PMU, as far as the type shows that.
bool is_hardware(const perf_event_attr& attr);

}  // namespace pmucheck
