#pragma once

#include "suites/tracepoints/tracing.h"

namespace pmucheck {

// A syscall as it was made.
struct KnownCall {
  static constexpr size_t kArguments = 6;

  int64_t number = 0;
  int64_t result = 0;  // as the task's long
  std::vector<uint64_t> arguments{};

  auto stored() { return std::tie(number, result, arguments); }
};

// Calls with six wide arguments, and with a negative and a wide result, through raw_syscalls:*.
struct WholeCalls : Topic {
  struct Seen : SeenTrace {
    Family<KnownCall> call = safe("call/*");  // by the syscall's name
  };
};

// Syscalls that architectures wrap, rename or have added lately, through syscalls:*.
struct SyscallSpread : Topic {
  struct Params : Parameters {
    SkipReason prepare(const Machine& machine, Job& job);
  };
  struct Seen : SeenTrace {
    Field<Strings> with_tracepoint = safe("with-tracepoint");
    Field<Strings> without_tracepoint = safe("without-tracepoint");
    Field<std::string> mmap_name = safe("mmap-name");
    Field<KnownCall> mmap = safe("mmap");
  };
};

// A child's sleep, stopped and continued.
struct RestartedSleep : Topic {
  struct Seen : SeenTrace {
    Field<int64_t> restart_number = safe("restart-number");
  };
};

}  // namespace pmucheck
