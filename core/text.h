#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pmucheck {

using Strings = std::vector<std::string>;

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

// As fmt::format. Debian has no static fmt, so only its headers are used. This is fmt's own recipe
// for type erasure: with it, one file compiles their formatter, and not each.
template <class... Arguments>
std::string format_text(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

template <class Range, class Item>
bool contains(const Range& range, const Item& item) {
  return std::find(std::begin(range), std::end(range), item) != std::end(range);
}

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (!contains(items, item)) items.push_back(item);
}

template <class Range>
bool overlap(const Range& one, const Range& other) {
  return std::find_first_of(one.begin(), one.end(), other.begin(), other.end()) != one.end();
}

// For an enum whose names are listed in the order of its values.
template <class Enum>
std::string name_in(std::span<const std::string_view> names, Enum value) {
  return std::string(names[static_cast<size_t>(value)]);
}

template <class Enum>
std::optional<Enum> named_in(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

bool mentions(std::string_view text, std::string_view part);
bool mentions_any(std::string_view text, const Strings& parts);
std::string_view trim(std::string_view text);
std::string_view without_bom(std::string_view text);
std::string lowercase(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// These take the first line or word off the front of `text` and return it.
std::string_view take_line(std::string_view& text);
std::string_view take_word(std::string_view& text);

Strings split(std::string_view text, char separator);
Strings lines(std::string_view text);
Strings words(std::string_view text);
std::string join(const Strings& parts, std::string_view separator = ", ");
// "a, b, c and 4 more"
std::string join_some(const Strings& parts, size_t most);
std::string plural(size_t count, std::string_view noun);
// "cpu0, cpu1"
std::string cpu_names(const std::vector<int>& cpus);

// Decimal, or hexadecimal after "0x". The whole text must be the number.
std::optional<int64_t> parse_integer(std::string_view text);
std::optional<uint64_t> parse_hex(std::string_view text);
std::optional<double> parse_real(std::string_view text);

bool glob_matches(const std::string& pattern, const std::string& text);
bool any_glob_matches(const Strings& patterns, const std::string& text);
size_t edit_distance(std::string_view left, std::string_view right);
// "; did you mean 'x'?", or nothing when no choice is close.
std::string suggestion(std::string_view typed, const Strings& choices);

// ASCII that is safe on any terminal and in XML: other bytes become \xNN. Newlines stay.
std::string printable(std::string_view text);
std::string printable_line(std::string_view text);
// For a document in UTF-8: as printable(), but it keeps the letters of other languages.
std::string printable_utf8(std::string_view text);
// Valid UTF-8 stays as it is; stray bytes become \xNN.
std::string valid_utf8(std::string_view text);
std::string as_hex(std::string_view bytes);
std::string shell_quote(std::string_view text);
std::string errno_name(int error);
// The same, or "success" for 0.
std::string outcome_name(int error);

}  // namespace pmucheck
