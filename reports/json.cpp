#include "core/error.h"
#include "formats/json_input.h"
#include "reports/comparison.h"
#include "reports/matrix.h"
#include "reports/release_1.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

using Json = nlohmann::json;

constexpr int kJsonFormat = 1;

// Fields that are text, and left out where they are empty.
template <class Owner>
using TextFields = std::initializer_list<std::pair<const char*, std::string Owner::*>>;
const TextFields<Finding> kFindingTexts = {
    {"code", &Finding::code},       {"title", &Finding::title},
    {"message", &Finding::message}, {"because", &Finding::because},
    {"log", &Finding::log},         {"effect", &Finding::effect},
    {"confirm", &Finding::confirm}, {"caused_by", &Finding::caused_by}};
const TextFields<Location> kLocationTexts = {{"node", &Location::node},
                                             {"property", &Location::property}};
const TextFields<Edit> kEditTexts = {{"node", &Edit::node},
                                     {"property", &Edit::property},
                                     {"comment", &Edit::comment},
                                     {"controller", &Edit::controller},
                                     {"partition", &Edit::partition}};
const TextFields<Result> kResultTexts = {{"id", &Result::id},
                                         {"check", &Result::check},
                                         {"input", &Result::input},
                                         {"summary", &Result::summary},
                                         {"known_issue", &Result::known_issue}};
const TextFields<Target> kTargetTexts = {
    {"board", &Target::board}, {"model", &Target::model}, {"kernel", &Target::kernel},
    {"arch", &Target::arch},   {"cores", &Target::cores}, {"pmu_node", &Target::pmu_node}};

template <class Owner>
Json write_texts(const Owner& owner, TextFields<Owner> fields) {
  Json object = Json::object();
  for (const auto& [name, field] : fields) {
    if (!(owner.*field).empty()) object[name] = valid_utf8(owner.*field);
  }
  return object;
}

template <class Owner>
void read_texts(const Json& object, Owner& owner, TextFields<Owner> fields) {
  for (const auto& [name, field] : fields) owner.*field = object.value(name, "");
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
  entry["cpus"] = finding.cpus;
  if (!finding.fix.empty()) entry["fix"] = valid_utf8(finding.fix.text);
  for (const Edit& edit : finding.fix.edits) entry["edits"].push_back(write_edit(edit));
  if (finding.inherent) entry["inherent"] = true;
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
  for (const Expectation& held : result.expectations)
    check["expectations"].push_back({{"name", held.name},
                                     {"measured", figure(held.measured)},
                                     {"expected", figure(held.expected)},
                                     {"tolerance", figure(held.tolerance)}});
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
  field("notices", run.notices);
  field("fixed_issues", run.fixed_issues);
  if (run.inputs != 0) {
    Json inputs = {{"count", run.inputs}, {"unreadable", run.unreadable_inputs}};
    for (const auto& [reason, names] : unjudged_trees(run)) inputs["not_judged"][reason] = names;
    if (!run.overlays_passed_over.empty()) inputs["overlays"] = run.overlays_passed_over;
    field("inputs", inputs);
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

const Json& list_at(const Json& object, const char* name) {
  static const Json kNone = Json::array();
  const auto found =
      object.is_object()
          ? object.find(name)
          : throw std::runtime_error(format_text("an object with '{}' was expected", name));
  if (found != object.end() && !found->is_array())
    throw std::runtime_error(format_text("'{}' is not a list", name));
  return found == object.end() ? kNone : *found;
}

template <class Enum>
Enum read_enum(const Json& object, const char* name, std::span<const std::string_view> names) {
  const std::string text = object.at(name);
  if (const auto value = named_in<Enum>(names, text)) return *value;
  throw std::runtime_error(format_text("unknown {} '{}'", name, text.substr(0, 40)));
}

Subject read_subject(const Json& entry) {
  Subject subject{read_enum<Subject::Kind>(entry, "kind", kSubjectKindNames), entry.at("name"),
                  entry.at("cpus")};
  if (subject.is_cpu() && subject.cpus.size() != 1)
    throw std::runtime_error("a subject of the kind 'cpu' has not one CPU");
  return subject;
}

Finding read_finding(const Json& entry) {
  Finding finding;
  read_texts(entry, finding, kFindingTexts);
  read_texts(entry, finding.location, kLocationTexts);
  finding.severity = read_enum<Severity>(entry, "severity", kSeverityNames);
  if (const Json place = entry.value("location", Json::object()); !place.empty()) {
    finding.location.file = place.at("file");
    finding.location.line = place.at("line");
  }
  finding.inherent = entry.value("inherent", false);
  list_at(entry, "cpus").get_to(finding.cpus);
  if (std::string subject = entry.value("subject", ""); subject != finding.subject())
    finding.about = std::move(subject);
  finding.fix.text = entry.value("fix", "");
  for (const Json& item : list_at(entry, "edits")) {
    Edit& edit = finding.fix.edits.emplace_back();
    read_texts(item, edit, kEditTexts);
    edit.action = read_enum<Edit::Action>(item, "action", kEditActionNames);
    list_at(item, "strings").get_to(edit.strings);
    list_at(item, "cells").get_to(edit.cells);
    list_at(item, "references").get_to(edit.references);
    finding.fix.is_dts = true;
  }
  return finding;
}

Result read_result(const Json& check) {
  Result result;
  read_texts(check, result, kResultTexts);
  if (result.id.empty()) throw std::runtime_error("a check has no id");
  result.status = read_enum<Status>(check, "status", kStatusNames);
  // A later release may have more kinds.
  result.skip_kind = named_in<SkipKind>(kSkipKindNames, check.value("skip_kind", ""))
                         .value_or(SkipKind::unrecorded);
  if (check.contains("subject")) result.subject = read_subject(check["subject"]);
  result.seconds = check.value("seconds", 0.0);
  list_at(check, "blocked_by").get_to(result.blocked_by);
  list_at(check, "exact").get_to(result.exact);
  list_at(check, "attributes").get_to(result.attributes);
  result.measurements = check.value("measurements", result.measurements);
  result.stacks = check.value("stacks", result.stacks);
  for (const Json& held : list_at(check, "expectations"))
    result.expectations.push_back(
        {held.at("name"), held.at("measured"), held.at("expected"), held.at("tolerance")});
  for (const Json& entry : list_at(check, "findings"))
    result.findings.push_back(read_finding(entry));
  if (result.check.empty()) complete_release_1_result(result);
  return result;
}

Run read_run(const Json& file) {
  if (!file.is_object() || !file.contains("format") || !file.contains("checks"))
    throw std::runtime_error("it has no 'format' and 'checks'");
  if (file["format"] != kJsonFormat)
    throw std::runtime_error(format_text("its format is {}, and this pmucheck reads {}",
                                         dumped(file["format"]).substr(0, 40), kJsonFormat));
  Run run;
  const Json tool = file.value("tool", Json::object());
  run.command = tool.value("command", "run");
  run.version = tool.value("version", "");
  run.data_digest = tool.value("data", "");
  run.date = file.value("date", "");
  run.label = file.value("label", "");
  run.complete = file.value("complete", true);
  run.asked_for_ran = file.value("asked_for_ran", true);
  list_at(file, "verdict").get_to(run.verdict);
  list_at(file, "notices").get_to(run.notices);
  list_at(file, "fixed_issues").get_to(run.fixed_issues);
  const Json inputs = file.value("inputs", Json::object());
  run.inputs = inputs.value("count", size_t{0});
  list_at(inputs, "unreadable").get_to(run.unreadable_inputs);
  list_at(inputs, "overlays").get_to(run.overlays_passed_over);
  run.config_fragment = file.value("fragment", "");
  const Json target = file.value("target", Json::object());
  read_texts(target, run.target, kTargetTexts);
  run.target.detected = target.value("detected", false);
  run.target.kconfig = target.value("kconfig", run.target.kconfig);
  list_at(target, "events").get_to(run.target.events);
  for (const Json& wire : list_at(target, "wiring"))
    run.target.wiring.push_back({wire.at("cpu"), wire.at("line"), wire.at("controller")});
  for (const Json& event : list_at(file, "event_table"))
    run.event_table.push_back({event.at("pmu"), event.at("name"), event.at("code"),
                               read_enum<SweptEvent::Outcome>(event, "verdict", kEventVerdictNames),
                               event.value("detail", ""), event.value("generic", false),
                               event.value("doubted", false)});
  for (const Json& check : list_at(file, "checks")) run.results.push_back(read_result(check));
  return run;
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
                                  {"known", cell->known}});
    }
  }
  for (const Matrix::Change& change : matrix.changes())
    extra["changes"].push_back({{"kind", change.came ? "new" : "gone"},
                                {"column", change.column},
                                {"code", change.code},
                                {"boards", change.boards}});
  return write_run(as_run(matrix), extra);
}

Run run_from_json(const std::string& file, const std::string& text) {
  const Json parsed = parse_json_input(file, text);
  try {
    return read_run(parsed);
  } catch (const std::exception& error) {
    throw InputError(file, "not a result of pmucheck's: " + json_problem(error));
  }
}

Run brief_run_from_json(const std::string& file, const std::string& text) {
  // It is most of the file. Neither mark can stand inside a string, where quotes are escaped.
  constexpr std::string_view kStart = R"("kconfig":{)";
  const size_t start = text.find(kStart);
  const size_t end = text.find(R"(},"kernel":)", start);
  if (end == std::string::npos) return run_from_json(file, text);
  return run_from_json(file, text.substr(0, start + kStart.size()) + text.substr(end));
}

}  // namespace pmucheck
