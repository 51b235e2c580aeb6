#include "cli/outcome.h"

#include "core/file.h"
#include "engine/redact.h"

namespace pmucheck {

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
