#pragma once

#include <memory>

#include "core/error.h"
#include "core/text.h"

namespace pmucheck {

// A YAML value that knows where it stands. Any wrong use of it is an InputError with that line.
class Yaml {
 public:
  // A whole file: a mapping with a `format` from 1 to `latest`, and otherwise only `keys`,
  // separated by spaces.
  static Yaml document(const std::string& file, const std::string& text, std::string_view keys,
                       int latest = 1);

  explicit operator bool() const { return kind_ != Kind::nothing; }
  bool is_mapping() const { return kind_ == Kind::mapping; }
  const std::string& key() const { return key_; }
  InputError error(const std::string& cause) const { return {*file_, line_, cause}; }

  // Refuses any key but these, which are separated by spaces.
  const Yaml& only(std::string_view keys) const;
  // A false value when the key is absent.
  const Yaml& operator[](std::string_view key) const;
  const Yaml& required(std::string_view key) const;
  const std::vector<Yaml>& entries() const;
  const std::vector<Yaml>& items() const;

  // Absent values read as empty, zero or false.
  const std::string& text() const;
  const std::string& one_of(const Strings& choices, std::string_view what) const;
  // The value of an enum that has these names.
  template <class Enum>
  Enum choice(std::span<const std::string_view> names, std::string_view what) const {
    return named_in<Enum>(names, one_of({names.begin(), names.end()}, what)).value_or(Enum{});
  }
  // A list, or one text alone.
  Strings texts() const;
  int64_t integer(int64_t least = 0, int64_t most = INT32_MAX) const;
  double real() const;
  bool flag() const;

 private:
  friend class YamlBuilder;
  enum class Kind : uint8_t { nothing, scalar, list, mapping };

  const std::vector<Yaml>& children(Kind kind, const char* wanted) const;
  InputError expected(std::string_view wanted) const;

  Kind kind_ = Kind::nothing;
  int line_ = 0;
  std::shared_ptr<const std::string> file_;
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

constexpr size_t kYamlLimit = size_t{1} << 20;

// A scalar that any YAML reader takes for this text.
std::string yaml_quoted(std::string_view text);

}  // namespace pmucheck
