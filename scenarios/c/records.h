// Reading the records of a ring. Each event has PERF_SAMPLE_IDENTIFIER and PERF_SAMPLE_TID.
#pragma once

struct record {
  int event, type, task;
  long long field[FIELDS];
};
enum { MOST_RECORDS = 2048 };
static struct record records[MOST_RECORDS];
static int record_count, malformed_count;
static long long lost_count;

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
    if (format & PERF_FORMAT_ID) take();
    if (format & FORMAT_LOST) take();
  }
}

// The fields that samples share with the sample_id of other records.
static void take_sample_id(struct record* record, __u64 fields) {
  const __u64 task = take();
  record->field[F_PROCESS] = task_in(task, 0);
  record->task = task_in(task, 1);
  if (fields & PERF_SAMPLE_TIME) record->field[F_TIME] = (long long)take() - start_time;
  if (fields & PERF_SAMPLE_ADDR) record->field[F_ADDRESS] = (long long)take();
  if (fields & PERF_SAMPLE_ID) record->field[F_ID] = event_with_id(take());
  if (fields & PERF_SAMPLE_STREAM_ID) record->field[F_STREAM_ID] = event_with_id(take());
  if (fields & PERF_SAMPLE_CPU) record->field[F_CPU] = half_of(take(), 0);
}

static void take_sample(struct record* record, const struct perf_event_attr* event) {
  const __u64 fields = event->sample_type;
  body_at = fields & PERF_SAMPLE_IP ? 2 : 1;
  take_sample_id(record, fields);
  if (fields & PERF_SAMPLE_PERIOD) record->field[F_PERIOD] = (long long)take();
  if (fields & PERF_SAMPLE_READ) take_counts(record, event->read_format);
  const __u64 depth = fields & PERF_SAMPLE_CALLCHAIN ? take() : 0;
  body_at += (size_t)depth;
  const __u32 raw_bytes = fields & PERF_SAMPLE_RAW ? half_of(take(), 0) : 0;
  body_at += raw_bytes / 8;
  const __u64 stack_bytes = fields & PERF_SAMPLE_STACK_USER ? take() : 0;
  if (stack_bytes > 0) body_at += (size_t)(stack_bytes / 8 + 1);
  // Each of the later fields that a scenario can ask for is one word.
  body_at += (size_t)__builtin_popcountll(fields & ~(__u64)PERF_SAMPLE_IDENTIFIER &
                                          -(__u64)PERF_SAMPLE_WEIGHT);
}

static void take_name(struct record* record, const char* right_name) {
  const char* name = (const char*)&body[body_at];
  record->field[F_NAME_IS_RIGHT] = strcmp(name, right_name) == 0;
  body_at += strnlen(name, PATH_MAX) / 8 + 1;
}

static void take_side_band(struct record* record, const struct perf_event_attr* event) {
  const int type = record->type;
  if (type == PERF_RECORD_LOST) lost_count += (long long)body[++body_at];
  const __u64 subject = type == PERF_RECORD_SWITCH ? 0 : take();
  record->field[F_SUBJECT_PROCESS] = task_in(subject, 0);
  record->field[F_SUBJECT] = task_in(subject, 1);
  if (type == PERF_RECORD_FORK || type == PERF_RECORD_EXIT) {
    const __u64 threads = take();
    record->field[F_PARENT_PROCESS] = task_in(subject, 1);
    record->field[F_SUBJECT] = task_in(threads, 0);
    record->field[F_PARENT] = task_in(threads, 1);
    take();  // the time
  } else if (type == PERF_RECORD_COMM) {
    take_name(record, record->field[F_MISC_FLAG] ? "exe" : "renamed");
  } else if (type == PERF_RECORD_MMAP || type == PERF_RECORD_MMAP2) {
    record->field[F_ADDRESS] = (long long)take();
    record->field[F_LENGTH_IN_PAGES] = (long long)(take() / pages(1));
    body_at += type == PERF_RECORD_MMAP2 ? 4 : 1;  // the offset, and the file's identity
    if (type == PERF_RECORD_MMAP2) record->field[F_PROTECTION] = half_of(take(), 0);
    take_name(record, "//anon");
  }
  take_sample_id(record, event->sample_type & ~(__u64)PERF_SAMPLE_ADDR);
  take();  // the identifier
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
                         1 << PERF_RECORD_SWITCH_CPU_WIDE;
  if (header.type > 31 || !(known >> header.type & 1) || record_count == MOST_RECORDS) return;
  const size_t words = header.size / 8U - 1;
  const int is_sample = header.type == PERF_RECORD_SAMPLE;
  struct record* record = &records[record_count];
  memset(record, 0, sizeof *record);
  record->type = (int)header.type;
  record->event = event_with_id(body[is_sample || words == 0 ? 0 : words - 1]);
  record->field[F_MODE] = header.misc & PERF_RECORD_MISC_CPUMODE_MASK;
  record->field[F_MISC_FLAG] = (header.misc & PERF_RECORD_MISC_MMAP_DATA) != 0;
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
  for (__u64 at = tail; at < head && at - tail < pages(RING_PAGES);) {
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
  return (long long)(head - tail);
}

// Those whose size does not fit their type, or that name no event.
static long long malformed_records(void) { return malformed_count; }

// As the records of the type PERF_RECORD_LOST tell.
static long long lost_records(void) { return lost_count; }

static int matches(const struct record* record, int event, int type, int task) {
  return record->event == event && record->type == type &&
         (task == ANY_TASK ? record->task != NO_TASK : record->task == task);
}

static long long count_records(int event, int type, int task) {
  int count = 0;
  for (int at = 0; at < record_count; at++) count += matches(&records[at], event, type, task);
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
