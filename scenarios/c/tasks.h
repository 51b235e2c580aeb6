// Tasks that sleep until the main one tells them to call a function.
//
// Like the other files of this folder, this is C as well as C++. pmucheck calls these functions,
// and a reproducer gets a copy of each paragraph that it needs. So both do exactly the same.
#pragma once

// For a call that the test relies on, but is not about.
static void must(int succeeded, const char* action) {
  if (succeeded) return;
  fprintf(stderr, "cannot %s: %s\n", action, strerror(errno));
  _exit(2);
}

static long long now(clockid_t clock) {
  struct timespec time;
  must(clock_gettime(clock, &time) == 0, "read a clock");
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static long long start_time;

static long long elapsed(void) { return now(CLOCK_MONOTONIC) - start_time; }

static pid_t tids[TASKS];

static long long begin(void) {
  tids[MAIN] = getpid();
  start_time = now(CLOCK_MONOTONIC);
  // Both names have the full length, since only then can a filter match a name's end.
  return prctl(PR_SET_NAME, "first-task-name", 0, 0, 0);
}

static int fds[EVENTS];

// The pipes have fixed numbers, so that they can be found after an exec.
enum { ANSWERS_IN = 200, ANSWERS_OUT, ORDERS_IN = 210, ORDERS_OUT = 220 };

struct order {
  intptr_t function;  // as a distance from must(), since an exec may move the program
  int argument;
};

struct answer {
  pid_t tid;
  int result;
};

static void answer_with(long long result) {
  const struct answer answer = {(pid_t)syscall(SYS_gettid), (int)result};
  must(write(ANSWERS_OUT, &answer, sizeof answer) > 0, "answer");
}

static void* obey(void* task) {
  struct order order;
  while (read(ORDERS_IN + (int)(intptr_t)task, &order, sizeof order) > 0)
    answer_with(((long long (*)(int))((intptr_t)must + order.function))(order.argument));
  _exit(2);
}

static void make_pipe(int in, int out) {
  int ends[2];
  must(pipe(ends) == 0 && dup2(ends[0], in) >= 0 && dup2(ends[1], out) >= 0, "make a pipe");
  close(ends[0]);
  close(ends[1]);
}

static long long prepare_for_tasks(void) {
  // A task whose parent has exited is then reaped at once, like any other.
  prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
  signal(SIGCHLD, SIG_IGN);
  make_pipe(ANSWERS_IN, ANSWERS_OUT);
  for (int task = T1; task < TASKS; task++) make_pipe(ORDERS_IN + task, ORDERS_OUT + task);
  return 0;
}

static void send_order(int task, long long (*function)(int), int argument) {
  const struct order order = {(intptr_t)function - (intptr_t)must, argument};
  must(write(ORDERS_OUT + task, &order, sizeof order) > 0, "send an order");
}

// This file names a syscall only once the task has left its CPU.
static int waits_for_order(int task) {
  char text[40] = "";
  snprintf(text, sizeof text, "/proc/%d/syscall", tids[task]);
  const int file = open(text, O_RDONLY);
  must(file >= 0 && read(file, text, sizeof text - 1) > 0, "read /proc/PID/syscall");
  close(file);
  return text[0] != 'r' && strtol(text, NULL, 10) == SYS_read;
}

// Ever longer, since a switch that reprograms many counters may use up a short pause.
static void let_others_run(int round) { usleep((useconds_t)(10 * round)); }

static struct answer next_answer(void) {
  struct pollfd answers = {ANSWERS_IN, POLLIN, 0};
  struct answer answer = {0, 0};
  errno = ETIMEDOUT;
  must(poll(&answers, 1, 20000) == 1 && read(ANSWERS_IN, &answer, sizeof answer) > 0,
       "get a task's answer");
  return answer;
}

// Has that task call the function. Returns its result, once the task sleeps again.
static long long in_task(int task, long long (*function)(int), int argument) {
  send_order(task, function, argument);
  const struct answer answer = next_answer();
  tids[task] = answer.tid;
  for (int round = 1; !waits_for_order(task); round++) let_others_run(round);
  return answer.result;
}

static long long say_hello(int unused) { return unused; }

static long long yield_often(int times) {
  while (times-- > 0) sched_yield();
  return 0;
}

// Otherwise the main task always runs between two others.
static long long alternate(int one, int other) {
  send_order(one, yield_often, 4);
  send_order(other, yield_often, 4);
  next_answer();
  next_answer();
  for (int round = 1; !waits_for_order(one) || !waits_for_order(other); round++)
    let_others_run(round);
  return 0;
}

// Inheriting events can make a fork fail. A lack of memory or of pids says nothing about those.
static long long error_of_fork(int error) {
  errno = error;
  must(error != EAGAIN && error != ENOMEM, "fork");
  return error;
}

static long long start_process(int task) {
  const pid_t child = fork();
  if (child != 0) return error_of_fork(child < 0 ? errno : 0);
  // So it ends when the main task has died.
  for (int other = T1; other < TASKS; other++) close(ORDERS_OUT + other);
  for (int event = 0; event < EVENTS; event++) {
    if (fds[event] > 0) close(fds[event]);
    fds[event] = 0;
  }
  obey((void*)(intptr_t)task);
  return 0;
}

static long long start_thread(int task) {
  pthread_t thread;
  return error_of_fork(pthread_create(&thread, NULL, obey, (void*)(intptr_t)task));
}

static int go_on_after_exec(void) {
  const char* task = getenv("SCENARIO_TASK");
  must(task != NULL, "go on without SCENARIO_TASK");
  signal(SIGCHLD, SIG_IGN);
  answer_with(0);
  obey((void*)(intptr_t)(task[0] - '0'));
  return 0;
}

static long long exec_self(int task) {
  const char number[] = {(char)('0' + task), 0};
  setenv("SCENARIO_TASK", number, 1);
  execl("/proc/self/exe", "/proc/self/exe", "--workload", "scenario-task", (char*)NULL);
  must(0, "exec");
  return 0;
}

static int has_ended[TASKS];

static long long leave(int code) { return syscall(SYS_exit, code); }

// Returns when the kernel has done with the task.
static long long end_task(int task) {
  send_order(task, leave, 0);
  for (int round = 1; sched_getscheduler(tids[task]) >= 0; round++) let_others_run(round);
  has_ended[task] = 1;
  return 0;
}

// Children before their parents, and all before the events are closed.
static void end_all_tasks(void) {
  for (int task = TASKS - 1; task > MAIN; task--) {
    if (tids[task] != 0 && !has_ended[task]) end_task(task);
  }
}

// OUTER_CGROUP's folder. INNER_CGROUP is "inner" below it.
static char cgroup_path[512];

static int open_in_cgroup(int cgroup, const char* name, int flags) {
  static const char* const kFolders[] = {"..", ".", "inner"};
  char path[600];
  snprintf(path, sizeof path, "%s/%s/%s", cgroup_path, kFolders[cgroup], name);
  const int file = open(path, flags);
  must(file >= 0, "open a cgroup");
  return file;
}

static long long enter_cgroup(int process, int cgroup) {
  const int file = open_in_cgroup(cgroup, "cgroup.procs", O_WRONLY);
  must(dprintf(file, "%d", tids[process]) > 0, "move a process to a cgroup");
  return close(file);
}
