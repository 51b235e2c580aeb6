#pragma once

#include <string_view>

namespace pmucheck::scenario {

// A filter for PERF_EVENT_IOC_SET_FILTER, and how many of the five calls of call_getpgid() pass it.
// Three of those have the argument 1000001, which is 0xf4241, and two have 1000002.
struct Filter {
  std::string_view text;
  int passing;          // while the task is named "first-task-name"
  int passing_renamed;  // and then "later-task-word"

  bool needs_name() const { return text.find("comm") != std::string_view::npos; }
  bool needs_argument() const { return text.find("pid") != std::string_view::npos; }
};

// Snapshots store the index, so add only at the end.
inline constexpr Filter kFilters[] = {
    {"pid == 1000001", 3, 3},
    {"pid != 1000001", 2, 2},
    {"pid > 1000001", 2, 2},
    {"pid >= 1000002", 2, 2},
    {"pid < 1000002", 3, 3},
    {"pid <= 0xf4241", 3, 3},
    {"pid & 2", 2, 2},
    {"!(pid & 2)", 3, 3},
    {"!(pid <= 1000001)", 2, 2},
    {"pid == 1000001 || pid == 1 && pid == 2", 3, 3},
    {"pid == 1 && pid == 2 || pid == 1000002", 2, 2},
    {"(pid == 1 || pid == 1000002) && (pid > 5 || pid == 3)", 2, 2},
    {"!(pid == 1 || !(pid == 1000002)) && __syscall_nr > -1", 2, 2},
    {"comm ~ \"later*\" || pid == 1000001", 3, 5},
    {"comm ~ \"first*\" && pid != 1000001", 2, 0},
    {"comm == \"first-task-name\"", 5, 0},
    {"comm != \"first-task-name\"", 0, 5},
    {"comm == \"first-task\" || comm == \"later-task-words\"", 0, 0},
    {"comm ~ \"*word\" || comm ~ \"*task\"", 0, 5},
    {"comm ~ \"*r-task*\" || comm ~ \"task*\"", 0, 5},
    {"comm ~ \"?ir[r-t]t-*-name\"", 5, 0},
    {"!(comm ~ \"first*\")", 0, 5},
};

}  // namespace pmucheck::scenario
