#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "kernels/workloads.h"
#include "suites/probes.h"
#include "target/process.h"

namespace pmucheck {
namespace {

void stay_hot(double seconds) {
  uint32_t seed = 1;
  const double end = thread_cpu_seconds() + seconds;
  while (thread_cpu_seconds() < end) run_hot_functions(seed, 2);
}

// Does one of each thing that has a record, and tells the truth about it on standard output.
int live_a_known_life() {
  prctl(PR_SET_NAME, "pmucheck-child");
  Child grandchild([] { return 0; });
  grandchild.wait();
  timespec tick{};
  clock_getres(CLOCK_MONOTONIC, &tick);
  // Without high-resolution timers, a sample takes a whole tick.
  stay_hot(0.02 + 20 * static_cast<double>(tick.tv_nsec) / 1e9);
  const int64_t hot = address_of(pmucheck_hot_60);
  Evidence truth;
  truth.set("grandchild", std::to_string(grandchild.pid()));
  truth.set("hot",
            fmt::format("{} {} {}", hot, address_of(pmucheck_hot_30), address_of(pmucheck_hot_10)));
  truth.put("maps", read_fact("/proc/self/maps"));
  struct stat file{};
  if (stat("/proc/self/exe", &file) == 0) truth.set("inode", std::to_string(file.st_ino));
  return write_all(STDOUT_FILENO, encode_evidence(truth));
}

}  // namespace

int run_workload(std::string_view name) {
  if (name == "life") return live_a_known_life();
  if (name == "hot") {
    stay_hot(0.4);
  } else if (name == "spin") {
    pmucheck_spin(5'000'000, nullptr);
  } else if (name == "opens") {
    for (int i = 0; i < 10; ++i)
      syscall(SYS_openat, AT_FDCWD, "/pmucheck-no-such-file", O_RDONLY, 0);
  } else {
    return 2;
  }
  return 0;
}

}  // namespace pmucheck
