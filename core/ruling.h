#pragma once

#include "core/verdict.h"

namespace pmucheck {

// Turns what a judge has stated into a result: it looks up each expectation and each code in the
// rulebook, and weighs the findings. All of it throws std::logic_error for an expectation or a
// code that the rulebook lacks.
class Ruling {
 public:
  // `check` may be null, for a verdict that no check's judge has given.
  Ruling(const Rulebook& rulebook, std::string_view method, const Check* check = nullptr)
      : rulebook_(rulebook), method_(method), check_(check) {}

  Result result_of(Verdict verdict) const;
  // Adds what was judged of an earlier, shorter attempt. An exact breach counts even once. An
  // estimate is settled by the last attempt, which has the most evidence.
  void add_attempt(Result& result, Verdict earlier, int number) const;
  // A finding of which a redacted snapshot has kept only the code and the weight.
  static void restore(Verdict& verdict, const std::string& code, Weight weight,
                      std::string message);

  const Expectation& expectation(std::string_view id) const;

 private:
  const Expectation* find(std::string_view method, std::string_view id) const;
  void look_up(Finding& finding) const;
  void add_advice(Finding& finding) const;

  const Rulebook& rulebook_;
  std::string_view method_;
  const Check* check_;
};

}  // namespace pmucheck
