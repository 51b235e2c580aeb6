#include <cerrno>
#include <cmath>

#include "formats/perf_attr.h"
#include "kernels/workloads.h"
#include "pmu-db/loader/sweep_rules.h"
#include "suites/events/sweep.h"
#include "suites/probe_failures.h"

namespace pmucheck {
namespace {

using EventOutcome = SweptEvent::Outcome;
using Certainty = SweepRule::Certainty;

// One event's counts, by workload.
class Response {
 public:
  Response(const Sweep::Seen& seen, const std::string& event) {
    const Strings workloads = seen.workloads();
    const Numbers rounds = seen.rounds.at_least(workloads.size());
    const std::vector<SweptCounts> counts = seen.counts[event].at_least(workloads.size());
    for (size_t at = 0; at < workloads.size(); ++at) {
      const double slope =
          static_cast<double>(counts[at].twice) - static_cast<double>(counts[at].once);
      per_round[workloads[at]] = slope / static_cast<double>(std::max<int64_t>(rounds[at], 1));
      if (counts[at].twice != 0) moving.push_back(workloads[at]);
    }
  }

  std::map<std::string, double> per_round;  // without what a reading itself costs
  Strings moving;
};

class SweepJudge {
 public:
  explicit SweepJudge(const InputOf<Sweep>& input)
      : input_(input),
        table_(input.machine.table(input.cpu())),
        rules_(read_sweep_rules(input.machine.database->files())) {}

  SweptEvent judge(const std::string& name) {
    const KernelPmu* pmu = input_.machine.pmu(input_.cpu());
    SweptEvent row{pmu ? pmu->name : "", name, "", EventOutcome::refused};
    row.generic = find_generic_event(name) != nullptr;
    if (!input_.params.code[name].has()) {
      row.detail = input_.params.unencodable[name]();
      return row;
    }
    row.code = format_text("{:#x}", row.generic ? find_generic_event(name)->config
                                                : input_.params.code[name]().config);
    if (const int error = input_.seen.open_error[name].value_or(0)) {
      row.detail = error == EBUSY ? "it never got a counter" : errno_name(error);
      if (error == EBUSY) starved.push_back(name);
      return row;
    }
    const Response& response = responses_.try_emplace(name, input_.seen, name).first->second;
    const Event* known = !table_       ? nullptr
                         : row.generic ? table_->with_generic_name(name)
                                       : table_->named(name);
    // A generic name is compared with what the core's own event counts, which may be more exact.
    Strings names = known ? known->generic : Strings{};
    names.insert(names.begin(), name);
    if (known && row.generic) names.insert(names.begin(), known->name);
    const SweepRule* rule = rules_.rule_for(names);
    row.verdict = response.moving.empty() ? EventOutcome::silent : EventOutcome::counts;
    if (rule && response.per_round.contains(rule->provoked_by))
      apply_rule(*rule, response, known, row);
    return row;
  }

  void judge_relations(Verdict& verdict) const {
    const double slack = 1 + input_.limits.relation_percent() / 100;
    for (const auto& [lesser, greater] : rules_.relations) {
      if (!responses_.contains(lesser) || !responses_.contains(greater) ||
          responses_.at(greater).moving.empty() || contains(doubted_, lesser) ||
          contains(doubted_, greater))
        continue;
      for (const auto& [workload, count] : responses_.at(lesser).per_round) {
        const double bound = responses_.at(greater).per_round.at(workload);
        if (!verdict.expect("part-within-whole", count <= std::max(bound, 0.0) * slack + 1,
                            format_text("a round of {} gives {:.2f} {}, but only {:.2f} {}",
                                        workload, count, lesser, bound, greater)))
          break;
      }
    }
  }

  // The events that break each expectation.
  std::map<std::string, Strings> complaints = {
      {"required-event-counts", {}}, {"event-counts", {}}, {"silent-without-cause", {}},
      {"right-quantity", {}},        {"exact", {}},        {"responds", {}}};
  Strings starved;

 private:
  void apply_rule(const SweepRule& rule, const Response& response, const Event* known,
                  SweptEvent& row) {
    const double provoked = response.per_round.at(rule.provoked_by);
    const double calm = rule.calm.empty() ? 0 : response.per_round.at(rule.calm);
    const std::string figures =
        format_text("{:.2f} a round of {}{}", provoked, rule.provoked_by,
                    rule.calm.empty() ? "" : format_text(", {:.2f} of {}", calm, rule.calm));
    if (!contains(response.moving, rule.provoked_by)) {
      if (rule.certainty != Certainty::maybe) report_dead(rule, known, row);
      return;
    }
    row.detail = figures;
    if (is_exact(rule, response)) {
      row.verdict = EventOutcome::exact;
      return;
    }
    const bool is_absurd =
        rule.rare && response.per_round.at("spin") >= input_.limits.absurd_per_round();
    const bool is_enough = rule.slow ? provoked > 0 : provoked >= input_.limits.least_per_round();
    if (!is_absurd && is_enough && provoked >= input_.limits.ratio() * calm)
      row.verdict = EventOutcome::responds;
    const bool must_be_exact = !rule.exact.empty() && rule.certainty == Certainty::sure &&
                               (!known || known->errata.empty());
    if (is_absurd) {
      row.detail = format_text("{:.2f} a round of spin, which gives it no cause",
                               response.per_round.at("spin"));
      complain("silent-without-cause", row);
    } else if (must_be_exact) {
      const double truth = find_workload(rule.provoked_by)->count_of(rule.exact[0]).value_or(0);
      row.detail += format_text("; {} has {}", rule.provoked_by, truth);
      complain(provoked < truth / 2 || provoked > truth * 2 ? "right-quantity" : "exact", row);
    } else if (row.verdict != EventOutcome::responds && rule.certainty != Certainty::maybe) {
      complain("responds", row);
    }
  }

  bool is_exact(const SweepRule& rule, const Response& response) const {
    Strings workloads = rule.also;
    workloads.insert(workloads.end(), {rule.provoked_by, rule.calm});
    std::erase(workloads, "");
    for (const std::string& quantity : rule.exact) {
      const auto truth = [&](const std::string& name) {
        return find_workload(name)->count_of(quantity).value_or(0);
      };
      const double tolerance = truth(rule.provoked_by) * input_.limits.percent() / 100;
      if (std::all_of(workloads.begin(), workloads.end(), [&](const std::string& name) {
            return std::abs(response.per_round.at(name) - truth(name)) <= tolerance;
          }))
        return true;
    }
    return false;
  }

  void report_dead(const SweepRule& rule, const Event* known, SweptEvent& row) {
    const Machine& machine = input_.machine;
    row.verdict = EventOutcome::dead;
    row.detail = "0 under " + rule.provoked_by;
    if (known && !known->implemented) {
      row.detail += "; the core lacks it";
    } else if (machine.emulator_limits.lacks_event(row.name)) {
      row.detail += "; " + machine.emulator_limits.why_only_events;
    } else {
      const bool is_certain = rule.certainty == Certainty::sure && known && known->required &&
                              !machine.has_stand_in_driver(input_.cpu());
      complain(is_certain ? "required-event-counts" : "event-counts", row);
    }
  }

  void complain(const char* expectation, SweptEvent& row) {
    row.doubted = true;
    doubted_.push_back(row.name);
    complaints.at(expectation).push_back(format_text("{} ({})", row.name, row.detail));
  }

  const InputOf<Sweep>& input_;
  const EventTable* table_;
  const SweepRules rules_;
  std::map<std::string, Response> responses_;
  Strings doubted_;
};

}  // namespace

void judge_sweep(const InputOf<Sweep>& input, Verdict& verdict) {
  if (const int error = input.seen.open_error["cycles"].value_or(0); is_denial(error))
    return report_denial(input.machine, verdict, error);
  SweepJudge judge(input);
  std::vector<SweptEvent>& rows = verdict.swept_events();
  for (const std::string& name : input.params.code.names()) rows.push_back(judge.judge(name));
  for (const std::string& name : input.params.unencodable.names())
    rows.push_back(judge.judge(name));
  for (const auto& [expectation, events] : judge.complaints)
    verdict.expect(expectation, events.empty(), join_some(events, 6));
  judge.judge_relations(verdict);
  if (contains(judge.starved, "instructions"))
    verdict.undecided("counters.disturbed",
                      "no counter was to be had for " + join_some(judge.starved, 6));
  verdict.pass_if_clean(tally(rows));
}

}  // namespace pmucheck
