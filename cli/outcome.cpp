#include "cli/outcome.h"

#include "core/file.h"
#include "engine/redact.h"
#include "suites/symbols/kallsyms.h"

namespace pmucheck {

Outcome judge_with_symbol_files(const Setup& setup, Snapshot snapshot, EvidenceById symbol_files,
                                const Strings& demanded) {
  const auto kallsyms = snapshot.seen.find(Kallsyms::kCheck);
  if (!symbol_files.empty() && kallsyms != snapshot.seen.end() &&
      View<ProbeNotes>(kallsyms->second).redacted_status.has())
    throw InputError("the snapshot is redacted, so it has no kallsyms to compare with");
  return run_from_snapshot(setup, std::move(snapshot), std::move(symbol_files), demanded);
}

namespace {

void save(const Snapshot& snapshot, const Run& run, const Options& options, const Setup& setup) {
  if (options.snapshot.empty() || snapshot.steps.empty()) return;
  write_output(
      options.snapshot,
      options.redact ? encode_snapshot(redacted(snapshot, run, setup)) : encode_snapshot(snapshot),
      0600);
}

}  // namespace

void checkpoint_snapshot(const Snapshot& so_far, const Run& run, const Options& options,
                         const Setup& setup) {
  // A pipe or a device would get every copy.
  if (file_exists(options.snapshot) && !fs::is_regular_file(options.snapshot)) return;
  try {
    save(so_far, run, options, setup);
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the last write will report it
  }
}

int deliver(Outcome outcome, const Options& options, const Setup& setup, Output& output) {
  std::exception_ptr unwritten;
  try {
    save(outcome.snapshot, outcome.run, options, setup);
  } catch (const InputError&) {
    // The reports are small, and may still fit.
    unwritten = std::current_exception();
  }
  const int code = output.finish(std::move(outcome.run));
  if (unwritten) std::rethrow_exception(unwritten);
  if (!options.contribution.empty() && !options.output.quiet && !outcome.snapshot.steps.empty())
    complain(format_text(
        "wrote {}; docs/contributing-results.md says what is in it, and what to send with it",
        options.contribution));
  return code;
}

}  // namespace pmucheck
