#include "suites/probe_context.h"

#include <sys/ioctl.h>

#include <cerrno>

#include "formats/perf_attr.h"
#include "target/process.h"

namespace pmucheck {
namespace {

std::map<std::string_view, int (*)()>& exec_workloads() {
  static std::map<std::string_view, int (*)()> all;
  return all;
}

}  // namespace

ProbeContext::ProbeContext(const Job& asked, const FactSink& sink, std::vector<PerfEvent>& kept)
    : job(asked), kept_(kept) {
  notes_.write_to(sink);
}

tl::expected<PerfEvent, int> ProbeContext::try_open(const perf_event_attr& attr,
                                                    const Placement& where) {
  auto event = PerfEvent::open(attr, where);
  const std::string line = describe_attr(attr) + (event ? "" : " -> " + errno_name(event.error()));
  if (!contains(attributes_, line)) {
    attributes_.push_back(line);
    notes_.attributes = join(attributes_, "\n");
  }
  return event;
}

PerfEvent ProbeContext::open(const perf_event_attr& attr, const Placement& where) {
  auto event = try_open(attr, where);
  if (!event) refuse(event.error(), describe_attr(attr));
  return std::move(*event);
}

int ProbeContext::open_error(const perf_event_attr& attr) {
  const auto event = try_open(attr, here());
  return event ? 0 : event.error();
}

PerfEvent ProbeContext::open_leader(perf_event_attr attr) {
  attr.read_format |= PERF_FORMAT_GROUP;
  // Without this, ARM does not count a disabled leader when it checks that a group fits.
  attr.enable_on_exec = 1;
  return open(attr);
}

std::vector<PerfEvent> ProbeContext::open_group(const perf_event_attr& attr, size_t most) {
  std::vector<PerfEvent> group;
  group.push_back(open_leader(attr));
  perf_event_attr member = attr;
  member.disabled = 0;
  while (group.size() < most) {
    auto event = try_open(member, {.cpu = job.cpu(), .group = group[0].fd()});
    if (!event) break;
    group.push_back(std::move(*event));
  }
  return group;
}

uint64_t ProbeContext::id_of(const PerfEvent& event) {
  uint64_t id = 0;
  control(event, PERF_EVENT_IOC_ID, reinterpret_cast<uintptr_t>(&id), "PERF_EVENT_IOC_ID");
  return id;
}

void ProbeContext::control(const PerfEvent& event, unsigned long request, uintptr_t argument,
                           const char* what) {
  if (ioctl(event.fd(), request, argument) != 0) refuse(errno, what);
}

void ProbeContext::refuse(int error, const std::string& what) {
  notes_.refusal = error;
  notes_.refused = what;
  throw Refused();
}

ExecWorkload::ExecWorkload(std::string_view name, int (&body)()) { exec_workloads()[name] = body; }

int ExecWorkload::exec(const std::string& name) {
  return execute({"/proc/self/exe", kOption, name});
}

int ExecWorkload::run(std::string_view name) {
  return exec_workloads().contains(name) ? exec_workloads()[name]() : int{kExitUsage};
}

}  // namespace pmucheck
