#include "reports/comparison.h"

#include <cmath>
#include <functional>
#include <set>

#include "core/file.h"
#include "core/version.h"
#include "reports/run_context.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

// One check in each run; null where a run lacks it.
using History = std::vector<const Result*>;

std::vector<std::pair<std::string, History>> histories(const std::vector<Run>& runs) {
  std::vector<std::pair<std::string, History>> all;
  std::map<std::string, size_t> index;
  for (size_t run = 0; run < runs.size(); ++run) {
    for (const Result& result : runs[run].results) {
      const auto [entry, is_new] = index.emplace(key_of(result), all.size());
      if (is_new) all.emplace_back(entry->first, History(runs.size()));
      all[entry->second].second[run] = &result;
    }
  }
  return all;
}

void drop_shared_folder(Run& run) {
  if (run.results.empty()) return;
  const auto [least, most] =
      std::minmax_element(run.results.begin(), run.results.end(),
                          [](const Result& a, const Result& b) { return a.input < b.input; });
  const std::string& first = least->input;
  const auto shared =
      std::mismatch(first.begin(), first.end(), most->input.begin(), most->input.end()).first;
  const size_t cut = std::string(first.begin(), shared).rfind('/') + 1;
  for (Result& result : run.results) result.input.erase(0, cut);
}

// Trees of two builds lie in different folders, and a single tree may have any name.
void pair_inputs(std::vector<Run>& runs) {
  bool single = true;
  bool names_suffice = true;
  for (Run& run : runs) {
    drop_shared_folder(run);
    std::set<std::string> paths;
    std::set<std::string> names;
    for (const Result& result : run.results) {
      if (paths.insert(result.input).second) names.insert(fs::path(result.input).filename());
    }
    single = single && paths.size() <= 1;
    names_suffice = names_suffice && names.size() == paths.size();
  }
  if (!names_suffice) return;
  for (Run& run : runs) {
    for (Result& result : run.results)
      result.input = single ? "" : fs::path(result.input).filename();
  }
}

bool is(const Result* result, Status status) { return result && result->status == status; }

// The run after the last one before the end that fits, or 0 if none does.
size_t after_last(const History& history, const std::function<bool(const Result*)>& fits) {
  size_t run = history.size() - 1;
  while (run > 0 && !fits(history[run - 1])) --run;
  return run;
}

std::string outcome_of(const Result& result) {
  const auto error =
      std::find_if(result.findings.begin(), result.findings.end(),
                   [](const Finding& finding) { return finding.severity == Severity::error; });
  return (error == result.findings.end() ? "" : error->code + ": ") + result.summary +
         (result.known_issue.empty() ? "" : " (known: " + result.known_issue + ")");
}

std::set<std::string> error_codes(const Result& result) {
  std::set<std::string> codes;
  for (const Finding& finding : result.findings) {
    if (finding.severity == Severity::error) codes.insert(finding.code);
  }
  return codes;
}

// For a check that failed in every run. One fault in place of another may be a step forward, unless
// the earlier one was known.
std::optional<Change> change_of_fault(const std::string& key, const History& history) {
  const Result& now = *history.back();
  const std::set<std::string> codes = error_codes(now);
  const size_t since =
      after_last(history, [&](const Result* result) { return error_codes(*result) != codes; });
  if (since == 0) return std::nullopt;
  const Result& old = *history[since - 1];
  const std::set<std::string> before = error_codes(old);
  const bool worse = !old.known_issue.empty() ||
                     std::includes(codes.begin(), codes.end(), before.begin(), before.end());
  return Change{"other-fault", key,
                format_text("{} turned to {}", join({before.begin(), before.end()}, " and "),
                            join({codes.begin(), codes.end()}, " and ")),
                worse && now.known_issue.empty(), since};
}

// The run's own reason, if it puts this check's outcome down to a busy machine. Otherwise empty.
std::string noise_behind(const Result& result, const Run& run) {
  if (result.status == Status::blocked) {
    std::string reason;
    for (const Result& other : run.results) {
      if (other.status == Status::blocked || !contains(result.blocked_by, other.id)) continue;
      reason = noise_behind(other, run);
      if (reason.empty()) return "";
    }
    return reason;
  }
  std::string reason;
  for (const Finding& finding : result.findings) {
    if (finding.weight != Weight::undecided || result.status != Status::error) continue;
    if (!finding.noise) return "";
    const std::string& why = finding.rating.empty() ? finding.because : finding.rating;
    reason =
        format_text("{}: {}{}", finding.code, finding.message, why.empty() ? "" : " (" + why + ")");
  }
  return reason;
}

std::optional<Change> change_of_status(const std::string& key, const History& history,
                                       const std::vector<Run>& runs) {
  const Result* now = history.back();
  const size_t since_pass =
      after_last(history, [](const Result* result) { return is(result, Status::pass); });
  if (!now) {
    const size_t since =
        after_last(history, [](const Result* result) { return result != nullptr; });
    // A check that was skipped had shown nothing, so nothing is lost with it.
    if (is(history[since - 1], Status::skip)) return std::nullopt;
    return Change{"vanished", key, "no longer in the results", true, since};
  }
  const bool counts = now->known_issue.empty();
  if (now->status == Status::fail) {
    size_t since_fine = since_pass;
    // An incomplete run may not have come that far.
    for (size_t run = 1; since_pass == 0 && run < history.size(); ++run) {
      const Result* old = history[run - 1];
      if (old ? old->status == Status::skip : runs[run - 1].complete) since_fine = run;
    }
    if (since_fine != 0) return Change{"new-failure", key, outcome_of(*now), counts, since_fine};
    // It did not work before either, but something else stood in front of it.
    if (const size_t since =
            after_last(history, [](const Result* result) { return !is(result, Status::fail); }))
      return Change{"revealed", key, outcome_of(*now), false, since};
    return change_of_fault(key, history);
  }
  if (now->status != Status::pass) {
    if (const std::string doubt = noise_behind(*now, runs.back());
        since_pass != 0 && !doubt.empty())
      return Change{"undecided", key, doubt, false, since_pass};
    if (since_pass != 0)
      return Change{"lost", key,
                    format_text("pass turned to {}: {}", word_for(now->status), outcome_of(*now)),
                    counts, since_pass};
  } else if (const size_t since = after_last(history, [](const Result* result) {
               return result && result->status != Status::pass;
             })) {
    return Change{is(history[0], Status::pass) ? "transient" : "fixed", key,
                  format_text("{} turned to pass", word_for(history[since - 1]->status)), false,
                  since};
  }
  if (!history[0])
    return Change{"appeared", key, name_of(now->status), false,
                  after_last(history, [](const Result* result) { return !result; })};
  return std::nullopt;
}

bool has_code(const Result* result, const std::string& code) {
  return result && std::any_of(result->findings.begin(), result->findings.end(),
                               [&](const Finding& finding) { return finding.code == code; });
}

// A warning is new if an earlier run judged that check without it, and gone if the check now passes
// without it. A note counts too, where --fail-on names its code.
void add_warnings(const std::string& key, const History& history, const Gate& gate,
                  std::vector<Change>& changes) {
  const Result* now = history.back();
  if (!now) return;
  Strings told;
  for (const Finding& finding : now->findings) {
    const bool is_chosen = finding.severity != Severity::error && !gate.choice_for(finding).empty();
    if ((!finding.is_warning() && !is_chosen) || contains(told, finding.code)) continue;
    told.push_back(finding.code);
    const auto lacked_it = [&](const Result* old) {
      return old && old->ran() && old->status != Status::error && !has_code(old, finding.code);
    };
    if (const size_t since = after_last(history, lacked_it))
      changes.push_back({"new-warning", key, finding.code + ": " + finding.message,
                         is_chosen && now->known_issue.empty(), since});
  }
  if (now->status != Status::pass) return;
  for (size_t run = history.size() - 1; run > 0; --run) {
    if (!history[run - 1]) continue;
    for (const Finding& finding : history[run - 1]->findings) {
      if (!finding.is_warning() || has_code(now, finding.code) || contains(told, finding.code))
        continue;
      told.push_back(finding.code);
      changes.push_back({"warning-gone", key, finding.code, false, run});
    }
  }
}

// Of the probe's last attempt, or null.
const Figure* figure_of(const Result& result, const std::string& name) {
  for (const Judgement& judgement : result.expectations) {
    if (judgement.figure.name == name && judgement.attempt == 0) return &judgement.figure;
  }
  return nullptr;
}

// Beyond its own tolerance; or, for a bare count, beyond five standard deviations and a quarter.
bool has_moved(const Result& old, const Result& now, const std::string& name) {
  const double before = old.measurements.at(name);
  const double after = now.measurements.at(name);
  const Figure* then = figure_of(old, name);
  const Figure* latest = figure_of(now, name);
  // What is expected may itself vary from run to run.
  if (then && latest)
    return std::abs((after - latest->expected) - (before - then->expected)) > latest->tolerance;
  const double size = std::max(std::abs(before), std::abs(after));
  return std::abs(after - before) >
         (contains(now.exact, name) ? 0 : std::max(size / 4, 5 * std::sqrt(size)));
}

void add_moves(const std::string& key, const History& history, std::vector<Change>& changes) {
  const Result* old = history.front();
  const Result* now = history.back();
  if (!old || !now || old->status != now->status) return;
  for (const auto& [name, value] : now->measurements) {
    if (!old->measurements.contains(name)) continue;
    const double before = old->measurements.at(name);
    if (name.starts_with("accepts ") && before > value)
      changes.push_back({"feature-lost", key, "it no longer " + name, true, history.size() - 1});
    else if (has_moved(*old, *now, name))
      changes.push_back(
          {"moved", key,
           format_text("{} went from {} to {}", name, short_number(before), short_number(value)),
           false, history.size() - 1});
  }
}

void add_events(const char* kind, const Run& having, const Run& lacking, size_t since,
                std::vector<Change>& changes) {
  const std::set<std::string> others(lacking.target.events.begin(), lacking.target.events.end());
  for (const std::string& event : having.target.events) {
    if (!others.contains(event)) changes.push_back({kind, event, "", false, since});
  }
}

// Null where the run has not swept it.
const SweptEvent* swept_in(const std::map<std::string, const SweptEvent*>& table,
                           const std::string& key) {
  return table.contains(key) ? table.at(key) : nullptr;
}

// An event that merely counted may have done so by chance, so only its refusal is news.
void add_dead_events(const std::vector<Run>& series, std::vector<Change>& changes) {
  using Outcome = SweptEvent::Outcome;
  std::vector<std::map<std::string, const SweptEvent*>> tables(series.size());
  for (size_t run = 0; run < series.size(); ++run) {
    for (const SweptEvent& event : series[run].event_table)
      tables[run][event.pmu + "/" + event.name] = &event;
  }
  for (const auto& [key, now] : tables.back()) {
    if (now->verdict < Outcome::silent) continue;
    const Outcome weakest = now->verdict == Outcome::refused ? Outcome::counts : Outcome::responds;
    for (size_t since = series.size() - 1; since > 0; --since) {
      const SweptEvent* old = swept_in(tables[since - 1], key);
      if (!old || old->verdict > weakest) continue;
      changes.push_back(
          {"event-died", key,
           format_text("{} turned to {}", name_of(old->verdict), name_of(now->verdict)), true,
           since});
      break;
    }
  }
}

}  // namespace

std::string key_of(const Result& result) {
  return result.input.empty() ? result.id : result.input + " " + result.id;
}

Comparison compare(Strings files, std::vector<Run> runs, const Gate& gate) {
  pair_inputs(runs);
  Comparison comparison{std::move(files), std::move(runs), {}, {}, {}, {}};
  comparison.other_board = difference_of_boards(comparison);
  const std::vector<Run>& series = comparison.runs;
  for (const auto& [key, history] : histories(series)) {
    if (const auto change = change_of_status(key, history, series))
      comparison.changes.push_back(*change);
    add_warnings(key, history, gate, comparison.changes);
    add_moves(key, history, comparison.changes);
  }
  add_dead_events(series, comparison.changes);
  add_events("event-gone", series.front(), series.back(), series.size() - 1, comparison.changes);
  add_events("event-new", series.back(), series.front(), series.size() - 1, comparison.changes);
  for (Change& change : comparison.changes) {
    // These three say nothing of how the last kernel behaves differently.
    if (gate.change && !contains(words("appeared transient undecided"), change.kind))
      change.regression = true;
    if (!comparison.other_board.empty()) change.regression = false;
    if (change.regression)
      comparison.first_bad = std::min(comparison.first_bad.value_or(SIZE_MAX), change.since);
  }

  const auto bad = comparison.first_bad;
  comparison.context = bad ? context_between(series[*bad - 1], series[*bad])
                           : context_between(series.front(), series.back());
  return comparison;
}

Run as_run(const Comparison& comparison) {
  Run run;
  run.command = "compare";
  run.version = version();
  run.target = comparison.runs.back().target;
  run.target.kconfig.clear();
  run.verdict = {comparison.bottom_line()};
  if (!comparison.other_board.empty()) {
    run.results.emplace_back().identify("env.board");
    run.results.back().summary = "the boards differ: " + comparison.other_board;
    return run;
  }
  std::map<std::string, const Change*> regressions;
  std::map<std::string, std::string> doubts;
  for (const Change& change : comparison.changes) {
    if (change.regression) regressions.emplace(change.subject, &change);
    if (change.kind == "undecided") doubts[change.subject] = change.detail;
  }
  const auto fail = [&](Result& result, const Change& change) {
    result.status = Status::fail;
    result.summary = change.detail;
    Finding& finding = result.findings.emplace_back();
    finding.code = "compare." + change.kind;
    finding.title = "A regression";
    finding.about = change.subject;
    finding.message = change.detail;
    finding.because = join(comparison.context, "; ");
    finding.fix = Fix::advice("Look at what changed in " + comparison.label(change.since) + ".");
  };
  for (const auto& [key, history] : histories(comparison.runs)) {
    const Result& known = **std::find_if(history.rbegin(), history.rend(),
                                         [](const Result* result) { return result != nullptr; });
    Result& result = run.results.emplace_back();
    result.identify(known.check, known.subject);
    result.input = known.input;
    result.status = Status::pass;
    result.summary = "no regression; it is " + word_for(known.status);
    if (doubts.contains(key)) {
      result.status = Status::error;
      result.summary = doubts[key];
    }
    if (const auto regression = regressions.extract(key)) fail(result, *regression.mapped());
  }
  // What is left are events.
  for (const auto& [key, change] : regressions) {
    Result& result = run.results.emplace_back();
    result.identify("events.died", Subject::of_pmu(key, {}));
    fail(result, *change);
  }
  return run;
}

}  // namespace pmucheck
