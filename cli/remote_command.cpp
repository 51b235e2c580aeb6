#include "cli/remote_command.h"

#include "cli/request.h"
#include "runners/payload.h"
#include "suites/symbols/symbol_file.h"

namespace pmucheck {
namespace {

Request remote_request(const Options& options) {
  Request request = request_from(options);
  // The large files stay here, so their checks are judged here, from a snapshot.
  if (!(options.snapshot + options.vmlinux + options.system_map).empty())
    request.wants_snapshot = "";
  request.wrapper = options.remote.wrapper;
  return request;
}

}  // namespace

RemoteCommand::RemoteCommand(const Options& options, const std::string& target_name)
    : options_(options),
      setup_(remote_request(options)),
      output_(options),
      symbol_files_(read_symbol_files(options.vmlinux, options.system_map)),
      run_(setup_, setup_.board ? setup_.board->name : target_name,
           [this](const std::string& text) { output_.progress(text); }) {
  catch_interrupts();
}

PayloadMaker RemoteCommand::payload_maker() const {
  return [this](const std::vector<const Architecture*>& archs) {
    return attach_request(read_program("pmucheck", archs, options_.remote.binary), setup_.request);
  };
}

PayloadMaker RemoteCommand::agent_maker() const {
  return [this](const std::vector<const Architecture*>& archs) {
    return read_program("pmucheck-agent", archs, options_.remote.binary);
  };
}

double RemoteCommand::silence(double usual) const {
  return options_.remote.timeout > 0 ? options_.remote.timeout : usual;
}

int RemoteCommand::follow(Link& link, double silence) {
  output_.checkpoint(run_.so_far());
  Outcome outcome = run_.follow(link, silence);
  if (!run_.was_lost() && !symbol_files_.empty())
    outcome =
        judge_with_symbol_files(setup_, std::move(outcome.snapshot), std::move(symbol_files_));
  return deliver(std::move(outcome), options_, setup_, output_);
}

int RemoteCommand::drive(std::unique_ptr<Link> link, double silence) {
  output_.checkpoint(run_.so_far());
  Outcome outcome = run_.drive(*link, silence, std::move(symbol_files_));
  link.reset();
  return deliver(std::move(outcome), options_, setup_, output_);
}

int RemoteCommand::give_up(const Unreachable& error) {
  return output_.finish(run_.give_up(error.what(), error.console).run);
}

}  // namespace pmucheck
