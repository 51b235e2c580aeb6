#pragma once

#include "formats/perf_records.h"
#include "kernels/workloads.h"
#include "suites/judges.h"

namespace pmucheck {

// The engine reports it as samples.malformed, whichever check met it.
class RecordError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline std::vector<Record> records_in(const Evidence& seen, const std::string& key = "ring") {
  try {
    return parse_records(seen.text(key), static_cast<uint64_t>(seen.number("sample-type")));
  } catch (const FormatError& error) {
    throw RecordError(error.what());
  }
}

inline std::vector<Record> samples_in(const Evidence& seen, const std::string& key = "ring") {
  return of_type(records_in(seen, key), PERF_RECORD_SAMPLE);
}

inline bool in_function(uint64_t address, int64_t function) {
  return address - static_cast<uint64_t>(function) < kFunctionSize;
}

// For the records of one CPU.
inline void judge_time_order(const std::vector<Record>& records, Verdict& verdict) {
  const auto before =
      std::adjacent_find(records.begin(), records.end(),
                         [](const Record& a, const Record& b) { return b.time < a.time; });
  if (before != records.end())
    verdict.fail("samples.out-of-order",
                 fmt::format("record {} is {} ns earlier than the one before it",
                             before - records.begin() + 1, before->time - (before + 1)->time));
}

}  // namespace pmucheck
