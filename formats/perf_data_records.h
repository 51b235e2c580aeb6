#pragma once

#include <memory>
#include <unordered_map>

#include "formats/byte_stream.h"
#include "formats/perf_data.h"

struct ZSTD_DCtx_s;

namespace pmucheck {

// The records of a perf.data: the kernel's, and those that perf and simpleperf put between them.
// All of it throws FormatError.
class PerfDataRecords {
 public:
  PerfDataRecords(PerfData& data, const RecordVisitor& visit) : data_(data), visit_(visit) {}

  void add_event(std::string_view attr, std::string_view ids);
  // A section of the header, which in a pipe is a record too.
  void add_feature(uint64_t number, std::string_view bytes);
  // Up to that place, or to the file's end. False if that end cuts a record.
  bool read(ByteStream& in, uint64_t end);

 private:
  struct FreeContext {
    void operator()(ZSTD_DCtx_s* context) const;
  };

  // Returns how many bytes of its own follow the record.
  uint64_t take(std::string_view record);
  void take_kernels(std::string_view record, uint32_t type);
  void unpack(std::string_view packed);
  void name_events(ByteReader in);
  void add_id(uint64_t id, uint64_t event);
  size_t event_of(std::string_view record, uint32_t type) const;

  PerfData& data_;
  const RecordVisitor& visit_;
  std::vector<SampleLayout> layouts_;
  std::unordered_map<uint64_t, size_t> event_of_id_;
  Record record_;
  std::unique_ptr<ZSTD_DCtx_s, FreeContext> zstd_;
  std::string unpacked_;  // the start of a record whose rest is still packed
};

}  // namespace pmucheck
