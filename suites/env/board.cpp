#include "suites/method.h"

namespace pmucheck {
namespace {

void judge_board(const JudgeInput& input, Verdict& verdict) {
  const Machine& machine = input.machine;
  if (!machine.misfit.empty()) {
    verdict.fail("env.board-mismatch", machine.misfit);
    return;
  }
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
