#include "core/fields.h"

#include <fmt/ranges.h>

namespace pmucheck {
namespace stored_form {
namespace {

MissingEvidence not_a(std::string_view kind, const std::string& key) {
  return MissingEvidence(format_text("'{}' is not {}", key, kind));
}

}  // namespace

NumberReader::NumberReader(const Evidence& evidence, const std::string& key) : key_(key) {
  std::string_view rest = evidence.text(key);
  for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
    const auto value = parse_integer(word);
    if (!value) throw not_a("a number", key);
    numbers_.push_back(*value);
  }
}

int64_t NumberReader::next() {
  if (done()) throw MissingEvidence(format_text("'{}' is incomplete", key_));
  return numbers_[at_++];
}

// YAML has words for these, and probes and sysctls have digits.
bool read_flag(const Evidence& evidence, const std::string& key) {
  const std::string_view text = trim(evidence.text(key));
  if (text == "true" || text == "1") return true;
  if (text == "false" || text == "0") return false;
  throw not_a("true or false", key);
}

double read_real(const Evidence& evidence, const std::string& key) {
  if (const auto value = parse_real(evidence.text(key))) return *value;
  throw not_a("a number", key);
}

std::string as_text(const Numbers& numbers) { return format_text("{}", fmt::join(numbers, " ")); }

}  // namespace stored_form

void Fields::keep_in(Evidence& evidence) {
  read_from(evidence);
  write_to([&evidence](const std::string& key, Fact fact) { evidence.put(key, std::move(fact)); });
}

void Fields::take_over(const Evidence& evidence, const std::string& prefix) const {
  for (const auto& [key, fact] : evidence.facts()) sink_(prefix + key, fact);
}

void Fields::declare(const Declaration& declaration) {
  for (const Declaration& earlier : declarations_) {
    if (earlier.key == declaration.key)
      throw std::logic_error(format_text("two fields have the key '{}'", earlier.key));
  }
  declarations_.push_back(declaration);
}

const Evidence& Fields::source() const {
  static const Evidence kNothing;
  return source_ ? *source_ : kNothing;
}

}  // namespace pmucheck
