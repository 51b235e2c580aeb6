#pragma once

#include "suites/samples/hot_functions.h"
#include "suites/sampling.h"

namespace pmucheck {

// The records of a child that execs, renames itself, forks, works and exits.
struct ChildRecords : Topic {
  static constexpr const char* kNewName = "pmucheck-child";

  struct Params : NamedEvent {
    Field<int64_t> period = required("period");
    Field<bool> mmap2 = optional("mmap2");  // and comm_exec
  };
  struct Seen : SeenRing {
    Field<int64_t> child = safe("child");
    Field<uint64_t> event_id = safe("id");
    // As the child tells them.
    Field<int64_t> grandchild = safe("grandchild");
    Field<HotFunctions> hot = safe("hot");
    Field<std::string> maps = field("maps");
    Field<uint64_t> inode = safe("inode");
  };
};

}  // namespace pmucheck
