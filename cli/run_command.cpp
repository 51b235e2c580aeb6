#include "cli/outcome.h"
#include "cli/request.h"
#include "suites/symbols/symbol_file.h"

namespace pmucheck {

int run_command_here(const Options& options) {
  const Setup setup(request_from(options));
  Output output(options);
  Listener listener;
  listener.starting = [&](const std::string& text, const Result& pending) {
    output.progress(pending.area(), text);
  };
  // A check may bring this machine down, so what is known so far is written after each area.
  Snapshot so_far;
  if (!options.snapshot.empty())
    listener.recorded = [&](Snapshot part) { so_far.extend(std::move(part)); };
  if (options.output.writes_files() || !options.snapshot.empty())
    listener.between_areas = [&](Run run) {
      checkpoint_snapshot(so_far, run, options, setup);
      if (options.output.writes_files()) output.checkpoint(std::move(run));
    };
  return deliver(run_live(setup, read_symbol_files(options.vmlinux, options.system_map), listener),
                 options, setup, output);
}

}  // namespace pmucheck
