#include "core/evidence.h"

#include <cerrno>

namespace pmucheck {
namespace {

constexpr std::string_view kStateNames[] = {"not-captured", "value", "absent", "unreadable"};
// Far above the facts of a run on a thousand CPUs; it bounds what a damaged file can allocate.
constexpr size_t kMostFacts = 1'000'000;
constexpr int64_t kLargestErrno = 4095;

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
    throw MissingEvidence(format_text("'{}' could not be read ({})", key, errno_name(found.error)));
  throw MissingEvidence(format_text("'{}' was not captured", key));
}

Strings Evidence::names_under(const std::string& prefix) const {
  Strings names;
  for (auto it = facts_.lower_bound(prefix); it != facts_.end() && it->first.starts_with(prefix);
       ++it)
    names.push_back(it->first.substr(prefix.size()));
  return names;
}

Evidence Evidence::under(const std::string& prefix) const {
  Evidence part;
  for (const std::string& name : names_under(prefix)) part.put(name, fact(prefix + name));
  return part;
}

std::string encode_fact_head(const std::string& key, const Fact& fact) {
  return format_text("{} {} {} {}\n{}\n", name_in(kStateNames, fact.state), fact.error, key.size(),
                     fact.bytes.size(), key);
}

std::string encode_evidence(const Evidence& evidence, const std::string& prefix) {
  std::string bytes;
  for (const auto& [key, fact] : evidence.facts())
    bytes.append(encode_fact_head(prefix + key, fact)).append(fact.bytes).append("\n");
  return bytes;
}

std::string_view decode_evidence(std::string_view bytes, Evidence& evidence) {
  while (!bytes.empty() && evidence.facts().size() < kMostFacts) {
    std::string_view body = bytes;
    std::string_view head = take_line(body);
    const auto state = named_in<Fact::State>(kStateNames, take_word(head));
    const int64_t error = parse_integer(take_word(head)).value_or(-1);
    const int64_t key_length = parse_integer(take_word(head)).value_or(-1);
    const int64_t value_length = parse_integer(take_word(head)).value_or(-1);
    const auto room = static_cast<int64_t>(body.size());
    if (!state || error < 0 || error > kLargestErrno || key_length < 0 || value_length < 0 ||
        key_length > room || value_length > room - key_length - 2)
      break;
    const auto key_size = static_cast<size_t>(key_length);
    const auto value_size = static_cast<size_t>(value_length);
    evidence.put(
        std::string(body.substr(0, key_size)),
        {*state, static_cast<int>(error), std::string(body.substr(key_size + 1, value_size))});
    bytes = body.substr(key_size + value_size + 2);
  }
  return bytes;
}

}  // namespace pmucheck
