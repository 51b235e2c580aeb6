#include "cli/remote_command.h"

namespace pmucheck {

namespace {

// The small agent lacks that area.
bool may_check_conformance(const Setup& setup) {
  const Selection& selection = setup.selection;
  return std::any_of(
      setup.catalog.checks.begin(), setup.catalog.checks.end(), [&](const Check& check) {
        // Before the survey, it is not known which clusters a pattern may name.
        const auto may_select = [&](const std::string& pattern) {
          return selects(pattern, check.id) || pattern.starts_with(check.id) ||
                 pattern.starts_with('*');
        };
        return check.id.starts_with("conformance.") &&
               (check.flag.empty() || contains(selection.flags, check.flag)) &&
               !selects_any(selection.skip, check.id) &&
               (selection.only.empty() || selects_any(selection.require, check.id) ||
                std::any_of(selection.only.begin(), selection.only.end(), may_select));
      });
}

}  // namespace

int serial_command(const Options& options) {
  RemoteCommand command(options, options.serial.device);
  // A snapshot may be compared with a vmlinux later.
  if (options.snapshot.empty() && options.vmlinux.empty() && options.system_map.empty())
    command.ask_for_small_evidence();
  const double silence = command.silence(30);
  try {
    return command.drive(
        link_over_serial(
            options.serial, options.remote.wrapper, silence, command.setup().database,
            command.reader_of(may_check_conformance(command.setup()) ? "pmucheck"
                                                                     : "pmucheck-agent"),
            command.progress()),
        silence);
  } catch (const Unreachable& error) {
    return command.give_up(error);
  }
}

}  // namespace pmucheck
