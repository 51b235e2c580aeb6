#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/text.h"

namespace pmucheck {

using Numbers = std::vector<int64_t>;

// One thing that a probe saw. "Unreadable" never counts as "absent".
struct Fact {
  enum class State : uint8_t { not_captured, value, absent, unreadable };
  State state = State::not_captured;
  int error = 0;
  std::string bytes;

  static Fact of(std::string bytes) { return {State::value, 0, std::move(bytes)}; }
  // ENOENT means absent; any other errno, unreadable.
  static Fact failed(int error);
  bool known() const { return state == State::value; }
  bool absent() const { return state == State::absent; }
};

// A judge asked for a value that the evidence lacks. The check ends undecided.
class MissingEvidence : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Named facts. Numbers are kept as decimal text, so evidence means the same at any word size.
// core/fields.h gives the facts their types.
class Evidence {
 public:
  void put(const std::string& key, Fact fact) { facts_[key] = std::move(fact); }
  void set(const std::string& key, std::string text) { put(key, Fact::of(std::move(text))); }
  void erase(const std::string& key) { facts_.erase(key); }

  const Fact& fact(const std::string& key) const;
  bool has(const std::string& key) const { return fact(key).known(); }
  // Throws MissingEvidence.
  const std::string& text(const std::string& key) const;
  // What follows `prefix` in each key that starts with it.
  Strings names_under(const std::string& prefix) const;
  // The facts whose keys start with `prefix`, without it.
  Evidence under(const std::string& prefix) const;
  const std::map<std::string, Fact>& facts() const { return facts_; }

 private:
  std::map<std::string, Fact> facts_;
};

using EvidenceById = std::map<std::string, Evidence>;

// Where a probe puts its facts. Each leaves the probe at once, so a probe that hangs has still
// told how far it came.
using FactSink = std::function<void(const std::string& key, Fact fact)>;

// The wire form, for pipes and snapshots: "STATE ERRNO KEY-LENGTH VALUE-LENGTH\nKEY\nVALUE\n".
std::string encode_fact_head(const std::string& key, const Fact& fact);
// Each key gets `prefix`.
std::string encode_evidence(const Evidence& evidence, const std::string& prefix = "");
// Moves every whole fact at the front of `bytes` into `evidence`, and returns what is left.
std::string_view decode_evidence(std::string_view bytes, Evidence& evidence);

}  // namespace pmucheck
