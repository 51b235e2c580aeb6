#include "cli/outcome.h"
#include "cli/request.h"
#include "core/file.h"
#include "suites/symbols/kallsyms.h"
#include "suites/symbols/symbol_file.h"

namespace pmucheck {

namespace {

Outcome judge_with_symbol_files(const Setup& setup, Snapshot snapshot, EvidenceById symbol_files,
                                const Strings& demanded) {
  const auto kallsyms = snapshot.seen.find(Kallsyms::kCheck);
  if (!symbol_files.empty() && kallsyms != snapshot.seen.end() &&
      View<ProbeNotes>(kallsyms->second).redacted_status.has())
    throw InputError("the snapshot is redacted, so it has no kallsyms to compare with");
  return run_from_snapshot(setup, std::move(snapshot), std::move(symbol_files), demanded);
}

}  // namespace

int replay_command(const Options& options) {
  const std::string& file = options.arguments.at(0);
  Snapshot snapshot = decode_snapshot(file, read_input(file, kSnapshotLimit));
  Output output(options);
  EvidenceById symbol_files = read_symbol_files(options.vmlinux, options.system_map);
  for (const auto& [check, evidence] : symbol_files) {
    if (options.selection.only.empty() && !contains(snapshot.steps, check))
      throw InputError(file, format_text("its run had no {}, so --{} cannot be compared", check,
                                         check.substr(area_of(check).size() + 1)));
  }
  try {
    const Setup setup(request_from(options, snapshot.request));
    Strings demanded = options.selection.require;
    if (!options.event_tables.empty()) demanded.emplace_back("events.table");
    return deliver(
        judge_with_symbol_files(setup, std::move(snapshot), std::move(symbol_files), demanded),
        options, setup, output);
  } catch (const MissingEvidence& error) {
    throw InputError(file, format_text("a damaged snapshot: {}", error.what()));
  }
}

}  // namespace pmucheck
