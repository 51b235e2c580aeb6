#include "formats/json_input.h"

#include <utility>

#include "core/error.h"

namespace pmucheck {
namespace {

// Where the string that opens at `quote` closes, or the end of the text.
size_t end_of_string(std::string_view text, size_t quote) {
  for (size_t at = text.find('"', quote + 1); at != std::string_view::npos;
       at = text.find('"', at + 1)) {
    size_t backslashes = 0;
    while (text[at - 1 - backslashes] == '\\') ++backslashes;
    if (backslashes % 2 == 0) return at;
  }
  return text.size();
}

// The parser itself would follow any nesting, and give each bracket a hundred bytes.
void require_modest(const std::string& file, std::string_view text) {
  size_t depth = 0;
  size_t values = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') at = end_of_string(text, at);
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

// Where the list or object that opens at `bracket` closes, or the end of the text.
size_t end_of_nested(std::string_view text, size_t bracket) {
  size_t depth = 0;
  for (size_t at = bracket; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') at = end_of_string(text, at);
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (depth == 0) return at;
  }
  return text.size();
}

}  // namespace

std::string json_problem(const std::exception& error) {
  const std::string_view message = error.what();
  return std::string(
      message.substr(message.starts_with("[json") ? message.find("] ") + 2 : 0, 300));
}

std::string with_members_emptied(std::string_view text, const Strings& keys) {
  std::string kept;
  size_t copied = 0;
  std::string_view last_string;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') {
      const size_t end = end_of_string(text, at);
      last_string = text.substr(at + 1, end - at - 1);
      at = end;
    } else if ((c == '[' || c == '{') && contains(keys, std::exchange(last_string, {}))) {
      kept += text.substr(copied, at + 1 - copied);
      at = copied = end_of_nested(text, at);
    } else if (c == ',') {
      last_string = {};
    }
  }
  return kept.append(text.substr(copied));
}

nlohmann::json parse_json_input(const std::string& file, const std::string& text) {
  require_modest(file, text);
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    throw InputError(file, "not JSON: " + json_problem(error));
  }
}

}  // namespace pmucheck
