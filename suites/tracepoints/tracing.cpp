#include "suites/tracepoints/tracing.h"

namespace pmucheck {

std::optional<perf_event_attr> tracepoint_attr(SeenTrace& seen, const Tracefs& tracefs,
                                               const std::string& name) {
  const auto attr = tracepoint_attr(tracefs, name);
  seen.format[name] = tracepoint_format(tracefs, name);
  return attr;
}

void trace(ProbeContext& probe, SeenTrace& seen, const Strings& names,
           const std::function<void()>& work, pid_t task) {
  const Tracefs tracefs = reach_tracefs();
  std::vector<PerfEvent> events;
  for (const std::string& name : names) {
    auto attr = tracepoint_attr(seen, tracefs, name);
    if (!attr) return;
    seen.sample_every(*attr, 1, PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_RAW);
    events.push_back(probe.open(*attr, {.pid = task, .cpu = probe.job.cpu()}));
  }
  Ring ring = map_ring(events[0], 32);
  for (size_t i = 1; i < events.size(); ++i) events[i].share_ring_of(events[0]);
  for (const PerfEvent& event : events) event.enable();
  work();
  for (const PerfEvent& event : events) event.disable();
  seen.count = events[0].read().count;
  seen.ring = ring.drain();
  for (PerfEvent& event : events) probe.keep(std::move(event));
}

SkipReason skip_compat_task(const Machine& machine) {
  if (!machine.runs_32_bit_on_64()) return {};
  return Skip{SkipKind::not_applicable,
              "a 64-bit kernel does not trace a 32-bit task in syscalls:*"};
}

void report_not_built(const JudgeInput& input, Verdict& verdict, const std::string& message) {
  Diagnosis& finding = verdict.broken("built-in", message);
  finding.because = input.blame_kconfig();
  if (!input.machine.kconfig.empty() && input.unset_options().empty())
    finding.fix = Fix::advice(
        "The options are set, so the kernel has lost the event. For syscalls:*, look at "
        "arch_syscall_match_sym_name (arm64 needs commit 874bfc6e5422).");
}

bool has_formats(const JudgeInput& input, const SeenTrace& seen, Verdict& verdict) {
  for (const std::string& name : seen.format.names()) {
    const Fact format = seen.format[name].fact();
    if (format.absent())
      report_not_built(input, verdict, "there is no " + replace_all(name, "/", ":"));
    else if (!format.known())
      verdict.undecided("tracepoints.denied",
                        format_text("the format of {} gives {}", name, errno_name(format.error)));
    if (!format.known()) return false;
  }
  return true;
}

Traced::Traced(const SeenTrace& seen, const std::string& name)
    : format(TraceFormat::parse(seen.format[name]())) {
  for (Record& sample : seen.samples()) {
    if (static_cast<uint64_t>(format.integer(sample.raw, "common_type")) == format.id)
      raws.push_back(std::move(sample.raw));
  }
}

FieldComparer::FieldComparer(const JudgeInput& input, Verdict& verdict)
    : verdict_(verdict), mask_(input.machine.survey.word_bits() == 32 ? UINT32_MAX : UINT64_MAX) {}

void FieldComparer::word(const char* field, uint64_t found, uint64_t passed) {
  verdict_.expect_bits("fields", field, found & mask_, passed & mask_);
}

void FieldComparer::integer(const char* field, int64_t found, int64_t passed) {
  word(field, static_cast<uint32_t>(found), static_cast<uint32_t>(passed));
}

}  // namespace pmucheck
