// Calls openat a known number of times, half of them failing, and traces that through syscalls:*
// and raw_syscalls:*, on each CPU, and with a filter.
//
// The probe knows every argument and result, so the counts and the fields are exact.
//
// It breaks in the architecture's syscall entry code, or where its syscall table has the wrong
// metadata.

#include "suites/tracepoints/syscalls.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

constexpr const char* kOpenedPaths[] = {"/proc/self/stat", "/pmucheck-no-such-file"};
constexpr int kOpenFlags = O_RDONLY | O_NOCTTY;
constexpr int kOpenMode = 0640;
constexpr const char* kEnterOpenat = "syscalls/sys_enter_openat";
constexpr const char* kExitOpenat = "syscalls/sys_exit_openat";

std::vector<OpenCall> make_opens(int64_t calls) {
  std::vector<OpenCall> made;
  while (std::ssize(made) < calls) {
    const char* path = kOpenedPaths[made.size() % 2];
    // libc would add flags of its own, and arm64 has no plain open.
    const Descriptor file(
        static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, kOpenFlags, kOpenMode)));
    made.push_back({address_of(path), file ? file.get() : -errno});
  }
  return made;
}

void trace_opens(ProbeContext& probe, int64_t calls, RawSyscalls::Seen& seen,
                 const Strings& names) {
  std::vector<OpenCall> made;
  trace(probe, seen, names, [&] { made = make_opens(calls); });
  seen.calls = made;
  seen.arguments = {SYS_openat, AT_FDCWD, kOpenFlags, kOpenMode};
}

bool counts_agree(int64_t calls, const SeenTrace& seen, const Traced& entries, const Traced& exits,
                  Verdict& verdict) {
  const std::string message = format_text("{} calls of openat gave {} entries and {} exits", calls,
                                          entries.raws.size(), exits.raws.size());
  const bool entered = verdict.expect_count("entries", std::ssize(entries.raws), calls, message);
  const bool left = verdict.expect_count("exits", std::ssize(exits.raws), calls, message);
  judge_time_order(seen.samples(), verdict);
  verdict.pass_if_clean(
      format_text("{} calls of openat, each with the right arguments and result", calls));
  return entered && left;
}

void probe_named_syscalls(ProbeOf<NamedSyscalls>& probe) {
  trace_opens(probe, probe.params.calls(), probe.seen, {kEnterOpenat, kExitOpenat});
}

void judge_named_syscalls(const InputOf<NamedSyscalls>& input, Verdict& verdict) {
  const Traced entries(input.seen, kEnterOpenat);
  const Traced exits(input.seen, kExitOpenat);
  if (!counts_agree(input.params.calls(), input.seen, entries, exits, verdict)) return;
  verdict.expect(
      "count", input.seen.count() == input.params.calls(),
      format_text("{} calls of openat counted as {}", input.params.calls(), input.seen.count()));
  const std::vector<OpenCall> calls = input.seen.calls.at_least(entries.raws.size());
  const OpenArguments passed = input.seen.arguments();
  FieldComparer compare(input, verdict);
  for (size_t call = 0; call < entries.raws.size(); ++call) {
    const auto field = [&](const char* name) {
      return entries.format.integer(entries.raws[call], name);
    };
    compare.integer("dfd", field("dfd"), passed.directory);
    compare.word("filename", static_cast<uint64_t>(field("filename")), calls[call].path_address);
    compare.integer("flags", field("flags"), passed.flags);
    compare.integer("mode", field("mode"), passed.mode);
    compare.integer("ret", exits.format.integer(exits.raws[call], "ret"), calls[call].result);
  }
}
const Measurement kNamedSyscalls("syscalls", probe_named_syscalls,
                                 decoding<NamedSyscalls, judge_named_syscalls>);

void probe_raw_syscalls(ProbeOf<RawSyscalls>& probe) {
  trace_opens(probe, probe.params.calls(), probe.seen, {kRawEnter, kRawExit});
}

void judge_raw_syscalls(const InputOf<RawSyscalls>& input, Verdict& verdict) {
  constexpr size_t kSyscallArguments = 6;
  Traced entries(input.seen, kRawEnter);
  Traced exits(input.seen, kRawExit);
  const OpenArguments passed = input.seen.arguments();
  for (Traced* side : {&entries, &exits})
    side->keep_if([&](const std::string& raw) {
      return side->format.integer(raw, "id") == passed.syscall_number;
    });
  if (!counts_agree(input.params.calls(), input.seen, entries, exits, verdict)) return;
  const std::vector<OpenCall> calls = input.seen.calls.at_least(entries.raws.size());
  FieldComparer compare(input, verdict);
  for (size_t call = 0; call < entries.raws.size(); ++call) {
    const auto argument = [&](size_t index) {
      return entries.format.element(entries.raws[call], "args", index, kSyscallArguments);
    };
    compare.integer("args[0]", static_cast<int64_t>(argument(0)), passed.directory);
    compare.word("args[1]", argument(1), calls[call].path_address);
    compare.integer("args[2]", static_cast<int64_t>(argument(2)), passed.flags);
    compare.integer("args[3]", static_cast<int64_t>(argument(3)), passed.mode);
    compare.integer("ret", exits.format.integer(exits.raws[call], "ret"), calls[call].result);
  }
}
const Measurement kRawSyscalls("raw-syscalls", probe_raw_syscalls,
                               decoding<RawSyscalls, judge_raw_syscalls>);

int64_t calls_at_rank(const RawSyscalls::Params& params, size_t rank) {
  return params.calls() + static_cast<int64_t>(rank);
}

void probe_syscalls_per_cpu(ProbeOf<SyscallsPerCpu>& probe) {
  const auto attr = tracepoint_attr(probe.seen, reach_tracefs(), kEnterOpenat);
  if (!attr) return;
  std::vector<PerfEvent> events;
  events.reserve(probe.job.cpus.size());
  for (const int cpu : probe.job.cpus) events.push_back(probe.open(*attr, {.cpu = cpu}));
  for (const PerfEvent& event : events) event.enable();
  for (size_t rank = 0; rank < events.size(); ++rank) {
    pin_to(probe.job.cpus[rank]);
    make_opens(calls_at_rank(probe.params, rank));
  }
  Numbers counts;
  for (PerfEvent& event : events) {
    event.disable();
    counts.push_back(event.read().count);
    probe.keep(std::move(event));
  }
  probe.seen.counts = counts;
}

void judge_syscalls_per_cpu(const InputOf<SyscallsPerCpu>& input, Verdict& verdict) {
  if (!has_formats(input, input.seen, verdict)) return;
  const std::vector<int>& cpus = input.job.cpus;
  const Numbers counts = input.seen.counts.at_least(cpus.size());
  for (size_t rank = 0; rank < cpus.size(); ++rank) {
    const int64_t calls = calls_at_rank(input.params, rank);
    if (!verdict.expect("count", counts[rank] == calls,
                        format_text("{} calls of openat counted as {}", calls, counts[rank])))
      verdict.breach().cpus = {cpus[rank]};
  }
  verdict.pass_if_clean(format_text("the counts are right on {}", cpu_names(cpus)));
}
const Measurement kSyscallsPerCpu("syscalls-per-cpu", probe_syscalls_per_cpu,
                                  judge_syscalls_per_cpu);

void probe_syscall_filter(ProbeOf<SyscallFilter>& probe) {
  auto attr = tracepoint_attr(probe.seen, reach_tracefs(), kRawEnter);
  if (!attr) return;
  attr->inherit = probe.params.in_child.value_or(false);
  // Without this, the scheduler may let parent and child trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  PerfEvent event = probe.open(*attr);
  const std::string filter = format_text("id == {}", SYS_openat);
  if (const int error = event.control(PERF_EVENT_IOC_SET_FILTER, filter.c_str()))
    probe.refuse(error, "the filter " + filter);
  event.enable();
  if (attr->inherit)
    Child([&] { return make_opens(probe.params.calls()).empty() ? 1 : 0; }).wait();
  else
    make_opens(probe.params.calls());
  event.disable();
  probe.seen.count = event.read().count;
  probe.keep(std::move(event));
}

void judge_syscall_filter(const InputOf<SyscallFilter>& input, Verdict& verdict) {
  if (!has_formats(input, input.seen, verdict)) return;
  const int64_t calls = input.params.calls();
  const int64_t count = input.seen.count();
  const std::string message = format_text(
      "with a filter for openat, {} calls of it among others counted as {}", calls, count);
  verdict.expect_count("count", count, calls, message);
  verdict.pass_if_clean(message);
}
const Measurement kSyscallFilter("trace-filter", probe_syscall_filter, judge_syscall_filter);

}  // namespace

SkipReason NamedSyscalls::Params::prepare(const Machine& machine, Job& /*job*/) {
  return skip_compat_task(machine);
}

}  // namespace pmucheck
