#include "core/error.h"
#include "formats/json_input.h"
#include "reports/json_fields.h"
#include "reports/older_results.h"
#include "reports/reports.h"

namespace pmucheck {
namespace {

template <class Owner>
void read_texts(const Json& object, Owner& owner, TextFields<Owner> fields) {
  for (const auto& [name, field] : fields) owner.*field = object.value(name, "");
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

Judgement read_judgement(const Json& entry) {
  Judgement judgement{
      entry.value("id", ""),
      {entry.at("measured"), entry.at("expected"), entry.at("tolerance"), entry.at("name")}};
  judgement.holds = entry.value("holds", judgement.figure.is_within_tolerance());
  if (entry.contains("basis")) judgement.basis = read_enum<Basis>(entry, "basis", kBasisNames);
  judgement.unit = entry.value("unit", "");
  judgement.attempt = entry.value("attempt", 0);
  return judgement;
}

Finding read_finding(const Json& entry, Status status_of_check) {
  Finding finding;
  read_texts(entry, finding, kFindingTexts);
  read_texts(entry, finding.location, kLocationTexts);
  finding.severity = read_enum<Severity>(entry, "severity", kSeverityNames);
  if (const Json place = entry.value("location", Json::object()); !place.empty()) {
    finding.location.file = place.at("file");
    finding.location.line = place.at("line");
  }
  finding.noise = entry.value("noise", false);
  if (entry.contains("basis")) finding.basis = read_enum<Basis>(entry, "basis", kBasisNames);
  if (entry.contains("weight"))
    finding.weight = read_enum<Weight>(entry, "weight", kWeightNames);
  else
    complete_unweighed_finding(finding, status_of_check);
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
  result.needs_root = check.value("needs_root", false);
  for (const Json& entry : list_at(check, "expectations"))
    result.expectations.push_back(read_judgement(entry));
  for (const Json& entry : list_at(check, "findings"))
    result.findings.push_back(read_finding(entry, result.status));
  if (result.check.empty()) complete_release_1_result(result);
  return result;
}

Run read_run(const Json& file) {
  if (!file.is_object() || !file.contains("format") || !file.contains("checks"))
    throw std::runtime_error("it has no 'format' and 'checks'");
  if (file["format"] != kJsonFormat)
    throw std::runtime_error(format_text(
        "its format is {}, and this pmucheck reads {}",
        file["format"].dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, 40),
        kJsonFormat));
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
  list_at(file, "working").get_to(run.working);
  run.partial = file.value("partial", false);
  run.scope = file.value("scope", "");
  list_at(file, "notices").get_to(run.notices);
  list_at(file, "fixed_issues").get_to(run.fixed_issues);
  const Json inputs = file.value("inputs", Json::object());
  run.inputs = inputs.value("count", size_t{0});
  list_at(inputs, "unreadable").get_to(run.unreadable_inputs);
  list_at(inputs, "overlays").get_to(run.overlays_passed_over);
  Json own = file.value("program", file.value("recording", Json::object()));
  run.advised_command = own.value("command", "");
  own.erase("command");
  own.get_to(run.figures);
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

Run run_from_json(const std::string& file, const std::string& text) {
  const Json parsed = parse_json_input(file, text);
  try {
    return read_run(parsed);
  } catch (const std::exception& error) {
    throw InputError(file, "not a result of pmucheck's: " + json_problem(error));
  }
}

Run brief_run_from_json(const std::string& file, const std::string& text) {
  return run_from_json(file, with_members_emptied(text, {"kconfig", "expectations", "attributes",
                                                         "measurements", "stacks"}));
}

}  // namespace pmucheck
