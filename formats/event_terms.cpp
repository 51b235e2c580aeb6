#include "formats/event_terms.h"

#include "core/text.h"

namespace pmucheck {
namespace {

constexpr std::string_view kConfigNames[] = {"config", "config1", "config2"};
constexpr int64_t kConfigBits = 64;

// The value's bits go to the listed ones, lowest first.
void place_term(const std::string& term, uint64_t value, std::string_view place, Configs& configs) {
  const size_t colon = place.find(':');
  const auto config = named_in<size_t>(kConfigNames, place.substr(0, colon));
  const auto unreadable = [&] {
    return FormatError(format_text("the format of '{}' is '{}'", term, place));
  };
  if (!config || colon == std::string_view::npos) throw unreadable();
  for (const std::string& range : split(place.substr(colon + 1), ',')) {
    const int64_t first = parse_integer(range.substr(0, range.find('-'))).value_or(-1);
    const int64_t last = parse_integer(range.substr(range.find('-') + 1)).value_or(-1);
    if (first < 0 || last < first || last >= kConfigBits) throw unreadable();
    for (int64_t bit = first; bit <= last; ++bit, value >>= 1)
      configs[*config] |= (value & 1) << bit;
  }
  if (value != 0) throw FormatError(format_text("'{}' does not fit into {}", term, place));
}

}  // namespace

Terms parse_terms(std::string_view text) {
  Terms terms;
  for (const std::string& term : split(trim(text), ',')) {
    const size_t equals = term.find('=');
    const auto value = equals == std::string::npos ? 1 : parse_integer(term.substr(equals + 1));
    if (!value) throw FormatError(format_text("the term '{}' has no number", term));
    terms[std::string(trim(term.substr(0, equals)))] = static_cast<uint64_t>(*value);
  }
  return terms;
}

Configs encode_terms(const Terms& terms, const PmuFormat& format) {
  Configs configs{};
  for (const auto& [term, value] : terms) {
    const auto place = format.find(term);
    if (place != format.end())
      place_term(term, value, trim(place->second), configs);
    else if (const auto whole = named_in<size_t>(kConfigNames, term))
      configs[*whole] |= value;
    else
      throw FormatError(format_text("the PMU has no term '{}'", term));
  }
  return configs;
}

}  // namespace pmucheck
