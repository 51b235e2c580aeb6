// The commands that judge a profile, and not a machine.
#include "cli/output.h"
#include "cli/request.h"
#include "core/version.h"
#include "suites/program/review.h"
#include "suites/recording/review.h"

namespace pmucheck {
namespace {

int finish_profile(Run run, const Options& options, const Setup& setup, Output& output) {
  run.command = options.command;
  run.version = version();
  run.data_digest = setup.database.files().digest();
  return output.finish(std::move(run));
}

}  // namespace

int recording_command(const Options& options) {
  const Setup setup(request_from(options), "recording");
  Output output(options);
  Run run = review_recording(options.arguments.at(0), setup.catalog);
  if (!run.unreadable_inputs.empty()) complain(run.results.at(0).findings.at(0).message);
  return finish_profile(std::move(run), options, setup, output);
}

int program_command(const Options& options) {
  const ProgramChoice& choice = options.program;
  if (choice.command.empty() == (choice.pid == 0))
    throw InputError("'program' takes either -- COMMAND or --pid PID");
  const Setup setup(request_from(options), "program");
  Output output(options);
  return finish_profile(review_program(choice, options.perf, setup.catalog), options, setup,
                        output);
}

}  // namespace pmucheck
