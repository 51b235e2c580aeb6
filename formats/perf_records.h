#pragma once

#include <linux/perf_event.h>

#include <vector>

#include "formats/byte_reader.h"

namespace pmucheck {

// One record of a perf ring. Which fields are filled depends on its type and on the layout.
struct Record {
  uint32_t type = 0;
  uint16_t misc = 0;
  // From a sample, or from the sample_id that ends other records.
  uint32_t pid = 0;
  uint32_t tid = 0;
  uint64_t time = 0;
  uint64_t id = 0;
  uint32_t cpu = 0;

  uint64_t ip = 0;
  uint64_t address = 0;  // a sample's data address, or where a mapping starts
  uint64_t period = 0;
  std::vector<uint64_t> callchain;
  std::string raw;

  uint32_t task = 0;    // the process that COMM, MMAP, FORK or EXIT is about
  uint32_t parent = 0;  // FORK, EXIT
  std::string name;     // COMM, MMAP
  uint64_t length = 0;  // MMAP
  uint64_t offset = 0;
  uint64_t inode = 0;  // MMAP2
  uint32_t protection = 0;
  uint64_t lost = 0;

  bool is_sample() const { return type == PERF_RECORD_SAMPLE; }
  bool in_user_mode() const {
    return (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_USER;
  }
  bool in_kernel_mode() const {
    return (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
  }
};

// For an event with this sample_type and with sample_id_all. Throws FormatError.
std::vector<Record> parse_records(std::string_view bytes, uint64_t sample_type);
std::vector<Record> of_type(const std::vector<Record>& records, uint32_t type);

}  // namespace pmucheck
