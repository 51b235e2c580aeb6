#include "dts-checks/source_text.h"

namespace pmucheck::dt {
namespace {

bool is_name_char(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) || mentions("_,.+-#?@&", {&c, 1});
}

bool is_directive(std::string_view word) {
  return contains(words("#if #ifdef #ifndef #else #elif #endif #define #undef #include #"), word);
}

}  // namespace

size_t SourceText::end_of_token(size_t at) const {
  const std::string_view rest = std::string_view(text_).substr(at);
  const auto after = [&](std::string_view closing) {
    return std::min(text_.find(closing, at + 2), text_.size() - closing.size()) + closing.size();
  };
  if (rest.starts_with("/*")) return after("*/");
  if (rest.starts_with("//")) return after("\n");
  if (rest.starts_with("&{")) return after("}");
  size_t end = at + 1;
  if (rest[0] == '"') {
    for (; end < text_.size() && text_[end] != '"'; ++end) end += text_[end] == '\\' ? 1 : 0;
    return std::min(end + 1, text_.size());
  }
  while (is_name_char(rest[0]) && rest[0] != ',' && end < text_.size() && is_name_char(text_[end]))
    ++end;
  return end;
}

SourceText::SourceText(std::string text) : text_(std::move(text)) {
  int line = 1;
  for (size_t begin = 0, end = 0; begin < text_.size(); begin = end) {
    end = end_of_token(begin);
    const std::string_view token = std::string_view(text_).substr(begin, end - begin);
    if (!trim(token).empty() && !token.starts_with("/*") && !token.starts_with("//"))
      tokens_.push_back({{begin, end}, line});
    line += static_cast<int>(std::count(token.begin(), token.end(), '\n'));
  }
}

bool SourceText::is(size_t token, std::string_view text) const {
  return token < tokens_.size() && at(tokens_[token].range) == text;
}

Statement SourceText::statement(const Span& span, const std::string& name) const {
  size_t first = 0;
  while (first < tokens_.size() && (tokens_[first].line != span.first_line || !is(first, name)))
    ++first;
  if (!is(first + 1, "=") && !is(first + 1, ";")) throw NoSafeEdit("a macro writes " + name);
  Statement found{
      .whole = tokens_[first].range, .name = tokens_[first].range, .value = {}, .cells = {}};
  bool in_cells = false;
  int depth = 0;
  size_t token = first + 1;
  for (; token < tokens_.size() && !is(token, ";"); ++token) {
    const Range range = tokens_[token].range;
    if (is_directive(at(range))) throw NoSafeEdit(name + " depends on " + at(range));
    const bool is_call =
        is(token, "(") && !found.cells.empty() && found.cells.back().end == range.begin;
    if (depth > 0 || is_call)
      found.cells.back().end = range.end;
    else if (is(token, "<") || is(token, ">"))
      in_cells = is(token, "<");
    else if (in_cells)
      found.cells.push_back(range);
    if (in_cells) depth += is(token, "(") ? 1 : is(token, ")") ? -1 : 0;
  }
  if (token == tokens_.size()) throw NoSafeEdit("a macro ends " + name);
  found.whole.end = tokens_[token].range.end;
  found.value = token > first + 2
                    ? Range{tokens_[first + 2].range.begin, tokens_[token - 1].range.end}
                    : Range{found.name.end, found.name.end};
  return found;
}

Range SourceText::block(const Span& span, const std::string& name) const {
  size_t first = 0;
  while (first < tokens_.size() &&
         (tokens_[first].line < span.first_line - 1 || !is(first, name) || !is(first + 1, "{")))
    ++first;
  size_t last = first + 1;
  for (int depth = 0; last < tokens_.size(); ++last) {
    depth += is(last, "{") ? 1 : is(last, "}") ? -1 : 0;
    if (depth == 0) break;
  }
  if (!is(last + 1, ";") || tokens_[last + 1].line != span.last_line)
    throw NoSafeEdit("a macro writes the node " + name);
  while (first >= 2 && is(first - 1, ":")) first -= 2;
  return {tokens_[first].range.begin, tokens_[last + 1].range.end};
}

std::optional<std::string> SourceText::indent_of(Range range) const {
  const std::string before = at({text_.rfind('\n', range.begin) + 1, range.begin});
  return trim(before).empty() ? std::optional(before) : std::nullopt;
}

size_t SourceText::end_of_line(Range range) const {
  const size_t end = std::min(text_.find_first_of("\r\n", range.end), text_.size());
  const std::string rest(trim(at({range.end, end})));
  const bool is_comment =
      rest.starts_with("//") || (rest.starts_with("/*") && rest.find("*/") == rest.size() - 2);
  return rest.empty() || is_comment ? end : range.end;
}

Range SourceText::with_its_lines(Range range) const {
  const auto indent = indent_of(range);
  const size_t end = end_of_line(range);
  if (!indent || text_.compare(end, newline().size(), newline()) != 0) return range;
  return {range.begin - indent->size(), end + newline().size()};
}

}  // namespace pmucheck::dt
