#pragma once

#include <span>

#include "core/check.h"
#include "target/perf_event.h"

namespace pmucheck {

// What a probe works with. It runs in a process of its own, pinned to the job's first CPU.
class Bench : public Recorder {
 public:
  Bench(const Job& asked, Sink sink) : Recorder(std::move(sink)), job(asked) {}

  // Ends the probe if the kernel refuses, with the errno as evidence.
  PerfEvent open(const perf_event_attr& attr, const Placement& where);
  // For the calling thread on the job's CPU.
  PerfEvent open(const perf_event_attr& attr) { return open(attr, here()); }
  tl::expected<PerfEvent, int> try_open(const perf_event_attr& attr, const Placement& where);
  // 0 or the errno. The event is closed again.
  int open_error(const perf_event_attr& attr);
  [[noreturn]] void refuse(int error, const std::string& what);
  // Leaves an event open until its area is done. Closing a tracepoint waits for RCU, and holds up
  // the opening of the next.
  void keep(PerfEvent event) { kept_.push_back(std::move(event)); }
  bool keeps_events() const { return !kept_.empty(); }

  Placement here() const { return {0, job.cpu(), -1}; }
  // The event that choose_event() put into the job.
  perf_event_attr event(const std::string& key = "event") const;

  const Job& job;

 private:
  Strings attributes_;
  std::vector<PerfEvent> kept_;
};

// Thrown by Bench::refuse, once the refusal is recorded.
struct Refused : std::exception {};

struct Probe {
  std::string_view method;
  void (*run)(Bench&);
};

std::span<const Probe> env_probes();
std::span<const Probe> events_probes();
std::span<const Probe> counters_probes();
std::span<const Probe> irq_probes();
std::span<const Probe> samples_probes();
std::span<const Probe> breakpoints_probes();
std::span<const Probe> tracepoints_probes();
std::span<const Probe> symbols_probes();
std::span<const Probe> perf_tool_probes();
// Null for a method that judges the survey alone.
const Probe* probe_for(std::string_view method);

// The facts that make a Machine.
void survey(Recorder& out);
// Puts a vmlinux or System.map into evidence. `replay --vmlinux` uses it too.
void record_symbol_file(Recorder& out, const std::string& path, bool is_elf);

// `pmucheck --workload NAME`: what probes run where they need an exec.
constexpr const char* kWorkloadOption = "--workload";
int run_workload(std::string_view name);

Ring map_ring(const PerfEvent& event, size_t pages);
// Makes it a sampling event, and records the layout for the judge.
void sample_every(Bench& bench, perf_event_attr& attr, int64_t period, uint64_t fields);
template <class Pointee>
int64_t address_of(Pointee* pointer) {
  return static_cast<int64_t>(reinterpret_cast<uintptr_t>(pointer));
}

}  // namespace pmucheck
