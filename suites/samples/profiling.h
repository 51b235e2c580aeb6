#pragma once

#include "suites/samples/hot_functions.h"
#include "suites/sampling.h"

namespace pmucheck {

// What the topics that profile the hot functions share.

struct ProfileParams : NamedEvent {
  Field<size_t> samples = required("samples");
  Field<int64_t> period = optional("period");
  Field<int64_t> frequency = optional("frequency");  // in place of the period
};

struct SeenProfile : SeenRing {
  // As it was asked for. In frequency mode, the nanoseconds between two samples.
  Field<int64_t> period = safe("period");
  Field<int64_t> timer_resolution = safe("timer-resolution");
  Field<int64_t> cpu_nanoseconds = safe("cpu-time");
  Field<HotFunctions> hot = safe("hot");
  Field<uint64_t> nest = safe("nest");
};

struct ProfileOptions {
  int64_t slowdown = 1;
  std::optional<size_t> call_depth{};  // with it, samples have call chains
  // For a period so short that its interrupts may leave the task no time to stop the event.
  bool kernel_stops_it = false;
};

// Returns the CPU time that each sample took, as a share of the period in nanoseconds.
double take_profile(ProbeContext& probe, const ProfileParams& params, SeenProfile& seen,
                    const ProfileOptions& options);

}  // namespace pmucheck
