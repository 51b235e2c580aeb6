// Compares the board file with the machine: its architecture, its cores, and the names in its
// firmware.
//
// Every other check relies on the board file, and a CPU that is offline cannot be tested.
//
// It breaks where the wrong board is named, the wrong dtb is booted, or the kernel is told to leave
// CPUs offline.

#include "suites/method.h"

namespace pmucheck {
namespace {

void judge_board(const JudgeInput& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  if (!verdict.expect("board-fits", machine.misfit.empty(), machine.misfit)) return;
  for (const auto& [core, count] : machine.board.cpus) {
    const Core* required = machine.database->core(core);
    const auto online = std::count_if(machine.cores.begin(), machine.cores.end(),
                                      [&](const auto& cpu) { return cpu.second == required; });
    if (online < count)
      verdict.undecided("env.cpu-offline",
                        format_text("{} of the {} {} CPUs of {} are online", online, count,
                                    required->name, machine.board.name));
  }
  verdict.pass_if_clean(format_text("{} fits {}", machine.board.name, machine.describe_cores()));
}
const Inspection kBoard("board", judge_board);

}  // namespace
}  // namespace pmucheck
