#pragma once

#include "core/result.h"

namespace pmucheck::html {

// Text for an element or a quoted attribute.
std::string escape(std::string_view text);

// Inline SVG. Each is empty where the run has nothing to show.
std::string draw_wiring(const Run& run);
std::string draw_flame_graph(const std::map<std::string, double>& stacks);
// Where the measured value lies, against its band of tolerance.
std::string draw_deviation(const Expectation& expectation);

}  // namespace pmucheck::html
