#pragma once

#include <functional>

#include "reports/summary.h"

namespace pmucheck {

// Builds Markdown for GitHub and GitLab. Whatever is added stays text: it makes no link, mentions
// nobody, and refers to no issue.
class Markdown {
 public:
  Markdown(std::string_view title, std::string_view outcome, ExitCode tone);

  void paragraph(std::string_view text);
  // These write nothing where there are no items. The first row of a table is its head.
  void list(std::string_view title, const Strings& items);
  void table(const std::vector<Strings>& rows);
  void cards(const Cards& cards);
  void code(std::string_view text);
  // What `write` adds is shown on a click.
  void folded(std::string_view title, const std::function<void()>& write);
  std::string take() { return std::move(text_); }

  // A coloured sign. Only a whole cell may start with one.
  static std::string_view sign_of(ExitCode tone);

 private:
  std::string text_;
};

}  // namespace pmucheck
