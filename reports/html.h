#pragma once

#include "reports/summary.h"

namespace pmucheck::html {

// Text for an element or a quoted attribute.
std::string escape(std::string_view text);

// The class that colours it.
std::string_view style_of(ExitCode tone);
// `body`, `content`, `head` and `rows` are HTML. Without content, items or rows, nothing comes.
std::string page(std::string_view title, std::string_view outcome, ExitCode tone,
                 std::string_view body);
std::string titled(std::string_view title, const std::string& content);
// Shown on a click.
std::string folded(std::string_view title, const std::string& content);
std::string list_of(const Strings& items);
std::string table_of(const std::string& head, const std::string& rows);
std::string cards(const Cards& cards);

// Inline SVG. Each is empty where the run has nothing to show.
std::string draw_wiring(const Run& run);
std::string draw_flame_graph(const std::map<std::string, double>& stacks);
// Where the measured value lies, against its band of tolerance.
std::string draw_deviation(const Figure& figure);

}  // namespace pmucheck::html
