#include "runners/console.h"

#include <cstdlib>

#include "formats/gzip.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr const char* kPasswordVariable = "PMUCHECK_PASSWORD";
constexpr const char* kLoginPrompt = "login:";
constexpr const char* kPasswordPrompt = "assword:";
constexpr const char* kDamaged = "pm-damaged";
constexpr const char* kLoopEnded = "pm-ended";
constexpr double kLeastSlack = 2;
constexpr size_t kLineLength = 1000;

// A script comes as comment lines, which would do no harm in the login shell either. Any other line
// runs it, and an empty one ends the loop. What matters is said twice, since a byte may be lost.
constexpr std::string_view kLoop = R"(t=$(stty -g); stty -echo; tidy=; b=
trap 'eval "$tidy"; stty $t; echo pm-ended pm-ended' EXIT; trap exit HUP INT TERM
decode() { DECODER; }
say() { echo "pm$n<$1><$1>"; }
n=0; say ready
while read -r l && [ -n "$l" ]; do case $l in
'#'*) l=${l#?}; b=$b${l#'#'};;
*) if s=$(echo "$b" | decode | gunzip); then eval "$s"; else echo pm-damaged pm-damaged; fi; b=;;
esac; done
)";

// Images have one of the two.
constexpr const char* kDecoders[] = {"base64 -d",
                                     "(echo begin-base64 600 -;cat;echo ====)|uudecode -o -"};

std::string packed_text(std::string_view script) { return as_base64(gzip(script, Effort::most)); }

}  // namespace

Console::Console(const SerialOptions& options, double silence)
    : port(options.device, options.baud), silence_(silence) {
  try {
    find_shell(options.user);
    start_loop();
  } catch (const Unreachable&) {
    leave();
    throw;
  }
}

Console::~Console() { leave(); }

void Console::type(const std::string& text) {
  for (const std::string& line : lines(std::exchange(heard_, ""))) earlier_.note(trim(line));
  port.send(text);
}

bool Console::listen(double seconds, const std::function<bool()>& has_enough) {
  constexpr size_t kKept = 65536;
  const double deadline = wall_seconds() + seconds;
  while (!has_enough()) {
    if (heard_.size() > 2 * kKept) heard_.erase(0, heard_.size() - kKept);
    const Arrival arrival = hung_up_ ? Arrival::end : port.exchange(deadline, heard_);
    hung_up_ = arrival == Arrival::end;
    if (arrival != Arrival::data) return false;
  }
  return true;
}

bool Console::listen_for(double seconds, const Strings& signs) {
  return listen(seconds, [&] { return mentions_any(heard_, signs); });
}

void Console::insist_on(double deadline, const std::string& otherwise) const {
  if (!interrupted() && !hung_up_ && wall_seconds() < deadline) return;
  ConsoleTail last = earlier_;
  for (const std::string& line : lines(heard_)) last.note(trim(line));
  if (interrupted()) throw Unreachable("the run was interrupted before the first check");
  throw Unreachable(hung_up_ ? "the serial line ended before the first check" : otherwise,
                    last.text());
}

void Console::log_in(const std::string& user) {
  constexpr double kSeconds = 5;
  type(user + "\r");
  listen_for(kSeconds, {kPasswordPrompt, "# ", "$ "});
  if (mentions(heard_, kPasswordPrompt)) {
    const char* password = std::getenv(kPasswordVariable);
    // The prompt may come before the echo is turned off.
    listen_for(0.2, {});
    type(format_text("{}\r", password ? password : ""));
    listen_for(kSeconds, {kLoginPrompt, "# ", "$ "});
    if (password && *password) heard_ = replace_all(heard_, password, "(the password)");
  }
  logged_in_ = !mentions(heard_, "Login incorrect");
}

// Any key would stop a boot loader's countdown, which shows a new digit every second.
void Console::wait_out_boot(double deadline) {
  constexpr double kLongerThanADigit = 1.3;
  constexpr double kQuietSeconds = 5;
  const Strings boot_loader = {"U-Boot", "autoboot", "barebox", "\b\b\b"};
  const Strings linux_signs = {"Starting kernel", "Booting Linux", "Linux version", kLoginPrompt};
  if (!listen_for(kLongerThanADigit, boot_loader)) return;
  for (size_t before = 0; heard_.size() != before;) {
    before = heard_.size();
    if (listen_for(kQuietSeconds, linux_signs)) return;
    insist_on(deadline, "the board does not get past its boot loader");
  }
}

// An empty line brings up the prompt, and ends what a run that was killed has left behind.
void Console::find_shell(const std::string& user) {
  constexpr int kMostLogins = 3;
  const double deadline = wall_seconds() + silence_;
  const std::string no_shell =
      "no shell answers on the console; is the board up, is --baud right, and is no program in the "
      "foreground?";
  const std::string refused =
      format_text("the board does not let '{}' in; give --user, and the password in {}", user,
                  kPasswordVariable);
  wait_out_boot(deadline);
  for (int logins = 0;;) {
    // Someone may have left a command half typed, on both sides of the cursor.
    constexpr const char* kEraseLineAndEnter = "\x0b\x15\r";
    type(kEraseLineAndEnter);
    listen_for(1, {kLoginPrompt, "# ", "$ "});
    if (any_glob_matches({"*\n=> ", "*U-Boot[>#] ", "*barebox*:/ "}, heard_))
      insist_on(0, "the board stands at its boot loader's prompt; boot Linux there first");
    // Or a quote open. Ctrl-C is only for such a prompt, since it would end a program at work.
    if (heard_.ends_with("> ")) {
      type("\x03");
      listen_for(1, {"# ", "$ "});
    }
    if (mentions(heard_, kLoginPrompt)) {
      logged_in_ = false;
      if (++logins > kMostLogins) insist_on(0, refused);
      log_in(user);
      // A second wrong password could lock the account.
      if (!logged_in_) insist_on(0, refused);
    }
    type("echo pm$((6*7))\r");
    if (listen_for(kLeastSlack, {"pm42", kPasswordPrompt}) && mentions(heard_, "pm42")) return;
    insist_on(deadline, no_shell);
  }
}

void Console::start_loop() {
  constexpr size_t kMostTries = 6;
  for (size_t tries = 0; tries < kMostTries; ++tries) {
    const char* decoder = kDecoders[tries % std::size(kDecoders)];
    const std::string line =
        format_text("(S=$(echo {}|{}|gunzip)&&exec sh -c \"$S\")\r",
                    packed_text(replace_all(kLoop, "DECODER", decoder)), decoder);
    type(line);
    loop_runs_ = listen(
        kLeastSlack * (1 + static_cast<double>(tries) / 2) + 2 * port.seconds_for(line.size()),
        [&] { return answer_heard().has_value(); });
    if (loop_runs_) return;
    // A lost bracket leaves the shell waiting for more.
    port.send("\x03\r");
    listen_for(0.5, {});
    insist_on(wall_seconds() + 1, "");
  }
  insist_on(0, "the board's shell needs gunzip, and base64 or uudecode");
}

std::optional<std::string> Console::answer_heard() const {
  const std::string start = format_text("pm{}<", scripts_);
  const size_t at = heard_.rfind(start);
  if (at == std::string::npos) return std::nullopt;
  const std::string rest = heard_.substr(at + start.size(), kLineLength);
  const std::string answer = rest.substr(0, rest.find('>'));
  return rest.starts_with(format_text("{0}><{0}>", answer)) ? std::optional(answer) : std::nullopt;
}

std::optional<std::string> Console::try_script(const std::string& script) {
  const std::string text = packed_text(format_text("n={}\n{}", ++scripts_, script));
  std::string block;
  for (size_t at = 0; at < text.size(); at += kLineLength)
    block += "##" + text.substr(at, kLineLength) + "\n";
  type(block + ": :\n");
  const bool answered = listen(port.seconds_for(block.size()) + kLeastSlack + slack_, [&] {
    return answer_heard() || mentions(heard_, format_text("{0} {0}", kDamaged)) ||
           mentions(heard_, Channel::kMark);
  });
  // The line may be slower than --baud says, as behind a console server.
  slack_ = answered ? slack_ * 0.9 : slack_ + 1;
  return answer_heard();
}

std::string Console::ask(const std::string& script) {
  for (const double deadline = wall_seconds() + silence_;;) {
    if (const auto answer = try_script(script)) return *answer;
    insist_on(deadline, "the board's shell no longer answers");
  }
}

void Console::hand_over(const std::string& command) {
  const std::string script = format_text("say started; {}; echo \"exit code $?\"; exit", command);
  // The program takes no notice of a script that comes again.
  for (const double deadline = wall_seconds() + silence_;
       !try_script(script) && !mentions(heard_, Channel::kMark);)
    insist_on(deadline, "pmucheck does not start on the board");
}

Arrival Console::receive(double deadline, std::string& bytes) {
  if (interrupted()) return Arrival::timeout;
  if (!loop_runs_) return Arrival::end;
  const Arrival arrival = heard_.empty() ? port.exchange(deadline, heard_) : Arrival::data;
  hung_up_ = arrival == Arrival::end;
  // The caller keeps the start of the last line.
  const size_t searched =
      bytes.size() - std::min(bytes.size(), std::string_view(kLoopEnded).size());
  bytes += std::exchange(heard_, "");
  loop_runs_ = bytes.find(kLoopEnded, searched) == std::string::npos;
  return arrival;
}

void Console::leave() {
  constexpr int kMostTries = 4;
  port.drop_unsent();
  if (abandoned_) return;
  for (int tries = 0; loop_runs_ && tries < kMostTries; ++tries) {
    // The first may only end a line that was begun.
    type("\n\n");
    loop_runs_ = !listen_for(kLeastSlack, {kLoopEnded});
  }
  if (!logged_in_) return;
  type("exit\r");
  listen_for(1, {kLoginPrompt});
}

}  // namespace pmucheck
