// What a task can be told to do. Each function causes a known number of events.
#pragma once

static long long move_to_cpu(int cpu) {
  cpu_set_t cpus;
  CPU_ZERO(&cpus);
  CPU_SET((size_t)cpu, &cpus);
  must(sched_setaffinity(0, sizeof cpus, &cpus) == 0, "move to a CPU");
  return 0;
}

// Each step needs the one before, so it takes a cycle. An emulator is far faster with few branches.
static void take_32_steps(void) {
  unsigned value = 1;
#pragma GCC unroll 32
  for (int step = 0; step < 32; step++) {
    __asm__ volatile("" : "+r"(value));
    value += value;
  }
}

static long long spin(int microseconds) {
  const long long end = now(CLOCK_THREAD_CPUTIME_ID) + microseconds * 1000LL;
  do {
    for (int round = 0; round < 128 + microseconds / 16; round++) take_32_steps();
  } while (now(CLOCK_THREAD_CPUTIME_ID) < end);
  return 0;
}

static long long spin_in_bursts(int microseconds) {
  for (int spun = 0; spun < microseconds; spun += 250) {
    spin(250);
    usleep(1);
  }
  return 0;
}

static long long sleep_for(int microseconds) { return usleep((useconds_t)microseconds); }

static size_t pages(int count) { return (size_t)count * (size_t)getpagesize(); }

static char* map_at(intptr_t address, int count, int protection, int flags) {
  void* memory =
      mmap((void*)address, pages(count), protection, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
  must(memory == (void*)address, "map memory");
  return (char*)memory;
}

static long long touch_pages(int count) {
  char* memory = map_at(TOUCHED_AT, count, PROT_READ, 0);
  for (int page = 0; page < count; page++) (void)*(volatile char*)(memory + pages(page));
  return munmap(memory, pages(count));
}

static long long map_and_unmap(int protection) {
  return munmap(map_at(MAPPED_AT, 1, protection, 0), pages(1));
}

static long long map_file(int protection) {
  const int file = open("/proc/self/exe", O_RDONLY);
  void* memory = mmap((void*)MAPPED_AT, pages(1), protection, MAP_SHARED, file, (off_t)pages(1));
  must(memory == (void*)MAPPED_AT && close(file) == 0, "map a file");
  return munmap(memory, pages(1));
}

static long long map_and_protect(int protection) {
  char* memory = map_at(MAPPED_AT, 1, PROT_READ, 0);
  must(mprotect(memory, pages(1), protection) == 0, "protect memory");
  return munmap(memory, pages(1));
}

static long long rename_self(int unused) {
  return prctl(PR_SET_NAME, "later-task-word", unused, 0, 0);
}

// Three calls with one argument, and two with the next.
static long long call_getpgid(int argument) {
  for (int call = 0; call < 5; call++) syscall(SYS_getpgid, (long)argument + call % 2);
  return 0;
}

// The word at WATCHED_AT + 64 * N is written N + 2 times.
static long long write_watched(int words) {
  char* memory = map_at(WATCHED_AT, 1, PROT_READ | PROT_WRITE, MAP_POPULATE);
  for (ptrdiff_t word = 0; word < words; word++) {
    for (int time = 0; time < word + 2; time++) *(volatile int*)(memory + 64 * word) = time;
  }
  return munmap(memory, pages(1));
}

// 32-bit ARM has no uprobes in Thumb code.
#ifdef __arm__
#define PROBED __attribute__((noinline, target("arm")))
#else
#define PROBED __attribute__((noinline))
#endif

static PROBED void first_probed(void) { __asm__ volatile("nop"); }

static PROBED void second_probed(void) { __asm__ volatile("nop; nop"); }

// Three calls of the first, and two of the second.
static PROBED void call_both(int calls) {
  for (int call = 0; call < calls; call++) {
    if (call % 2 == 0) first_probed();
    if (call % 2 == 1) second_probed();
  }
}

// It stands here since GCC 12 for ARM cannot take the address of the function after a PROBED one.
static unsigned long long offset_in_file(uintptr_t address) {
  unsigned long long start = 0, end = 0, offset = 0;
  FILE* maps = fopen("/proc/self/maps", "re");
  while (maps && end <= address)
    must(fscanf(maps, "%llx-%llx %*s %llx%*[^\n]", &start, &end, &offset) == 3, "find a function");
  must(maps && fclose(maps) == 0, "read /proc/self/maps");
  return address - start + offset;
}

static long long call_probed(int calls) {
  call_both(calls);
  return 0;
}
