#include "runners/ssh.h"

#include "runners/protocol.h"
#include "target/command.h"

namespace pmucheck {
namespace {

// For any POSIX shell. It reads $size bytes, and leaves the rest of its input to the agent.
// Only running a file shows a noexec mount: BusyBox's test -x does not.
constexpr std::string_view kInstall = R"(umask 077; d=
trap '[ -z "$d" ] || rm -rf "$d"' EXIT; trap 'exit 3' HUP INT TERM PIPE
for p in "${TMPDIR:-/tmp}" /tmp /var/tmp /dev/shm /run "$HOME"; do
  mkdir "$p/pmucheck.$$" 2>/dev/null || continue
  d=$p/pmucheck.$$; echo '#!/bin/sh' >"$d/pmucheck"
  chmod 700 "$d/pmucheck" && "$d/pmucheck" 2>/dev/null && break
  rm -rf "$d"; d=
done
[ -n "$d" ] || { echo "no directory here is both writable and executable" >&2; exit 3; }
{ head -c $size 2>/dev/null || dd bs=1 count=$size 2>/dev/null; } >"$d/pmucheck" || exit 3
)";

Strings over_ssh(const SshOptions& options, const std::string& script) {
  Strings argv = {"ssh", "-T"};
  argv.insert(argv.end(), options.arguments.begin(), options.arguments.end());
  // The login shell may be of any kind, so it is asked only to start sh.
  argv.insert(argv.end(), {"--", options.host, "sh -c " + shell_quote(script)});
  return argv;
}

}  // namespace

std::unique_ptr<Link> link_over_ssh(const SshOptions& options, const std::string& wrapper,
                                    double silence, const Database& database,
                                    const PayloadMaker& make_payload) {
  if (find_program("ssh").empty()) throw InputError("ssh is not installed");
  const CommandResult asked =
      run_command({.argv = over_ssh(options, "uname -m"), .seconds = silence});
  // A login script may print something first.
  const Strings answer = words(asked.out);
  if (asked.code != 0 || answer.empty())
    throw Unreachable(format_text("cannot reach {}: {}", options.host,
                                  asked.timed_out ? "no answer" : trim(asked.err.substr(0, 400))));
  const auto archs = programs_for_target(database, answer.back());
  const std::string program = make_payload(archs);
  const std::string start = format_text("sh -c {} sh \"$d/pmucheck\" {} {}<&0 {}>&1",
                                        shell_quote(wrapper.empty() ? "exec \"$@\"" : wrapper),
                                        kSteadyAgentOption, kLinkInput, kLinkOutput);
  auto link = link_through(
      over_ssh(options, format_text("size={}; {}{}", program.size(), kInstall, start)));
  link->send(program);
  return link;
}

}  // namespace pmucheck
