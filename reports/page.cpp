#include "reports/page.h"

#include <utility>

namespace pmucheck {
namespace {

constexpr size_t kWidth = 100;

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

void Page::line(std::string_view text, Colour colour, size_t indent) {
  for (const std::string& part : wrapped(printable_line(text), kWidth - indent)) {
    text_.append(indent, ' ');
    text_ += style_.colour && colour != Colour::none
                 ? format_text("\033[{}m{}\033[0m\n", static_cast<int>(colour), part)
                 : part + "\n";
  }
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

Page::Colour colour_of(ExitCode code) {
  if (code == kExitProven) return Page::Colour::green;
  return code == kExitUnproven ? Page::Colour::yellow : Page::Colour::red;
}

}  // namespace pmucheck
