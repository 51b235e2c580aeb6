#include "formats/perf_data.h"

#include <bit>

#include "core/error.h"
#include "core/file.h"
#include "formats/perf_data_records.h"

namespace pmucheck {
namespace {

constexpr size_t kPipeHeader = 16;
constexpr size_t kFileHeader = 104;
constexpr size_t kSectionLimit = 16 * kMegabyte;
constexpr uint64_t kToTheEnd = UINT64_MAX;

struct Section {
  uint64_t offset = 0;
  uint64_t size = 0;
};

Section section_in(ByteReader& in) { return {in.u64(), in.u64()}; }

std::string bytes_of(const Section& section, ByteStream& in) {
  if (section.size > kSectionLimit)
    throw FormatError("a section is larger than the limit of 16 MB");
  if (section.size == 0) return "";
  if (!in.go_to(section.offset) || in.peek(static_cast<size_t>(section.size)).size() < section.size)
    throw FormatError("the file is cut short");
  return std::string(in.peek(static_cast<size_t>(section.size)));
}

void read_events(const Section& table, uint64_t entry_size, ByteStream& in,
                 PerfDataRecords& records) {
  if (entry_size < PERF_ATTR_SIZE_VER0 + sizeof(Section) || table.size == 0)
    throw FormatError("its header describes no event");
  const std::string entries = bytes_of(table, in);
  for (ByteReader entry(entries); entry.left() > 0;) {
    const std::string_view attr = entry.bytes(entry_size - sizeof(Section));
    records.add_event(attr, bytes_of(section_in(entry), in));
  }
}

// Their table follows the records. Those with higher numbers say nothing that is judged.
void read_features(uint64_t present, ByteStream& in, PerfDataRecords& records) {
  constexpr uint64_t kFirstWanted = 4, kLastWanted = 12;
  const std::string table =
      bytes_of({in.place(), sizeof(Section) * static_cast<uint64_t>(std::popcount(present))}, in);
  ByteReader entries(table);
  for (uint64_t number = 0; number <= kLastWanted; ++number) {
    if (!(present >> number & 1)) continue;
    const Section section = section_in(entries);
    if (number >= kFirstWanted) records.add_feature(number, bytes_of(section, in));
  }
}

void read_with_sections(ByteStream& in, PerfData& data, PerfDataRecords& records) {
  const std::string bytes = bytes_of({0, kFileHeader}, in);
  ByteReader header(std::string_view(bytes).substr(kPipeHeader));
  const uint64_t entry_size = header.u64();
  const Section events = section_in(header);
  const Section body = section_in(header);
  section_in(header);  // the types of events, which are no longer used
  read_events(events, entry_size, in, records);
  if (!in.go_to(body.offset) || body.size > kToTheEnd - body.offset)
    throw FormatError("its header puts the records outside the file");
  // The size is written last of all.
  data.is_unfinished = body.size == 0;
  records.read(in, data.is_unfinished ? kToTheEnd : body.offset + body.size);
  if (data.is_unfinished) return;
  if (in.place() != body.offset + body.size)
    throw FormatError(format_text("the file is cut short; its records should reach byte {}",
                                  body.offset + body.size));
  read_features(header.u64(), in, records);
}

void require_magic(const std::string& path, std::string_view head) {
  if (head.empty()) throw InputError(path, "the file is empty");
  if (head.starts_with("2ELIFREP"))
    throw InputError(path, "from a big-endian machine, which pmucheck cannot read");
  if (!head.starts_with("PERFILE2") || head.size() < kPipeHeader)
    throw InputError(path, "not a perf.data, which starts with PERFILE2");
}

}  // namespace

PerfData read_perf_data(const std::string& path, const RecordVisitor& visit) {
  const bool is_folder = is_directory(path);
  std::string file = is_folder ? path + "/data" : path;
  ByteStream in(file);
  require_magic(file, in.peek(kPipeHeader));
  PerfData data;
  PerfDataRecords records(data, visit);
  try {
    if (ByteReader(in.peek(kPipeHeader).substr(8)).u64() == kPipeHeader) {
      in.skip(kPipeHeader);
      data.is_unfinished = !records.read(in, kToTheEnd) || data.events.empty();
    } else {
      read_with_sections(in, data, records);
    }
    for (const std::string& name : is_folder ? list_directory(path) : Strings{}) {
      if (!glob_matches("data.[0-9]*", name)) continue;
      file = fs::path(path) / name;
      in = ByteStream(file);
      if (!records.read(in, kToTheEnd)) throw FormatError("the file is cut short");
    }
  } catch (const FormatError& error) {
    data.damage = format_text("{}: damaged at byte {}: {}", file, in.place(), error.what());
  }
  return data;
}

}  // namespace pmucheck
