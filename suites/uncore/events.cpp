// Opens each event that a PMU besides the cores' own lists in sysfs, and counts those that are
// clocks while the CPU streams through memory.
//
// A driver should list only what it can open, and a clock must move while its block is in use.
// pmu-db/linux/other-pmus.yaml says which events are clocks.
//
// It breaks where the block has no power or clock, or the firmware forbids counting in it.

#include "suites/uncore/events.h"

#include "formats/proc_files.h"
#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

std::string pmu_of(const std::string& event) { return event.substr(0, event.find('/')); }

const OtherPmu* kind_of(const Machine& machine, const std::string& pmu) {
  for (const OtherPmu& kind : machine.database->other_pmus()) {
    if (any_glob_matches(kind.sysfs_names, pmu)) return &kind;
  }
  return nullptr;
}

// Each turn counts one event of every PMU, since a PMU may have a single counter.
void probe_uncore_events(ProbeOf<UncoreEvents>& probe) {
  constexpr size_t kBeyondL1 = kMegabyte;
  constexpr size_t kMostAtOnce = 256;
  const Strings clocks = probe.params.clocks();
  const auto open = [&](const std::string& name) {
    auto event = PerfEvent::open(probe.params.code[name]().attr(),
                                 {.pid = kEveryTask, .cpu = probe.params.cpu[pmu_of(name)]()});
    probe.seen.open_error[name] = event ? 0 : event.error();
    return event;
  };
  std::map<std::string, Strings> waiting;
  for (const std::string& name : probe.params.code.names()) {
    if (open(name) && (probe.params.is_sweep() || contains(clocks, name)))
      waiting[pmu_of(name)].push_back(name);
  }
  const Mapping memory(kBeyondL1);
  void* ring = link_ring({memory.data(), kBeyondL1}, 64);
  while (!waiting.empty()) {
    std::vector<std::pair<std::string, PerfEvent>> turn;
    for (auto& [pmu, names] : waiting) {
      if (turn.size() == kMostAtOnce) break;
      if (auto event = open(names.back())) turn.emplace_back(names.back(), std::move(*event));
      names.pop_back();
    }
    std::erase_if(waiting, [](const auto& entry) { return entry.second.empty(); });
    for (const auto& [name, event] : turn) event.enable();
    pmucheck_chase(probe.params.rounds(), ring);
    for (const auto& [name, event] : turn) probe.seen.reading[name] = event.read();
  }
}

void add_to_event_table(const InputOf<UncoreEvents>& input, Verdict& verdict) {
  using Outcome = SweptEvent::Outcome;
  const Strings clocks = input.params.clocks();
  for (const std::string& name : input.params.code.names()) {
    SweptEvent row{pmu_of(name), name.substr(name.find('/') + 1),
                   format_text("{:#x}", input.params.code[name]().config), Outcome::refused};
    if (const int error = input.seen.open_error[name]()) {
      row.detail = errno_name(error);
    } else if (input.seen.reading[name]().count != 0) {
      row.verdict = contains(clocks, name) ? Outcome::responds : Outcome::counts;
    } else {
      row.verdict = contains(clocks, name) ? Outcome::dead : Outcome::silent;
    }
    verdict.swept_events().push_back(row);
  }
  verdict.pass_if_clean(tally(verdict.swept_events()));
}

// Of several like PMUs some may be unused, so only a kind whose clocks all stand still is faulty.
Strings judge_clocks(const InputOf<UncoreEvents>& input, Verdict& verdict) {
  std::map<const OtherPmu*, Strings> stopped;
  std::vector<const OtherPmu*> running;
  Strings moving;
  for (const std::string& name : input.params.clocks()) {
    if (input.seen.open_error[name]() != 0) continue;
    const Reading reading = input.seen.reading[name]();
    const OtherPmu* kind = kind_of(input.machine, pmu_of(name));
    if (reading.count > 0) {
      running.push_back(kind);
      moving.push_back(name);
    } else if (kind && reading.running >= reading.enabled) {
      stopped[kind].push_back(name);
    }
  }
  for (const auto& [kind, names] : stopped) {
    if (contains(running, kind)) continue;
    Diagnosis& finding = verdict.broken(kind->gated ? "gated-clock-moves" : "clock-moves",
                                        join_some(names, 4) + " read 0 while the machine worked");
    finding.about = pmu_of(names[0]);
    finding.confirm = format_text("perf stat -a -e {} sleep 1", shell_quote(names[0] + "/"));
  }
  return moving;
}

// A PMU whose CPUs are all offline takes no event. And where several like PMUs share one clock, as
// Intel's CBoxes do, only one of them offers it.
bool is_refused_on_purpose(const InputOf<UncoreEvents>& input, const std::string& name) {
  const auto& mask = input.machine.survey.pmu_cpumask[pmu_of(name)];
  if (mask.has() && trim(mask()).empty()) return true;
  const auto without_number = [](const std::string& event) {
    const std::string pmu = pmu_of(event);
    return pmu.substr(0, pmu.find_last_not_of("0123456789") + 1) + event.substr(pmu.size());
  };
  const Strings clocks = input.params.clocks();
  return std::any_of(clocks.begin(), clocks.end(), [&](const std::string& clock) {
    return without_number(clock) == without_number(name) && input.seen.open_error[clock]() == 0;
  });
}

void judge_uncore_events(const InputOf<UncoreEvents>& input, Verdict& verdict) {
  std::map<std::string, Strings> refused;
  size_t opened = 0;
  for (const std::string& name : input.params.code.names()) {
    const int error = input.seen.open_error[name]();
    if (is_denial(error) && opened == 0)
      return verdict.skip(SkipKind::not_judged, "only root may count the other PMUs' events");
    if (error == 0)
      ++opened;
    else if (!is_refused_on_purpose(input, name))
      refused[pmu_of(name)].push_back(format_text("{} ({})", name, errno_name(error)));
  }
  for (const auto& [pmu, names] : refused) {
    // Nothing is expected of a PMU that pmu-db does not know, such as a GPU's.
    if (kind_of(input.machine, pmu))
      verdict.broken("listed-events-open", join_some(names, 6)).about = pmu;
    else
      verdict.note("uncore.event-refused", join_some(names, 6)).about = pmu;
  }
  const Strings moving = judge_clocks(input, verdict);
  verdict.state("events", opened);
  verdict.pass_if_clean(format_text(
      "{} open; {}", plural(opened, "event"),
      moving.empty() ? "none is known to be a clock" : "these move: " + join_some(moving, 4)));
  if (input.params.is_sweep()) add_to_event_table(input, verdict);
}
const Measurement kUncoreEvents("uncore-events", probe_uncore_events, judge_uncore_events);

}  // namespace

SkipReason UncoreEvents::Params::prepare(const Machine& machine, Job& job) {
  const Survey& survey = machine.survey;
  Strings clock_names;
  for (const std::string& pmu : survey.pmu_type.names()) {
    if (std::any_of(machine.pmus.begin(), machine.pmus.end(),
                    [&](const KernelPmu& own) { return own.name == pmu; }))
      continue;
    const PmuFormat format = machine.pmu_folder(survey.pmu_format, pmu);
    auto events = machine.pmu_folder(survey.pmu_event, pmu);
    if (is_sweep()) {
      for (const ListedEvent& event : machine.listed_uncore_events(pmu))
        events.emplace(event.name, event.terms);
    }
    const std::vector<int> mask = parse_cpu_list(survey.pmu_cpumask[pmu].text());
    if (!events.empty()) cpu[pmu] = mask.empty() ? job.cpu() : mask[0];
    const OtherPmu* kind = events.empty() ? nullptr : kind_of(machine, pmu);
    for (const auto& [event, terms] : events) {
      const std::string name = format_text("{}/{}", pmu, event);
      try {
        const Configs configs = encode_terms(parse_terms(terms), format);
        code[name] = EventCode{
            static_cast<uint32_t>(survey.pmu_type[pmu]()), configs[0], 0, {configs[1], configs[2]}};
        if (kind && contains(kind->clocks, event)) clock_names.push_back(name);
      } catch (const FormatError&) {  // NOLINT(bugprone-empty-catch): the user must give a term
      }
    }
  }
  clocks = clock_names;
  if (!code.names().empty()) return {};
  return Skip{SkipKind::not_applicable, "no other PMU lists events"};
}

}  // namespace pmucheck
