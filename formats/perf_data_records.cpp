#include "formats/perf_data_records.h"

#include <zstd.h>

#include <bit>

namespace pmucheck {
namespace {

enum OwnRecord : uint16_t {
  kAttr = 64,  // and the first that is no kernel's
  kTracingData = 66,
  kAuxTrace = 71,
  kFeature = 80,
  kCompressed = 81,
  kCompressedWithSize = 83,
  kSimpleperfIds = 32774,
};

enum Feature : uint8_t { kRelease = 4, kArch = 6, kCpu = 8, kCommand = 11, kEventNames = 12 };

constexpr size_t kRecordHeader = sizeof(perf_event_header);
constexpr size_t kMostEvents = 4096;
constexpr size_t kMostIds = 1'000'000;

uint32_t type_of(std::string_view record) { return ByteReader(record).u32(); }

// Of the record that starts there. Nothing if its header is not whole.
std::optional<size_t> size_of_record(std::string_view bytes) {
  if (bytes.size() < kRecordHeader) return std::nullopt;
  const auto size = static_cast<size_t>(ByteReader(bytes).u64() >> 48);
  if (size < kRecordHeader || type_of(bytes) == 0)
    throw FormatError(format_text("a record has type {} and size {}", type_of(bytes), size));
  return size;
}

std::string sized_string(ByteReader& in) {
  const std::string_view padded = in.bytes(in.u32());
  return std::string(padded.substr(0, padded.find('\0')));
}

}  // namespace

void PerfDataRecords::FreeContext::operator()(ZSTD_DCtx_s* context) const {
  ZSTD_freeDCtx(context);
}

void PerfDataRecords::add_id(uint64_t id, uint64_t event) {
  if (event_of_id_.size() == kMostIds)
    throw FormatError("its events have more ids than the limit of a million");
  if (event < layouts_.size()) event_of_id_[id] = static_cast<size_t>(event);
}

void PerfDataRecords::add_event(std::string_view attr_bytes, std::string_view ids) {
  if (layouts_.size() == kMostEvents)
    throw FormatError("it has more events than the limit of 4,096");
  perf_event_attr attr{};
  std::memcpy(&attr, attr_bytes.data(), std::min(attr_bytes.size(), sizeof attr));
  data_.events.push_back({attr});
  layouts_.push_back({attr.sample_type, attr.read_format, attr.sample_regs_user,
                      attr.sample_regs_intr, attr.branch_sample_type, attr.sample_id_all != 0,
                      true});
  for (ByteReader in(ids); in.left() >= sizeof(uint64_t);) add_id(in.u64(), layouts_.size() - 1);
}

void PerfDataRecords::name_events(ByteReader in) {
  const uint32_t count = in.u32();
  const uint32_t attr_size = in.u32();
  for (size_t event = 0; event < std::min<size_t>(count, data_.events.size()); ++event) {
    in.bytes(attr_size);
    const uint64_t ids = in.u32();
    data_.events[event].name = sized_string(in);
    in.bytes(8 * ids);
  }
}

void PerfDataRecords::add_feature(uint64_t number, std::string_view bytes) {
  ByteReader in(bytes);
  if (bytes.empty()) return;
  if (number == kRelease) data_.kernel = sized_string(in);
  if (number == kArch) data_.arch = sized_string(in);
  if (number == kCpu) data_.cpu = sized_string(in);
  if (number == kEventNames) name_events(in);
  if (number != kCommand) return;
  data_.command.clear();
  for (uint32_t left = in.u32(); left > 0; --left) data_.command.push_back(sized_string(in));
}

// perf sees to it that the id stands in the same place for all events.
size_t PerfDataRecords::event_of(std::string_view record, uint32_t type) const {
  const uint64_t fields = layouts_[0].sample_type;
  const bool is_sample = type == PERF_RECORD_SAMPLE;
  if (layouts_.size() == 1 || !(fields & (PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_ID)) ||
      (!is_sample && !layouts_[0].has_sample_id))
    return 0;
  const uint64_t between =
      is_sample ? PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR
                : PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU;
  const size_t distance = fields & PERF_SAMPLE_IDENTIFIER
                              ? 0
                              : 8 * static_cast<size_t>(std::popcount(fields & between));
  if (record.size() < kRecordHeader + distance + 8)
    throw FormatError("a record is too short for its id");
  const auto found = event_of_id_.find(
      ByteReader(record.substr(is_sample ? kRecordHeader + distance : record.size() - distance - 8))
          .u64());
  // What perf makes up for the tasks that were there before has the id 0.
  return found == event_of_id_.end() ? 0 : found->second;
}

void PerfDataRecords::take_kernels(std::string_view record, uint32_t type) {
  if (layouts_.empty()) throw FormatError("a record comes before any event");
  const size_t event = event_of(record, type);
  parse_record(record, layouts_[event], record_);
  visit_(record_, data_.events[event].attr, event);
}

uint64_t PerfDataRecords::take(std::string_view record) {
  const uint32_t type = type_of(record);
  ByteReader body(record.substr(kRecordHeader));
  if (type < kAttr) take_kernels(record, type);
  if (type == kAttr) {
    const std::string_view attr = body.bytes(ByteReader(body).u64() >> 32);
    add_event(attr, body.bytes(body.left()));
  }
  if (type == kFeature) {
    const uint64_t number = body.u64();
    add_feature(number, body.bytes(body.left()));
  }
  for (uint64_t left = type == kSimpleperfIds ? body.u64() : 0; left > 0; --left) {
    const uint64_t event = body.u64();
    add_id(body.u64(), event);
  }
  if (type == kTracingData) return body.u32();
  if (type != kAuxTrace) return 0;
  const uint64_t trace = body.u64();
  data_.trace_bytes += trace;
  return trace;
}

// One zstd stream runs through all packed records, and cuts the records within it anywhere.
void PerfDataRecords::unpack(std::string_view packed) {
  if (!zstd_) zstd_.reset(ZSTD_createDCtx());
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  for (bool is_full = true; is_full || in.pos < in.size;) {
    const size_t kept = unpacked_.size();
    unpacked_.resize(kept + ZSTD_DStreamOutSize());
    ZSTD_outBuffer out{unpacked_.data(), unpacked_.size(), kept};
    if (const size_t result = ZSTD_decompressStream(zstd_.get(), &out, &in); ZSTD_isError(result))
      throw FormatError(
          format_text("a compressed record is damaged ({})", ZSTD_getErrorName(result)));
    is_full = out.pos == out.size;
    std::string_view rest(unpacked_.data(), out.pos);
    for (auto size = size_of_record(rest); size && *size <= rest.size();
         size = size_of_record(rest)) {
      take(rest.substr(0, *size));
      rest.remove_prefix(*size);
    }
    unpacked_ = std::string(rest);
  }
}

bool PerfDataRecords::read(ByteStream& in, uint64_t end) {
  // Each file of a folder has a stream of its own.
  zstd_.reset();
  unpacked_.clear();
  while (in.place() < end) {
    const auto size = size_of_record(in.peek(kRecordHeader));
    if (!size) return in.peek(1).empty();
    const std::string_view record = in.peek(*size);
    if (record.size() < *size) return false;
    if (*size > end - in.place()) throw FormatError("a record reaches past the end of the data");
    ByteReader body(record.substr(kRecordHeader));
    if (type_of(record) == kCompressed) unpack(body.bytes(body.left()));
    if (type_of(record) == kCompressedWithSize) unpack(body.bytes(body.u64()));
    const uint64_t following = take(record);
    if (!in.skip(*size) || !in.skip(following)) return false;
  }
  return true;
}

}  // namespace pmucheck
