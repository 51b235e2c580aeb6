#include <deque>

#include "dts-checks/rules.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// Makes a rule of dts-checks/ a method.
class TreeMethod : public Method {
 public:
  explicit TreeMethod(const dt::Rule& rule) : Method(rule.method), rule_(rule) {}

  void judge(const JudgeInput& input, Verdict& verdict) const override {
    const Machine& machine = input.machine;
    if (machine.layout) {
      rule_.check(*machine.layout, verdict);
    } else if (rule_.needs != dt::Rule::Needs::nothing &&
               (!machine.tree_problem.empty() || machine.hides_its_tree())) {
      verdict.skip(SkipKind::not_judged, "not judged: the tree cannot be seen");
    } else if (!machine.tree_problem.empty()) {
      verdict.undecided("dt.unreadable", machine.tree_problem);
    } else if (machine.hides_its_tree()) {
      verdict.warn("dt.hidden",
                   "/proc/device-tree shows no tree, and this kernel has none in sysfs");
      verdict.skip(SkipKind::not_judged,
                   "not judged: the tree is hidden (see CONFIG_PROC_DEVICETREE)");
    } else {
      verdict.skip(SkipKind::not_applicable, "this machine has no device tree");
    }
  }

 private:
  const dt::Rule& rule_;
};

void declare_tree_methods() {
  static std::deque<TreeMethod> methods;
  for (const dt::Rule* rule : dt::rules()) methods.emplace_back(*rule);
}
const LateMethods kTreeMethods(declare_tree_methods);

}  // namespace
}  // namespace pmucheck
