#include "core/error.h"
#include "reports/comparison.h"
#include "reports/json_fields.h"
#include "reports/matrix.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

template <class Owner>
Json write_texts(const Owner& owner, TextFields<Owner> fields) {
  Json object = Json::object();
  for (const auto& [name, field] : fields) {
    if (!(owner.*field).empty()) object[name] = valid_utf8(owner.*field);
  }
  return object;
}

// Counts stay integers.
Json figure(double value) {
  return std::abs(value) < 9e15 && value == std::floor(value) ? Json(static_cast<int64_t>(value))
                                                              : Json(value);
}

Json figures(const std::map<std::string, double>& values) {
  Json object = Json::object();
  for (const auto& [name, value] : values) object[name] = figure(value);
  return object;
}

Json write_edit(const Edit& edit) {
  Json entry = write_texts(edit, kEditTexts);
  entry["action"] = name_in(kEditActionNames, edit.action);
  if (!edit.strings.empty()) entry["strings"] = edit.strings;
  if (!edit.cells.empty()) entry["cells"] = edit.cells;
  if (!edit.references.empty()) entry["references"] = edit.references;
  return entry;
}

Json write_finding(const Finding& finding) {
  Json entry = write_texts(finding, kFindingTexts);
  entry.update(write_texts(finding.location, kLocationTexts));
  if (!finding.location.file.empty())
    entry["location"] = {{"file", valid_utf8(finding.location.file)},
                         {"line", finding.location.line}};
  entry["subject"] = valid_utf8(finding.subject());
  entry["severity"] = name_of(finding.severity);
  entry["weight"] = name_in(kWeightNames, finding.weight);
  if (!finding.expectation.empty()) entry["basis"] = name_of(finding.basis);
  if (finding.noise) entry["noise"] = true;
  entry["cpus"] = finding.cpus;
  if (!finding.fix.empty()) entry["fix"] = valid_utf8(finding.fix.text);
  for (const Edit& edit : finding.fix.edits) entry["edits"].push_back(write_edit(edit));
  if (finding.inherent) entry["inherent"] = true;
  return entry;
}

Json write_judgement(const Judgement& judgement) {
  Json entry = {{"name", judgement.figure.name},
                {"measured", figure(judgement.figure.measured)},
                {"expected", figure(judgement.figure.expected)},
                {"tolerance", figure(judgement.figure.tolerance)},
                {"holds", judgement.holds}};
  if (judgement.id.empty()) return entry;
  entry["id"] = judgement.id;
  entry["basis"] = name_of(judgement.basis);
  if (!judgement.unit.empty()) entry["unit"] = judgement.unit;
  if (judgement.attempt != 0) entry["attempt"] = judgement.attempt;
  return entry;
}

Json write_result(const Result& result) {
  Json check = write_texts(result, kResultTexts);
  check["status"] = name_of(result.status);
  if (result.status == Status::skip) check["skip_kind"] = name_in(kSkipKindNames, result.skip_kind);
  if (result.subject.kind != Subject::Kind::machine)
    check["subject"] = {{"kind", name_in(kSubjectKindNames, result.subject.kind)},
                        {"name", result.subject.name},
                        {"cpus", result.subject.cpus}};
  check["seconds"] = result.seconds;
  check["blocked_by"] = result.blocked_by;
  check["measurements"] = figures(result.measurements);
  check["findings"] = Json::array();
  for (const Finding& finding : result.findings)
    check["findings"].push_back(write_finding(finding));
  for (const Judgement& judgement : result.expectations)
    check["expectations"].push_back(write_judgement(judgement));
  if (result.needs_root) check["needs_root"] = true;
  if (!result.exact.empty()) check["exact"] = result.exact;
  if (!result.attributes.empty()) check["attributes"] = result.attributes;
  if (!result.stacks.empty()) check["stacks"] = figures(result.stacks);
  return check;
}

Json write_swept(const SweptEvent& event) {
  Json entry = {{"pmu", event.pmu},
                {"name", event.name},
                {"code", event.code},
                {"verdict", name_of(event.verdict)}};
  if (!event.detail.empty()) entry["detail"] = event.detail;
  if (event.generic) entry["generic"] = true;
  if (event.doubted) entry["doubted"] = true;
  return entry;
}

std::string dumped(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

// A line for each field and each check: it reads well in a diff, and no tree of it all is built.
std::string write_run(const Run& run, const Json& extra) {
  Json target = write_texts(run.target, kTargetTexts);
  target["detected"] = run.target.detected;
  target["events"] = run.target.events;
  target["kconfig"] = run.target.kconfig;
  for (const Wire& wire : run.target.wiring)
    target["wiring"].push_back(
        {{"cpu", wire.cpu}, {"line", wire.irq}, {"controller", wire.controller}});
  Strings codes;
  for (const Cause& cause : group_causes(run)) codes.push_back(cause.code);
  std::string text = "{\n";
  const auto field = [&](const std::string& name, const Json& value) {
    text += format_text("\"{}\": {},\n", name, dumped(value));
  };
  field("format", kJsonFormat);
  field("tool", {{"name", "pmucheck"},
                 {"version", run.version},
                 {"command", run.command},
                 {"data", run.data_digest}});
  if (!run.date.empty()) field("date", run.date);
  if (!run.label.empty()) field("label", valid_utf8(run.label));
  field("complete", run.complete);
  field("asked_for_ran", run.asked_for_ran);
  field("exit_code", static_cast<int>(exit_code(run)));
  if (!extra.contains("root_causes")) field("root_causes", codes);
  field("verdict", run.verdict);
  field("working", run.working);
  if (run.partial) field("partial", true);
  if (!run.scope.empty()) field("scope", run.scope);
  field("notices", run.notices);
  field("fixed_issues", run.fixed_issues);
  if (run.inputs != 0) {
    Json inputs = {{"count", run.inputs}, {"unreadable", run.unreadable_inputs}};
    for (const auto& [reason, names] : unjudged_trees(run)) inputs["not_judged"][reason] = names;
    if (!run.overlays_passed_over.empty()) inputs["overlays"] = run.overlays_passed_over;
    field("inputs", inputs);
  }
  if (!run.figures.empty()) {
    Json own = figures(run.figures);
    if (!run.advised_command.empty()) own["command"] = run.advised_command;
    field(run.command == "program" ? "program" : "recording", own);
  }
  if (run.command == "kconfig") field("fragment", run.config_fragment);
  for (const auto& [name, value] : extra.items()) field(name, value);
  field("target", target);
  for (const SweptEvent& event : run.event_table)
    text += (&event == run.event_table.data() ? "\"event_table\": [\n" : ",\n") +
            dumped(write_swept(event));
  if (!run.event_table.empty()) text += "\n],\n";
  text += "\"checks\": [";
  for (const Result& result : run.results)
    text += (&result == run.results.data() ? "\n" : ",\n") + dumped(write_result(result));
  return text + "\n]}\n";
}

}  // namespace

std::string as_json(const Run& run) { return write_run(run, Json::object()); }

std::string as_json(const Comparison& comparison) {
  Json extra = {{"runs", Json::array()},
                {"changes", Json::array()},
                {"context", comparison.context},
                {"first_bad", nullptr},
                {"same_board", comparison.other_board.empty()}};
  for (size_t run = 0; run < comparison.runs.size(); ++run)
    extra["runs"].push_back(
        {{"file", comparison.files[run]}, {"kernel", comparison.runs[run].target.kernel}});
  for (const Change& change : comparison.changes)
    extra["changes"].push_back({{"kind", change.kind},
                                {"subject", change.subject},
                                {"detail", change.detail},
                                {"regression", change.regression},
                                {"since", change.since}});
  if (comparison.first_bad) extra["first_bad"] = extra["runs"][*comparison.first_bad];
  return write_run(as_run(comparison), extra);
}

std::string as_json(const Matrix& matrix) {
  const Strings boards = matrix.boards();
  const Strings columns = matrix.columns();
  Json extra = {{"boards", boards}, {"columns", columns}};
  for (const char* name : {"root_causes", "cells", "changes"}) extra[name] = Json::array();
  for (const Card& card : matrix.causes()) {
    if (card.kind != Card::Kind::undecided && !contains(extra["root_causes"], card.code))
      extra["root_causes"].push_back(card.code);
  }
  for (const std::string& board : boards) {
    for (const std::string& column : columns) {
      if (const Matrix::Cell* cell = matrix.cell(board, column))
        extra["cells"].push_back({{"board", board},
                                  {"column", column},
                                  {"exit_code", static_cast<int>(cell->code)},
                                  {"files", cell->files},
                                  {"causes", cell->causes},
                                  {"known", cell->known},
                                  {"warnings", cell->warnings},
                                  {"partial", cell->partial}});
    }
  }
  for (const Matrix::Change& change : matrix.changes())
    extra["changes"].push_back({{"kind", std::string(change.came ? "new" : "gone") +
                                             (change.is_warning ? "-warning" : "")},
                                {"column", change.column},
                                {"code", change.code},
                                {"boards", change.boards}});
  return write_run(as_run(matrix), extra);
}

}  // namespace pmucheck
