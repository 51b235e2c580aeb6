// What the fields of a sample must hold.

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

// A hardware event's overflow may come late, in the other mode.
void add_mode(const EventSpec& spec, std::map<int, Range>& fields) {
  if (spec.is_clock() && spec.has("exclude_user")) {
    fields[F_MODE] = exactly(PERF_RECORD_MISC_KERNEL);
    return;
  }
  if (spec.kind != Kind::page_faults && spec.kind < Kind::uprobe && !spec.is_clock()) return;
  fields[F_MODE] = exactly(PERF_RECORD_MISC_USER);
  if (spec.has("SAMPLE_IP") && spec.has("SAMPLE_CALLCHAIN") && !spec.has("exclude_callchain_user"))
    fields[F_CHAIN_STARTS_AT_IP] = exactly(1);
  if (spec.has("SAMPLE_CALLCHAIN")) fields[F_HAS_KERNEL_CHAIN] = exactly(0);
  if (spec.has("SAMPLE_IP") && spec.kind >= Kind::uprobe)
    fields[F_IP_IS_PROBED] = exactly(spec.kind != Kind::uretprobe);
  if (spec.has("SAMPLE_STACK_USER") && !spec.is_clock()) fields[F_HAS_STACK] = exactly(1);
  if (spec.has("SAMPLE_REGS_USER") || spec.has("SAMPLE_REGS_INTR"))
    fields[F_HAS_REGISTERS] = exactly(1);
}

// A timer may also sample a task that is exiting, and has no user space left.
void add_chain(const EventSpec& spec, std::map<int, Range>& fields) {
  if (spec.has("exclude_callchain_kernel")) fields[F_HAS_KERNEL_CHAIN] = exactly(0);
  if (spec.has("exclude_callchain_user"))
    fields[F_HAS_USER_CHAIN] = exactly(0);
  else if (is_exact(spec.kind) || spec.kind == Kind::page_faults)
    fields[F_HAS_USER_CHAIN] = exactly(1);
}

void add_addresses(const Event& event, std::map<int, Range>& fields) {
  const EventSpec& spec = event.spec;
  if (spec.is_hardware()) return;
  if (spec.has("SAMPLE_WEIGHT") || spec.has("SAMPLE_DATA_SRC") || spec.has("SAMPLE_TRANSACTION"))
    fields[F_MEMORY_FIELDS] = exactly(0);
  if (spec.kind == Kind::watchpoint) {
    if (spec.has("SAMPLE_ADDR")) fields[F_ADDRESS] = exactly(watched_address(event.watched_word));
  } else if (spec.kind != Kind::page_faults &&
             (spec.has("SAMPLE_ADDR") || spec.has("SAMPLE_PHYS_ADDR") ||
              spec.has("SAMPLE_DATA_PAGE_SIZE"))) {
    fields[F_ADDRESS_FIELDS] = exactly(0);
  }
}

}  // namespace

void Model::add_counts_read(int number, int task, std::map<int, Range>& fields) const {
  const Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const std::vector<int> group =
      spec.has("FORMAT_GROUP") ? group_of(event.leader) : std::vector{number};

  // The first sample has at least what was there before this run, and one event more.
  const bool follows_work = is_exact(spec.kind) || spec.kind == Kind::page_faults;
  Range sum{follows_work, 0};
  for (const int member : group) {
    const Event& counted = events_.at(member);
    // What this run adds to another member is not known yet.
    const bool may_grow = member != number && (counted.is_live() || is_active(counted, task));
    sum += {counted.before_run.count, may_grow ? kUnbounded : counted.count.total.most};
    // The sample must not take what that had counted at the last switch.
    if (follows_work && counted.spec.is_hardware() && is_active(counted, task)) ++sum.least;
  }
  fields[F_MEMBERS] = exactly(std::ssize(group));
  fields[F_SUM_OF_COUNTS] = sum;
  if (spec.has("FORMAT_ID")) {
    int64_t bits = 0;
    for (const int member : group) bits |= 2 << member;
    fields[F_MEMBER_BITS] = exactly(bits);
  }
  // Unlike read(), a member's sample has its own times, which are no longer than its leader's.
  if (spec.has("FORMAT_TOTAL_TIME_ENABLED"))
    fields[F_TIME_ENABLED] = {event.before_run.enabled, kLongestScenario};
  if (spec.has("FORMAT_TOTAL_TIME_RUNNING"))
    fields[F_TIME_RUNNING] = {event.before_run.running, kLongestScenario};
}

void Model::sample(int number, int task, Range samples) {
  Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  std::map<int, Range> fields;
  add_mode(spec, fields);
  add_addresses(event, fields);
  if (spec.has("SAMPLE_CALLCHAIN")) add_chain(spec, fields);
  if (spec.has("SAMPLE_PERIOD") && event.period != 0) fields[F_PERIOD] = exactly(event.period);
  if (spec.has("SAMPLE_PERIOD") && spec.has("frequency") && spec.is_clock())
    fields[F_PERIOD] = exactly(1'000'000'000 / kHertz);
  if (spec.has("SAMPLE_RAW") && spec.kind == Kind::tracepoint) fields[F_ARGUMENTS] = {1, 2};
  if (spec.has("SAMPLE_CGROUP")) fields[F_CGROUP] = exactly(tasks_.at(task).cgroup);
  if (spec.has("SAMPLE_READ")) add_counts_read(number, task, fields);
  write_record(number, PERF_RECORD_SAMPLE, task, samples, fields);
  event.signals += {samples.least > 0, kUnbounded};
}

}  // namespace pmucheck::scenario
