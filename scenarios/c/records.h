// Reading the records of a ring. Each event has PERF_SAMPLE_IDENTIFIER and PERF_SAMPLE_TID.
#pragma once

struct record {
  int event, type, task;
  long long field[FIELDS];
};
enum { MOST_RECORDS = 2048 };
static struct record records[MOST_RECORDS];
static int record_count, malformed_count;
static long long lost_count, drained_at;

// The words of the record that is being read.
static __u64 body[8192];
static size_t body_at;

static __u64 take(void) { return body_at < 8192 ? body[body_at++] : 0; }

static __u32 half_of(__u64 word, int half) {
  __u32 halves[2];
  memcpy(halves, &word, sizeof word);
  return halves[half];
}

static int task_in(__u64 word, int half) {
  if (half_of(word, half) == 0) return IDLE_TASK;
  if (half_of(word, half) == (__u32)-1) return REAPED_TASK;
  for (int task = 0; task < TASKS; task++) {
    if (tids[task] != 0 && (__u32)tids[task] == half_of(word, half)) return task;
  }
  return NO_TASK;
}

static void take_counts(struct record* record, __u64 format) {
  const __u64 first = take();
  const int is_group = (format & PERF_FORMAT_GROUP) != 0;
  record->field[F_MEMBERS] = is_group ? (long long)first : 1;
  if (format & PERF_FORMAT_TOTAL_TIME_ENABLED) record->field[F_TIME_ENABLED] = (long long)take();
  if (format & PERF_FORMAT_TOTAL_TIME_RUNNING) record->field[F_TIME_RUNNING] = (long long)take();
  for (int member = 0; member < record->field[F_MEMBERS] && member < EVENTS; member++) {
    record->field[F_SUM_OF_COUNTS] += (long long)(is_group ? take() : first);
    if (format & PERF_FORMAT_ID) record->field[F_MEMBER_BITS] |= 1 << (event_with_id(take()) + 1);
    if (format & FORMAT_LOST) take();
  }
}

// The fields that samples share with the sample_id of other records.
static void take_sample_id(struct record* record, __u64 fields) {
  const __u64 task = take();
  record->field[F_PROCESS] = task_in(task, 0);
  record->task = task_in(task, 1);
  if (fields & PERF_SAMPLE_TIME) record->field[F_TIME] = (long long)take() - start_time;
  record->field[F_AGE] = drained_at - record->field[F_TIME];
  if (fields & PERF_SAMPLE_ADDR) record->field[F_ADDRESS] = (long long)take();
  if (fields & PERF_SAMPLE_ID) record->field[F_ID] = event_with_id(take());
  if (fields & PERF_SAMPLE_STREAM_ID) record->field[F_STREAM_ID] = event_with_id(take());
  if (fields & PERF_SAMPLE_CPU) record->field[F_CPU] = half_of(take(), 0);
}

static void take_chain(struct record* record, __u64 ip) {
  const size_t depth = (size_t)take(), first = body_at;
  // The first entry says whether kernel or user addresses follow.
  record->field[F_CHAIN_STARTS_AT_IP] = depth >= 2 && first < 8190 && body[first + 1] == ip;
  for (size_t entry = 0; entry < depth && body_at < 8192; entry++) {
    const __u64 address = take();
    record->field[F_HAS_KERNEL_CHAIN] |= address == PERF_CONTEXT_KERNEL;
    record->field[F_HAS_USER_CHAIN] |= address == PERF_CONTEXT_USER;
  }
}

static void take_raw(struct record* record) {
  __u64 word = take();
  for (__u32 left = half_of(word, 0) / 8; left > 0 && body_at < 8192; left--) {
    word = take();
    for (int half = 0; half < 2; half++)
      record->field[F_ARGUMENTS] += half_of(word, half) - FIRST_ARGUMENT < 2;
  }
}

// One register is asked for.
static void take_registers(struct record* record) {
  const int has_them = take() != PERF_SAMPLE_REGS_ABI_NONE;
  if (has_them) take();
  record->field[F_HAS_REGISTERS] = has_them;
}

// A cgroup's id starts with its inode number.
static int cgroup_with_id(__u64 id) {
  for (int cgroup = OUTER_CGROUP; cgroup <= INNER_CGROUP && cgroup_path[0] != 0; cgroup++) {
    struct stat status;
    const int folder = open_in_cgroup(cgroup, ".", O_RDONLY);
    must(fstat(folder, &status) == 0 && close(folder) == 0, "look at a cgroup");
    if ((__u32)status.st_ino == (__u32)id) return cgroup;
  }
  return OUTSIDE;
}

// An exec may move the program, but only by whole pages.
static int is_at(__u64 ip, uintptr_t function) { return (ip - function) % 4096 == 0; }

static void take_sample(struct record* record, const struct perf_event_attr* event) {
  const __u64 fields = event->sample_type;
  long long* field = record->field;
  take();  // the identifier
  const __u64 ip = fields & PERF_SAMPLE_IP ? take() : 0;
  field[F_IP_IS_PROBED] = is_at(ip, (uintptr_t)first_probed) || is_at(ip, (uintptr_t)second_probed);
  take_sample_id(record, fields);
  if (fields & PERF_SAMPLE_PERIOD) field[F_PERIOD] = (long long)take();
  if (fields & PERF_SAMPLE_READ) take_counts(record, event->read_format);
  if (fields & PERF_SAMPLE_CALLCHAIN) take_chain(record, ip);
  if (fields & PERF_SAMPLE_RAW) take_raw(record);
  if (fields & PERF_SAMPLE_REGS_USER) take_registers(record);
  const __u64 stack_bytes = fields & PERF_SAMPLE_STACK_USER ? take() : 0;
  body_at += (size_t)(stack_bytes / 8);
  if (stack_bytes > 0) field[F_HAS_STACK] = take() > 0;
  if (fields & PERF_SAMPLE_WEIGHT) field[F_MEMORY_FIELDS] |= take() != 0;
  if (fields & PERF_SAMPLE_DATA_SRC) field[F_MEMORY_FIELDS] |= (take() & 0x1f) != PERF_MEM_OP_NA;
  if (fields & PERF_SAMPLE_TRANSACTION) field[F_MEMORY_FIELDS] |= take() != 0;
  if (fields & PERF_SAMPLE_REGS_INTR) take_registers(record);
  field[F_ADDRESS_FIELDS] = field[F_ADDRESS] != 0;
  if (fields & PERF_SAMPLE_PHYS_ADDR) field[F_ADDRESS_FIELDS] |= take() != 0;
  if (fields & SAMPLE_CGROUP) field[F_CGROUP] = cgroup_with_id(take());
  if (fields & SAMPLE_DATA_PAGE_SIZE) field[F_ADDRESS_FIELDS] |= take() != 0;
  if (fields & SAMPLE_CODE_PAGE_SIZE) take();
}

// A file system may show another folder to the kernel than to its users.
static const char* last_part_of(const char* path) {
  return strrchr(path, '/') ? strrchr(path, '/') : path;
}

static void take_name(struct record* record, const char* right_name) {
  const char* name = (const char*)&body[body_at];
  record->field[F_NAME_IS_RIGHT] = strcmp(last_part_of(name), last_part_of(right_name)) == 0;
  const size_t length = strnlen(name, PATH_MAX);
  // Zeros fill its last word.
  for (size_t at = length; at / 8 == length / 8; at++) record->field[F_NAME_IS_RIGHT] &= !name[at];
  body_at += length / 8 + 1;
}

static void take_mapping(struct record* record) {
  char program[PATH_MAX] = "";
  must(readlink("/proc/self/exe", program, sizeof program - 1) > 0, "find this program");
  record->field[F_ADDRESS] = (long long)take();
  record->field[F_LENGTH_IN_PAGES] = (long long)(take() / pages(1));
  record->field[F_OFFSET_IN_PAGES] = (long long)(take() / pages(1));
  if (record->type == PERF_RECORD_MMAP2) {
    take();  // the device
    record->field[F_HAS_INODE] = take() != 0;
    take();  // the inode's generation
    const __u64 protection_and_flags = take();
    record->field[F_PROTECTION] = half_of(protection_and_flags, 0);
    record->field[F_SHARING] = half_of(protection_and_flags, 1) & (MAP_SHARED | MAP_PRIVATE);
  }
  take_name(record, record->field[F_OFFSET_IN_PAGES] == 1 ? program : "//anon");
}

static void take_side_band(struct record* record, const struct perf_event_attr* event) {
  const int type = record->type;
  if (type == PERF_RECORD_LOST && event_with_id(take()) != NO_EVENT)
    lost_count += (long long)body[body_at];
  const __u64 subject = type == PERF_RECORD_SWITCH ? 0 : take();
  record->field[F_SUBJECT_PROCESS] = task_in(subject, 0);
  record->field[F_SUBJECT] = task_in(subject, 1);
  if (type == PERF_RECORD_FORK || type == PERF_RECORD_EXIT) {
    const __u64 threads = take();
    record->field[F_PARENT_PROCESS] = task_in(subject, 1);
    record->field[F_SUBJECT] = task_in(threads, 0);
    record->field[F_PARENT] = task_in(threads, 1);
    record->field[F_OWN_TIME_AGE] = drained_at - ((long long)take() - start_time);
  } else if (type == PERF_RECORD_COMM) {
    take_name(record, record->field[F_MISC_FLAG] ? "exe" : "later-task-word");
  } else if (type == PERF_RECORD_MMAP || type == PERF_RECORD_MMAP2) {
    take_mapping(record);
  } else if (type == PERF_RECORD_NAMESPACES) {
    const size_t namespaces = (size_t)take();
    body_at += 2 * namespaces;
  }
  take_sample_id(record, event->sample_type & ~(__u64)PERF_SAMPLE_ADDR);
  take();  // the identifier
  record->field[F_NAMES_ITSELF] = record->field[F_SUBJECT] == record->task;
}

// Tasks also map memory and take page faults of their own accord.
static int is_stray(const struct record* record, const struct perf_event_attr* event) {
  const long long address = record->field[F_ADDRESS];
  if (record->type == PERF_RECORD_MMAP || record->type == PERF_RECORD_MMAP2)
    return address != MAPPED_AT;
  return record->type == PERF_RECORD_SAMPLE && event->type == PERF_TYPE_SOFTWARE &&
         event->config == PERF_COUNT_SW_PAGE_FAULTS &&
         (address < TOUCHED_AT || address >= MAPPED_AT);
}

static void take_record(struct perf_event_header header) {
  const unsigned known = 1 << PERF_RECORD_SAMPLE | 1 << PERF_RECORD_MMAP | 1 << PERF_RECORD_MMAP2 |
                         1 << PERF_RECORD_COMM | 1 << PERF_RECORD_FORK | 1 << PERF_RECORD_EXIT |
                         1 << PERF_RECORD_LOST | 1 << PERF_RECORD_SWITCH |
                         1 << PERF_RECORD_SWITCH_CPU_WIDE | 1 << PERF_RECORD_NAMESPACES;
  if (header.type > 31 || !(known >> header.type & 1) || record_count == MOST_RECORDS) return;
  const size_t words = header.size / 8U - 1;
  const int is_sample = header.type == PERF_RECORD_SAMPLE;
  struct record* record = &records[record_count];
  memset(record, 0, sizeof *record);
  record->type = (int)header.type;
  record->event = event_with_id(body[is_sample || words == 0 ? 0 : words - 1]);
  record->field[F_MODE] = header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
  record->field[F_MISC_FLAG] = (header.misc & PERF_RECORD_MISC_MMAP_DATA) != 0;
  record->field[F_HAS_BUILD_ID] = (header.misc & MISC_MMAP_BUILD_ID) != 0;
  body_at = 0;
  if (record->event != NO_EVENT)
    (is_sample ? take_sample : take_side_band)(record, &attrs[record->event]);
  if (record->event == NO_EVENT || body_at != words)
    malformed_count++;
  else if (!is_stray(record, &attrs[record->event]))
    record_count++;
}

// Takes all records out of the ring, and returns the number of their bytes.
static long long drain_ring(int event) {
  const char* data = (const char*)rings[event] + pages(1);
  const __u64 head = rings[event]->data_head, tail = rings[event]->data_tail;
  __sync_synchronize();
  lost_count = record_count = malformed_count = 0;
  drained_at = elapsed();
  const __u64 first = attrs[event].write_backward ? head : tail;
  // A 32-bit kernel counts in 32 bits.
  const __u32 length = (__u32)(attrs[event].write_backward ? tail - head : head - tail);
  for (__u64 at = first; at - first < length && at - first < pages(RING_PAGES);) {
    struct perf_event_header header;
    memcpy(&header, data + at % pages(RING_PAGES), sizeof header);
    if (header.size == 0 || header.size % 8 != 0) {
      malformed_count++;
      break;
    }
    for (size_t word = 1; word < header.size / 8U; word++)
      memcpy(&body[word - 1], data + (at + 8 * word) % pages(RING_PAGES), 8);
    take_record(header);
    at += header.size;
  }
  __sync_synchronize();
  rings[event]->data_tail = head;
  return length;
}

// Those whose size does not fit their type, or that name no event.
static long long malformed_records(void) { return malformed_count; }

// As the records of the type PERF_RECORD_LOST tell.
static long long lost_records(void) { return lost_count; }

static int matches(const struct record* record, int event, int type, int task) {
  return record->event == event && record->type == type &&
         (task == ANY_TASK ? record->task >= MAIN : record->task == task);
}

static long long count_records(int event, int type, int task) {
  int count = 0;
  for (int at = 0; at < record_count; at++) count += matches(&records[at], event, type, task);
  return count;
}

// Those of any type that were written while a task ran which is none of the scenario's.
static long long records_of_strangers(int event) {
  int count = 0;
  for (int at = 0; at < record_count; at++)
    count += records[at].event == event && records[at].task < MAIN;
  return count;
}

// The field's largest value in those records. With `sign` -1, its smallest.
static long long extreme_field(int event, int type, int task, int field, int sign) {
  long long extreme = -LLONG_MAX * sign;
  for (int at = 0; at < record_count; at++) {
    const long long value = records[at].field[field];
    if (matches(&records[at], event, type, task) && (sign > 0 ? value > extreme : value < extreme))
      extreme = value;
  }
  return extreme;
}

static long long largest_field(int event, int type, int task, int field) {
  return extreme_field(event, type, task, field, 1);
}

static long long smallest_field(int event, int type, int task, int field) {
  return extreme_field(event, type, task, field, -1);
}
