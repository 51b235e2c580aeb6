#include "suites/machine.h"

namespace pmucheck {
namespace {

std::string cores_misfit(const Machine& machine, const Board& board) {
  for (const Cluster& cluster : machine.clusters) {
    if (board.cpus.empty()) break;
    const auto promised = board.cpus.find(cluster.core);
    if (promised != board.cpus.end() &&
        (promised->second == 0 || std::ssize(cluster.cpus) <= promised->second))
      continue;
    Strings parts;
    for (const auto& [core, count] : board.cpus)
      parts.push_back((count == 0 ? "" : fmt::format("{} x ", count)) +
                      machine.database->core(core)->name);
    return fmt::format("{} has {}, but this is {}", board.name, join(parts),
                       machine.describe_cores());
  }
  return "";
}

std::string hardware_misfit(const Machine& machine, const Board& board) {
  if (!machine.arch.empty() && machine.is_x86() != (board.arch == "x86-64"))
    return fmt::format("{} is {}, but this is {}", board.name, board.arch, machine.arch);
  return cores_misfit(machine, board);
}

std::string compatible_misfit(const Machine& machine, const Board& board) {
  if (!machine.layout || board.compatibles.empty()) return "";
  const Strings root = machine.layout->tree.root().strings("compatible");
  if (std::find_first_of(root.begin(), root.end(), board.compatibles.begin(),
                         board.compatibles.end()) != root.end())
    return "";
  return fmt::format("{} is \"{}\", but the tree is for \"{}\"", board.name, board.compatibles[0],
                     join(root, "\", \""));
}

Board detect(Machine& machine) {
  for (const std::string& name : machine.layout ? machine.database->board_names() : Strings{}) {
    Board board = machine.database->board(name);
    if (!board.compatibles.empty() && compatible_misfit(machine, board).empty() &&
        hardware_misfit(machine, board).empty())
      return board;
  }
  Board board;
  board.name = "generic-" + machine.arch;
  board.arch = machine.arch;
  board.promises = capabilities();
  if (machine.facts.number_or("cpuid-hypervisor", 0) == 1 &&
      machine.facts.number_or("cpuid-pmu", 1) == 0 && machine.pmus.empty()) {
    std::erase(board.promises, "counting");
    std::erase(board.promises, "sampling");
    machine.notices.emplace_back(
        "This virtual machine has NO HARDWARE PMU: its CPUID offers none. Counters and their "
        "interrupts were not tested.");
  }
  return board;
}

}  // namespace

void choose_profile(Machine& machine, const std::optional<Board>& named) {
  if (named) {
    machine.misfit = hardware_misfit(machine, *named);
    // An emulator boots whatever tree it is given, and stays the same emulator.
    if (machine.misfit.empty() && !named->emulator)
      machine.misfit = compatible_misfit(machine, *named);
  }
  machine.detected = !named || !machine.misfit.empty();
  machine.board = machine.detected ? detect(machine) : *named;
}

}  // namespace pmucheck
