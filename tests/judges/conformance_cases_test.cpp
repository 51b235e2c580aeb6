#include "suites/conformance/cases.h"
#include "suites/conformance/stepped_code.h"
#include "tests/judges/judged.h"

namespace pmucheck {
namespace {

struct TablesOfCases : Judged<Cases> {
  TablesOfCases() : Judged("conformance.uprobe-definitions") {
    survey.release = "7.4.0";
    seen.outcome["the count of a uprobe on 3 calls"] = 3;
  }
};

TEST_F(TablesOfCases, EachExpectationHoldsAndBreaks) {
  struct Row {
    const char *check, *expectation, *what;
    int right, wrong;
  };
  // clang-format off
  const Row rows[] = {
      {"uprobe-definitions", "hits", "the count of a uretprobe on 3 calls", 3, 6},
      {"uprobe-definitions", "conflict-refused", "the result of defining a uprobe twice", -EEXIST, 0},
      {"uprobe-definitions", "hyphen-in-group", "the count of a uprobe on 3 calls, in a group with a hyphen,", 3, -EINVAL},
      {"uprobe-definitions", "semaphore", "the semaphore once those are closed", 0, 1},
      {"kprobe-definitions", "hits", "the count of 3 and 2 calls, where the second kprobe was added to the open event,", 5, 3},
      {"uprobe-definitions", "unread-string-filtered", "the count of 3 calls, by a filter for an empty string where that cannot be read,", 3, 0},
      {"kprobe-definitions", "many-returns", "the count of a kretprobe on a syscall in which 6 tasks sleep at once", 6, 2},
      {"kprobe-definitions", "ambiguous-name", "the number of kprobes that can be defined on a name which several functions have", 0, 1},
      {"rare-counts", "new-signal-data", "the result of giving a breakpoint a new sig_data", 0, -EINVAL},
      {"rare-counts", "exclusion-not-denied", "the number of times that exclude_idle on cycles is refused as a matter of permission", 0, 1},
      {"tracepoint-cases", "array-length", "the number of fields prev_comm whose length sched_switch's format gives as a number", 1, 0},
      {"tracepoint-cases", "fields", "the number of sleeping tasks that sched_switch gives as interruptible", 1, 0},
      {"tracepoint-cases", "exec-returns", "the number of exits of an execve that have its number and 0", 1, 0},
      {"tracepoint-cases", "padding", "the number of stale bytes after the last field of raw data", 0, 4},
      {"tracepoint-cases", "others-stay-on", "the count of a syscall's exit, after other syscalls' events were closed,", 1, 0},
      {"tracepoint-cases", "idle-has-no-user", "the number of the idle task's samples that have a user's registers or call chain", 0, 1},
      {"rare-records", "read-recorded", "the number of batches of page faults in the READ record of a thread that took one", 1, 0},
      {"rare-records", "build-id", "the number of MMAP2 records that have a mapped program's build id", 1, 0},
      {"rare-records", "page-follows-overflows", "the number of mapped pages whose time_enabled follows the overflows of cycles", 1, 0},
      {"uprobe-fetches", "string-array", "the number of right strings, of 3 around arguments that cannot be read,", 3, 1},
      {"uprobe-fetches", "long-string", "the length of a string of 3000 bytes in a sample", 3000, -ENODATA},
      {"probe-syntax", "listed-as-given", "nested memory", 0, -EINVAL},
      {"probe-syntax", "malformed-refused", "an empty array", -EINVAL, 0},
      {"probe-syntax", "long-argument", "an argument of more than 63 signs with its name", 0, 2},
      {"probe-syntax", "lone-quote", "a constant string that is only a quote", -EINVAL, 0},
      {"probe-syntax", "constant-array", "an array of strings at a constant", -EINVAL, 0},
      {"kprobe-definitions", "name-taken", "the result of defining a kprobe with a uprobe's name", -EEXIST, 0},
      {"tracepoint-cases", "sigtrap-own-context", "the number of events with sigtrap that count when another task wakes theirs", 0, 1},
      {"probe-syntax", "too-many-arguments", "129 arguments", -E2BIG, 1},
      {"uprobe-mappings", "code-kept", "the number of instructions that stay changed once their uprobe is closed", 0, 1},
      {"uprobe-mappings", "hits", "the count of 3 calls in a mapping that mremap has moved", 3, 0},
      {"plain-user", "allowed", "the result for a plain user who samples the arguments of its own syscalls", 0, -EPERM},
      {"plain-user", "forbidden", "the count of page faults in a program that has been started as setuid", 0, 512},
      {"plain-user", "text-poke-forbidden", "the number of events that a plain user gets for changes to the kernel's code", 0, 1},
      {"rare-records", "limit-stops", "the count of a running task's page faults, two ticks after its refresh has run out,", 0, 512},
      {"rare-records", "sigtrap-address", "the number of SIGTRAPs that have the address of their page fault", 1, 0},
      {"rare-records", "periods-add-up", "the gap between the count of sched_stat_runtime and the sum of its samples' periods", 0, 999000},
      {"rare-records", "chain-ends", "the length of a user's call chain, where the frame pointer leads to no readable memory,", 1, 2},
      {"rare-records", "kernel-left-out", "the number of clocks with exclude_kernel that sample a task's time in the kernel", 0, 1},
      {"rare-records", "vfork-recorded", "the number of FORK records for one vfork", 1, 0},
      {"rare-records", "growth-recorded", "the number of MMAP records for one brk", 1, 0},
      {"rare-records", "names-whole", "the number of right COMM records for 15 names of each length", 15, 14},
      {"rare-counts", "index-is-readable", "the number of mapped pages that name a counter without cap_user_rdpmc", 0, 1},
      {"rare-counts", "goes-on", "the number of batches of page faults that are sampled with PERF_FLAG_FD_OUTPUT", 1, 0},
      {"rare-counts", "members-outlive-exec", "the number of batches of page faults that a member counts after an exec has removed its leader", 1, 0},
      {"lowered-allowance", "charged-once", "VmPin in pages, for a second ring of 2 pages once the allowance is 0,", 2, 4},
      {"rare-counts", "low-frequency", "the result of lowering the frequency of cycles to 1 Hz", 0, -EINVAL},
      {"rare-counts", "which-faults", "the number of batches of page faults that MAP_POPULATE is counted as", 0, 1},
      {"rare-counts", "state-after-change", "the number of breakpoints that run after an enabled one is moved", 1, 0},
      {"plain-user", "uprobe-forbidden", "the number of uprobes that CAP_PERFMON gets", 0, 1},
      {"rare-records", "pid-of-opener", "the number of tasks that are sampled as pid 1, from outside a new pid namespace,", 0, 1},
      {"kprobe-fetches", "values", "the number of $arg1 that are the first argument's register", 1, 0},
      {"kprobe-fetches", "mode", "the number of a kprobe's samples that are marked as user mode", 0, 1},
      {"kprobe-fetches", "unread-is-zero", "the number of a kprobe's arguments that cannot be read, and are not 0,", 0, 2},
      {"uprobe-tasks", "own-task", "the count of a task's 3 calls, after 3 of another thread,", 3, 6},
      {"uprobe-tasks", "task-unharmed", "the exit code of a task that gives its count of 60 nested returns", 60, 139},
      {"breakpoint-cases", "own-hits", "the count of one store by two watchpoints together", 2, 1},
      {"kprobes-beside-ftrace", "counts-beside-ftrace", "the count of a kprobe's 3 hits while ftrace traces it, and 3 afterwards,", 6, 3},
      {"tracepoints-beside-ftrace", "counts-beside-ftrace", "the count of a syscall's 3 exits while ftrace traces them, and 3 afterwards,", 6, 3},
      {"exec-cases", "goes-on", "the number of a cgroup's events that count a batch of page faults right after an exec", 1, 0},
      {"exec-cases", "thread-becomes-leader", "the number of COMM records for a thread's exec that have the process's id as the thread's", 1, 0},
      {"bpf", "program-runs", "the number of a BPF program's runs at 3 overflows", 3, 0},
      {"bpf", "program-filters", "the count of a uprobe's 3 hits, of which a BPF program drops the second,", 2, 3},
      {"bpf", "program-refused", "the result of giving an event a second BPF program", -EEXIST, 0},
      {"bpf", "program-listed", "the number of BPF programs that PERF_EVENT_IOC_QUERY_BPF lists for a uprobe with one", 1, 0},
      {"bpf", "helpers-offered", "the number of helpers that a BPF program may call, of perf_prog_read_value, perf_event_read_value and perf_event_output,", 3, 2},
      {"bpf", "program-reads", "the number of a BPF program's readings of its own event that lie between two by read()", 1, 0},
      {"bpf", "program-writes", "the number of a BPF program's 3 outputs that arrive in order", 3, 0},
      {"bpf", "program-recorded", "the number of BPF_EVENT records with a new program's id", 1, 0},
      {"bpf", "record-size-grows", "the number of 2 listeners whose records of a new BPF program end in their sample_id", 2, 1},
      {"ring-cases", "page-described", "the number of 3 rings whose first page has its own size, its cap_bit0_is_deprecated, and the place of the data", 3, 0},
      {"ring-cases", "woken-at-half", "the number of 3 rings without a watermark that wake their reader when three quarters full", 3, 2},
      {"rare-counts", "full-group-invalid", "the result of adding a member to a group that has all counters", -EINVAL, -ENOSPC},
      {"rare-counts", "cycles-on-any-counter", "the number of 2 events for cycles that open in one group", 2, 1},
      {"tracepoint-cases", "own-syscall-only", "the count of a getppid by the event for write", 0, 1},
      {"page-clock", "time-by-page", "the gap in ms between a sample's time and that by time_zero and the CPU's counter", 0, 900},
      {"sampled-pages", "physical-address", "the number of samples of a write whose physical address is that in pagemap", 1, 0},
      {"sampled-pages", "page-sizes", "the number of samples of a write that have the sizes of its pages of data and code", 1, 0},
      {"rare-counts", "long-period", "the number of samples of a few page faults, at a period above 2^40,", 0, 5},
      {"cpu-time-limit", "rate-lowered", "the number of times that slow interrupts lower the sample rate", 1, 0},
      {"cpu-time-limit", "rate-left-alone", "the number of sample rates that are refused and yet take effect", 0, 1},
      {"bad-settings", "bad-value-refused", "the result of setting perf_cpu_time_max_percent to 101", -EINVAL, 0}};
  // clang-format on
  for (const Row& row : rows) {
    SCOPED_TRACE(row.what);
    turn_to(std::string("conformance.") + row.check);
    seen.outcome[row.what] = row.right;
    EXPECT_TRUE(is_clean());
    keep_as_healthy();
    seen.outcome[row.what] = row.wrong;
    EXPECT_TRUE(breaks(row.expectation));
  }
}

TEST_F(TablesOfCases, AnEventForStoresToTheInstructionCacheIsOnlyAWarning) {
  turn_to("conformance.rare-counts");
  seen.outcome["the number of events that open for stores to the instruction cache"] = 0;
  EXPECT_TRUE(is_clean());
  seen.outcome["the number of events that open for stores to the instruction cache"] = 1;
  EXPECT_TRUE(warns("conformance.rare-case-wrong", "instruction cache is 1, not 0"));
}

TEST_F(TablesOfCases, AnX86GuestNeedNotTimeItsInterrupts) {
  make_intel_guest(survey);
  turn_to("conformance.cpu-time-limit");
  seen.outcome["the number of times that slow interrupts lower the sample rate"] = 0;
  EXPECT_TRUE(warns("conformance.setting-ignored", "sample rate is 0, not 1"));
}

TEST_F(TablesOfCases, ASecondKretprobesWrongReturnAddressIsAKnownBugOfRethook) {
  const std::string what =
      "on x86 or RISC-V, the number of 2 kretprobes on one function that give the return address "
      "which one gives alone";
  turn_to("conformance.kprobe-fetches");
  seen.outcome[what] = 2;
  EXPECT_TRUE(is_clean());
  seen.outcome[what] = 1;
  EXPECT_TRUE(breaks("second-rethook", Weight::known_bug));
}

TEST_F(TablesOfCases, ThatA32BitProgramCannotLeaveARingIsAKnownBug) {
  const std::string what =
      "the result of PERF_EVENT_IOC_SET_OUTPUT with -1, for a 32-bit program on a 64-bit kernel,";
  turn_to("conformance.ring-cases");
  seen.outcome[what] = 0;
  EXPECT_TRUE(is_clean());
  seen.outcome[what] = -EBADF;
  EXPECT_TRUE(breaks("compat-leaves-ring", Weight::known_bug));
}

TEST_F(TablesOfCases, AFindingNamesAnErrno) {
  seen.outcome["the count of a uprobe on 3 calls"] = -EINVAL;
  EXPECT_TRUE(fails("conformance.probe-wrong", "on 3 calls is EINVAL, not 3"));
}

TEST_F(TablesOfCases, AMalformedRecordIsAFault) {
  seen.outcome["the count of a uprobe on 3 calls"] = -EBADMSG;
  EXPECT_TRUE(fails("conformance.probe-wrong", "hidden by a malformed record"));
}

TEST_F(TablesOfCases, NoneThatWasMadeOrThatThisVersionHasIsNoPass) {
  turn_to("conformance.rare-records");
  survey.release = "5.10.1";
  seen.outcome["the number of SIGTRAPs that have the address of their page fault"] = 0;
  EXPECT_TRUE(skips(SkipKind::not_applicable, "none of its cases"));
}

struct ProbedInstructions : Judged<SteppedCode> {
  ProbedInstructions() : Judged("conformance.code-under-uprobes") {
    seen.listing = "'bl 4f'\n'bne 1b'";
    seen.reached = Numbers{1, 3};
    seen.passed = Numbers{1, 2};
    seen.hits = Numbers{1, 3};
    seen.endings = Numbers{0};
  }
};

TEST_F(ProbedInstructions, EachIsHitAsOftenAsItRuns) {
  seen.hits = Numbers{1, 2};
  EXPECT_TRUE(is_clean());
  seen.hits = Numbers{2, 3};
  EXPECT_TRUE(fails("conformance.step-wrong", "hits of 'bl 4f' is 2, not 1"));
  EXPECT_TRUE(breaks("each-hit"));
}

TEST_F(ProbedInstructions, TheirFunctionReturnsWhatItDoesWithoutProbes) {
  seen.endings = Numbers{1};
  EXPECT_TRUE(fails("conformance.step-wrong", "each instruction, a function returns another"));
  turn_to("conformance.code-under-breakpoints");
  seen.endings = Numbers{0, 128 + 4};
  EXPECT_TRUE(fails("conformance.step-wrong", "on 'bne 1b', a function dies of signal 4"));
  EXPECT_TRUE(breaks("result-kept"));
}

}  // namespace
}  // namespace pmucheck
