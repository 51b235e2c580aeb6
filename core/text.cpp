#include "core/text.h"

#include <fmt/ranges.h>
#include <fnmatch.h>
#include <utf8.h>

#include <cerrno>
#include <charconv>
#include <cmath>
#include <numeric>

namespace pmucheck {
namespace {

bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

template <class Number, class... Base>
std::optional<Number> parse_whole(std::string_view text, Base... base) {
  Number value{};
  const char* first = text.data();
  const auto [end, error] = std::from_chars(first, first + text.size(), value, base...);
  if (error != std::errc() || end != first + text.size()) return std::nullopt;
  return value;
}

std::string escaped(char byte) {
  return format_text("\\x{:02x}", static_cast<unsigned char>(byte));
}

}  // namespace

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool mentions_any(std::string_view text, const Strings& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const std::string& part) { return mentions(text, part); });
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::string_view take_line(std::string_view& text) {
  const size_t end = std::min(text.find('\n'), text.size());
  std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  size_t end = 0;
  while (end < text.size() && !is_blank(text[end])) ++end;
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  while (!text.empty()) {
    const size_t end = std::min(text.find(separator), text.size());
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

Strings lines(std::string_view text) {
  Strings found;
  while (!text.empty()) found.emplace_back(take_line(text));
  return found;
}

Strings words(std::string_view text) {
  Strings found;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) found.emplace_back(word);
  return found;
}

std::string join(const Strings& parts, std::string_view separator) {
  return format_text("{}", fmt::join(parts, separator));
}

std::string join_some(const Strings& parts, size_t most) {
  if (parts.size() <= most) return join(parts);
  const Strings first(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(most));
  return format_text("{} and {} more", join(first), parts.size() - most);
}

std::string plural(size_t count, std::string_view noun) {
  return format_text("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string cpu_names(const std::vector<int>& cpus) {
  Strings names;
  for (const int cpu : cpus) names.push_back(format_text("cpu{}", cpu));
  return join_some(names, 8);
}

std::optional<int64_t> parse_integer(std::string_view text) {
  text = trim(text);
  if (!text.starts_with("0x") && !text.starts_with("0X")) return parse_whole<int64_t>(text, 10);
  const auto value = parse_hex(text);
  if (!value) return std::nullopt;
  return static_cast<int64_t>(*value);
}

std::optional<uint64_t> parse_hex(std::string_view text) {
  if (text.starts_with("0x") || text.starts_with("0X")) text.remove_prefix(2);
  return parse_whole<uint64_t>(text, 16);
}

std::optional<double> parse_real(std::string_view text) {
  const auto value = parse_whole<double>(trim(text));
  return value && std::isfinite(*value) ? value : std::nullopt;
}

bool glob_matches(const std::string& pattern, const std::string& text) {
  return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

bool any_glob_matches(const Strings& patterns, const std::string& text) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const std::string& pattern) { return glob_matches(pattern, text); });
}

size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : left) {
    size_t diagonal = row[0]++;
    for (size_t i = 1; i < row.size(); ++i) {
      const size_t replaced = diagonal + (letter == right[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

std::string suggestion(std::string_view typed, const Strings& choices) {
  const std::string wanted = lowercase(typed.substr(0, 100));
  const std::string* nearest = nullptr;
  size_t least = std::max<size_t>(2, wanted.size() / 3) + 1;
  for (const std::string& choice : choices) {
    size_t distance = edit_distance(wanted, choice);
    if (wanted.size() >= 3 && mentions(choice, wanted)) distance = std::min<size_t>(distance, 2);
    if (distance < least) {
      least = distance;
      nearest = &choice;
    }
  }
  return nearest ? format_text("; did you mean '{}'?", *nearest) : "";
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (c == '\n' || (c >= ' ' && c <= '~'))
      safe += c;
    else
      safe += c == '\t' ? " " : escaped(c);
  }
  return safe;
}

std::string printable_line(std::string_view text) {
  return replace_all(printable(text), "\n", " ");
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const auto length =
        static_cast<size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    valid += text.substr(0, length);
    if (length < text.size()) valid += escaped(text[length]);
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return valid;
}

std::string printable_utf8(std::string_view text) {
  const std::string valid = valid_utf8(text);
  std::string safe;
  for (auto next = valid.begin(); next != valid.end();) {
    const auto start = next;
    const uint32_t code = utf8::next(next, valid.end());
    const std::string character(start, next);
    // Controls, and what is invisible or turns the direction of the text.
    const bool is_unsafe =
        code <= 0xa0 || code == 0xad || code == 0x61c || (code >= 0x2000 && code <= 0x200f) ||
        (code >= 0x2028 && code <= 0x206f) || (code >= 0xfe00 && code <= 0xffff) || code >= 0xe0000;
    safe += is_unsafe ? printable(character) : character;
  }
  return safe;
}

std::string as_hex(std::string_view bytes) {
  const std::span octets(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  return format_text("{:02x}", fmt::join(octets, ""));
}

std::string shell_quote(std::string_view text) {
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string errno_name(int error) {
  // These numbers are the same on ARM and x86, so a snapshot's errno needs no translation.
  static const std::pair<int, const char*> kNames[] = {
      {EPERM, "EPERM"},   {ENOENT, "ENOENT"},        {ESRCH, "ESRCH"},         {EINTR, "EINTR"},
      {EIO, "EIO"},       {E2BIG, "E2BIG"},          {EAGAIN, "EAGAIN"},       {ENOMEM, "ENOMEM"},
      {EBADF, "EBADF"},   {EFAULT, "EFAULT"},        {EOVERFLOW, "EOVERFLOW"}, {EACCES, "EACCES"},
      {EBUSY, "EBUSY"},   {ENODEV, "ENODEV"},        {EINVAL, "EINVAL"},       {ENFILE, "ENFILE"},
      {EMFILE, "EMFILE"}, {ENOTTY, "ENOTTY"},        {ENOSPC, "ENOSPC"},       {EROFS, "EROFS"},
      {ENOSYS, "ENOSYS"}, {EOPNOTSUPP, "EOPNOTSUPP"}};
  for (const auto& [number, name] : kNames) {
    if (number == error) return name;
  }
  return format_text("errno {}", error);
}

std::string outcome_name(int error) { return error == 0 ? "success" : errno_name(error); }

}  // namespace pmucheck
