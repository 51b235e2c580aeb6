#include "cli/outcome.h"
#include "cli/request.h"
#include "suites/symbols/symbol_file.h"

namespace pmucheck {

int run_command_here(const Options& options) {
  const Setup setup(request_from(options));
  Output output(options);
  Listener listener;
  listener.starting = [&](const std::string& text, const Result&) { output.progress(text); };
  if (options.output.writes_files())
    listener.between_areas = [&](Run run) { output.checkpoint(std::move(run)); };
  return deliver(run_live(setup, read_symbol_files(options.vmlinux, options.system_map), listener),
                 options, setup, output);
}

}  // namespace pmucheck
