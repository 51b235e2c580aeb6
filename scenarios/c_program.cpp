#include "scenarios/c_program.h"

#include <set>

#include "scenarios/c_functions.h"

namespace pmucheck::scenario {
namespace {

bool is_part_of_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) || c == '_'; }

// In order, without those in comments and strings.
Strings names_in(const std::string& code) {
  std::string spaced;
  for (const std::string& line : lines(code)) {
    bool is_in_string = false;
    for (const char c : line.substr(0, line.find("// "))) {
      if (c == '"') is_in_string = !is_in_string;
      spaced += is_part_of_name(c) && !is_in_string ? c : ' ';
    }
    spaced += ' ';
  }
  return words(spaced);
}

// Enumerators and macros are in capitals. Any other name stands last before a bracket, a comma, an
// equals sign or a semicolon, in a line that starts a declaration.
Strings names_defined_by(const std::string& paragraph) {
  Strings defined;
  for (const std::string& line : lines(paragraph)) {
    const bool is_declaration = line.starts_with("static ") || line.starts_with("struct ");
    if (line.starts_with("enum {") || line.starts_with("#define ") || line.starts_with("  F_") ||
        line == "  FIELDS") {
      for (const std::string& name : names_in(line)) {
        if (std::isupper(static_cast<unsigned char>(name[0]))) defined.push_back(name);
      }
    } else if (is_declaration) {
      for (const std::string& part : split(line.substr(0, line.find_first_of("([{=;")), ','))
        defined.push_back(names_in(part).back());
    }
  }
  return defined;
}

// The paragraphs that `code` needs. In C, each needs only earlier ones.
std::string functions_for(const std::string& code) {
  Strings paragraphs = {""};
  for (const std::string& line : lines(c_functions())) {
    if (line.empty()) paragraphs.emplace_back();
    paragraphs.back() += line + "\n";
  }
  const Strings used = names_in(code);
  std::set<std::string> needed(used.begin(), used.end());
  std::string text;
  for (auto paragraph = paragraphs.rbegin(); paragraph != paragraphs.rend(); ++paragraph) {
    const Strings defined = names_defined_by(*paragraph);
    if (!mentions(*paragraph, "#include <") &&
        std::none_of(defined.begin(), defined.end(),
                     [&](const std::string& name) { return needed.contains(name); }))
      continue;
    for (const std::string& name : names_in(*paragraph)) needed.insert(name);
    text.insert(0, *paragraph);
  }
  return text;
}

std::string variable(int call) { return format_text("result_{}", call); }

std::string expression(const std::vector<Quantity>& sum) {
  Strings terms;
  for (const Quantity& quantity : sum)
    terms.push_back(variable(quantity.call) +
                    (quantity.less == kNoCall ? "" : " - " + variable(quantity.less)));
  return join(terms, " + ");
}

std::string is_within(const std::string& value, const Range& range) {
  if (range.most == kUnbounded) return format_text("{} >= {}", value, range.least);
  return format_text("{0} >= {1} && {0} <= {2}", value, range.least, range.most);
}

// Those that only return a value, and leave the kernel alone.
bool only_looks(const Call& call) {
  return contains(
      words("elapsed word_read event_named_by_word malformed_records count_records smallest_field "
            "largest_field lost_records records_of_strangers count_in_page time_enabled_in_page "
            "time_running_in_page"),
      call.function);
}

std::string statement(const Call& call, int number, bool is_judged) {
  std::string text;
  if (!call.attr.empty()) {
    text = "  attr = (struct perf_event_attr){\n";
    for (const Setting& setting : call.attr)
      text += format_text("      .{} = {},\n", setting.field, setting.text);
    text += "  };\n";
  }
  if (!call.filter.empty())
    text = format_text("  filter = \"{}\";\n", replace_all(call.filter, "\"", "\\\""));
  if (is_judged)
    return format_text("{}  const long long {} = {};\n", text, variable(number), call.text());
  if (call.outcome == 0)
    return format_text("{}  must({} == 0, \"take step {}\");\n", text, call.text(), call.step + 1);
  return only_looks(call) ? text : format_text("{}  {};\n", text, call.text());
}

// After a call with an outcome has returned another, the later steps would mean nothing.
std::string judgement(const Claim& claim, const Call& last_call) {
  const std::string seen = expression(claim.sum);
  const std::string most =
      claim.range.most == kUnbounded ? "LLONG_MAX" : std::to_string(claim.range.most);
  std::string text =
      claim.limit.call == kNoCall
          ? format_text("expect(\"{}\", {}, {}, {})", claim.what, seen, claim.range.least, most)
          : format_text("expect_at_most(\"{}\", {},\n      \"{}\", {}, {})", claim.what, seen,
                        claim.limit_is, expression({claim.limit}), most);
  if (last_call.outcome) text = format_text("if (!{}) return", text);
  if (claim.provided != kNoCall)
    text = format_text("if ({})\n    {}", is_within(variable(claim.provided), claim.provided_range),
                       text);
  return format_text("  {};\n", text);
}

std::string steps_function(const Model& model, std::span<const Claim> claims) {
  const std::vector<Call>& calls = model.plan().calls;
  std::set<int> judged;
  Strings judgements_after(calls.size());
  for (const Claim& claim : claims) {
    const std::vector<int> needed = claim.calls();
    judged.insert(needed.begin(), needed.end());
    const auto last = static_cast<size_t>(*std::max_element(needed.begin(), needed.end()));
    judgements_after[last] += judgement(claim, calls[last]);
  }
  std::string text = "static void take_steps(void) {\n";
  for (size_t at = 0; at < calls.size(); ++at) {
    if (at > 0 && calls[at].step != calls[at - 1].step)
      text += format_text("\n  // {}. {}\n", calls[at].step + 1,
                          in_words(model.steps()[calls[at].step]));
    const auto number = static_cast<int>(at);
    text += statement(calls[at], number, judged.contains(number)) + judgements_after[at];
  }
  return text + "}\n";
}

std::string main_function(const Model& model) {
  const Strings features = features_of(model.steps());
  const bool has_cgroups = contains(features, kOfCgroup) || contains(features, "enter-cgroup");
  std::string text = contains(features, "exec") ? "int main(int argc, char** argv) {\n  if (argc > "
                                                  "1 && argv[1]) return go_on_after_exec();\n"
                                                : "int main(void) {\n";
  if (has_cgroups) text += "  make_cgroups();\n";
  text += "  take_steps();\n";
  if (model.tasks().size() > 1) text += "  end_all_tasks();\n";
  if (has_cgroups) text += "  remove_cgroups();\n";
  if (contains(features, "uprobe-pair")) text += "  remove_uprobe_pair();\n";
  return text + "  if (!has_found_bug) puts(\"OK\");\n  return has_found_bug;\n}\n";
}

// Nothing in the text may end the comment, or join the next line to it.
std::string as_comment(const Strings& report) {
  std::string text = "/*\n";
  for (const std::string& line : report) {
    std::string safe = printable_line(line);
    for (const char* mark : {"*/", "/*", "??"})
      safe = replace_all(safe, mark, std::string{mark[0], ' ', mark[1]});
    text += safe.empty() ? " *\n" : " * " + safe + "\n";
  }
  return text + " */\n";
}

}  // namespace

std::string as_c_program(const Model& model, std::span<const Claim> claims, const Strings& report) {
  const std::string code = steps_function(model, claims) + "\n" + main_function(model);
  return format_text("{}#define _GNU_SOURCE\n{}\n{}", as_comment(report), functions_for(code),
                     code);
}

}  // namespace pmucheck::scenario
