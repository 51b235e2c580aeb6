#pragma once

#include "core/check.h"
#include "core/fields.h"
#include "core/result.h"
#include "machine/machine.h"
#include "target/perf_event.h"

// What a topic's header is made of. docs/extending.md has an example.
namespace pmucheck {

// Nothing, or why the check does not apply here.
using SkipReason = std::optional<Skip>;

// The base of a topic's Params.
struct Parameters : Fields {
  // Fills in what the probe must know of the machine. A topic hides this with its own.
  SkipReason prepare(const Machine& /*machine*/, Job& /*job*/) { return {}; }
};

// The base of a topic, which declares `Seen`, and these two where it has any.
struct Topic {
  using Params = Parameters;
  using Limits = Fields;
};

struct PercentLimit : Fields {
  Field<double> percent = required("percent");
};

// How to open an event on one machine.
struct EventCode {
  enum Filter : uint8_t { kUserOnly = 1, kHostOnly = 2 };
  // Where a generic event's config can name its PMU.
  static constexpr int kPmuTypeShift = 32;

  uint32_t type = 0;
  uint64_t config = 0;
  unsigned filters = 0;
  std::vector<uint64_t> further_configs{};  // config1 and config2, where the terms reach them

  auto stored() { return std::tie(type, config, filters, further_configs); }
  bool operator==(const EventCode&) const = default;
  perf_event_attr attr() const;
};

// For a name of perf's, a raw code, or terms such as "event=0x2e,umask=0x4f", on that CPU's PMU.
// Throws MissingEvidence for anything else.
EventCode choose_event(const Machine& machine, int cpu, const std::string& event);
// A cluster's first CPU may be one that the driver left out.
void prefer_cpu_with_pmu(const Machine& machine, Job& job);
std::vector<int> one_cpu_of_each_pmu(const Machine& machine, const Job& job);

// Params of a topic that picks its event in prepare().
struct ChosenEvent : Parameters {
  Field<EventCode> code = safe("event-code");

  perf_event_attr attr() const { return code().attr(); }
};

// Params of a topic whose checks name their event.
struct NamedEvent : ChosenEvent {
  Field<std::string> event = required("event");

  SkipReason prepare(const Machine& machine, Job& job) {
    code = choose_event(machine, job.cpu(), event());
    return {};
  }
};

// Params of a topic that watches its own task, or with `cpu-wide` all that its CPU runs.
struct TaskOrCpu : Parameters {
  Field<bool> cpu_wide = optional("cpu-wide");

  bool is_cpu_wide() const { return cpu_wide.value_or(false); }
  Placement place(const Job& job, pid_t task = 0) const {
    return {.pid = is_cpu_wide() ? kEveryTask : task, .cpu = job.cpu()};
  }
};

// For a topic that needs a second CPU.
SkipReason skip_lone_cpu(const Job& job);

// The CPUs that a probe ran on are kept with its params.
struct JobRecord : Fields {
  Field<std::vector<int>> cpus = safe("cpus");
};

// What is noted of any probe, beside its topic's own fields.
struct ProbeNotes : Fields {
  Field<std::string> attributes = safe("attributes");  // a line for each that it opened
  Field<int> refusal = safe("refused");                // the errno that ended it
  Field<std::string> refused = safe("refused-attr");
  Field<std::string> error = field("probe-error");
  Field<double> timeout = safe("probe-timeout");
  Field<bool> spun = safe("probe-spun");    // until the timeout, and did not merely wait
  Field<bool> stuck = safe("probe-stuck");  // even SIGKILL did not end it
  // The first WARNING or oops while it ran: in perf's code, and anywhere else.
  Field<std::string> perf_warning = field("perf-warning");
  Field<std::string> other_warning = field("other-warning");
  Field<int64_t> microseconds = safe("probe-microseconds");
  // By the host, for a probe during which the target crashed or fell silent.
  Field<std::string> killed_target = field("killed-target");
  Field<std::string> crash = field("crash");
  Field<std::string> console = field("console");
  // All that --redact leaves: the check's status, and each finding's severity.
  Field<std::string> redacted_status = safe("redacted");
  Family<std::string> redacted_finding = safe("finding/*");
  Family<bool> redacted_known_bug = safe("known-bug/*");

  // What the keys of an earlier attempt begin with. The first has the number 1.
  static std::string earlier_attempt(int number) { return format_text("attempt/{}/", number); }
};

}  // namespace pmucheck
