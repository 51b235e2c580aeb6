#include "suites/judges.h"

#include "formats/perf_attr.h"

namespace pmucheck {
namespace {

std::string prepare_table(const Machine& machine, Job& job) {
  prefer_cpu_with_pmu(machine, job);
  return machine.table(job.cpu()) ? "" : "not judged: pmu-db has no event table for this core";
}

// The files in one sysfs folder of the job's PMU.
std::map<std::string, std::string> sysfs_folder(const Case& given, std::string_view key) {
  std::map<std::string, std::string> files;
  const KernelPmu* pmu = given.machine.pmu(given.cpu());
  if (!pmu) return files;
  const std::string prefix = fmt::format("{}/{}/", key, pmu->name);
  for (const std::string& name : given.machine.facts.names_under(prefix)) {
    if (!contains(name, '.')) files[name] = trim(given.machine.facts.text(prefix + name));
  }
  return files;
}

// "event=0x2e,umask=0x4f" is 0x4f2e. Other terms, as on Nehalem, only refine an event.
uint64_t code_of(const std::string& terms) {
  uint64_t code = 0;
  for (const std::string& term : split(terms, ',')) {
    const auto value =
        static_cast<uint64_t>(parse_integer(term.substr(term.find('=') + 1)).value_or(0));
    if (term.starts_with("event=")) code |= value;
    if (term.starts_with("umask=")) code |= value << 8;
  }
  return code;
}

void judge_sysfs_events(const Case& given, Verdict& verdict) {
  auto listed = sysfs_folder(given, "pmu-event");
  if (listed.empty())
    return verdict.skip("this kernel lists no events in sysfs; on ARM that came with Linux 4.4");
  verdict.state("events", listed.size());
  verdict.pass(
      fmt::format("{} in sysfs, all with the core's codes", plural(listed.size(), "event")));
  Strings missing;
  Strings miscoded;
  Strings unimplemented;
  for (const Event& event : given.machine.table(given.cpu())->events) {
    const auto entry = listed.extract(event.name);
    if (entry.empty()) {
      if (event.in_sysfs && event.implemented && !event.optional) missing.push_back(event.name);
      continue;
    }
    const uint64_t code = code_of(entry.mapped());
    if (code != event.code && !contains(event.other_codes, code))
      miscoded.push_back(fmt::format("{} is {:#x}, not {:#x}", event.name, code, event.code));
    if (!event.implemented) unimplemented.push_back(event.name);
  }
  if (!missing.empty()) verdict.fail("events.missing", "sysfs lacks " + join_some(missing, 12));
  if (!miscoded.empty()) verdict.fail("events.miscoded", join_some(miscoded, 12));
  if (!unimplemented.empty()) verdict.note("events.unimplemented", join(unimplemented));
  Strings unexpected;
  for (const auto& [name, terms] : listed) unexpected.push_back(name);
  // The x86 tables hold only what every generation has.
  if (!unexpected.empty() && !given.machine.is_x86())
    verdict.note("events.unexpected", join_some(unexpected, 12));
}

void judge_sysfs_format(const Case& given, Verdict& verdict) {
  auto listed = sysfs_folder(given, "pmu-format");
  if (listed.empty())
    return verdict.skip(
        "this kernel has no format folder in sysfs; on ARM that came with Linux 4.4");
  for (const auto& [field, allowed] : given.machine.table(given.cpu())->fields) {
    if (!contains(allowed, listed[field]))
      verdict.fail(
          "events.format-wrong",
          fmt::format("format/{} is {}, not {}", field,
                      listed[field].empty() ? "absent" : listed[field], join(allowed, " or ")));
  }
  verdict.pass("format/event is " + listed["event"]);
}

std::string prepare_generic_events(const Machine& machine, Job& job) {
  std::string reason = prepare_table(machine, job);
  for (const GenericEvent& event : generic_events())
    choose_event(machine, job, event.name, event.name);
  return reason;
}

void judge_generic_events(const Case& given, Verdict& verdict) {
  // ARM counts cycles on a counter of their own, which has no event code.
  std::map<std::string, const Event*> mapped = {{"cycles", nullptr}};
  for (const Event& event : given.machine.table(given.cpu())->events) {
    for (const std::string& name : event.generic) mapped[name] = &event;
  }
  Strings missing;
  Strings unexpected;
  size_t opened = 0;
  for (const GenericEvent& generic : generic_events()) {
    const int64_t error = given.seen.number("errno/" + generic.name);
    if (is_denial(error)) return report_denial(given.machine, verdict, error);
    const bool in_table = mapped.contains(generic.name);
    const Event* event = in_table ? mapped[generic.name] : nullptr;
    if (error == 0) ++opened;
    if (error == 0 && !in_table) unexpected.push_back(generic.name);
    if (error != 0 && in_table && (!event || (event->implemented && !event->optional)))
      missing.push_back(fmt::format("{} ({})", generic.name, errno_name(static_cast<int>(error))));
  }
  if (!missing.empty())
    verdict.fail("events.missing", "these do not open: " + join_some(missing, 12));
  if (!unexpected.empty() && !given.machine.is_x86())
    verdict.note("events.unexpected", join_some(unexpected, 12));
  verdict.state("events", opened);
  verdict.pass(fmt::format("{} open, among them all that the core should have",
                           plural(opened, "generic event")));
}

void judge_counter_count(const Case& given, Verdict& verdict) {
  const EventTable* table = given.machine.table(given.cpu());
  const int64_t counters = given.seen.number("opened");
  verdict.state("counters", counters);
  if (table && table->counters != 0 &&
      !verdict.expect_exactly("counters", counters, table->counters))
    verdict
        .fail("events.counter-count",
              fmt::format("a group holds {} events, but the core has {} counters", counters,
                          table->counters))
        .log = given.machine.logged("counters available");
  verdict.pass(fmt::format("a group holds {} events", counters));
}

constexpr Judge kEventsJudges[] = {
    {"sysfs-events", judge_sysfs_events, prepare_table},
    {"sysfs-format", judge_sysfs_format, prepare_table},
    {"generic-events", judge_generic_events, prepare_generic_events},
    {"counter-count", judge_counter_count, prepare_event},
};

}  // namespace

std::span<const Judge> events_judges() { return kEventsJudges; }

}  // namespace pmucheck
