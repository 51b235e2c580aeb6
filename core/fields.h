#pragma once

#include <concepts>
#include <tuple>

#include "core/evidence.h"

// Evidence with names and types. A struct of fields is declared once, and whoever writes the facts
// and whoever reads them both go through it:
//
//   struct Seen : Fields {
//     Field<int64_t> count = safe("count");
//   };
//   seen.count = 3;            // leaves the probe at once
//   if (seen.count() != 3) ... // throws MissingEvidence if it never came
//
// The key is what snapshots store, so it never changes.
namespace pmucheck {

// A struct of integers says in which order they are stored:
//   auto stored() { return std::tie(count, enabled, running); }
template <class T>
concept IntegerRow = requires(T row) { row.stored(); };

namespace stored_form {

// Takes the numbers of one fact in turn, and throws MissingEvidence beyond the last.
class NumberReader {
 public:
  NumberReader(const Evidence& evidence, const std::string& key);
  int64_t next();
  bool done() const { return at_ == numbers_.size(); }

 private:
  const std::string& key_;
  Numbers numbers_;
  size_t at_ = 0;
};

template <class T>
void unpack(NumberReader& in, T& value) {
  if constexpr (std::integral<T>) {
    value = static_cast<T>(in.next());
  } else if constexpr (IntegerRow<T>) {
    std::apply([&](auto&... parts) { (unpack(in, parts), ...); }, value.stored());
  } else {
    // A list of numbers may be empty, but not one of rows.
    if constexpr (IntegerRow<typename T::value_type>) unpack(in, value.emplace_back());
    while (!in.done()) unpack(in, value.emplace_back());
  }
}

template <class T>
void pack(Numbers& out, T& value) {
  if constexpr (std::integral<T>) {
    out.push_back(static_cast<int64_t>(value));
  } else if constexpr (IntegerRow<T>) {
    std::apply([&](auto&... parts) { (pack(out, parts), ...); }, value.stored());
  } else {
    for (auto& item : value) pack(out, item);
  }
}

bool read_flag(const Evidence& evidence, const std::string& key);
double read_real(const Evidence& evidence, const std::string& key);
std::string as_text(const Numbers& numbers);

template <class T>
decltype(auto) read(const Evidence& evidence, const std::string& key) {
  if constexpr (std::same_as<T, std::string>) {
    return evidence.text(key);
  } else if constexpr (std::same_as<T, Strings>) {
    return words(evidence.text(key));
  } else if constexpr (std::same_as<T, bool>) {
    return read_flag(evidence, key);
  } else if constexpr (std::same_as<T, double>) {
    return read_real(evidence, key);
  } else {
    NumberReader in(evidence, key);
    T value{};
    unpack(in, value);
    return value;
  }
}

// May empty `value`, since a ring can be megabytes.
template <class T>
std::string written(T& value) {
  if constexpr (std::same_as<T, std::string>) {
    return std::move(value);
  } else if constexpr (std::same_as<T, Strings>) {
    return join(value, " ");
  } else if constexpr (std::same_as<T, double>) {
    return format_text("{}", value);
  } else {
    Numbers numbers;
    pack(numbers, value);
    return as_text(numbers);
  }
}

}  // namespace stored_form

// The base of every struct of fields.
class Fields {
 public:
  // Who gives a field its value: the code, or the check's entry in checks.yaml.
  enum class Origin : uint8_t { code, required, optional, uses };

  // What --redact may keep of a field.
  enum class Privacy : uint8_t {
    secret,           // nothing
    safe,             // all: it tells nothing of the machine's owner, or of the kernel's addresses
    kernel_log,       // the lines of the PMU's and the breakpoints' drivers
    interrupt_table,  // the PMU's rows of /proc/interrupts
    ring,             // all, provided that no record has a name in it
  };

  struct Declaration {
    std::string_view key;
    Origin origin;
    Privacy privacy;
    // Throws MissingEvidence unless the fact is there, and of the field's type.
    void (*try_reading)(const Evidence&, const std::string& key);
  };

  // What field() and its kin hand to a Field.
  struct Slot {
    Fields& owner;
    std::string_view key;
    Origin origin;
    Privacy privacy = Privacy::secret;
  };

  Fields() = default;
  Fields(const Fields&) = delete;
  Fields& operator=(const Fields&) = delete;

  void read_from(const Evidence& evidence) { source_ = &evidence; }
  void write_to(FactSink sink) { sink_ = std::move(sink); }
  void keep_in(Evidence& evidence);
  // Writes each of these facts, with `prefix` before its key.
  void take_over(const Evidence& evidence, const std::string& prefix = "") const;
  const std::vector<Declaration>& declarations() const { return declarations_; }

 protected:
  Slot field(std::string_view key, Privacy privacy = Privacy::secret) {
    return {*this, key, Origin::code, privacy};
  }
  Slot safe(std::string_view key) { return field(key, Privacy::safe); }
  Slot required(std::string_view key) { return {*this, key, Origin::required}; }
  Slot optional(std::string_view key) { return {*this, key, Origin::optional}; }
  // Something that the engine provides to a check which names it under `uses`.
  Slot provided(std::string_view key) { return {*this, key, Origin::uses}; }

 private:
  template <class T>
  friend class Field;
  template <class T>
  friend class Family;

  void declare(const Declaration& declaration);
  const Evidence& source() const;

  const Evidence* source_ = nullptr;
  FactSink sink_;
  std::vector<Declaration> declarations_;
};

// T is an integer, bool, double, std::string, Strings (words), an IntegerRow, or a vector of
// integers or rows.
template <class T>
class Field {
 public:
  Field(const Fields::Slot& slot) : owner_(slot.owner), key_(slot.key) {
    slot.owner.declare(
        {slot.key, slot.origin, slot.privacy,
         [](const Evidence& facts, const std::string& key) { stored_form::read<T>(facts, key); }});
  }
  Field(const Field&) = delete;

  Field& operator=(T value) { return *this = Fact::of(stored_form::written(value)); }
  // For the content of a file, or the reason that it has none.
  Field& operator=(std::same_as<Fact> auto fact) {
    owner_.sink_(key_, std::move(fact));
    return *this;
  }

  // Throws MissingEvidence.
  decltype(auto) operator()() const { return stored_form::read<T>(owner_.source(), key_); }
  // A list of at least `least` items. Throws MissingEvidence.
  T at_least(size_t least) const {
    T items = (*this)();
    if (items.size() < least) throw MissingEvidence(format_text("'{}' is incomplete", key_));
    return items;
  }
  T value_or(T fallback) const {
    try {
      return has() ? (*this)() : fallback;
    } catch (const MissingEvidence&) {
      return fallback;
    }
  }
  bool has() const { return fact().known(); }
  const Fact& fact() const { return owner_.source().fact(key_); }
  // As it is stored; empty where there is no value.
  const std::string& text() const { return fact().bytes; }

 private:
  template <class Other>
  friend class Family;
  Field(const Fields& owner, std::string key) : owner_(owner), key_(std::move(key)) {}

  const Fields& owner_;
  std::string key_;
};

// Fields whose names are known only in the run. The key has a '*' for the name: "errno/*".
template <class T>
class Family {
 public:
  Family(const Fields::Slot& slot) : owner_(slot.owner), pattern_(slot.key) {
    slot.owner.declare({slot.key, Fields::Origin::code, slot.privacy, nullptr});
  }

  Field<T> operator[](std::string_view name) { return {owner_, key_of(name)}; }
  const Field<T> operator[](std::string_view name) const { return {owner_, key_of(name)}; }
  // The rest of each recorded name that begins with `start`. The key must end with its '*'.
  Strings names(std::string_view start = "") const {
    return owner_.source().names_under(key_of(start));
  }

 private:
  std::string key_of(std::string_view name) const { return replace_all(pattern_, "*", name); }

  const Fields& owner_;
  std::string_view pattern_;
};

// A struct of fields that holds its own facts.
template <class Struct>
class Recorded : public Struct {
 public:
  Recorded() : Recorded(Evidence()) {}
  explicit Recorded(Evidence facts) : evidence(std::move(facts)) { this->keep_in(evidence); }
  Recorded(const Recorded& other) : Recorded(other.evidence) {}
  Recorded(Recorded&& other) noexcept : Recorded(std::move(other.evidence)) {}
  Recorded& operator=(Recorded other) {
    evidence = std::move(other.evidence);
    return *this;
  }

  Evidence evidence;
};

// A struct of fields that reads facts which are kept elsewhere.
template <class Struct>
class View : public Struct {
 public:
  explicit View(const Evidence& facts) { this->read_from(facts); }
};

}  // namespace pmucheck
