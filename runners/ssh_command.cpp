#include "runners/remote.h"

namespace pmucheck {
namespace {

constexpr double kSshSilence = 30;

// For any POSIX shell. Only running a file shows a noexec mount: BusyBox's test -x does not.
constexpr std::string_view kInstall = R"(umask 077; d=
trap '[ -z "$d" ] || rm -rf "$d"' EXIT; trap 'exit 3' HUP INT TERM PIPE
for p in "${TMPDIR:-/tmp}" /tmp /var/tmp /dev/shm /run "$HOME"; do
  mkdir "$p/pmucheck.$$" 2>/dev/null || continue
  d=$p/pmucheck.$$; echo '#!/bin/sh' >"$d/pmucheck"
  chmod 700 "$d/pmucheck" && "$d/pmucheck" 2>/dev/null && break
  rm -rf "$d"; d=
done
[ -n "$d" ] || { echo "no directory here is both writable and executable" >&2; exit 3; }
cat >"$d/pmucheck" || exit 3
)";

Command over_ssh(const RemoteOptions& remote, const std::string& script) {
  Command command{{"ssh", "-T"}, "", remote.timeout > 0 ? remote.timeout : kSshSilence, {}};
  command.argv.insert(command.argv.end(), remote.ssh_arguments.begin(), remote.ssh_arguments.end());
  // The login shell may be of any kind, so it is asked only to start sh.
  command.argv.insert(command.argv.end(), {"--", remote.host, "sh -c " + shell_quote(script)});
  return command;
}

Strings binaries_for(const std::string& machine) {
  if (machine == "aarch64") return {"arm64", "armhf"};
  if (machine.starts_with("armv7") || machine == "armv8l") return {"armhf"};
  if (machine == "x86_64") return {"x86-64"};
  throw InputError(
      fmt::format("the target is '{}', and pmucheck runs on ARMv7, arm64 and x86-64", machine));
}

}  // namespace

int ssh_command(const Options& options) {
  const RemoteOptions& remote = options.remote;
  RemoteRun run(options);
  if (find_program("ssh").empty()) throw InputError("ssh is not installed");
  const CommandResult asked = run_command(over_ssh(remote, "uname -m"));
  // A login script may print something first.
  const Strings answer = words(asked.out);
  if (asked.code != 0 || answer.empty())
    return run.give_up(fmt::format("cannot reach {}: {}", remote.host,
                                   asked.timed_out ? "no answer" : trim(asked.err.substr(0, 400))));
  const std::string start = fmt::format(
      "sh -c {} sh \"$d/pmucheck\" {}",
      shell_quote(remote.wrapper.empty() ? "exec \"$@\"" : remote.wrapper), kServeOption);
  Command command = over_ssh(remote, std::string(kInstall) + start);
  command.input = run.payload(binaries_for(answer.back()));
  return run.follow(std::move(command));
}

}  // namespace pmucheck
