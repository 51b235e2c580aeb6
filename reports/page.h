#pragma once

#include "reports/reports.h"
#include "reports/summary.h"

namespace pmucheck {

// Builds plain ASCII for a terminal. Whatever is added is escaped and wrapped.
class Page {
 public:
  static constexpr size_t kWidth = 100;
  enum class Colour : uint8_t { none = 0, bold = 1, red = 31, green = 32, yellow = 33 };

  explicit Page(const TextStyle& style) : style_(style) {}

  void line(std::string_view text, Colour colour = Colour::none, size_t indent = 0);
  // On one line, however long.
  void verbatim(std::string_view text) { text_ += printable_line(text) + "\n"; }
  // Parts that are already fit for a terminal, on one line.
  void cells(const std::vector<std::pair<std::string, Colour>>& parts);
  // Starts a new paragraph, unless one has just been started.
  void gap();
  // Labels in one column, and their texts in the next.
  void rows(const Rows& rows, size_t label_width = 9);
  // Nothing, without items.
  void list(std::string_view title, const Strings& items, Colour colour = Colour::bold);
  void card(const Card& card);
  std::string take() { return std::move(text_); }

 private:
  std::string coloured(const std::string& text, Colour colour) const;

  TextStyle style_;
  std::string text_;
};

Page::Colour colour_of(ExitCode code);

}  // namespace pmucheck
