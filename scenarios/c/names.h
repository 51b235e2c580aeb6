// The names that the model and the C functions of this folder share. This is C as well as C++.
#pragma once

enum { MAIN, T1, T2, T3, T4, TASKS, NO_TASK = -1, ANY_TASK = -2, IDLE_TASK = -3, REAPED_TASK = -4 };

enum { E1, E2, E3, E4, E5, E6, EVENTS, NO_EVENT = -1 };

enum { OUTSIDE, OUTER_CGROUP, INNER_CGROUP };

enum { BAD_READ_FORMAT, BAD_SAMPLE_TYPE, BAD_STACK_SIZE, BAD_REGISTER_MASK };

// What is taken from a record. Ids are replaced by the numbers above.
enum {
  F_PROCESS,
  F_CPU,
  F_ID,
  F_STREAM_ID,
  F_TIME,  // since the scenario began
  F_MODE,
  F_MISC_FLAG,  // PERF_RECORD_MISC_MMAP_DATA, or PERF_RECORD_MISC_COMM_EXEC
  F_PERIOD,
  F_ADDRESS,
  F_AGE,           // when the record is read
  F_OWN_TIME_AGE,  // likewise, of the time in the body of a fork or an exit
  F_CHAIN_STARTS_AT_IP,
  F_HAS_KERNEL_CHAIN,
  F_HAS_USER_CHAIN,
  F_IP_IS_PROBED,
  F_ARGUMENTS,  // how often the raw data holds that of call_getpgid()
  F_HAS_REGISTERS,
  F_HAS_STACK,
  F_MEMORY_FIELDS,   // what only a PMU that samples loads and stores fills in
  F_ADDRESS_FIELDS,  // the address, the physical one and its page's size
  F_CGROUP,
  F_MEMBERS,      // these five are of PERF_SAMPLE_READ
  F_MEMBER_BITS,  // bit N is set if it has the id of eN
  F_SUM_OF_COUNTS,
  F_TIME_ENABLED,
  F_TIME_RUNNING,
  F_SUBJECT,  // the task that a record other than a sample is about
  F_SUBJECT_PROCESS,
  F_PARENT,
  F_PARENT_PROCESS,
  F_LENGTH_IN_PAGES,
  F_PROTECTION,
  F_SHARING,
  F_OFFSET_IN_PAGES,
  F_HAS_INODE,
  F_HAS_BUILD_ID,
  F_NAME_IS_RIGHT,
  F_NAMES_ITSELF,  // as the other task of a switch
  FIELDS
};

// Places that are free in any address space, so that records can be told from those of others.
enum { TOUCHED_AT = 0x60000000, MAPPED_AT = 0x60200000, WATCHED_AT = 0x60400000 };

enum { TOUCHED_PAGES = 8, FIRST_ARGUMENT = 1000001 };

// For fill_counters(), where their number is not known.
enum { ALL_THAT_FIT = 64 };

// Newer than some kernels' headers.
enum { FORMAT_LOST = 1 << 4, MISC_MMAP_BUILD_ID = 1 << 14 };
enum { SAMPLE_CGROUP = 1 << 21, SAMPLE_DATA_PAGE_SIZE = 1 << 22, SAMPLE_CODE_PAGE_SIZE = 1 << 23 };
