#include <pugixml.hpp>

#include "reports/reports.h"
#include "reports/summary.h"

namespace pmucheck {
namespace {

// XML 1.0 cannot hold most control characters, even escaped.
void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = printable_line(value).c_str();
}

void add_property(pugi::xml_node properties, const char* name, std::string_view value) {
  const pugi::xml_node property = properties.append_child("property");
  set(property, "name", name);
  set(property, "value", value);
}

std::string details_of(const Result& result) {
  std::string text;
  for (const Finding& finding : result.findings) {
    text += format_text("{} {} on {}: {}\n", name_of(finding.severity), finding.code,
                        finding.subject(), finding.title);
    if (!finding.caused_by.empty()) text += "caused by: " + finding.caused_by + "\n";
    for (const Row& row : describe_finding(finding))
      text += format_text("{}: {}\n", row.label, row.text);
  }
  return printable(text);
}

const char* element_for(const Result& result) {
  if (result.status == Status::pass) return nullptr;
  if (!result.known_issue.empty() || result.status == Status::skip ||
      result.status == Status::blocked)
    return "skipped";
  return result.status == Status::fail ? "failure" : "error";
}

void add_case(pugi::xml_node suite, const Result& result, std::map<std::string, size_t>& counts) {
  pugi::xml_node test = suite.append_child("testcase");
  set(test, "classname", result.input.empty() ? "pmucheck." + result.area() : result.input);
  set(test, "name", result.id);
  set(test, "time", format_text("{:.3f}", result.seconds));
  std::string output = printable(result.summary) + "\n";
  if (const char* element = element_for(result)) {
    ++counts[element];
    pugi::xml_node outcome = test.append_child(element);
    set(outcome, "message",
        result.known_issue.empty()
            ? result.summary
            : format_text("known issue: {}; {}", result.known_issue, result.summary));
    const auto worst = std::min_element(
        result.findings.begin(), result.findings.end(),
        [](const Finding& a, const Finding& b) { return a.severity < b.severity; });
    if (worst != result.findings.end() && std::string_view(element) != "skipped")
      set(outcome, "type", worst->code);
    outcome.text() = details_of(result).c_str();
  } else {
    output += details_of(result);
  }
  for (const auto& [name, value] : result.measurements)
    output += printable(format_text("{} = {}\n", name, short_number(value)));
  test.append_child("system-out").text() = output.c_str();
}

struct StringWriter : pugi::xml_writer {
  void write(const void* data, size_t size) override {
    text.append(static_cast<const char*>(data), size);
  }
  std::string text;
};

}  // namespace

std::string as_junit(const Run& run) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  pugi::xml_node suite = root.append_child("testsuite");
  set(suite, "name", "pmucheck");
  pugi::xml_node properties = suite.append_child("properties");
  add_property(properties, "board", run.target.board);
  add_property(properties, "kernel", run.target.kernel);
  add_property(properties, "version", run.version);
  add_property(properties, "complete", run.complete ? "true" : "false");
  if (!run.label.empty()) add_property(properties, "label", run.label);
  // The schemas want no zone.
  if (!run.date.empty()) set(suite, "timestamp", replace_all(run.date, "Z", ""));
  std::map<std::string, size_t> counts;
  double seconds = 0;
  // GitLab ignores properties.
  const std::vector<Result> results = with_end_mark(run);
  for (const Result& result : results) {
    add_case(suite, result, counts);
    seconds += result.seconds;
  }
  for (const pugi::xml_node node : {root, suite}) {
    set(node, "tests", std::to_string(results.size()));
    set(node, "failures", std::to_string(counts["failure"]));
    set(node, "errors", std::to_string(counts["error"]));
    set(node, "time", format_text("{:.3f}", seconds));
  }
  // Jenkins' schema has no `skipped` on <testsuites>.
  set(suite, "skipped", std::to_string(counts["skipped"]));
  StringWriter writer;
  document.save(writer, "  ");
  return writer.text;
}

}  // namespace pmucheck
