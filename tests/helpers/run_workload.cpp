// run_workload NAME ROUNDS: for an independent tool to count. Prints what the table claims.
#include <cstdio>
#include <string>
#include <vector>

#include "kernels/battery.h"

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const std::string name = argv[1];
  const size_t rounds = std::stoul(argv[2]);
  if (const pmucheck::Workload* workload = pmucheck::find_workload(name)) {
    pmucheck::WorkloadMemory memory;
    workload->run(rounds, &memory);
    std::printf("%d %d %d %d %d %d\n", workload->instructions, workload->taken_branches,
                workload->untaken_branches, workload->loads, workload->stores, workload->featured);
  } else if (name == "hot") {
    auto seed = static_cast<uint32_t>(rounds);
    pmucheck::run_hot_functions(seed, 0);
  } else if (name == "decide" && argc == 4) {
    std::vector<char> decisions(rounds);
    pmucheck::fill_decisions(decisions, std::stoul(argv[3]) != 0);
    pmucheck_decide(rounds, decisions.data());
  } else if (name == "chase" && argc == 5) {
    const size_t stride = std::stoul(argv[3]);
    std::vector<char> memory(stride * std::stoul(argv[4]));
    pmucheck_chase(rounds, pmucheck::link_ring(memory, stride));
  } else if (name == "battery" && argc == 4) {
    // Here the number is that of the runs.
    const pmucheck::Battery battery;
    for (const auto& load : battery.loads()) {
      if (load.name != argv[3]) continue;
      for (size_t run = 0; run < rounds; ++run) load.run(load.rounds);
      std::printf("%zu\n", load.rounds);
    }
  } else {
    return 2;
  }
  return 0;
}
