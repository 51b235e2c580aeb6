#pragma once

namespace pmucheck {

// Whether this process is the init of a board that `pmucheck qemu` has booted.
bool is_init_of_emulated_board();
// Mounts what the probes need, runs the agent, and then stops the board.
int be_init();

}  // namespace pmucheck
