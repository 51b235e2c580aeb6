#include "formats/json_input.h"

#include "core/error.h"

namespace pmucheck {
namespace {

// The parser itself would follow any nesting, and give each bracket a hundred bytes.
void require_modest(const std::string& file, std::string_view text) {
  size_t depth = 0;
  size_t values = 0;
  bool in_string = false;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') in_string = !in_string;
    if (in_string && c == '\\') ++at;
    if (in_string) continue;
    if (c == '[' || c == '{') ++depth;
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if (c == '[' || c == '{' || c == ',') ++values;
    if (depth > 32 || values > 2'000'000)
      throw InputError(file,
                       1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')),
                       depth > 32 ? "nested deeper than the limit of 32"
                                  : "more values than the limit of 2,000,000");
  }
}

}  // namespace

std::string json_problem(const std::exception& error) {
  const std::string_view message = error.what();
  return std::string(
      message.substr(message.starts_with("[json") ? message.find("] ") + 2 : 0, 300));
}

nlohmann::json parse_json_input(const std::string& file, const std::string& text,
                                const Strings& left_out) {
  require_modest(file, text);
  try {
    if (left_out.empty()) return nlohmann::json::parse(text);
    return nlohmann::json::parse(text, [&](int /*depth*/, nlohmann::json::parse_event_t event,
                                           const nlohmann::json& parsed) {
      return event != nlohmann::json::parse_event_t::key ||
             !contains(left_out, parsed.get_ref<const std::string&>());
    });
  } catch (const nlohmann::json::exception& error) {
    throw InputError(file, "not JSON: " + json_problem(error));
  }
}

}  // namespace pmucheck
