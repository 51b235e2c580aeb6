#pragma once

#include "suites/topic.h"

namespace pmucheck {

// A task gets a mount namespace of its own.
struct NamespaceRecords : Topic {
  // Inodes, in the order of the record. That of a kind which the kernel lacks is 0.
  struct Seen : Fields {
    Field<std::string> obstacle = field("obstacle");
    Field<int64_t> records = safe("records");
    Field<Numbers> recorded = safe("recorded");
    Field<Numbers> in_proc = safe("in-proc");
  };
};

// A task makes a cgroup, moves into it, and is sampled.
struct CgroupRecords : Topic {
  struct Params : Parameters {
    Field<std::string> cgroup = provided("cgroup");
  };
  // Ids are cut to 32 bits, which is all that an inode has on some machines.
  struct Seen : Fields {
    Field<uint32_t> inode = safe("inode");
    Field<Numbers> announced = safe("announced");  // by each record that has the cgroup's path
    Field<Numbers> sampled = safe("sampled");
  };
};

}  // namespace pmucheck
