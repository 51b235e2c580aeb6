#include "cli/remote_command.h"

namespace pmucheck {

int serial_command(const Options& options) {
  RemoteCommand command(options, options.serial.device);
  const double silence = command.silence(30);
  try {
    return command.drive(
        link_over_serial(options.serial, options.remote.wrapper, silence, command.setup().database,
                         command.reader_of("pmucheck-agent"), command.progress()),
        silence);
  } catch (const Unreachable& error) {
    return command.give_up(error);
  }
}

}  // namespace pmucheck
