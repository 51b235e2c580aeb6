#include "suites/judges.h"

#include "dts-checks/rules.h"

namespace pmucheck {
namespace {

template <void (*Rule)(const dt::Layout&, Verdict&)>
void by_rule(const Case& given, Verdict& verdict) {
  const Machine& machine = given.machine;
  if (machine.layout)
    Rule(*machine.layout, verdict);
  else if (machine.tree_problem.empty())
    verdict.skip("this machine has no device tree");
  else
    verdict.undecided("dt.unreadable", machine.tree_problem);
}

constexpr Judge kDtJudges[] = {
    {"dt-node", by_rule<dt::check_node>},
    {"dt-spelling", by_rule<dt::check_spelling>},
    {"dt-compatible", by_rule<dt::check_compatible>},
    {"dt-secure-access", by_rule<dt::check_secure_access>},
    {"dt-interrupts", by_rule<dt::check_interrupts>},
    {"dt-lines", by_rule<dt::check_lines>},
    {"dt-affinity", by_rule<dt::check_affinity>},
    {"dt-numbers", by_rule<dt::check_numbers>},
    {"dt-coverage", by_rule<dt::check_coverage>},
};

}  // namespace

std::span<const Judge> dt_judges() { return kDtJudges; }

}  // namespace pmucheck
