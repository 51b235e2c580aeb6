// Steps that meet a bug which released kernels have. The model still claims what should happen.
// If a failing scenario cannot be shrunk any further and still has such a step, that bug is taken
// for the cause. suites/conformance/expectations.yaml has its versions, and docs/kernel-bugs.md its
// place in the kernel's source.

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

bool share_a_pmu(Kind one, Kind other) {
  const auto is_plain = [](Kind kind) { return kind < Kind::task_clock || kind == Kind::dummy; };
  return one == other || (is_plain(one) && is_plain(other));
}

// An event that does not run breaks anything. The other bugs break only these.
const std::map<std::string_view, std::string_view> kSymptoms = {
    {"cgroup-time-jumps", "time-enabled time-running times-agree sample-field"},
    {"statistics-swapped", "count time-enabled time-running times-agree exclusive"},
    {"lost-of-child", "lost-count"},
    {"first-hit-repeated", "samples sample-field lost-count count wakeup signal"},
    {"sample-data-shared", "record-layout samples sample-field"},
    {"build-id-spreads", "record-field"},
    {"loss-renames-stream", "record-field sample-field"},
    {"orphan-size-stale", "read-layout record-layout samples sample-field"},
    {"mixed-group-not-inherited", "accepted"},
    {"never-normal-data", "wakeup"},
    {"waiting-page-stale", "page"}};

}  // namespace

Strings Model::bugs_behind(const Claim& claim) const {
  Strings bugs;
  for (const std::string_view bug : known_bugs_) {
    if (!kSymptoms.contains(bug) || contains(words(kSymptoms.at(bug)), claim.expectation))
      add_once(bugs, std::string(bug));
  }
  return bugs;
}

std::string Model::expectation_behind(const Claim& claim) const {
  const Strings bugs = bugs_behind(claim);
  return bugs.empty() ? std::string(claim.expectation) : bugs[0];
}

void Model::note_opened(const Event& event) {
  const EventSpec& spec = event.spec;
  const bool is_traced = spec.kind >= Kind::tracepoint && spec.kind != Kind::watchpoint;
  if (is_traced && is_sampling(spec) && (!spec.has("SAMPLE_PERIOD") || spec.has("frequency")))
    known_bugs_.emplace_back("first-hit-repeated");
  for (const auto& [number, other] : events_) {
    if (&other != &event && spec.kind == Kind::page_faults && other.spec.kind == spec.kind &&
        is_sampling(spec) && is_sampling(other.spec))
      known_bugs_.emplace_front("sample-data-shared");
    if (&other != &event && spec.has("mmap") && other.spec.has("mmap") &&
        (spec.has("build_id") || other.spec.has("build_id")))
      known_bugs_.emplace_back("build-id-spreads");
  }
  if (spec.has("POLLRDNORM")) known_bugs_.emplace_back("never-normal-data");
  if (spec.is_hardware()) known_bugs_.emplace_back("waiting-page-stale");
  if (!spec.has("disabled")) note_enabled(event);
}

// Before a hardware event joins that group.
void Model::note_joined(int leader) {
  for (const int number : group_of(leader)) {
    const Event& member = events_.at(number);
    if (!member.takes_turns && !member.instances.empty() &&
        member.instances[0].is_enabled == member.spec.has("disabled"))
      known_bugs_.emplace_front("move-resets-state");
  }
}

void Model::note_closed(int leader) {
  for (const int number : group_of(leader)) {
    if (number != leader && events_.at(number).spec.has("FORMAT_GROUP"))
      known_bugs_.emplace_front("orphan-size-stale");
  }
}

void Model::note_enabled(const Event& event) {
  const Event& leader = events_.at(event.leader);
  if (event.is_live() && leader.instances[0].is_enabled && !leader.spec.is_hardware() &&
      !event.spec.is_hardware() && !share_a_pmu(event.spec.kind, leader.spec.kind))
    known_bugs_.emplace_front("late-member");
  if (event.spec.cgroup != OUTSIDE && watching(event, MAIN)) {
    known_bugs_.emplace_front("cgroup-time-jumps");
    const bool has_been_disabled = !event.spec.has("disabled") && !event.instances[0].is_enabled;
    if (has_been_disabled) known_bugs_.emplace_back("cgroup-stays-off");
    known_bugs_.emplace_back("running-cgroup-missed");
  }
  if (event.has_reached_limit) known_bugs_.emplace_front("dead-after-limit");
}

void Model::note_forked(int child) {
  int inherited = 0;
  bool keeps_statistics = false;
  bool has_exclusive = false;
  for (const auto& [number, event] : events_) {
    has_exclusive = has_exclusive || (event.spec.has("exclusive") && !event.takes_turns);
    if (!event.instance_of(child)) continue;
    if (event.takes_turns && !event.spec.is_hardware())
      known_bugs_.emplace_back("mixed-group-not-inherited");
    ++inherited;
    keeps_statistics = keeps_statistics || event.spec.has("inherit_stat");
  }
  if (inherited > 1 && keeps_statistics) known_bugs_.emplace_front("statistics-swapped");
  if (inherited > 0 && has_exclusive) known_bugs_.emplace_back("child-not-software");
}

void Model::note_read(const Event& event) {
  // A task that has traded its events keeps a child's copy when that child has gone.
  if (event.spec.has("FORMAT_GROUP") && event.spec.has("FORMAT_LOST") && event.was_inherited) {
    for (const int member : group_of(event.leader)) {
      if (events_.at(member).lost.total.most > 0) known_bugs_.emplace_front("lost-of-child");
    }
  }
}

void Model::note_record_after_loss(const Event& event, int task) {
  const EventSpec& spec = event.spec;
  if (spec.has("SAMPLE_STREAM_ID") && spec.task != ANY_TASK && spec.task != task)
    known_bugs_.emplace_front("loss-renames-stream");
}

}  // namespace pmucheck::scenario
