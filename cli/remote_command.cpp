#include "cli/remote_command.h"

#include "cli/request.h"
#include "runners/payload.h"
#include "suites/symbols/symbol_file.h"

namespace pmucheck {

RemoteCommand::RemoteCommand(const Options& options, const std::string& target_name)
    : options_(options),
      setup_(request_from(options)),
      output_(options),
      symbol_files_(read_symbol_files(options.vmlinux, options.system_map)),
      run_(setup_, setup_.board ? setup_.board->name : target_name, progress()) {
  catch_interrupts();
}

PayloadMaker RemoteCommand::reader_of(const std::string& program) const {
  return [this, program](const std::vector<const Architecture*>& archs) {
    return read_program(program, archs, options_.remote.binary);
  };
}

Progress RemoteCommand::progress() {
  return
      [this](const std::string& stage, const std::string& step) { output_.progress(stage, step); };
}

double RemoteCommand::silence(double usual) const {
  return options_.remote.timeout > 0 ? options_.remote.timeout : usual;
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
