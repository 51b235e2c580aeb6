#pragma once

#include "formats/trace_format.h"
#include "suites/judge_input.h"
#include "suites/probe_context.h"
#include "suites/sampling.h"
#include "target/tracefs.h"

namespace pmucheck {

// What the topics of this area share. A tracepoint's name is as "sched/sched_switch".

constexpr const char* kRawEnter = "raw_syscalls/sys_enter";
constexpr const char* kRawExit = "raw_syscalls/sys_exit";

struct SeenTrace : SeenRing {
  Family<std::string> format = safe("format/*");
  Field<int64_t> count = safe("count");  // of the first tracepoint
};

// Records the tracepoint's format. Nothing where the kernel lacks it.
std::optional<perf_event_attr> tracepoint_attr(SeenTrace& seen, const Tracefs& tracefs,
                                               const std::string& name);
// Runs `work` with these tracepoints sampled into one ring, so that their order shows.
void trace(ProbeContext& probe, SeenTrace& seen, const Strings& names,
           const std::function<void()>& work, pid_t task = 0);

// For a topic that uses syscalls:*.
SkipReason skip_compat_task(const Machine& machine);
void report_not_built(const JudgeInput& input, Verdict& verdict, const std::string& message);
// False when the verdict already says why a tracepoint could not be used.
bool has_formats(const JudgeInput& input, const SeenTrace& seen, Verdict& verdict);

// One tracepoint's share of a ring.
struct Traced {
  Traced(const SeenTrace& seen, const std::string& name);
  void keep_if(const std::function<bool(const std::string&)>& wanted) {
    std::erase_if(raws, std::not_fn(wanted));
  }

  TraceFormat format;
  Strings raws;
};

// States the expectation "fields". A field is as wide as the kernel's long, of which a task of
// 32 bits fills only a part.
class FieldComparer {
 public:
  FieldComparer(const JudgeInput& input, Verdict& verdict);
  void word(const char* field, uint64_t found, uint64_t passed);
  void integer(const char* field, int64_t found, int64_t passed);

 private:
  Verdict& verdict_;
  uint64_t mask_;
};

// A sample that does not fit its own format file is the kernel's fault.
template <class T, void (&Judge)(const InputOf<T>&, Verdict&)>
void decoding(const InputOf<T>& input, Verdict& verdict) {
  try {
    if (has_formats(input, input.seen, verdict)) Judge(input, verdict);
  } catch (const FormatError& error) {
    verdict.broken("fields", error.what());
  }
}

}  // namespace pmucheck
