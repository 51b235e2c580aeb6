#pragma once

#include <map>

#include "scenarios/traits.h"

// What the model makes of a scenario: calls of the functions in scenarios/c, and claims on what
// those return. The player makes the calls, and c_program.h writes them down.
namespace pmucheck::scenario {

constexpr int64_t kUnbounded = INT64_MAX;
constexpr int kNoCall = -1;

struct Range {
  int64_t least = 0;
  int64_t most = 0;

  bool holds(int64_t value) const { return value >= least && value <= most; }
  Range& operator+=(const Range& more);
};
constexpr Range kAnyAmount{0, kUnbounded};
constexpr Range exactly(int64_t value) { return {value, value}; }

struct Argument {
  Argument(int number, std::string_view c_name = "") : value(number), name(c_name) {}

  int value;
  std::string_view name;
};
Argument task_argument(int task);
Argument event_argument(int event);
Argument cgroup_argument(int cgroup);

struct Call {
  size_t step = 0;
  std::string_view function;
  std::vector<Argument> arguments{};
  int task = MAIN;  // that makes the call
  Settings attr{};  // of the next event, where this call is the first for it
  // The scenario ends if the call returns anything else, since the later steps would mean nothing.
  std::optional<int> outcome{};
  std::string_view filter{};  // for set_filter()

  // As C: "in_task(T1, touch_pages, 8)"
  std::string text() const;
};

// What one call has returned, less what an earlier one has.
struct Quantity {
  int call = kNoCall;
  int less = kNoCall;
};

struct Claim {
  std::string_view expectation;  // its id in suites/conformance/expectations.yaml
  std::string what;              // "the count of e1"
  std::vector<Quantity> sum;
  // With a `limit`, the sum may exceed that by a tenth, and then by range.most.
  Range range{};
  Quantity limit{};
  std::string limit_is{};
  // It says nothing unless that call's result is in that range.
  int provided = kNoCall;
  Range provided_range{};

  std::vector<int> calls() const;
};

struct Plan {
  std::vector<Call> calls;
  std::vector<Claim> claims;
};

// What each call has returned, as far as the scenario came.
using Results = std::vector<std::optional<int64_t>>;

// False also where its calls were not made.
bool is_broken(const Claim& claim, const Results& results);
// The first claim that is broken, or null. With an expectation, the first of those that have it.
const Claim* first_broken(const Plan& plan, const Results& results,
                          std::string_view expectation = "");
// Of the last step's claims, the value of the first that takes several. Nothing if it was not
// reached.
std::optional<int64_t> last_open_value(const Plan& plan, const Results& results);
// "the count of e1 is 0, not 5"
std::string describe_breach(const Claim& claim, const Results& results);

// A line for each call, which names it. So a later model can still judge what is stored.
std::string results_as_text(const Plan& plan, const Results& results);
Results parse_results(const Plan& plan, std::string_view text);

}  // namespace pmucheck::scenario
