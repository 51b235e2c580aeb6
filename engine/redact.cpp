#include "engine/redact.h"

#include <linux/perf_event.h>

#include <cstring>
#include <set>

#include "engine/session.h"
#include "suites/topic.h"

namespace pmucheck {
namespace {

// Other records name files, tasks and cgroups.
bool holds_only_numbers(std::string_view ring) {
  constexpr uint32_t kNameless[] = {PERF_RECORD_SAMPLE,     PERF_RECORD_LOST,  PERF_RECORD_THROTTLE,
                                    PERF_RECORD_UNTHROTTLE, PERF_RECORD_FORK,  PERF_RECORD_EXIT,
                                    PERF_RECORD_READ,       PERF_RECORD_SWITCH};
  for (perf_event_header header{}; !ring.empty(); ring.remove_prefix(header.size)) {
    if (ring.size() < sizeof header) return false;
    std::memcpy(&header, ring.data(), sizeof header);
    if (!contains(kNameless, header.type) || header.size < sizeof header ||
        header.size > ring.size())
      return false;
  }
  return true;
}

std::string pmu_rows(const std::string& interrupts, const Machine& machine) {
  std::string_view rest = interrupts;
  std::string kept = std::string(take_line(rest)) + "\n";
  for (const std::string& line : lines(rest)) {
    if (mentions(line, machine.arch.interrupt_row)) kept += line + "\n";
  }
  return kept;
}

// Nothing for a fact that may tell of the machine's owner.
std::optional<Fact> harmless_form(const std::string& key, const Fact& fact,
                                  const Machine& machine) {
  // These hold pmucheck's words, or those of the kernel's ABI.
  static const Strings kOwnWords = words(
      "attributes refused-attr redacted finding/* row workloads clocks unmapped unencodable/* "
      "keeps/* "
      "nonsense-that-opens format/* with-tracepoint without-tracepoint mmap-name");
  const bool is_named_by_a_path = mentions(key, "//");
  if (is_named_by_a_path) return std::nullopt;
  if (fact.bytes.find_first_not_of("0123456789 -+.e\n") == std::string::npos ||
      fact.bytes == "true" || fact.bytes == "false" || any_glob_matches(kOwnWords, key))
    return fact;
  if (key == "log") return Fact::of(driver_lines(fact.bytes, *machine.database));
  if (key.starts_with("interrupts-")) return Fact::of(pmu_rows(fact.bytes, machine));
  if (key.starts_with("ring") && holds_only_numbers(fact.bytes)) return fact;
  return std::nullopt;
}

// False if it had to leave something out.
bool copy_harmless(const Evidence& facts, const Evidence& from_data, const Machine& machine,
                   Evidence& kept) {
  bool is_whole = true;
  for (const auto& [key, fact] : facts.facts()) {
    const std::optional<Fact> form = from_data.has(key) && from_data.text(key) == fact.bytes
                                         ? fact
                                         : harmless_form(key, fact, machine);
    if (form) kept.put(key, *form);
    is_whole = is_whole && form;
  }
  return is_whole;
}

Evidence outcome_alone(const Result& result) {
  Recorded<ProbeNotes> notes;
  notes.redacted_status = name_of(result.status);
  for (const Finding& finding : result.findings)
    notes.redacted_finding[finding.code] = name_of(finding.severity);
  return std::move(notes.evidence);
}

auto outcome_of(const Result& result) {
  std::set<std::pair<std::string, Severity>> findings;
  for (const Finding& finding : result.findings) findings.emplace(finding.code, finding.severity);
  return std::pair(result.status, findings);
}

// One at a time, since a check that ends otherwise takes those along that need it.
void restore_outcomes(Snapshot& kept, const Run& run) {
  const Setup setup(kept.request);
  std::set<std::string> restored;
  for (bool again = true; std::exchange(again, false);) {
    const Run replayed = run_from_snapshot(setup, kept, {}).run;
    for (const Result& now : replayed.results) {
      const auto then = std::find_if(run.results.begin(), run.results.end(),
                                     [&](const Result& result) { return result.id == now.id; });
      if (then == run.results.end() || outcome_of(*then) == outcome_of(now) ||
          !restored.insert(now.id).second)
        continue;
      kept.seen[now.id] = outcome_alone(*then);
      again = true;
      break;
    }
  }
}

}  // namespace

Snapshot redacted(const Snapshot& snapshot, const Run& run, const Setup& setup) {
  const Machine machine = machine_from_survey(setup.database, snapshot.survey, setup.board);
  Snapshot kept{redacted_request(setup, machine),
                redacted_survey(machine, setup.catalog),
                snapshot.steps,
                snapshot.complete,
                {},
                {}};
  for (const Result& result : run.results) {
    const std::string& id = result.id;
    const Check* check = setup.catalog.check(result.check);
    if (!check) continue;
    bool is_whole = !check->reveals;
    if (snapshot.params.contains(id))
      is_whole &= copy_harmless(snapshot.params.at(id), check->params, machine, kept.params[id]);
    if (is_whole && snapshot.seen.contains(id))
      is_whole = copy_harmless(snapshot.seen.at(id), {}, machine, kept.seen[id]);
    // A check without a probe has judged what another one saw.
    if (!is_whole && (snapshot.seen.contains(id) || result.ran()))
      kept.seen[id] = outcome_alone(result);
  }
  restore_outcomes(kept, run);
  return kept;
}

}  // namespace pmucheck
