// The host's side of a remote run.
#include "runners/remote.h"

#include "core/causes.h"
#include "formats/elf_file.h"
#include "suites/engine.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr size_t kConsoleLines = 15;

// In the build tree, beside an installed pmucheck, or this very program.
Strings places_for(const std::string& arch) {
  const std::string here = directory_name(own_executable());
  return {fmt::format("{}/../{}/pmucheck", here, arch),
          fmt::format("{}/../lib/pmucheck/{}/pmucheck", here, arch), own_executable()};
}

// The target's CPUs are not known yet, so any may be named.
void require_plausible_patterns(const Setup& setup) {
  std::vector<Cluster> clusters = {{"unknown", {}}};
  for (int cpu = 0; cpu < 256; ++cpu) clusters[0].cpus.push_back(cpu);
  for (const Core& core : setup.database.cores()) clusters.push_back({core.id, {}});
  require_known_patterns(setup.selection, setup.catalog, clusters);
}

}  // namespace

RemoteRun::RemoteRun(const Options& options)
    : options_(options),
      setup_(options),
      output_(options),
      symbol_files_(read_symbol_files(options)) {
  require_plausible_patterns(setup_);
  partial_.version = PMUCHECK_VERSION;
  partial_.complete = false;
  partial_.target.board = setup_.board ? setup_.board->name : options.remote.host;
  catch_interrupts();
}

std::string RemoteRun::payload(const Strings& archs) const {
  Request request = setup_.request;
  // The large files stay here, so their checks are judged here, from a snapshot.
  if (!options_.snapshot.empty() || !symbol_files_.empty())
    request.facts().set("wants-snapshot", "");
  request.facts().set("wrapper", options_.remote.wrapper);
  const std::string& named = options_.remote.binary;
  for (const std::string& arch : archs) {
    for (const std::string& path : named.empty() ? places_for(arch) : Strings{named}) {
      if ((!named.empty() || file_exists(path)) && static_program_arch(path) == arch)
        return attach_request(read_input(path, 64 * kMegabyte), request);
    }
  }
  if (!named.empty()) throw InputError(named, "not a static program for " + archs[0]);
  throw InputError(
      fmt::format("there is no static pmucheck for {0}: build one with './dev build {1}', or name "
                  "one with --binary",
                  archs[0], archs[0] == "x86-64" ? "host" : archs[0]));
}

void RemoteRun::accept(const std::string& kind, std::string payload) {
  if (kind == "starting") {
    in_progress_ = payload.substr(payload.find(' ') + 1);
    output_.progress(payload);
  } else if (kind == "finished") {
    for (Result& result : run_from_json("the target's answer", payload).results)
      partial_.results.push_back(std::move(result));
    in_progress_.clear();
  } else {
    answers_[kind] = std::move(payload);
  }
}

// False once there is nothing more to wait for.
bool RemoteRun::read_lines(const std::string& out) {
  for (size_t end = out.find('\n', read_); end != std::string::npos; end = out.find('\n', read_)) {
    const std::string_view line = trim(std::string_view(out).substr(read_, end - read_));
    read_ = end + 1;
    try {
      if (auto frame = decode_frame(line))
        accept(frame->first, std::move(frame->second));
      else if (!line.empty())
        console_.emplace_back(line.substr(0, 200));
    } catch (const std::runtime_error&) {
      console_.emplace_back("(an answer was garbled)");
    }
    // A panic's cause stands before its backtrace, and may be long past at the end.
    if (mentions(line, "Internal error:") || mentions(line, "Kernel panic"))
      answers_.emplace("crash", line.substr(0, 200));
    if (mentions(line, "---[ end Kernel panic")) return false;
  }
  return !answers_.contains("exit");
}

int RemoteRun::give_up(const std::string& message) {
  Verdict verdict({}, true);
  verdict.result.id = in_progress_.empty() ? "env.target" : in_progress_;
  Finding& finding = verdict.undecided("env.target-lost", message);
  finding.because = answers_["crash"];
  finding.log =
      join({console_.end() - static_cast<std::ptrdiff_t>(std::min(console_.size(), kConsoleLines)),
            console_.end()},
           "\n");
  partial_.results.push_back(verdict.finish(setup_.catalog.advice));
  link_causes(partial_.results, setup_.catalog.advice);
  return output_.finish(partial_);
}

int RemoteRun::conclude() {
  Outcome outcome{run_from_json("the target's answer", answers_["run"]), {}};
  if (answers_.contains("snapshot"))
    outcome.snapshot = decode_snapshot("the target's snapshot", answers_["snapshot"]);
  if (!symbol_files_.empty())
    outcome = run_from_snapshot(setup_, std::move(outcome.snapshot), std::move(symbol_files_));
  return deliver(std::move(outcome), options_, setup_.catalog, output_);
}

int RemoteRun::follow(Command command) {
  output_.checkpoint(partial_);
  command.watch = [&](const std::string& out, const std::string& /*err*/) {
    return read_lines(out);
  };
  const CommandResult result = run_command(command);
  read_lines(result.out + "\n");
  if (answers_.contains("refused")) throw InputError(answers_["refused"]);
  const bool wants_snapshot = !options_.snapshot.empty() || !symbol_files_.empty();
  if (answers_.contains("run") && (!wants_snapshot || answers_.contains("snapshot")))
    return conclude();
  for (const std::string& line : lines(result.err)) console_.push_back(line.substr(0, 200));
  std::string what = fmt::format("{} ended", command.argv[0]);
  if (answers_.contains("exit"))
    what = "pmucheck ended on the target with code " + answers_["exit"];
  if (result.timed_out) what = fmt::format("the target was silent for {} s", command.seconds);
  if (answers_.contains("crash")) what = "the kernel crashed";
  if (interrupted()) what = "the run was interrupted";
  if (!in_progress_.empty()) return give_up(fmt::format("{} during {}", what, in_progress_));
  return give_up(what + (partial_.results.empty() ? " before the first check"
                                                  : " after " + partial_.results.back().id));
}

}  // namespace pmucheck
