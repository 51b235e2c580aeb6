#include "scenarios/plan.h"

namespace pmucheck::scenario {
namespace {

int64_t saturated_sum(int64_t one, int64_t other) {
  int64_t sum = 0;
  if (!__builtin_add_overflow(one, other, &sum)) return sum;
  return one < 0 ? -kUnbounded : kUnbounded;
}

int64_t result_of(int call, const Results& results) {
  const auto index = static_cast<size_t>(call);
  return index < results.size() ? std::max(results[index].value_or(0), -kUnbounded) : 0;
}

int64_t value_of(const std::vector<Quantity>& sum, const Results& results) {
  int64_t value = 0;
  for (const Quantity& quantity : sum)
    value = saturated_sum(value, saturated_sum(result_of(quantity.call, results),
                                               -result_of(quantity.less, results)));
  return value;
}

std::string key_of(const Call& call) { return format_text("{} {}", call.step, call.text()); }

// "at least 5"
std::string describe_expected(const Claim& claim) {
  const auto [least, most] = claim.range;
  if (claim.limit.call != kNoCall) return "at most " + claim.limit_is;
  if (least == most) return std::to_string(least);
  if (most == kUnbounded) return format_text("at least {}", least);
  return format_text("{} to {}", least, most);
}

}  // namespace

Range& Range::operator+=(const Range& more) {
  return *this = {least + more.least, saturated_sum(most, more.most)};
}

Argument task_argument(int task) {
  constexpr std::string_view kNames[] = {"REAPED_TASK", "IDLE_TASK", "ANY_TASK", "NO_TASK", "MAIN",
                                         "T1",          "T2",        "T3",       "T4"};
  return {task, kNames[task - REAPED_TASK]};
}

Argument event_argument(int event) {
  constexpr std::string_view kNames[] = {"NO_EVENT", "E1", "E2", "E3", "E4", "E5", "E6"};
  return {event, kNames[event - NO_EVENT]};
}

Argument cgroup_argument(int cgroup) {
  constexpr std::string_view kNames[] = {"OUTSIDE", "OUTER_CGROUP", "INNER_CGROUP"};
  return {cgroup, kNames[cgroup]};
}

std::string Call::text() const {
  Strings parts;
  for (const Argument& argument : arguments)
    parts.push_back(argument.name.empty() ? std::to_string(argument.value)
                                          : std::string(argument.name));
  if (task == MAIN) return format_text("{}({})", function, join(parts));
  return format_text("in_task({}, {}, {})", task_argument(task).name, function, join(parts));
}

std::vector<int> Claim::calls() const {
  std::vector<int> all = {limit.call, limit.less, provided};
  for (const Quantity& quantity : sum) all.insert(all.end(), {quantity.call, quantity.less});
  std::erase(all, kNoCall);
  return all;
}

bool is_broken(const Claim& claim, const Results& results) {
  for (const int call : claim.calls()) {
    if (call >= std::ssize(results) || !results[static_cast<size_t>(call)]) return false;
  }
  if (claim.provided != kNoCall && !claim.provided_range.holds(result_of(claim.provided, results)))
    return false;
  const int64_t value = value_of(claim.sum, results);
  if (claim.limit.call == kNoCall) return !claim.range.holds(value);
  const int64_t limit = value_of({claim.limit}, results);
  return value > saturated_sum(limit, limit / 10 + claim.range.most);
}

const Claim* first_broken(const Plan& plan, const Results& results, std::string_view expectation) {
  for (const Claim& claim : plan.claims) {
    if ((expectation.empty() || claim.expectation == expectation) && is_broken(claim, results))
      return &claim;
  }
  return nullptr;
}

std::optional<int64_t> last_open_value(const Plan& plan, const Results& results) {
  for (const Claim& claim : plan.claims) {
    const auto call = static_cast<size_t>(claim.sum[0].call);
    if (plan.calls[call].step == plan.calls.back().step && claim.range.least != claim.range.most &&
        call < results.size())
      return value_of(claim.sum, results);
  }
  return std::nullopt;
}

std::string describe_breach(const Claim& claim, const Results& results) {
  std::string text = format_text("{} is {}, but should be {}", claim.what,
                                 value_of(claim.sum, results), describe_expected(claim));
  if (claim.limit.call == kNoCall) return text;
  return format_text("{}, which is {}", text, value_of({claim.limit}, results));
}

std::string results_as_text(const Plan& plan, const Results& results) {
  std::string text;
  for (size_t call = 0; call < results.size(); ++call) {
    if (const std::optional<int64_t>& result = results[call])
      text += format_text("{} = {}\n", key_of(plan.calls[call]), *result);
  }
  return text;
}

Results parse_results(const Plan& plan, std::string_view text) {
  std::map<std::string, std::optional<int64_t>> stored;
  for (const std::string& line : lines(text)) {
    if (const size_t sign = line.rfind(" = "); sign != std::string::npos)
      stored[line.substr(0, sign)] = parse_integer(line.substr(sign + 3));
  }
  Results results;
  for (const Call& call : plan.calls) results.push_back(stored[key_of(call)]);
  return results;
}

}  // namespace pmucheck::scenario
