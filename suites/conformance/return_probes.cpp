// Sets a uretprobe on a function that calls itself, and forks or vforks in the innermost call.
//
// The kernel replaces each return address, and keeps the true ones in a list. The child has that
// stack or a copy of it, so it needs a copy of the list. A probe must never change what a program
// does.
//
// It breaks in uprobe_copy_process or prepare_uretprobe.

#include "suites/conformance/return_probes.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "kernels/workloads.h"
#include "suites/method.h"
#include "suites/probe_places.h"
#include "target/process.h"

namespace pmucheck {
namespace {

constexpr int kNotTried = 2;

pid_t forked_in_call = -1;

void fork_in_call(size_t /*rounds*/, void* /*memory*/) {
  forked_in_call = fork();
  // A kernel that kills this child is not to leave a core file.
  if (forked_in_call == 0) prctl(PR_SET_DUMPABLE, 0);
}

int ending_of_child() {
  int status = 0;
  ensure(forked_in_call > 0 && waitpid(forked_in_call, &status, 0) > 0, "fork a child");
  return exit_code_of(status);
}

// The child returns, as it does from a probed vfork(). That spoils the stack, so the parent cannot.
void vfork_in_call(size_t /*rounds*/, void* /*memory*/) {
  forked_in_call = vfork();  // NOLINT(bugprone-unsafe-functions): it is what is tested
  if (forked_in_call != 0) _exit(forked_in_call > 0 ? ending_of_child() : kNotTried);
}

void fork_in_nested_calls(void (*fork_there)(size_t, void*)) {
  pmucheck_nest_calls(ForkInReturnProbe::kNestedCalls, fork_there);
  if (forked_in_call == 0) _exit(0);
}

int vfork_in_return_probe() {
  const auto event = PerfEvent::open(uretprobe_on_nest(), {});
  if (!event) return kNotTried;
  event->enable();
  prctl(PR_SET_DUMPABLE, 0);
  fork_in_nested_calls(vfork_in_call);
  return kNotTried;
}

void probe_fork_in_return_probe(ProbeOf<ForkInReturnProbe>& probe) {
  const PerfEvent event = probe.open(uretprobe_on_nest());
  event.enable();
  fork_in_nested_calls(fork_in_call);
  probe.seen.ending = ending_of_child();
  probe.seen.returns = event.read().count;
  if (const int ending = Child(vfork_in_return_probe).wait(); ending != kNotTried)
    probe.seen.ending_after_vfork = ending;
}

void judge_fork_in_return_probe(const InputOf<ForkInReturnProbe>& input, Verdict& verdict) {
  verdict.expect_equal("nested-returns", "the count of a uretprobe on nested calls",
                       input.seen.returns(), ForkInReturnProbe::kNestedCalls);
  verdict.expect(
      "child-returns", input.seen.ending() == 0,
      format_text("a child that is forked inside a function with a uretprobe ends with {}",
                  input.seen.ending()));
  if (input.seen.ending_after_vfork.has())
    verdict.expect("child-returns", input.seen.ending_after_vfork() == 0,
                   format_text("a child of a vfork inside a function with a uretprobe ends with {}",
                               input.seen.ending_after_vfork()));
  verdict.pass_if_clean("a uretprobe counts nested calls, and a child returns from them");
}
const Measurement kForkInReturnProbe("fork-in-return-probe", probe_fork_in_return_probe,
                                     judge_fork_in_return_probe);

}  // namespace

perf_event_attr uretprobe_on_nest() { return uprobe_attr(address_of(pmucheck_nest), kAtReturn); }

}  // namespace pmucheck
