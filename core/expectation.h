#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <string>

#include "core/text.h"

namespace pmucheck {

// Why an expectation should hold.
enum class Basis : uint8_t {
  abi,           // the kernel's documented interface
  architecture,  // the manual of the CPU or of its interrupt controller
  board,         // the board file requires it
  estimate,      // our tolerance, a stand-in, or something from recall
};
inline constexpr std::string_view kBasisNames[] = {"abi", "architecture", "board", "estimate"};
inline std::string name_of(Basis basis) { return name_in(kBasisNames, basis); }

// The versions of Linux that are known to break one expectation.
struct KnownBug {
  Strings fixed_in;  // mainline's version, and then the stable ones; empty: no bug is known
  std::string commit{};
  std::string again_from{};  // the version from which mainline has the bug again
  Strings checks{};          // of those that share the method; empty: all
  std::string since{};       // the first version that has it; with this, it need not have a fix
};

// One entry under `expect:` in an area's expectations.yaml. docs/extending.md explains each key.
struct Expectation {
  Basis basis = Basis::abi;
  std::string finding;  // the code under which a breach is reported
  std::string unit;
  bool always_absurd = false;  // an estimate so lax that no healthy machine misses it
  bool lockup = false;         // a breach means that the kernel hung or crashed
  KnownBug known_bug;
  std::string title{};  // where that of its finding code would say too much
};

// All that one method's judge may report.
struct MethodRules {
  std::map<std::string, Expectation, std::less<>> expectations;
  Strings remarks;  // the codes of its notes, and of its reasons for being undecided
};

// A value as it was seen, and as it should be. The tolerance is in the same unit.
struct Figure {
  double measured = 0;
  double expected = 0;
  double tolerance = 0;
  std::string name{};  // among the check's measurements; empty: the expectation's id

  bool is_within_tolerance() const { return std::abs(measured - expected) <= tolerance; }
};

// How one expectation fared in one check. One that has no figure of its own measures 1 if it holds.
struct Judgement {
  std::string id;  // empty in the results of releases 1 and 2
  Figure figure;
  bool holds = true;
  Basis basis = Basis::estimate;
  std::string unit{};
  int attempt = 0;  // 0: the probe's last or only attempt; otherwise the number of an earlier one
};

}  // namespace pmucheck
