// Opening, controlling and reading events. A function that can be refused returns 0 or the errno.
#pragma once

// For the next event that is opened.
static struct perf_event_attr attr;

static struct perf_event_attr attrs[EVENTS];
static __u64 ids[EVENTS];

static long long errno_of(long result) { return result < 0 ? errno : 0; }

static long long open_on(int event, int pid, int cpu, int leader, unsigned long flags) {
  attr.size = sizeof attr;
  attrs[event] = attr;
  fds[event] = (int)syscall(SYS_perf_event_open, &attr, pid, cpu,
                            leader == NO_EVENT ? -1 : fds[leader], flags);
  if (fds[event] < 0) return errno;
  must(ioctl(fds[event], PERF_EVENT_IOC_ID, &ids[event]) == 0, "get an event's id");
  return 0;
}

static long long open_event(int event, int task, int cpu, int leader) {
  return open_on(event, task == ANY_TASK ? -1 : tids[task], cpu, leader, 0);
}

static long long open_cgroup_event(int event, int cgroup, int cpu, int leader) {
  const int folder = open_in_cgroup(cgroup, ".", O_RDONLY);
  const long long error = open_on(event, folder, cpu, leader, PERF_FLAG_PID_CGROUP);
  close(folder);
  return error;
}

// One group of so many events, which stays open.
static long long fill_counters(int task, int cpu, int counters) {
  long leader = -1;
  attr.size = sizeof attr;
  for (int counter = 0; counter < counters; counter++) {
    const long fd = syscall(SYS_perf_event_open, &attr, task == ANY_TASK ? -1 : tids[task], cpu,
                            (int)leader, 0UL);
    if (fd < 0) return counters == ALL_THAT_FIT && counter > 0 ? 0 : errno;
    if (leader < 0) leader = fd;
  }
  return 0;
}

static long long close_event(int event) {
  close(fds[event]);
  fds[event] = 0;
  return 0;
}

static const char* tracefs = "/sys/kernel/tracing";

static __u32 number_in(const char* folder, const char* name, const char* file_name) {
  char text[PATH_MAX];
  snprintf(text, sizeof text, "%s/%s/%s", folder, name, file_name);
  const int file = open(text, O_RDONLY);
  must(file >= 0 && read(file, text, 20) > 0, "read the number of a tracepoint or a PMU");
  close(file);
  return (__u32)strtoul(text, NULL, 10);
}

static long long aim_at_tracepoint(void) {
  attr.config = number_in(tracefs, "events/syscalls/sys_enter_getpgid", "id");
  return 0;
}

static long long aim_at_kprobe(void) {
#if defined(__x86_64__)
  attr.config1 = (uintptr_t)"__x64_sys_getpgid";
#elif defined(__aarch64__)
  attr.config1 = (uintptr_t)"__arm64_sys_getpgid";
#elif defined(__riscv)
  attr.config1 = (uintptr_t)"__riscv_sys_getpgid";
#else
  attr.config1 = (uintptr_t)"sys_getpgid";
#endif
  attr.type = number_in("/sys/bus/event_source/devices", "kprobe", "type");
  return 0;
}

static long long aim_at_uprobe(void) {
  attr.type = number_in("/sys/bus/event_source/devices", "uprobe", "type");
  attr.config1 = (uintptr_t)"/proc/self/exe";
  attr.config2 = offset_in_file((uintptr_t)first_probed);
  return 0;
}

// The name of an event in uprobe_events that has a probe on each of the two functions.
static const char* uprobe_pair = "pmucheck_reproducer";

static long long aim_at_uprobe_pair(void) {
  char text[600];
  snprintf(text, sizeof text, "%s/events/uprobes/%s", tracefs, uprobe_pair);
  if (access(text, F_OK) != 0) {
    snprintf(text, sizeof text, "%s/uprobe_events", tracefs);
    const int file = open(text, O_WRONLY | O_APPEND);
    must(dprintf(file, "p:%s /proc/self/exe:%#llx\np:%s /proc/self/exe:%#llx\n", uprobe_pair,
                 offset_in_file((uintptr_t)first_probed), uprobe_pair,
                 offset_in_file((uintptr_t)second_probed)) > 0,
         "add two uprobes to one event");
    close(file);
  }
  snprintf(text, sizeof text, "events/uprobes/%s", uprobe_pair);
  attr.config = number_in(tracefs, text, "id");
  return 0;
}

static long long control(int event, int request, int argument) {
  return errno_of(ioctl(fds[event], (unsigned int)request, (unsigned long)argument));
}

static long long control_all(int option) { return errno_of(prctl(option, 0, 0, 0, 0)); }

static long long set_period(int event, int period) {
  __u64 value = (__u64)period;
  return errno_of(ioctl(fds[event], PERF_EVENT_IOC_PERIOD, &value));
}

static long long set_period_to_2_63(int event) {
  __u64 value = 1ULL << 63;
  return errno_of(ioctl(fds[event], PERF_EVENT_IOC_PERIOD, &value));
}

// For the next call of set_filter().
static const char* filter;

static long long set_filter(int event) {
  return errno_of(ioctl(fds[event], PERF_EVENT_IOC_SET_FILTER, filter));
}

static long long move_watchpoint(int event, int address) {
  attrs[event].bp_addr = (__u64)address;
  return errno_of(ioctl(fds[event], PERF_EVENT_IOC_MODIFY_ATTRIBUTES, &attrs[event]));
}

static long long open_member_of(int leader, int task, int cpu) {
  struct perf_event_attr member = attrs[leader];
  return errno_of(syscall(SYS_perf_event_open, &member, task == ANY_TASK ? -1 : tids[task], cpu,
                          fds[leader], 0UL));
}

// The attributes of that event, with one field that is wrong.
static long long open_with_bad_field(int event, int field) {
  struct perf_event_attr bad = attrs[event];
  if (field == BAD_READ_FORMAT) bad.read_format |= 1ULL << 60;
  if (field == BAD_SAMPLE_TYPE) bad.sample_type |= 1ULL << 60;
  if (field == BAD_STACK_SIZE) bad.sample_type |= PERF_SAMPLE_STACK_USER;
  if (field == BAD_STACK_SIZE) bad.sample_stack_user = 12;
  if (field == BAD_REGISTER_MASK) bad.sample_type |= PERF_SAMPLE_REGS_USER;
  if (field == BAD_REGISTER_MASK) bad.sample_regs_user = 0;
  return errno_of(syscall(SYS_perf_event_open, &bad, 0, -1, -1, 0UL));
}

static int event_with_id(__u64 id) {
  for (int event = 0; event < EVENTS; event++) {
    if (id != 0 && ids[event] == id) return event;
  }
  return NO_EVENT;
}

static __u64 words_read[32];

// The number of bytes, or the negative errno.
static long long read_event(int event) {
  memset(words_read, 0, sizeof words_read);
  const ssize_t length = read(fds[event], words_read, sizeof words_read);
  return length < 0 ? -errno : length;
}

static long long read_bytes(int event, int bytes) {
  return errno_of(read(fds[event], words_read, (size_t)bytes));
}

static long long word_read(int index) { return (long long)words_read[index]; }

static long long event_named_by_word(int index) { return event_with_id(words_read[index]); }

static sigset_t signal_of(int event) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGRTMIN + event);
  return signals;
}

// Before there are threads, so that none of them takes a signal.
static long long block_signals(void) {
  sigset_t signals;
  sigemptyset(&signals);
  for (int event = 0; event < EVENTS; event++) sigaddset(&signals, SIGRTMIN + event);
  sigaddset(&signals, SIGIO);
  return sigprocmask(SIG_BLOCK, &signals, NULL);
}

static long long ask_for_signals(int event) {
  must(fcntl(fds[event], F_SETOWN, getpid()) == 0 &&
           fcntl(fds[event], F_SETSIG, SIGRTMIN + event) == 0 &&
           fcntl(fds[event], F_SETFL, O_ASYNC) == 0,
       "ask for signals");
  return 0;
}

// Waits that long for the first.
static long long signals_from(int event, int milliseconds) {
  const sigset_t signals = signal_of(event);
  struct timespec patience = {0, milliseconds * 1000000L};
  int count = 0;
  for (; sigtimedwait(&signals, NULL, &patience) > 0; count++) patience.tv_nsec = 0;
  return count;
}
