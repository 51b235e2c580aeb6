#pragma once

#include "suites/counters/readings.h"

namespace pmucheck {

// Whether the kernel's own instructions count, over page faults.
struct KernelMode : Topic {
  struct Params : NamedEvent {
    Field<size_t> pages = required("pages");
    Field<int> repeats = optional("repeats");
  };
  struct Limits : Fields {
    Field<double> least_per_page = required("least-per-page");
  };
  using Seen = SeenReadings;
};

// Work in user mode and work in the kernel, each under each privilege filter.
struct ModeFilter : Topic {
  struct Params : SpinParams {
    Field<size_t> syscalls = required("syscalls");

    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Limits : Fields {
    Field<double> leak_percent = required("leak-percent");
  };
  struct Seen : Fields {
    Field<Readings> spin_in_user = safe("spin/user");
    Field<Readings> spin_in_kernel = safe("spin/kernel");
    Field<Readings> spin_in_both = safe("spin/both");
    Field<Readings> syscalls_in_user = safe("syscalls/user");
    Field<Readings> syscalls_in_kernel = safe("syscalls/kernel");
    Field<Readings> syscalls_in_both = safe("syscalls/both");
  };
};

}  // namespace pmucheck
