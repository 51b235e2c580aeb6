#pragma once

#include "formats/perf_records.h"
#include "formats/trace_format.h"
#include "suites/probe_context.h"

// For the cases that read the raw data of a tracepoint or a probe.
namespace pmucheck {

struct Hit {
  TraceFormat format;
  Record sample;  // with its ip and address, the kernel's call chain and the raw data

  // Nothing where the format lacks that field, or the data is too short for it.
  std::optional<int64_t> operator[](const char* field) const;
  // Of an array of `count` strings, the one at `index`.
  std::string string(const char* field, size_t index = 0, size_t count = 1) const;
};

// Closing waits for RCU, but a probe cannot be removed while it is open.
enum class Closing : uint8_t { at_once, with_the_area };

// A task's hits during `work`, by default the caller's. None where the kernel lacks that
// tracepoint.
std::vector<Hit> hits_during(ProbeContext& probe, const std::string& name,
                             const std::function<void()>& work,
                             Closing closing = Closing::with_the_area, pid_t task = 0);

}  // namespace pmucheck
