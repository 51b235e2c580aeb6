// Sets a uprobe for one task, while it or other tasks fork, exec, take signals or jump.
//
// The breakpoint is in the memory that threads share and children copy. But by perf_event_open(2)
// an event counts only its own task, for as long as that lives.
//
// It breaks in uprobe_perf_filter and uprobe_perf_open, in handler_chain, or where
// kernel/events/uprobes.c meets a signal.

#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csetjmp>
#include <csignal>

#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/conformance/return_probes.h"
#include "suites/probe_places.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

void call_thrice() {
  const uint32_t word = 0;
  for (int call = 0; call < 3; ++call) pmucheck_read_word(&word);
}

perf_event_attr enabled_uprobe() {
  perf_event_attr attr = uprobe_attr(address_of(pmucheck_read_word));
  attr.disabled = 0;
  return attr;
}

CaseResult count_after(ProbeOf<Cases>& probe, void (*others_call)()) {
  const PerfEvent event = probe.open(enabled_uprobe());
  others_call();
  call_thrice();
  return event.read().count;
}

void call_in_thread() { run_in_thread(call_thrice); }
void call_in_child() { ControlledChild(call_thrice).act(); }

// Each call faults in the middle of the kernel's step.
template <bool IsEnabledByExec>
CaseResult count_after_exec(ProbeOf<Cases>& probe) {
  ControlledChild child;
  perf_event_attr attr = enabled_uprobe();
  attr.disabled = attr.enable_on_exec = IsEnabledByExec;
  const PerfEvent event = probe.open(attr, {.pid = child.pid()});
  if (IsEnabledByExec) child.act();
  child.exec();
  child.act();
  return event.read().count;
}

CaseResult count_once_other_task_is_unprobed(ProbeOf<Cases>& probe) {
  ControlledChild child(call_thrice);
  const PerfEvent event = probe.open(enabled_uprobe(), {.pid = child.pid()});
  probe.open(enabled_uprobe());
  child.act();
  return event.read().count;
}

// At least, since another run of pmucheck may call it too.
CaseResult count_for_whole_cpu(ProbeOf<Cases>& probe) {
  ControlledChild older(call_thrice);
  const auto event = probe.try_open(enabled_uprobe(), {kEveryTask, probe.job.cpu()});
  if (!event) return std::nullopt;
  older.act();
  call_in_child();
  return std::min<int64_t>(event->read().count, 6);
}

// The count, or 128 plus the signal that has killed the child.
CaseResult count_in_child(perf_event_attr attr, void (*work)()) {
  constexpr int kSignalBase = 128, kNotOpened = kSignalBase - 1;
  attr.disabled = 0;
  const int ending = Child([&] {
                       const auto event = PerfEvent::open(attr, {});
                       if (!event) return kNotOpened;
                       prctl(PR_SET_DUMPABLE, 0);  // so that it leaves no core file
                       work();
                       return static_cast<int>(std::min<int64_t>(event->read().count, 100));
                     }).wait();
  return ending == kNotOpened ? std::nullopt : CaseResult(ending);
}

void call_on_signal_stack() {
  constexpr size_t kSize = 1 << 18;
  const Mapping memory(kSize);
  const stack_t stack{.ss_sp = memory.data(), .ss_flags = 0, .ss_size = kSize};
  struct sigaction action{};
  action.sa_flags = SA_ONSTACK;
  action.sa_handler = [](int) { call_thrice(); };
  sigaltstack(&stack, nullptr);
  sigaction(SIGUSR1, &action, nullptr);
  raise(SIGUSR1);
}

// The kernel must give up its step, so that the instruction starts again and is hit again.
void call_with_segmentation_fault() {
  static const Mapping kPage = Mapping::of_zeros(1);
  mprotect(kPage.data(), page_size(), PROT_NONE);
  signal(SIGSEGV, [](int) {
    mprotect(kPage.data(), page_size(), PROT_READ);
    signal(SIGSEGV, SIG_DFL);
  });
  pmucheck_read_word(reinterpret_cast<const uint32_t*>(kPage.data()));
}

// A debugger tells its own breakpoints from kill(2) by the signal's code.
void exit_with_1_at_own_trap() {
  struct sigaction action{};
  action.sa_flags = SA_SIGINFO;
  action.sa_sigaction = [](int, siginfo_t* info, void*) { _exit(info->si_code > SI_USER); };
  sigaction(SIGTRAP, &action, nullptr);
  call_thrice();
  pmucheck_uprobe_trap();
}

// The kernel follows 64.
void return_from_60_calls() { pmucheck_nest_calls(60, pmucheck_spin); }

void jump_out_and_then_return_from_3_calls() {
  static jmp_buf outside;
  if (setjmp(outside) == 0) pmucheck_nest_calls(5, [](size_t, void*) { longjmp(outside, 1); });
  pmucheck_nest_calls(3, pmucheck_spin);
}

void return_from_2_calls_after_a_jump_within_them() {
  pmucheck_nest_calls(2, [](size_t, void*) {
    static jmp_buf within;
    if (setjmp(within) == 0) pmucheck_nest_calls(3, [](size_t, void*) { longjmp(within, 1); });
  });
}

// 32-bit ARM cannot tell which calls a jump has left, and returns to the wrong one.
CaseResult count_after_jump_within(ProbeOf<Cases>& /*probe*/) {
  if (sizeof(void*) == 4) return std::nullopt;
  return count_in_child(uretprobe_on_nest(), return_from_2_calls_after_a_jump_within_them);
}

void return_from_2_calls_in_a_signal_within_2() {
  signal(SIGUSR1, [](int) { pmucheck_nest_calls(2, pmucheck_spin); });
  pmucheck_nest_calls(2, [](size_t, void*) { raise(SIGUSR1); });
}

// clang-format off
const Case kUprobeTasks[] = {
    {"the count of a task's 3 calls, after 3 of another thread,", 3, [](auto& probe) { return count_after(probe, call_in_thread); }, "own-task"},
    {"the count of a task's 3 calls, after 3 of its child,", 3, [](auto& probe) { return count_after(probe, call_in_child); }, "own-task"},
    {"the count of a child's 3 calls, after its parent's uprobe there was closed,", 3, count_once_other_task_is_unprobed, "own-task"},
    {"the count of 512 calls after an exec", kBatch, count_after_exec<false>, "own-task"},
    {"the count of 512 calls after an exec that has enabled the uprobe", kBatch, count_after_exec<true>, "own-task"},
    {"a CPU's count of 3 calls in a task that is older than the uprobe, and 3 in a newer one,", 6, count_for_whole_cpu, "own-task"},
    {"the exit code of a task that gives its count of 3 calls on a signal's stack", 3, [](auto&) { return count_in_child(enabled_uprobe(), call_on_signal_stack); }, "task-unharmed"},
    {"the exit code of a task that gives its count of an instruction that faults and is repeated", 2, [](auto&) { return count_in_child(enabled_uprobe(), call_with_segmentation_fault); }, "task-unharmed"},
    {"the exit code of a probed task that gives 1 for the kernel's SIGTRAP at a breakpoint of its own", 1, [](auto&) { return count_in_child(enabled_uprobe(), exit_with_1_at_own_trap); }, "task-unharmed"},
    {"the exit code of a task that gives its count of 60 nested returns", 60, [](auto&) { return count_in_child(uretprobe_on_nest(), return_from_60_calls); }, "task-unharmed"},
    {"the exit code of a task that gives its count of 3 returns after a longjmp", 3, [](auto&) { return count_in_child(uretprobe_on_nest(), jump_out_and_then_return_from_3_calls); }, "task-unharmed"},
    {"the exit code of a task that gives its count of 2 returns after a longjmp within those calls", 2, count_after_jump_within, "task-unharmed"},
    {"the exit code of a task that gives its count of 4 returns, 2 of them in a signal's handler,", 4, [](auto&) { return count_in_child(uretprobe_on_nest(), return_from_2_calls_in_a_signal_within_2); }, "task-unharmed"}};
// clang-format on

const Measurement kUprobeTaskCases("uprobe-tasks", probe_table<kUprobeTasks>,
                                   judge_table<kUprobeTasks>);

}  // namespace
}  // namespace pmucheck
