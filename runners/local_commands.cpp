#include "core/file.h"
#include "runners/session.h"

namespace pmucheck {

int run_command_here(const Options& options) {
  const Setup setup(options);
  Output output(options);
  Listener listener;
  listener.starting = [&](const std::string& text) { output.progress(text); };
  if (!options.output.json.empty() || !options.output.junit.empty() || !options.output.html.empty())
    listener.between_areas = [&](Run run) { output.checkpoint(std::move(run)); };
  return deliver(run_live(setup, read_symbol_files(options), listener), options, setup.catalog,
                 output);
}

int replay_command(const Options& options) {
  const std::string& file = options.arguments.at(0);
  Snapshot snapshot = decode_snapshot(file, read_input(file, kSnapshotLimit));
  Output output(options);
  EvidenceById symbol_files = read_symbol_files(options);
  for (const auto& [kind, evidence] : symbol_files) {
    if (options.selection.only.empty() && !contains(snapshot.steps, "symbols." + kind))
      throw InputError(
          file, fmt::format("its run had no symbols.{0}, so --{0} cannot be compared", kind));
  }
  try {
    snapshot.request.amend(options);
    const Setup setup(snapshot.request);
    return deliver(run_from_snapshot(setup, std::move(snapshot), std::move(symbol_files),
                                     options.selection.require),
                   options, setup.catalog, output);
  } catch (const MissingEvidence& error) {
    throw InputError(file, fmt::format("a damaged snapshot: {}", error.what()));
  }
}

int compare_command(const Options& options) {
  Output output(options);
  std::vector<Run> runs;
  for (const std::string& file : options.arguments) {
    runs.push_back(run_from_json(file, read_text_input(file, kJsonLimit)));
    if (runs.back().command == "compare")
      throw InputError(file, "a comparison, where the result of a run was expected");
    apply_known_issues(output.known_issues(), {}, runs.back());
  }
  return output.finish(compare(options.arguments, std::move(runs)));
}

}  // namespace pmucheck
