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

int deliver(Outcome outcome, const Options& options, const Setup& setup, Output& output) {
  std::exception_ptr unwritten;
  try {
    if (options.redact) redact(outcome.snapshot, outcome.run, setup);
    if (!options.snapshot.empty() && !outcome.snapshot.steps.empty())
      write_output(options.snapshot, encode_snapshot(outcome.snapshot), 0600);
  } catch (const InputError&) {
    // The reports are small, and may still fit.
    unwritten = std::current_exception();
  }
  const int code = output.finish(std::move(outcome.run));
  if (unwritten) std::rethrow_exception(unwritten);
  return code;
}

}  // namespace pmucheck
