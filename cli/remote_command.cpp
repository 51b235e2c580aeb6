#include "cli/remote_command.h"

#include "cli/request.h"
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

RemoteCommand::RemoteCommand(const Options& options)
    : options_(options),
      setup_(remote_request(options)),
      output_(options),
      symbol_files_(read_symbol_files(options.vmlinux, options.system_map)),
      run_(setup_, setup_.board ? setup_.board->name : options.ssh.host,
           [this](const std::string& text) { output_.progress(text); }) {
  catch_interrupts();
}

PayloadMaker RemoteCommand::payload_maker() const {
  return [this](const std::vector<const Architecture*>& archs) {
    return make_payload(setup_.request, archs, options_.remote.binary);
  };
}

double RemoteCommand::silence(double usual) const {
  return options_.remote.timeout > 0 ? options_.remote.timeout : usual;
}

int RemoteCommand::follow(Link& link, double silence) {
  output_.checkpoint(run_.so_far());
  Outcome outcome = run_.follow(link, silence);
  answered_ = !outcome.run.target.kernel.empty();
  if (answered_ && !symbol_files_.empty())
    outcome =
        judge_with_symbol_files(setup_, std::move(outcome.snapshot), std::move(symbol_files_));
  return deliver(std::move(outcome), options_, setup_, output_);
}

int RemoteCommand::give_up(const std::string& message) {
  return output_.finish(run_.give_up(message).run);
}

}  // namespace pmucheck
