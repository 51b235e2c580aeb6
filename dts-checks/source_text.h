#pragma once

#include <stdexcept>

#include "dts-checks/source_map.h"

namespace pmucheck::dt {

// Why a source cannot be changed safely.
class NoSafeEdit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Bytes of a file.
struct Range {
  size_t begin = 0;
  size_t end = 0;
};

// "name = value;"
struct Statement {
  Range whole;
  Range name;
  Range value;               // empty for a flag
  std::vector<Range> cells;  // each number, name, reference or expression between < and >
};

// One file of a source, as its author wrote it.
class SourceText {
 public:
  explicit SourceText(std::string text);

  const std::string& text() const { return text_; }
  std::string at(Range range) const { return text_.substr(range.begin, range.end - range.begin); }
  // These two throw NoSafeEdit where a macro writes it, or a directive stands inside it.
  Statement statement(const Span& span, const std::string& name) const;
  // From its labels to its "};".
  Range block(const Span& span, const std::string& name) const;

  std::string newline() const { return mentions(text_, "\r\n") ? "\r\n" : "\n"; }
  // The white space before it, if it is the first on its line.
  std::optional<std::string> indent_of(Range range) const;
  // With its lines, if nothing else stands on them.
  Range with_its_lines(Range range) const;
  // After any comment that follows it on its last line.
  size_t end_of_line(Range range) const;

 private:
  struct Token {
    Range range;
    int line = 0;
  };
  size_t end_of_token(size_t at) const;
  bool is(size_t token, std::string_view text) const;

  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace pmucheck::dt
