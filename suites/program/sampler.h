#pragma once

#include "suites/program/profile.h"

namespace pmucheck {

// A command to run, or a process that runs already.
struct ProgramChoice {
  Strings command;
  int pid = 0;
  double seconds = 10;  // for a process
};

// Samples it in user mode, with its threads and children, until it ends. A command keeps its input,
// its outputs and its signals. Throws InputError where there is no such program.
Profile sample_program(const ProgramChoice& choice);

}  // namespace pmucheck
