// Which records go into which ring, and who is woken or signalled for them.

#include <poll.h>
#include <sys/mman.h>

#include <cerrno>
#include <utility>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

const std::map<int, std::string_view>& record_types() {
  static const std::map<int, std::string_view> kTypes = {
      {PERF_RECORD_SAMPLE, "PERF_RECORD_SAMPLE"},
      {PERF_RECORD_MMAP, "PERF_RECORD_MMAP"},
      {PERF_RECORD_MMAP2, "PERF_RECORD_MMAP2"},
      {PERF_RECORD_COMM, "PERF_RECORD_COMM"},
      {PERF_RECORD_FORK, "PERF_RECORD_FORK"},
      {PERF_RECORD_EXIT, "PERF_RECORD_EXIT"},
      {PERF_RECORD_SWITCH, "PERF_RECORD_SWITCH"},
      {PERF_RECORD_SWITCH_CPU_WIDE, "PERF_RECORD_SWITCH_CPU_WIDE"},
      {PERF_RECORD_NAMESPACES, "PERF_RECORD_NAMESPACES"}};
  return kTypes;
}

struct FieldName {
  std::string_view in_c;
  std::string_view in_words;
};
// In the order of c/names.h. Tasks are numbered from main = 0, and events from e1 = 0.
constexpr FieldName kFieldNames[FIELDS] = {
    {"F_PROCESS", "index of the process"},
    {"F_CPU", "CPU"},
    {"F_ID", "index of the event named by the id"},
    {"F_STREAM_ID", "index of the event named by the stream id"},
    {"F_TIME", "time since the start"},
    {"F_MODE", "CPU mode"},
    {"F_MISC_FLAG", "flag for data or for exec"},
    {"F_PERIOD", "period"},
    {"F_ADDRESS", "address"},
    {"F_AGE", "age in nanoseconds"},
    {"F_OWN_TIME_AGE", "age in nanoseconds, by the record's own time,"},
    {"F_CHAIN_STARTS_AT_IP", "mark of a call chain that starts at the ip"},
    {"F_HAS_KERNEL_CHAIN", "mark of a call chain in the kernel"},
    {"F_HAS_USER_CHAIN", "mark of a call chain in user space"},
    {"F_IP_IS_PROBED", "mark of an ip at the start of a probed function"},
    {"F_ARGUMENTS", "number of copies of the syscall's argument"},
    {"F_HAS_REGISTERS", "mark of registers"},
    {"F_HAS_STACK", "mark of a stack dump that is not empty"},
    {"F_MEMORY_FIELDS", "mark of a weight, data source or transaction"},
    {"F_ADDRESS_FIELDS", "mark of an address or page size"},
    {"F_CGROUP", "cgroup (1 is the outer, and 2 the inner)"},
    {"F_MEMBERS", "number of counts"},
    {"F_MEMBER_BITS", "set of the counts' ids (bit N for eN)"},
    {"F_SUM_OF_COUNTS", "sum of the counts"},
    {"F_TIME_ENABLED", "enabled time"},
    {"F_TIME_RUNNING", "running time"},
    {"F_SUBJECT", "index of the task named"},
    {"F_SUBJECT_PROCESS", "index of the process named"},
    {"F_PARENT", "index of the parent"},
    {"F_PARENT_PROCESS", "index of the parent's process"},
    {"F_LENGTH_IN_PAGES", "length in pages"},
    {"F_PROTECTION", "protection"},
    {"F_SHARING", "flag MAP_SHARED (1) or MAP_PRIVATE (2)"},
    {"F_OFFSET_IN_PAGES", "offset in pages"},
    {"F_HAS_INODE", "mark of an inode"},
    {"F_HAS_BUILD_ID", "flag for a build id"},
    {"F_NAME_IS_RIGHT", "mark of a right name"},
    {"F_NAMES_ITSELF", "mark of a task that is switched with itself"},
};

bool wants(const EventSpec& spec, int type, bool is_data) {
  if (type == PERF_RECORD_COMM) return spec.has("comm");
  if (type == PERF_RECORD_NAMESPACES) return spec.has("namespaces");
  if (type == PERF_RECORD_MMAP) return spec.has(is_data ? "mmap_data" : "mmap");
  // Whoever asks for names or mappings is also told of forks and exits.
  return spec.has("task") || spec.has("comm") || spec.has("mmap") || spec.has("mmap_data");
}

// Those of a record's fields that this listener gets.
std::map<int, Range> fields_for(const EventSpec& spec, int type, std::map<int, Range> fields) {
  if ((type == PERF_RECORD_FORK || type == PERF_RECORD_EXIT) && spec.has("use_clockid"))
    fields[F_OWN_TIME_AGE] = kAnyAge;
  if (type != PERF_RECORD_MMAP) return fields;
  // Whether the file has a build id, and the kernel can read it, is open.
  if (spec.has("build_id") && fields.at(F_HAS_INODE).least == 1) {
    fields.erase(F_HAS_BUILD_ID);
    fields.erase(F_HAS_INODE);
  }
  if (!spec.has("mmap2")) {
    for (const int field : {F_PROTECTION, F_SHARING, F_HAS_INODE}) fields.erase(field);
  }
  return fields;
}

bool may_have_ring(const EventSpec& spec) { return !spec.has("inherit") || spec.cpu != kAnyCpu; }

}  // namespace

void Model::attach(int number, int ring) {
  Event& event = events_.at(number);
  event.ring = ring;
  if (ring == kNoRing) return;
  add_once(ring_of(event).writers, number);
  // A child's exit may write its counts, even where the event has never run.
  if (event.spec.has("inherit_stat")) ring_of(event).has_strays = has_strays_ = true;
}

bool Model::map(int number) {
  Event& event = events_.at(number);
  if (event.ring != kNoRing || !event.has_own_task()) return false;
  const int error = may_have_ring(event.spec) ? 0 : EINVAL;
  const bool has_data_pages = !event.spec.has("no-data-pages");
  if (has_data_pages)
    call_expecting(error, "map_ring", {event_argument(number)});
  else
    call_expecting(error, "map_with", {event_argument(number), 0, {MAP_SHARED, "MAP_SHARED"}});
  if (error != 0) return true;
  rings_.push_back({.has_data_pages = has_data_pages,
                    .has_watermark = event.spec.has("watermark"),
                    .is_backward = event.spec.has("write_backward")});
  attach(number, static_cast<int>(rings_.size()) - 1);
  event.is_mapped = true;
  // While its task runs, an event is brought up to date only by a switch or a read.
  event.in_page = event.is_live() ? Least{}
                                  : Least{event.count.total.least, event.enabled.total.least,
                                          event.running.total.least};
  if (event.spec.has("epoll")) call_expecting(0, "add_to_epoll", {event_argument(number)});
  return true;
}

// The ring goes with its last mapping, for all who write to it.
bool Model::unmap(int number) {
  if (!events_.at(number).is_mapped) return false;
  call("unmap_ring", {event_argument(number)});
  events_.at(number).is_mapped = false;
  const int ring = events_.at(number).ring;
  for (auto& [other, event] : events_) {
    if (event.ring == ring) event.ring = kNoRing;
  }
  return true;
}

bool Model::redirect(int number, int owner) {
  const Event& event = events_.at(number);
  if (event.is_mapped || !event.has_own_task()) return false;
  if (owner == NO_EVENT && event.ring == kNoRing) return false;
  bool fits = true;
  if (owner != NO_EVENT) {
    // That may itself write to another event's ring.
    if (owner == number || !events_.contains(owner) || events_.at(owner).ring == kNoRing ||
        !events_.at(owner).has_own_task())
      return false;
    const EventSpec& spec = events_.at(owner).spec;
    if (!may_have_ring(event.spec)) return false;
    fits = spec.cpu == event.spec.cpu && (spec.cpu != kAnyCpu || spec.task == event.spec.task) &&
           spec.has("use_clockid") == event.spec.has("use_clockid") &&
           spec.has("write_backward") == event.spec.has("write_backward");
  }
  call_expecting(fits ? 0 : EINVAL, "set_output", {event_argument(number), event_argument(owner)});
  if (fits) attach(number, owner == NO_EVENT ? kNoRing : events_.at(owner).ring);
  return true;
}

bool Model::pause(int number, bool pauses) {
  const Event& event = events_.at(number);
  if (event.ring == kNoRing) return false;
  Ring& ring = ring_of(event);
  ring.is_paused = pauses;
  call_expecting(ring.has_data_pages ? 0 : EINVAL, "control",
                 {event_argument(number),
                  {PERF_EVENT_IOC_PAUSE_OUTPUT, "PERF_EVENT_IOC_PAUSE_OUTPUT"},
                  pauses});
  return true;
}

void Model::write_record(int number, int type, int task, Range count, std::map<int, Range> fields) {
  Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  if (event.ring == kNoRing) return;
  Ring& ring = ring_of(event);
  if (count.most == kUnbounded) ring.has_strays = has_strays_ = true;
  if (!ring.has_data_pages) return event.lost.add({0, count.most});
  if (ring.is_paused) {
    ring.untold_loss += count;
    return event.lost.add(count);
  }
  if (ring.untold_loss.most > 0) note_record_after_loss(event, task);
  ring.told_loss += {count.least > 0 ? ring.untold_loss.least : 0, ring.untold_loss.most};
  ring.untold_loss = {0, count.least > 0 ? 0 : ring.untold_loss.most};
  if (task != REAPED_TASK) {
    fields[F_PROCESS] = exactly(tasks_.at(task).process);
    if (spec.has("SAMPLE_CPU")) fields[F_CPU] = exactly(tasks_.at(task).cpu);
  }
  if (spec.has("SAMPLE_ID")) fields[F_ID] = exactly(number);
  // A child's copy has a stream of its own.
  if (spec.has("SAMPLE_STREAM_ID") && !event.may_be_traded)
    fields[F_STREAM_ID] = exactly(spec.task == ANY_TASK || spec.task == task ? number : NO_EVENT);
  if (spec.has("SAMPLE_TIME") && spec.has("use_clockid")) fields[F_TIME] = fields[F_AGE] = kAnyAge;

  Batch& batch = ring.batches.try_emplace({number, type, task}, Batch{{}, fields}).first->second;
  batch.count += count;
  std::erase_if(batch.fields, [&](const auto& entry) { return !fields.contains(entry.first); });
  for (auto& [field, range] : batch.fields)
    range = {std::min(range.least, fields.at(field).least),
             std::max(range.most, fields.at(field).most)};
  if (!ring.has_strays) ring.records_written += count.most;
  if (ring.has_watermark || (type == PERF_RECORD_SAMPLE && spec.has("wakeup")))
    ring.wakeups += count;
}

// For an enabled event whose target runs.
void Model::write_strays(const Event& event) {
  const EventSpec& spec = event.spec;
  const bool sees_anyone = spec.is_cpu_wide() && (is_sampling(spec) || listens(spec));
  const bool has_strays = sees_anyone || spec.has("mmap") || spec.has("mmap_data") ||
                          spec.has("context_switch") ||
                          (is_sampling(spec) && spec.kind < Kind::tracepoint);
  if (has_strays && event.ring != kNoRing) ring_of(event).has_strays = has_strays_ = true;
}

// A record that is no sample goes to each enabled event that sees the task, and has asked for it.
void Model::announce(int task, int type, const std::map<int, Range>& fields) {
  const bool is_data = type == PERF_RECORD_MMAP && fields.at(F_MISC_FLAG).least == 1;
  for (const auto& [number, event] : events_) {
    const Instance* own = watching(event, task);
    if (!own || !own->is_enabled || !is_on_cpu_of(event, task) || !wants(event.spec, type, is_data))
      continue;
    const bool is_long = type == PERF_RECORD_MMAP && event.spec.has("mmap2");

    // The manual leaves open whether a member is told while its leader is disabled. And the kernel
    // forgets to list a CPU's event among the listeners for the sake of namespaces alone.
    const bool is_sure =
        is_active(event, task) && (type != PERF_RECORD_NAMESPACES || event.spec.task != ANY_TASK);
    write_record(number, is_long ? PERF_RECORD_MMAP2 : type, task, {is_sure, 1},
                 fields_for(event.spec, type, fields));
  }
}

bool Model::poll(int number) {
  // Fewer than fill half a ring, which wakes a reader too.
  constexpr int64_t kFewRecords = 20;
  const Event& event = events_.at(number);
  const std::string name = event_name(number);
  if (event.ring == kNoRing) {
    const Argument any(POLLIN | POLLPRI | POLLOUT | POLLHUP,
                       "POLLIN | POLLPRI | POLLOUT | POLLHUP");
    claim("hang-up", format_text("what polling {} gives without a ring (POLLHUP is 16)", name),
          {call("poll_event", {event_argument(number), any, 0})}, exactly(POLLHUP));
    return true;
  }
  Ring& ring = ring_of(event);
  const std::string_view function =
      event.is_mapped && event.spec.has("epoll") ? "wait_in_epoll" : "poll_event";
  if (event.instances.empty()) {
    const int hung_up = call(
        function, {event_argument(number), {POLLHUP, "POLLHUP"}, platform_.patience_milliseconds});
    claim("hang-up", "the POLLHUP bit of " + name + ", whose tasks are gone,", {hung_up},
          exactly(POLLHUP));
    return true;
  }
  const bool is_due = ring.wakeups.least > 0;
  const bool is_possible = ring.wakeups.most > 0 || ring.has_strays || ring.is_backward ||
                           ring.records_written > kFewRecords;
  const Argument mask = event.spec.has("POLLRDNORM")
                            ? Argument(POLLRDNORM, "POLLRDNORM")
                            : Argument(POLLIN | POLLHUP, "POLLIN | POLLHUP");
  const int ready = mask.value & ~POLLHUP;
  const int bits =
      call(function, {event_argument(number), mask, is_due ? platform_.patience_milliseconds : 0});
  claim("wakeup",
        format_text("what polling {} gives (POLLIN is 1, POLLHUP 16 and POLLRDNORM 64)", name),
        {bits}, {is_due ? ready : 0, is_possible ? ready : 0});
  // Where epoll may not have been woken yet, the ring's flag stays set.
  ring.wakeups = {0, !is_due && is_possible};
  return true;
}

void Model::claim_batch(const BatchKey& key, const Batch& batch) {
  const std::string_view type = record_types().at(key.type);
  const std::string records =
      format_text("{} of {} for {}", type, event_name(key.event), task_name(key.task));
  const bool is_sample = key.type == PERF_RECORD_SAMPLE;
  const std::vector<Argument> which = {
      event_argument(key.event), {key.type, type}, task_argument(key.task)};
  const int counted = call("count_records", which);
  claim(is_sample ? "samples" : "records", "the number of " + records, {counted}, batch.count);
  for (const auto& [field, range] : batch.fields) {
    std::vector<Argument> arguments = which;
    arguments.emplace_back(field, kFieldNames[field].in_c);
    for (const std::string_view extreme : {"smallest_field", "largest_field"}) {
      Claim& value = claim(is_sample ? "sample-field" : "record-field",
                           format_text("the {} in a {}", kFieldNames[field].in_words, records),
                           {call(extreme, arguments)}, range);
      value.provided = counted;
      value.provided_range = {1, kUnbounded};
    }
  }
}

void Model::claim_no_other_records(const Ring& ring, int writer) {
  const Argument which = event_argument(writer);
  const std::string name = event_name(writer);
  for (const auto& [type, type_name] : record_types()) {
    Range all;
    for (const auto& [key, batch] : ring.batches) {
      if (key.event == writer && key.type == type) all += {0, batch.count.most};
    }
    // A task may still be leaving another CPU when its step is over.
    if (all.most == kUnbounded || type == PERF_RECORD_SWITCH_CPU_WIDE) continue;
    claim(type == PERF_RECORD_SAMPLE ? "samples" : "records",
          format_text("the number of {} of {}", type_name, name),
          {call("count_records", {which, {type, type_name}, task_argument(ANY_TASK)})}, all);
  }
  if (!events_.contains(writer)) return;
  const EventSpec& spec = events_.at(writer).spec;
  if (spec.task != ANY_TASK)
    claim("records",
          format_text("the number of records of {} for tasks that it does not watch", name),
          {call("records_of_strangers", {which})}, exactly(0));
  else if (spec.is_clock() && spec.has("exclude_idle"))
    claim("samples", format_text("the number of samples of {} in the idle task", name),
          {call("count_records",
                {which, {PERF_RECORD_SAMPLE, "PERF_RECORD_SAMPLE"}, task_argument(IDLE_TASK)})},
          exactly(0));
}

bool Model::drain(int number) {
  constexpr int64_t kSurelyNotFull = 49152;
  const Event& event = events_.at(number);
  if (!event.is_mapped || !ring_of(event).has_data_pages) return false;
  Ring& ring = ring_of(event);
  const int bytes = call("drain_ring", {event_argument(number)});
  claim("record-layout", "the number of malformed records in the ring of " + event_name(number),
        {call("malformed_records")}, exactly(0));
  if (!ring.has_strays)
    claim("lost-count", "the loss that the ring of " + event_name(number) + " tells of",
          {call("lost_records")}, std::exchange(ring.told_loss, {}));
  const size_t first_claim = plan_.claims.size();
  for (const auto& [key, batch] : ring.batches) claim_batch(key, batch);
  for (const int writer : ring.writers) claim_no_other_records(ring, writer);
  for (Claim& made : std::span(plan_.claims).subspan(first_claim)) {
    if (made.provided != kNoCall || !ring.has_strays) continue;
    made.provided = bytes;
    made.provided_range = {0, kSurelyNotFull};
  }
  ring.batches.clear();
  return true;
}

// Among the records that have just been drained. The idle task has no user space.
bool Model::look_at_idle(int number) {
  const Step& last = steps_.back();
  if (last.verb != Verb::drain || last.subject != number ||
      events_.at(number).spec.has("SAMPLE_REGS_INTR"))
    return false;
  for (const int field : {F_HAS_REGISTERS, F_HAS_STACK, F_HAS_USER_CHAIN}) {
    const int largest = call("largest_field", {event_argument(number),
                                               {PERF_RECORD_SAMPLE, "PERF_RECORD_SAMPLE"},
                                               task_argument(IDLE_TASK),
                                               {field, kFieldNames[field].in_c}});
    claim("sample-field",
          format_text("the {} in a sample of the idle task", kFieldNames[field].in_words),
          {largest}, {-kUnbounded, 0});
  }
  return true;
}

bool Model::take_signals(int number) {
  Event& event = events_.at(number);
  if (!event.spec.has("O_ASYNC")) return false;
  // One may still be on its way, and since Linux 6.10 any wake-up of its ring sends one.
  const bool is_due = event.signals.least > 0;
  const bool is_possible =
      event.signals.most > 0 || has_strays_ || !is_exact(event.spec.kind) || listens(event.spec) ||
      std::any_of(rings_.begin(), rings_.end(),
                  [](const Ring& ring) { return ring.has_watermark || ring.is_backward; });
  claim("signal", "the number of signals from " + event_name(number),
        {call("signals_from",
              {event_argument(number), is_due ? platform_.patience_milliseconds : 0})},
        {is_due, is_possible ? kUnbounded : 0});
  event.signals.least = 0;
  return true;
}

}  // namespace pmucheck::scenario
