#pragma once

#include <linux/perf_event.h>

#include <optional>
#include <span>
#include <vector>

#include "formats/byte_reader.h"

namespace pmucheck {

// Newer than some headers.
constexpr uint64_t kSampleDataPageSize = 1 << 22, kSampleCodePageSize = 1 << 23;
constexpr uint64_t kSampleCgroup = 1 << 21, kSampleWeightStruct = 1 << 24;
constexpr uint32_t kRecordKsymbol = 17, kRecordBpfEvent = 18, kRecordCgroup = 19;

// What PERF_SAMPLE_READ gives. A lone event is a group of one.
struct SampledCounts {
  uint64_t enabled = 0;
  uint64_t running = 0;
  std::vector<uint64_t> counts;
  std::vector<uint64_t> ids;
};

struct SampledRegisters {
  uint64_t abi = 0;
  std::vector<uint64_t> values;  // one for each bit of the mask, from the lowest
};

struct Branch {
  uint64_t from = 0;
  uint64_t to = 0;
};

// One record of a perf ring. Which fields are filled depends on its type and on the layout.
struct Record {
  uint32_t type = 0;
  uint16_t misc = 0;
  // From a sample, or from the sample_id that ends other records.
  uint32_t pid = 0;
  uint32_t tid = 0;
  uint64_t time = 0;
  uint64_t id = 0;
  uint64_t stream_id = 0;
  uint64_t identifier = 0;
  uint32_t cpu = 0;

  uint64_t ip = 0;
  uint64_t address = 0;  // a sample's data address, or where a mapping or a symbol starts
  uint64_t period = 0;
  std::vector<uint64_t> callchain;
  std::string raw;
  std::vector<Branch> branches;
  SampledCounts read;
  SampledRegisters registers;  // the user's, or the interrupted ones
  std::string stack;           // its valid part
  uint64_t stack_room = 0;     // the size of the whole dump
  uint64_t cgroup = 0;         // a sample's, or the new one of a CGROUP record
  uint64_t physical_address = 0;
  uint64_t data_page_size = 0;
  uint64_t code_page_size = 0;

  // What COMM, MMAP, READ, FORK or EXIT is about; for SWITCH_CPU_WIDE, the other task.
  uint32_t task = 0;
  uint32_t thread = 0;
  uint32_t parent = 0;  // FORK, EXIT
  uint32_t parent_thread = 0;
  uint64_t task_time = 0;
  std::string name;     // COMM, MMAP, CGROUP, KSYMBOL
  uint64_t length = 0;  // MMAP, KSYMBOL
  uint64_t offset = 0;
  uint64_t inode = 0;  // MMAP2
  uint32_t major = 0;
  uint32_t minor = 0;
  std::string build_id;  // in place of those three, where it was asked for
  uint32_t protection = 0;
  uint32_t flags = 0;
  uint64_t first_word_read = 0;  // READ: for a lone event, its count
  uint64_t lost = 0;             // LOST, LOST_SAMPLES
  uint64_t lost_id = 0;
  uint32_t program_id = 0;          // BPF_EVENT
  std::vector<int64_t> namespaces;  // NAMESPACES: the inode of each

  // The part of the call chain that lies in user space, from the innermost frame on.
  std::span<const uint64_t> user_chain() const;
  bool is_sample() const { return type == PERF_RECORD_SAMPLE; }
  bool in_user_mode() const {
    return (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_USER;
  }
  bool in_kernel_mode() const {
    return (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
  }
};

// The attributes on which the form of a sample depends.
struct SampleLayout {
  uint64_t sample_type = 0;
  uint64_t read_format = 0;
  uint64_t register_mask = 0;
  std::optional<uint64_t> interrupted_register_mask{};  // where it is not the same
  uint64_t branch_sample_type = 0;
  bool has_sample_id = true;
  // Other tools and newer kernels may add fields at the end.
  bool may_have_more = false;
};

// One whole record, with its header. `record` keeps its memory from one call to the next. Throws
// FormatError.
void parse_record(std::string_view bytes, const SampleLayout& layout, Record& record);

// For an event with sample_id_all. Throws FormatError.
std::vector<Record> parse_records(std::string_view bytes, const SampleLayout& layout);
std::vector<Record> of_type(const std::vector<Record>& records, uint32_t type);

}  // namespace pmucheck
