#include "machine/machine.h"

namespace pmucheck {
namespace {

std::string cores_misfit(const Machine& machine, const Board& board) {
  for (const Subject& cluster : machine.clusters) {
    if (board.cpus.empty()) break;
    const auto promised = board.cpus.find(cluster.name);
    if (promised != board.cpus.end() &&
        (promised->second == 0 || std::ssize(cluster.cpus) <= promised->second))
      continue;
    Strings parts;
    for (const auto& [core, count] : board.cpus)
      parts.push_back((count == 0 ? "" : format_text("{} x ", count)) +
                      machine.database->core(core)->name);
    return format_text("{} has {}, but this is {}", board.name, join(parts),
                       machine.describe_cores());
  }
  return "";
}

std::string hardware_misfit(const Machine& machine, const Board& board) {
  if (!machine.arch.name.empty() && machine.arch.family != board.arch->family)
    return format_text("{} is {}, but this is {}", board.name, board.arch->name, machine.arch.name);
  return cores_misfit(machine, board);
}

std::string compatible_misfit(const Machine& machine, const Board& board) {
  if (!machine.layout || board.compatibles.empty()) return "";
  const Strings root = machine.layout->tree.root().strings("compatible");
  if (overlap(root, board.compatibles)) return "";
  return format_text("{} is \"{}\", but the tree is for \"{}\"", board.name, board.compatibles[0],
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
  board.name = "generic-" + machine.arch.name;
  board.arch = machine.database->architecture(machine.arch.name);
  board.promises = capabilities();
  if (machine.is_virtual() && !machine.survey.cpuid_has_pmu.value_or(true) &&
      machine.pmus.empty()) {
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
