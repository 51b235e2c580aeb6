#include "formats/perf_records.h"

#include <bit>

#include "core/text.h"

namespace pmucheck {
namespace {

constexpr uint64_t kIdFields = PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                               PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU | PERF_SAMPLE_IDENTIFIER;
constexpr uint64_t kKnownFields = kIdFields | PERF_SAMPLE_IP | PERF_SAMPLE_ADDR |
                                  PERF_SAMPLE_PERIOD | PERF_SAMPLE_READ | PERF_SAMPLE_CALLCHAIN |
                                  PERF_SAMPLE_RAW | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER |
                                  PERF_SAMPLE_REGS_INTR | PERF_SAMPLE_BRANCH_STACK;

SampledCounts read_counts(ByteReader& in, uint64_t format) {
  SampledCounts read;
  const bool is_group = (format & PERF_FORMAT_GROUP) != 0;
  const uint64_t first = in.u64();
  if (format & PERF_FORMAT_TOTAL_TIME_ENABLED) read.enabled = in.u64();
  if (format & PERF_FORMAT_TOTAL_TIME_RUNNING) read.running = in.u64();
  for (uint64_t left = is_group ? first : 1; left > 0; --left) {
    read.counts.push_back(is_group ? in.u64() : first);
    if (format & PERF_FORMAT_ID) read.ids.push_back(in.u64());
  }
  return read;
}

SampledRegisters read_registers(ByteReader& in, uint64_t mask) {
  SampledRegisters registers{in.u64(), {}};
  if (registers.abi == PERF_SAMPLE_REGS_ABI_NONE) return registers;
  for (int left = std::popcount(mask); left > 0; --left) registers.values.push_back(in.u64());
  return registers;
}

std::string read_stack(ByteReader& in) {
  ByteReader dump(in.bytes(in.u64()));
  return std::string(dump.left() == 0 ? "" : dump.bytes(in.u64()));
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
  for (uint64_t left = fields & PERF_SAMPLE_BRANCH_STACK ? in.u64() : 0; left > 0; --left) {
    record.branches.push_back({in.u64(), in.u64()});
    in.u64();  // its flags
  }
  if (fields & PERF_SAMPLE_REGS_USER) record.registers = read_registers(in, layout.register_mask);
  if (fields & PERF_SAMPLE_STACK_USER) record.stack = read_stack(in);
  if (fields & PERF_SAMPLE_REGS_INTR) record.registers = read_registers(in, layout.register_mask);
  if (has_identifier && !record.is_sample()) record.identifier = in.u64();
  if (in.left() != 0) throw FormatError(format_text("a sample has {} bytes too many", in.left()));
}

void read_task(ByteReader& in, Record& record) {
  record.task = in.u32();
  record.thread = in.u32();
}

void read_mapping(ByteReader& in, Record& record) {
  read_task(in, record);
  record.address = in.u64();
  record.length = in.u64();
  record.offset = in.u64();
  if (record.type == PERF_RECORD_MMAP2) {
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
    case PERF_RECORD_LOST:
      record.lost_id = in.u64();
      record.lost = in.u64();
      break;
    default:
      break;
  }
}

}  // namespace

std::vector<Record> parse_records(std::string_view bytes, const SampleLayout& layout) {
  const uint64_t sample_type = layout.sample_type;
  if (sample_type & ~kKnownFields)
    throw FormatError("the sample layout has fields that pmucheck cannot read");
  const size_t id_size = 8 * static_cast<size_t>(std::popcount(sample_type & kIdFields));
  std::vector<Record> records;
  ByteReader ring(bytes);
  while (ring.left() > 0) {
    Record& record = records.emplace_back();
    record.type = ring.u32();
    record.misc = ring.u16();
    const size_t size = ring.u16();
    if (record.type == 0 || size < sizeof(perf_event_header) || size % 8 != 0)
      throw FormatError(
          format_text("record {} has type {} and size {}", records.size(), record.type, size));
    ByteReader body(ring.bytes(size - sizeof(perf_event_header)));
    if (record.is_sample()) {
      read_sample(body, layout, record);
      continue;
    }
    if (body.left() < id_size)
      throw FormatError(format_text("record {} lacks its sample_id", records.size()));
    ByteReader fields(body.bytes(body.left() - id_size));
    read_side_band(fields, record);
    read_sample(body, {sample_type & kIdFields}, record);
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
