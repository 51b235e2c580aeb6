#include "formats/perf_records.h"

#include <bit>

#include "formats/perf_attr.h"

namespace pmucheck {
namespace {

constexpr uint64_t kIdFields = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                               PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU | PERF_SAMPLE_IDENTIFIER;
// Newer than some headers: bits of sample_type, and then of branch_sample_type.
constexpr uint64_t kAux = 1 << 20;
constexpr uint64_t kBranchIndex = 1 << 17, kBranchCounters = 1 << 19;
constexpr uint16_t kMmapHasBuildId = 1 << 14;
constexpr uint64_t kKnownFields = 2 * kSampleWeightStruct - 1;

void skip_a_word_for_each(uint64_t bits, ByteReader& in) {
  in.bytes(8 * static_cast<uint64_t>(std::popcount(bits)));
}

SampledCounts read_counts(ByteReader& in, uint64_t format) {
  SampledCounts read;
  const bool is_group = (format & PERF_FORMAT_GROUP) != 0;
  const uint64_t first = in.u64();
  if (format & PERF_FORMAT_TOTAL_TIME_ENABLED) read.enabled = in.u64();
  if (format & PERF_FORMAT_TOTAL_TIME_RUNNING) read.running = in.u64();
  for (uint64_t left = is_group ? first : 1; left > 0; --left) {
    read.counts.push_back(is_group ? in.u64() : first);
    if (format & PERF_FORMAT_ID) read.ids.push_back(in.u64());
    if (format & kFormatLost) in.u64();
  }
  return read;
}

SampledRegisters read_registers(ByteReader& in, uint64_t mask) {
  SampledRegisters registers{in.u64(), {}};
  if (registers.abi == PERF_SAMPLE_REGS_ABI_NONE) return registers;
  for (int left = std::popcount(mask); left > 0; --left) registers.values.push_back(in.u64());
  return registers;
}

void read_stack(ByteReader& in, Record& record) {
  record.stack_room = in.u64();
  ByteReader dump(in.bytes(record.stack_room));
  if (record.stack_room > 0) record.stack = dump.bytes(in.u64());
}

void read_branches(ByteReader& in, uint64_t type, Record& record) {
  const uint64_t branches = in.u64();
  skip_a_word_for_each(type & kBranchIndex, in);
  for (uint64_t left = branches; left > 0; --left) {
    record.branches.push_back({in.u64(), in.u64()});
    in.u64();  // its flags
  }
  if (type & kBranchCounters) in.bytes(8 * branches);
}

// In the order of perf_event_open(2). A sample_id is a sample with fewer fields.
void read_sample(ByteReader& in, const SampleLayout& layout, Record& record) {
  const uint64_t fields = layout.sample_type;
  const bool has_identifier = (fields & PERF_SAMPLE_IDENTIFIER) != 0;
  if (has_identifier && record.is_sample()) record.identifier = in.u64();
  if (fields & PERF_SAMPLE_IP) record.ip = in.u64();
  if (fields & PERF_SAMPLE_TID) {
    record.pid = in.u32();
    record.tid = in.u32();
  }
  if (fields & PERF_SAMPLE_TIME) record.time = in.u64();
  if (fields & PERF_SAMPLE_ADDR) record.address = in.u64();
  if (fields & PERF_SAMPLE_ID) record.id = in.u64();
  if (fields & PERF_SAMPLE_STREAM_ID) record.stream_id = in.u64();
  if (fields & PERF_SAMPLE_CPU) record.cpu = static_cast<uint32_t>(in.u64());
  if (fields & PERF_SAMPLE_PERIOD) record.period = in.u64();
  if (fields & PERF_SAMPLE_READ) record.read = read_counts(in, layout.read_format);
  if (fields & PERF_SAMPLE_CALLCHAIN) {
    for (uint64_t depth = in.u64(); depth > 0; --depth) record.callchain.push_back(in.u64());
  }
  if (fields & PERF_SAMPLE_RAW) record.raw = in.bytes(in.u32());
  if (fields & PERF_SAMPLE_BRANCH_STACK) read_branches(in, layout.branch_sample_type, record);
  if (fields & PERF_SAMPLE_REGS_USER) record.registers = read_registers(in, layout.register_mask);
  if (fields & PERF_SAMPLE_STACK_USER) read_stack(in, record);
  skip_a_word_for_each(fields & (PERF_SAMPLE_WEIGHT | kSampleWeightStruct | PERF_SAMPLE_DATA_SRC |
                                 PERF_SAMPLE_TRANSACTION),
                       in);
  if (fields & PERF_SAMPLE_REGS_INTR)
    record.registers =
        read_registers(in, layout.interrupted_register_mask.value_or(layout.register_mask));
  if (fields & PERF_SAMPLE_PHYS_ADDR) record.physical_address = in.u64();
  if (fields & kSampleCgroup) record.cgroup = in.u64();
  if (fields & kSampleDataPageSize) record.data_page_size = in.u64();
  if (fields & kSampleCodePageSize) record.code_page_size = in.u64();
  if (fields & kAux) in.bytes(in.u64());
  if (has_identifier && !record.is_sample()) record.identifier = in.u64();
  if (in.left() != 0 && !layout.may_have_more)
    throw FormatError(format_text("a sample has {} bytes too many", in.left()));
}

void read_task(ByteReader& in, Record& record) {
  record.task = in.u32();
  record.thread = in.u32();
}

// From a copy of the reader, since the id shares its bytes with the device and the inode.
std::string read_build_id(ByteReader in) {
  const size_t size = in.u32() & 0xff;
  return std::string(in.bytes(20).substr(0, size));
}

void read_mapping(ByteReader& in, Record& record) {
  read_task(in, record);
  record.address = in.u64();
  record.length = in.u64();
  record.offset = in.u64();
  if (record.type == PERF_RECORD_MMAP2) {
    if (record.misc & kMmapHasBuildId) record.build_id = read_build_id(in);
    record.major = in.u32();
    record.minor = in.u32();
    record.inode = in.u64();
    in.u64();  // the inode's generation
    record.protection = in.u32();
    record.flags = in.u32();
  }
  record.name = in.padded_string();
}

void read_side_band(ByteReader& in, Record& record) {
  switch (record.type) {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
      read_mapping(in, record);
      break;
    case PERF_RECORD_COMM:
      read_task(in, record);
      record.name = in.padded_string();
      break;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT:
      record.task = in.u32();
      record.parent = in.u32();
      record.thread = in.u32();
      record.parent_thread = in.u32();
      record.task_time = in.u64();
      break;
    case PERF_RECORD_SWITCH_CPU_WIDE:
      read_task(in, record);
      break;
    case PERF_RECORD_READ:
      read_task(in, record);
      record.first_word_read = in.u64();
      break;
    case PERF_RECORD_NAMESPACES:
      read_task(in, record);
      for (uint64_t left = in.u64(); left > 0; --left) {
        in.u64();  // its device
        record.namespaces.push_back(static_cast<int64_t>(in.u64()));
      }
      break;
    case kRecordKsymbol:
      record.address = in.u64();
      record.length = in.u32();
      in.u32();  // its type and flags
      record.name = in.padded_string();
      break;
    case kRecordBpfEvent:
      in.u32();  // its type and flags
      record.program_id = in.u32();
      break;
    case kRecordCgroup:
      record.cgroup = in.u64();
      record.name = in.padded_string();
      break;
    case PERF_RECORD_LOST:
      record.lost_id = in.u64();
      record.lost = in.u64();
      break;
    case PERF_RECORD_LOST_SAMPLES:
      record.lost = in.u64();
      break;
    default:
      break;
  }
}

void clear_but_keep_memory(Record& record) {
  Record fresh;
  fresh.callchain.swap(record.callchain);
  fresh.branches.swap(record.branches);
  fresh.stack.swap(record.stack);
  record = std::move(fresh);
  record.callchain.clear();
  record.branches.clear();
  record.stack.clear();
}

}  // namespace

std::span<const uint64_t> Record::user_chain() const {
  const auto mark = std::find(callchain.begin(), callchain.end(), PERF_CONTEXT_USER);
  if (mark == callchain.end()) return {};
  return {mark + 1, std::find_if(mark + 1, callchain.end(),
                                 [](uint64_t entry) { return entry >= PERF_CONTEXT_MAX; })};
}

void parse_record(std::string_view bytes, const SampleLayout& layout, Record& record) {
  clear_but_keep_memory(record);
  ByteReader body(bytes);
  record.type = body.u32();
  record.misc = body.u16();
  body.u16();  // its size
  if (record.is_sample()) return read_sample(body, layout, record);
  const uint64_t id_fields = layout.has_sample_id ? layout.sample_type & kIdFields : 0;
  const size_t id_size = 8 * static_cast<size_t>(std::popcount(id_fields));
  if (body.left() < id_size) throw FormatError("a record lacks its sample_id");
  ByteReader fields(body.bytes(body.left() - id_size));
  read_side_band(fields, record);
  read_sample(body, {id_fields}, record);
}

std::vector<Record> parse_records(std::string_view bytes, const SampleLayout& layout) {
  if (layout.sample_type & ~kKnownFields)
    throw FormatError("the sample layout has fields that pmucheck cannot read");
  std::vector<Record> records;
  for (ByteReader ring(bytes); ring.left() > 0;) {
    ByteReader header = ring;
    const uint32_t type = header.u32();
    const size_t size = header.u32() >> 16;
    if (type == 0 || size < sizeof(perf_event_header) || size % 8 != 0)
      throw FormatError(
          format_text("record {} has type {} and size {}", records.size() + 1, type, size));
    parse_record(ring.bytes(size), layout, records.emplace_back());
  }
  return records;
}

std::vector<Record> of_type(const std::vector<Record>& records, uint32_t type) {
  std::vector<Record> chosen;
  for (const Record& record : records) {
    if (record.type == type) chosen.push_back(record);
  }
  return chosen;
}

}  // namespace pmucheck
