#pragma once

#include "suites/topic.h"

namespace pmucheck {

// Thrown by ProbeContext::refuse, once the refusal is recorded.
struct Refused : std::exception {};

// What a probe works with. It runs in a process of its own, pinned to the job's first CPU.
class ProbeContext {
 public:
  ProbeContext(const Job& asked, const FactSink& sink, std::vector<PerfEvent>& kept);

  // Ends the probe if the kernel refuses, with the errno as evidence.
  PerfEvent open(const perf_event_attr& attr, const Placement& where);
  // For the calling thread on the job's CPU.
  PerfEvent open(const perf_event_attr& attr) { return open(attr, here()); }
  tl::expected<PerfEvent, int> try_open(const perf_event_attr& attr, const Placement& where);
  // 0 or the errno. The event is closed again.
  int open_error(const perf_event_attr& attr);
  PerfEvent open_leader(perf_event_attr attr);
  // A leader, and as many members like it as the kernel takes, up to `most` events.
  std::vector<PerfEvent> open_group(const perf_event_attr& attr, size_t most = kMostCounters);
  // These two end the probe if the kernel refuses.
  uint64_t id_of(const PerfEvent& event);
  void control(const PerfEvent& event, unsigned long request, uintptr_t argument, const char* what);
  [[noreturn]] void refuse(int error, const std::string& what);
  // Leaves an event open until its area is done. Closing a tracepoint waits for RCU, and holds up
  // the opening of the next.
  void keep(PerfEvent event) { kept_.push_back(std::move(event)); }

  Placement here() const { return {.cpu = job.cpu()}; }

  const Job& job;

 private:
  static constexpr size_t kMostCounters = 64;

  ProbeNotes notes_;
  Strings attributes_;
  std::vector<PerfEvent>& kept_;
};

template <class Params, class Seen>
struct TypedProbeContext : ProbeContext {
  TypedProbeContext(const Job& asked, const FactSink& sink, std::vector<PerfEvent>& kept)
      : ProbeContext(asked, sink, kept), params(asked.params) {
    seen.write_to(sink);
  }

  const View<Params> params;
  Seen seen;
};

// Topics with the same Params and Seen can share a probe.
template <class T>
using ProbeOf = TypedProbeContext<typename T::Params, typename T::Seen>;

template <class Pointee>
uint64_t address_of(Pointee* pointer) {
  return reinterpret_cast<uintptr_t>(pointer);
}

// What a probe runs where it needs an exec: `pmucheck --workload NAME`. Declaring one registers it.
struct ExecWorkload {
  static constexpr const char* kOption = "--workload";
  ExecWorkload(std::string_view name, int (&body)());
  // Replaces the process by that workload. Returns 127 if it cannot.
  static int exec(const std::string& name);
  // Returns the exit code.
  static int run(std::string_view name);
};

}  // namespace pmucheck
