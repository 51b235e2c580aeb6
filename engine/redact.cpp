#include "engine/redact.h"

#include <linux/perf_event.h>

#include <cstring>
#include <set>

#include "engine/session.h"
#include "suites/method.h"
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
using Declarations = std::vector<Fields::Declaration>;

// Nothing for a fact that no field declares safe.
std::optional<Fact> safe_form(std::string key, const Fact& fact, const Declarations& fields,
                              const Machine& machine) {
  if (glob_matches("attempt/[1-9]/*", key)) key.erase(0, ProbeNotes::earlier_attempt(1).size());
  const auto field =
      std::find_if(fields.begin(), fields.end(), [&](const Fields::Declaration& declared) {
        return glob_matches(std::string(declared.key), key);
      });
  if (field == fields.end()) return std::nullopt;
  switch (field->privacy) {
    case Fields::Privacy::safe:
      return fact;
    case Fields::Privacy::kernel_log:
      return Fact::of(driver_lines(fact.bytes, *machine.database));
    case Fields::Privacy::interrupt_table:
      return Fact::of(pmu_rows(fact.bytes, machine));
    case Fields::Privacy::ring:
      return holds_only_numbers(fact.bytes) ? std::optional(fact) : std::nullopt;
    default:
      // An empty value tells nothing, unless the secret is in its key.
      return fact.bytes.empty() && field->key == key ? std::optional(fact) : std::nullopt;
  }
}

// The method's own fields, and those that are kept for any method.
Declarations together(Declarations own, const Fields& common) {
  own.insert(own.end(), common.declarations().begin(), common.declarations().end());
  return own;
}

// What `from_data` has is public anyway. False if it had to leave something out.
bool copy_safe_facts(const Evidence& facts, const Declarations& fields, const Evidence& from_data,
                     const Machine& machine, Evidence& kept) {
  bool is_whole = true;
  for (const auto& [key, fact] : facts.facts()) {
    const std::optional<Fact> form = from_data.has(key) && from_data.text(key) == fact.bytes
                                         ? fact
                                         : safe_form(key, fact, fields, machine);
    if (form) kept.put(key, *form);
    is_whole = is_whole && form;
  }
  return is_whole;
}

Evidence outcome_alone(const Result& result) {
  Recorded<ProbeNotes> notes;
  notes.redacted_status = name_of(result.status);
  // The heaviest finding of each code comes last, and wins.
  std::vector<Finding> findings = result.findings;
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.weight > b.weight; });
  for (const Finding& finding : findings) {
    notes.redacted_finding[finding.code] = name_of(finding.severity);
    notes.redacted_known_bug[finding.code] = finding.weight == Weight::known_bug;
  }
  return std::move(notes.evidence);
}

auto outcome_of(const Result& result) {
  std::set<std::pair<std::string, Severity>> findings;
  for (const Finding& finding : result.findings) findings.emplace(finding.code, finding.severity);
  return std::pair(result.status, findings);
}

// The first check of the original run that ends otherwise in the replay, or null.
const Result* first_changed(const Run& original, const Run& replayed,
                            const std::set<std::string>& ignored) {
  for (const Result& now : replayed.results) {
    for (const Result& then : original.results) {
      if (then.id == now.id && !ignored.contains(now.id) && outcome_of(then) != outcome_of(now))
        return &then;
    }
  }
  return nullptr;
}

// One at a time, since a check that ends otherwise also changes those that need it.
void restore_outcomes(Snapshot& kept, const Run& run) {
  const Setup setup(kept.request);
  std::set<std::string> restored;
  while (const Result* changed =
             first_changed(run, run_from_snapshot(setup, kept, {}).run, restored)) {
    restored.insert(changed->id);
    kept.seen[changed->id] = outcome_alone(*changed);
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
    const Method::Schema schema = method_named(check->method).schema();
    bool is_whole = !check->reveals;
    if (snapshot.params.contains(id))
      is_whole &= copy_safe_facts(snapshot.params.at(id), together(schema.params, JobRecord()),
                                  check->params, machine, kept.params[id]);
    if (is_whole && snapshot.seen.contains(id))
      is_whole = copy_safe_facts(snapshot.seen.at(id), together(schema.seen, ProbeNotes()), {},
                                 machine, kept.seen[id]);
    // A check without a probe has judged what another one saw.
    if (!is_whole && (snapshot.seen.contains(id) || result.ran()))
      kept.seen[id] = outcome_alone(result);
  }
  restore_outcomes(kept, run);
  return kept;
}

}  // namespace pmucheck
