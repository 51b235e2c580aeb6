#include "core/evidence.h"

#include <cerrno>

namespace pmucheck {
namespace {

constexpr std::string_view kStateNames[] = {"not-captured", "value", "absent", "unreadable"};
// Far above the facts of a run on a thousand CPUs; it bounds what a damaged file can allocate.
constexpr size_t kMostFacts = 1'000'000;

}  // namespace

Fact Fact::failed(int error) {
  return {error == ENOENT ? State::absent : State::unreadable, error, ""};
}

const Fact& Evidence::fact(const std::string& key) const {
  static const Fact kNotCaptured;
  const auto found = facts_.find(key);
  return found == facts_.end() ? kNotCaptured : found->second;
}

const std::string& Evidence::text(const std::string& key) const {
  const Fact& found = fact(key);
  if (found.known()) return found.bytes;
  if (found.error != 0)
    throw MissingEvidence(fmt::format("'{}' could not be read ({})", key, errno_name(found.error)));
  throw MissingEvidence(fmt::format("'{}' was not captured", key));
}

int64_t Evidence::number(const std::string& key) const { return numbers(key, 1)[0]; }

Numbers Evidence::numbers(const std::string& key, size_t least) const {
  Numbers values;
  std::string_view rest = text(key);
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const auto value = parse_integer(word);
    if (!value) throw MissingEvidence(fmt::format("'{}' is not a number", key));
    values.push_back(*value);
  }
  if (values.size() < least) throw MissingEvidence(fmt::format("'{}' is incomplete", key));
  return values;
}

int64_t Evidence::number_or(const std::string& key, int64_t fallback) const {
  return parse_integer(fact(key).bytes).value_or(fallback);
}

Strings Evidence::names_under(const std::string& prefix) const {
  Strings names;
  for (auto it = facts_.lower_bound(prefix); it != facts_.end() && it->first.starts_with(prefix);
       ++it)
    names.push_back(it->first.substr(prefix.size()));
  return names;
}

void Recorder::numbers(const std::string& key, const Numbers& numbers) {
  Strings parts;
  for (const int64_t number : numbers) parts.push_back(std::to_string(number));
  text(key, join(parts, " "));
}

std::string encode_fact_head(const std::string& key, const Fact& fact) {
  return fmt::format("{} {} {} {}\n{}\n", kStateNames[static_cast<size_t>(fact.state)], fact.error,
                     key.size(), fact.bytes.size(), key);
}

std::string encode_evidence(const Evidence& evidence) {
  std::string bytes;
  for (const auto& [key, fact] : evidence.facts())
    bytes.append(encode_fact_head(key, fact)).append(fact.bytes).append("\n");
  return bytes;
}

std::string_view decode_evidence(std::string_view bytes, Evidence& evidence) {
  while (!bytes.empty() && evidence.facts().size() < kMostFacts) {
    std::string_view body = bytes;
    std::string_view head = take_line(body);
    const auto* state = std::find(std::begin(kStateNames), std::end(kStateNames), take_word(head));
    const int64_t error = parse_integer(take_word(head)).value_or(-1);
    const int64_t key_length = parse_integer(take_word(head)).value_or(-1);
    const int64_t value_length = parse_integer(take_word(head)).value_or(-1);
    const auto room = static_cast<int64_t>(body.size());
    if (state == std::end(kStateNames) || error < 0 || error > 4095 || key_length < 0 ||
        value_length < 0 || key_length > room || value_length > room - key_length - 2)
      break;
    const auto key_size = static_cast<size_t>(key_length);
    const auto value_size = static_cast<size_t>(value_length);
    evidence.put(std::string(body.substr(0, key_size)),
                 {static_cast<Fact::State>(state - std::begin(kStateNames)),
                  static_cast<int>(error), std::string(body.substr(key_size + 1, value_size))});
    bytes = body.substr(key_size + value_size + 2);
  }
  return bytes;
}

}  // namespace pmucheck
