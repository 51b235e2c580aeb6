#include "cli/tree_checker.h"

#include <sys/utsname.h>

#include "cli/request.h"
#include "core/ruling.h"
#include "dts-checks/soc.h"
#include "machine/device-tree/provider.h"

namespace pmucheck {
namespace {

bool is_overlay(const dt::Layout& layout) {
  const auto& nodes = layout.tree.nodes();
  return !layout.tree.at("/cpus") &&
         std::any_of(nodes.begin(), nodes.end(),
                     [](const dt::Node& node) { return node.name == "__overlay__"; });
}

bool has_finding(const std::vector<Result>& results, const Finding& sought) {
  return std::any_of(results.begin(), results.end(), [&](const Result& result) {
    return std::any_of(result.findings.begin(), result.findings.end(), [&](const Finding& finding) {
      return finding.location.node == sought.location.node && finding.message == sought.message;
    });
  });
}

}  // namespace

TreeChecker::TreeChecker(const Options& options)
    : options_(options), setup_(request_from(options), "dt"), sources_(options.sources) {
  // The rules look at all of a tree's CPUs at once, so one plan serves every tree.
  const Subjects subjects = with_cpus_and_machine({Subject::of_cluster("tree", {0})});
  setup_.require_known_patterns(subjects);
  steps_ = plan(setup_.catalog.checks, subjects, setup_.selection);
  if (!options.soc.empty() && !setup_.database.soc({options.soc}))
    throw InputError(format_text("--soc: pmu-db has no SoC '{}'{}; see 'pmucheck list socs'",
                                 options.soc,
                                 suggestion(options.soc, setup_.database.socs().names())));
  for (const std::string& folder : sources_.includes) require_directory(folder);
  if (!sources_.kernel_tree.empty())
    require_directory(sources_.kernel_tree + "/include/dt-bindings");
  if (setup_.board && setup_.board->arch->has_device_tree)
    sources_.arch_folder = setup_.board->arch->linux_folder;
  for (const std::string& path : options.overlays)
    overlays_.push_back(dt::read_tree(path, sources_));
}

dt::Kernel TreeChecker::kernel_for(const std::string& path) const {
  const Database& database = setup_.database;
  const std::string folder = is_directory(path) ? path : fs::path(path).parent_path().string();
  if (kernel_of_folder_.contains(folder)) return kernel_of_folder_.at(folder);
  const std::string source =
      sources_.kernel_tree.empty() ? dt::kernel_source_above(path) : sources_.kernel_tree;
  const Architecture* arch =
      setup_.board ? setup_.board->arch : dt::architecture_of_path(database, path);
  dt::Kernel kernel;
  utsname live{};
  if (!options_.kernel_version.empty()) {
    kernel = dt::kernel_of_release(database, options_.kernel_version);
  } else if (!source.empty()) {
    kernel = dt::kernel_of_source(database, source);
  } else if (any_glob_matches({"/proc/device-tree", "/sys/firmware/*"}, real_path(path)) &&
             uname(&live) == 0) {
    kernel = dt::kernel_of_release(database, live.release);
    if (!arch) arch = database.architecture_with_uname(live.machine);
  }
  if (arch && arch->has_device_tree) kernel.bits = arch->word_bits;
  return kernel_of_folder_[folder] = kernel;
}

Result TreeChecker::result_of(Verdict verdict, const char* method, const std::string& id) const {
  Result result = Ruling(setup_.catalog, method).result_of(std::move(verdict));
  result.identify(id);
  return result;
}

Result TreeChecker::unreadable(const std::string& why) const {
  Verdict verdict;
  verdict.undecided("dt.unreadable", why);
  return result_of(std::move(verdict), "dt-node", "dt.input");
}

std::string TreeChecker::name_soc(std::string& blob, const dt::Source* source) const {
  const Database& database = setup_.database;
  const bool is_given = !options_.soc.empty();
  if (!is_given && !source) return "";
  const dt::Tree tree(blob);
  const std::string soc = is_given ? options_.soc : dt::soc_of_includes(database, *source, tree);
  if (soc.empty()) return "";
  if (const Soc* own = database.soc(tree.root().strings("compatible"))) {
    if (own->source == database.soc({soc})->source) return "";
    throw dt::TreeError(format_text("--soc is {}, but its root names {}", soc, own->compatible));
  }
  const dt::Property* names = tree.root().find("compatible");
  std::string named = dt::with_property(blob, "/", "compatible",
                                        soc + '\0' + std::string(names ? names->bytes : ""));
  if (!dt::Layout(named, database, {}).contradiction.empty()) {
    if (is_given)
      throw dt::TreeError(
          format_text("--soc is {}, but the tree has another SoC's CPUs or GIC", soc));
    return "";
  }
  blob = std::move(named);
  return is_given
             ? format_text("--soc says that this is a {}", soc)
             : format_text(
                   "this is taken for a {}, whose .dtsi it includes; if it is none, give --soc",
                   soc);
}

TreeChecker::Judged TreeChecker::judge(const std::string& path, std::string blob,
                                       const dt::Source* source) const {
  const std::string assumption = name_soc(blob, source);
  Judged judged = judge_with_overlays(path, std::move(blob));
  for (Result& result : judged.results) {
    for (Finding& finding : result.findings) {
      if (!assumption.empty() && !finding.fix.edits.empty())
        finding.because += (finding.because.empty() ? "" : "; ") + assumption;
    }
  }
  return judged;
}

TreeChecker::Judged TreeChecker::judge_with_overlays(const std::string& path,
                                                     std::string blob) const {
  if (overlays_.empty()) return judge_as_it_is(path, std::move(blob));
  const Judged base = judge_as_it_is(path, blob);
  for (size_t i = 0; i < overlays_.size(); ++i) {
    try {
      blob = dt::apply_overlay(blob, overlays_[i]);
    } catch (const dt::TreeError& error) {
      throw dt::TreeError(format_text("with {}: {}", options_.overlays[i], error.what()));
    }
  }
  Judged judged = judge_as_it_is(path, std::move(blob));
  for (Result& result : judged.results) {
    for (Finding& finding : result.findings)
      finding.location.in_overlay = !has_finding(base.results, finding);
  }
  return judged;
}

TreeChecker::Judged TreeChecker::judge_as_it_is(const std::string& path, std::string blob) const {
  const Machine machine =
      machine_from_tree(setup_.database, std::move(blob), setup_.board, kernel_for(path));
  if (is_overlay(*layout_of(machine))) return {{}, {}, true};
  Engine engine(machine, setup_.catalog, setup_.selection,
                [](const Check&, Job&) { return Evidence{}; });
  for (const Step& step : steps_) engine.run(step);
  Judged judged{engine.results(), machine.describe()};
  judged.target.kernel = layout_of(machine)->kernel.release;
  if (!machine.misfit.empty()) {
    Verdict verdict;
    verdict.broken("board-fits", machine.misfit).effect =
        "The board file's number of CPUs may not be this tree's.";
    judged.results.insert(judged.results.begin(),
                          result_of(std::move(verdict), "board", "env.board"));
  }
  return judged;
}

}  // namespace pmucheck
