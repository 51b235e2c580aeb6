#pragma once

#include <string_view>

namespace pmucheck::scenario {

// What the manual does not settle, so that the model takes several answers. Each kernel still gives
// the same answer every time. That is stored, and 'pmucheck compare' shows where it has changed.
struct OpenQuestion {
  std::string_view what;   // a measurement's name, so it must stay as it is
  std::string_view steps;  // as in corners.h. The answer is the last step's first open number
};

inline constexpr OpenQuestion kOpenQuestions[] = {
    {"hits of an ended child that are left after a reset",
     "fork main t1; open e1 dummy task=t1; open e2 tracepoint task=t1 inherit; fork t1 t2; "
     "call-getpgid t2; exit t2; reset e2; read e2"},
    {"COMM records for a member whose leader is disabled",
     "open e1 dummy task=main disabled; open e2 dummy task=main leader=e1 comm; map e2; "
     "rename main; drain e2"},
    {"NAMESPACES records for a CPU's event that asks for no others",
     "open e1 dummy cpu=0 namespaces; map e1; fork main t1; drain e1"},
    {"records that count as lost in a ring without data pages",
     "open e1 dummy task=main comm FORMAT_LOST no-data-pages; map e1; rename main; read e1"},
    {"samples of 5 hits after the period has gone from 3 to 2",
     "open e1 tracepoint task=main sampled period-3; map e1; set-period e1 2; call-getpgid main; "
     "drain e1"},
    {"hits of an inherited uprobe in a child's 3 calls",
     "open e1 page-faults task=main; open e2 uprobe task=main inherit; fork main t1; "
     "call-probed t1; read e2"},
    {"hits in 3 calls of a uprobe that is enabled while it waits for an exec",
     "open e1 uprobe task=main disabled enable_on_exec; enable e1; call-probed main; read e1"},
};

}  // namespace pmucheck::scenario
