#include "cli/remote_command.h"

namespace pmucheck {

int ssh_command(const Options& options) {
  RemoteCommand command(options, options.ssh.host);
  const double silence = command.silence(30);
  try {
    return command.drive(link_over_ssh(options.ssh, options.remote.wrapper, silence,
                                       command.setup().database, command.reader_of("pmucheck")),
                         silence);
  } catch (const Unreachable& error) {
    return command.give_up(error);
  }
}

}  // namespace pmucheck
