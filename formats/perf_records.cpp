#include "formats/perf_records.h"

#include <bit>

#include "core/text.h"

namespace pmucheck {
namespace {

constexpr uint64_t kIdFields =
    PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID | PERF_SAMPLE_CPU;
constexpr uint64_t kKnownFields = kIdFields | PERF_SAMPLE_IP | PERF_SAMPLE_ADDR |
                                  PERF_SAMPLE_PERIOD | PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_RAW;

// In the order of perf_event_open(2). A sample_id is a sample with fewer fields.
void read_sample(ByteReader& in, uint64_t fields, Record& record) {
  if (fields & PERF_SAMPLE_IP) record.ip = in.u64();
  if (fields & PERF_SAMPLE_TID) {
    record.pid = in.u32();
    record.tid = in.u32();
  }
  if (fields & PERF_SAMPLE_TIME) record.time = in.u64();
  if (fields & PERF_SAMPLE_ADDR) record.address = in.u64();
  if (fields & PERF_SAMPLE_ID) record.id = in.u64();
  if (fields & PERF_SAMPLE_CPU) record.cpu = static_cast<uint32_t>(in.u64());
  if (fields & PERF_SAMPLE_PERIOD) record.period = in.u64();
  if (fields & PERF_SAMPLE_CALLCHAIN) {
    for (uint64_t depth = in.u64(); depth > 0; --depth) record.callchain.push_back(in.u64());
  }
  if (fields & PERF_SAMPLE_RAW) record.raw = in.bytes(in.u32());
  if (in.left() != 0) throw FormatError(format_text("a sample has {} bytes too many", in.left()));
}

void read_mapping(ByteReader& in, Record& record) {
  record.task = static_cast<uint32_t>(in.u64());
  record.address = in.u64();
  record.length = in.u64();
  record.offset = in.u64();
  if (record.type == PERF_RECORD_MMAP2) {
    in.u64();  // major and minor
    record.inode = in.u64();
    in.u64();  // the inode's generation
    record.protection = static_cast<uint32_t>(in.u64());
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
      record.task = static_cast<uint32_t>(in.u64());
      record.name = in.padded_string();
      break;
    case PERF_RECORD_FORK:
    case PERF_RECORD_EXIT:
      record.task = in.u32();
      record.parent = in.u32();
      break;
    case PERF_RECORD_LOST:
      in.u64();  // the id, which the sample_id repeats
      record.lost = in.u64();
      break;
    default:
      break;
  }
}

}  // namespace

std::vector<Record> parse_records(std::string_view bytes, uint64_t sample_type) {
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
      read_sample(body, sample_type, record);
      continue;
    }
    if (body.left() < id_size)
      throw FormatError(format_text("record {} lacks its sample_id", records.size()));
    ByteReader fields(body.bytes(body.left() - id_size));
    read_side_band(fields, record);
    read_sample(body, sample_type & kIdFields, record);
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
