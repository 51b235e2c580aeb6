#pragma once

#include "suites/tracepoints/tracing.h"

namespace pmucheck {

// Known calls of openat, of which every second fails.
struct OpenCall {
  uint64_t path_address = 0;
  int64_t result = 0;

  auto stored() { return std::tie(path_address, result); }
};

// What all those calls have in common.
struct OpenArguments {
  int64_t syscall_number = 0;
  int64_t directory = 0;
  int64_t flags = 0;
  int64_t mode = 0;

  auto stored() { return std::tie(syscall_number, directory, flags, mode); }
};

// Through raw_syscalls:*.
struct RawSyscalls : Topic {
  struct Params : Parameters {
    Field<int64_t> calls = required("calls");
  };
  struct Seen : SeenTrace {
    Field<std::vector<OpenCall>> calls = safe("calls");
    Field<OpenArguments> arguments = safe("arguments");
  };
};

// Through syscalls:*.
struct NamedSyscalls : Topic {
  struct Params : RawSyscalls::Params {
    SkipReason prepare(const Machine& machine, Job& job);
  };
  using Seen = RawSyscalls::Seen;
};

// Counted on each CPU. Each makes one call more than the last, so that a mix-up shows.
struct SyscallsPerCpu : Topic {
  using Params = NamedSyscalls::Params;
  struct Seen : SeenTrace {
    Field<Numbers> counts = safe("counts");
  };
};

// Counted among other calls, by a filter on raw_syscalls:sys_enter.
struct SyscallFilter : Topic {
  struct Params : RawSyscalls::Params {
    Field<bool> in_child = optional("in-child");
  };
  using Seen = SeenTrace;
};

}  // namespace pmucheck
