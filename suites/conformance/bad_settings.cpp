// Writes values to perf's sysctls that Documentation/admin-guide/sysctl/kernel.rst does not allow.
//
// Each must be refused, and change nothing.
//
// It breaks in the handlers of those sysctls, in kernel/events/core.c and callchain.c.

#include <cerrno>

#include "suites/conformance/cases.h"

namespace pmucheck {
namespace {

constexpr const char* kPercent = "/proc/sys/kernel/perf_cpu_time_max_percent";
constexpr const char* kRate = "/proc/sys/kernel/perf_event_max_sample_rate";
constexpr const char* kStack = "/proc/sys/kernel/perf_event_max_stack";

// Puts the old value back at once, so that the machine hardly runs with a bad one.
CaseResult write_bad(const char* path, const char* value) {
  const Fact before = read_fact(path);
  if (!before.known()) return std::nullopt;
  const int error = write_setting(path, value);
  if (read_fact(path).bytes != before.bytes) write_setting(path, before.bytes);
  return error == 0 || error == EINVAL ? CaseResult(-error) : std::nullopt;
}

// clang-format off
const Case kBadSettings[] = {
    {"the result of setting perf_cpu_time_max_percent to 101", -EINVAL, [](auto&) { return write_bad(kPercent, "101"); }, "bad-value-refused"},
    {"the result of setting perf_cpu_time_max_percent to -1", -EINVAL, [](auto&) { return write_bad(kPercent, "-1"); }, "bad-value-refused"},
    {"the result of setting perf_event_max_sample_rate to 0", -EINVAL, [](auto&) { return write_bad(kRate, "0"); }, "bad-value-refused"},
    {"the result of setting perf_event_max_stack to -1", -EINVAL, [](auto&) { return write_bad(kStack, "-1"); }, "bad-value-refused"}};
// clang-format on

const Measurement kBadSettingCases("bad-settings", probe_table<kBadSettings>,
                                   judge_table<kBadSettings>);

}  // namespace
}  // namespace pmucheck
