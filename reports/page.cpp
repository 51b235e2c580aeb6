#include "reports/page.h"

#include <utility>

namespace pmucheck {
namespace {

Strings wrapped(std::string_view text, size_t width) {
  Strings parts;
  while (text.size() > width) {
    const size_t space = std::min(text.rfind(' ', width), text.find(' ', width));
    if (space == std::string_view::npos) break;
    parts.emplace_back(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  parts.emplace_back(text);
  return parts;
}

}  // namespace

std::string Page::coloured(const std::string& text, Colour colour) const {
  return style_.colour && colour != Colour::none
             ? format_text("\033[{}m{}\033[0m", static_cast<int>(colour), text)
             : text;
}

void Page::line(std::string_view text, Colour colour, size_t indent) {
  for (const std::string& part : wrapped(printable_line(text), kWidth - indent))
    text_.append(indent, ' ').append(coloured(part, colour) + "\n");
}

void Page::cells(const std::vector<std::pair<std::string, Colour>>& parts) {
  for (const auto& [text, colour] : parts) text_ += coloured(text, colour);
  text_ += "\n";
}

void Page::list(std::string_view title, const Strings& items, Colour colour) {
  if (items.empty()) return;
  gap();
  line(title, colour);
  for (const std::string& item : items) line(item, Colour::none, 2);
}

void Page::gap() {
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += "\n";
}

void Page::rows(const Rows& rows, size_t label_width) {
  for (const auto& [name, text, form] : rows) {
    std::string label = printable_line(name);
    const bool verbatim = form == Row::Form::source;
    for (const std::string& paragraph : lines(printable(text))) {
      for (const std::string& part :
           verbatim ? Strings{paragraph} : wrapped(paragraph, kWidth - 2 - label_width))
        text_ += format_text("  {:{}} {}\n", std::exchange(label, ""), label_width - 1, part);
    }
  }
}

void Page::card(const Card& card) {
  gap();
  line(card.heading(), card.kind == Card::Kind::fail   ? Colour::red
                       : card.kind == Card::Kind::note ? Colour::none
                                                       : Colour::yellow);
  rows(card.rows);
}

Page::Colour colour_of(ExitCode code) {
  if (code == kExitPassed) return Page::Colour::green;
  return code == kExitUndecided ? Page::Colour::yellow : Page::Colour::red;
}

}  // namespace pmucheck
