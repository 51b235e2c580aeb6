#include "runners/serial.h"

#include <cmath>

#include "formats/gzip.h"
#include "target/system.h"

namespace pmucheck {
namespace {

// Sets $d to a private directory, which an earlier run may have left, and says how much of the file
// $f is there. Only running a file shows a noexec mount.
constexpr std::string_view kSettle = R"(umask 077; d=
has_room() { ! type dd || dd if=/dev/zero of="$q/pmucheck" bs=1024 count=$room || ! rm -f "$q/pmucheck"; } >/dev/null 2>&1
for p in "$@"; do
  q=$p/.pmucheck-serial; [ -d "$q" ] && [ -O "$q" ] && [ ! -L "$q" ] && has_room && d=$q && break
done
[ -n "$d" ] || for p in "$@"; do
  q=$p/.pmucheck-serial; mkdir "$q" 2>/dev/null || continue
  echo '#!/bin/sh' >"$q/pmucheck"; chmod 700 "$q/pmucheck" && "$q/pmucheck" 2>/dev/null &&
    has_room && d=$q && break
  rm -f "$q/pmucheck"; rmdir "$q"
done
if [ -z "$d" ]; then say nowhere; else
  f=$d/$name.gz; tidy='rm -f "$d/pmucheck"; $keep || { rm -f "$f"; rmdir "$d"; }'
  for old in "$d"/*.gz; do [ "$old" = "$f" ] || rm -f "$old"; done
  : >"$d/pmucheck"; : >>"$f"; at=$(($(wc -c <"$f"))); say $at
fi
)";
constexpr std::string_view kUnpack =
    R"(if ! gunzip <"$f" >/dev/null; then : >"$f"; at=0; say damaged
elif gunzip <"$f" >"$d/pmucheck" && chmod 700 "$d/pmucheck"; then say ready
else say full; fi
)";
constexpr const char* kNoRoom = "the board has no room for pmucheck; set TMPDIR in its shell";

// A longer block is more likely to be damaged, and a shorter one waits more for answers.
size_t block_size(size_t sent, size_t failures) {
  constexpr double kBytesLostInWaiting = 400;
  constexpr size_t kLeast = 256;
  constexpr size_t kFirst = 4096;
  constexpr size_t kMost = 24576;
  if (failures == 0) return std::min(kFirst + sent, kMost);
  const double between_failures = static_cast<double>(sent) / static_cast<double>(failures);
  return std::clamp(static_cast<size_t>(std::sqrt(kBytesLostInWaiting * between_failures)), kLeast,
                    kMost);
}

class SerialLink : public Link {
 public:
  SerialLink(const SerialOptions& options, double silence)
      : console(options, silence), keep_(options.keep), silence_(silence) {}

  void install(const std::string& program, const Progress& progress) {
    const std::string packed = gzip(program, Effort::most);
    size_t at = settle(format_text("{:08x}-{}", checksum(program), packed.size()),
                       program.size() + packed.size());
    // What was kept may have been damaged since.
    for (int tries = 0; tries < 2; ++tries, at = 0) {
      upload(packed, at, progress);
      const std::string answer = console.ask(std::string(kUnpack));
      if (answer == "ready") return;
      if (answer == "full") throw Unreachable(kNoRoom);
    }
    throw Unreachable("the file is damaged once it is stored on the board");
  }

  Arrival receive(double deadline, std::string& bytes) override {
    return console.receive(deadline, bytes);
  }
  void send(std::string_view bytes) override { console.port.send(bytes); }
  // The console takes its shell back by itself.
  bool needs_closing() const override { return false; }
  void abandon() override { console.abandon(); }
  std::string name() const override {
    return console.has_hung_up() ? "the serial line" : "pmucheck on the board";
  }
  std::string complaints() const override { return ""; }

  Console console;

 private:
  size_t settle(const std::string& name, size_t room) {
    const char* places = keep_ ? R"("${TMPDIR:-/var/tmp}" /var/tmp "$HOME" /tmp /dev/shm /run)"
                               : R"("${TMPDIR:-/tmp}" /tmp /var/tmp /dev/shm /run "$HOME")";
    const auto held =
        parse_integer(console.ask(format_text("name={}; room={}; keep={}; set -- {}\n{}", name,
                                              room / 1024 + 8, keep_, places, kSettle)));
    if (!held)
      throw Unreachable(
          format_text("no directory on the board is writable and executable, with {} KB free; set "
                      "TMPDIR in its shell",
                      room / 1024));
    return static_cast<size_t>(*held);
  }

  // The line may be slower than --baud says, so the time is measured as soon as it can be.
  std::string bar(size_t at, size_t size, double seconds_for_each_byte) const {
    constexpr size_t kWidth = 20;
    const size_t filled = kWidth * at / size;
    const size_t left = (kWidth - filled) * size / kWidth;
    return format_text("sending [{:{}}] {}% of {:.2f} MB, {:.0f} s to go", std::string(filled, '#'),
                       kWidth, 100 * filled / kWidth, static_cast<double>(size) * 4 / 3 / 1e6,
                       seconds_for_each_byte > 0 ? seconds_for_each_byte * static_cast<double>(left)
                                                 : console.port.seconds_for(left * 4 / 3));
  }

  void upload(std::string_view packed, size_t at, const Progress& progress) {
    size_t sent = 0;
    size_t failures = 0;
    std::string shown;
    const size_t first = at;
    const double began = wall_seconds();
    double deadline = wall_seconds() + silence_;
    while (at < packed.size()) {
      const double pace =
          at > first ? (wall_seconds() - began) / static_cast<double>(at - first) : 0;
      const std::string now = bar(at, packed.size(), pace);
      if (const std::string part = now.substr(0, now.find(',')); std::exchange(shown, part) != part)
        progress("sending", now);
      const std::string_view block = packed.substr(at, block_size(sent, failures));
      // The block counts only at its own place, so it may come twice. BusyBox's base64 hides a full
      // disk.
      const auto answer = console.try_script(format_text(
          "[ $at != {} ] || {{ echo {} | decode | cat >>\"$f\" && at={} || at=full; }}; say $at",
          at, as_base64(block), at + block.size()));
      sent += block.size();
      if (answer == "full") throw Unreachable(kNoRoom);
      if (const auto held = parse_integer(answer.value_or(""))) {
        at = static_cast<size_t>(*held);
        deadline = wall_seconds() + silence_;
      } else {
        ++failures;
      }
      console.insist_on(deadline, "the board stopped answering while pmucheck was being sent");
    }
  }

  bool keep_;
  double silence_;
};

}  // namespace

std::unique_ptr<Link> link_over_serial(const SerialOptions& options, const std::string& wrapper,
                                       double silence, const Database& database,
                                       const PayloadMaker& make_payload, const Progress& progress) {
  progress("connecting", "looking for a shell on " + options.device);
  auto link = std::make_unique<SerialLink>(options, silence);
  const std::string uname = link->console.ask("say \"$(uname -m)\"");
  link->install(make_payload(programs_for_target(database, uname)), progress);
  link->console.hand_over(format_text("sh -c {} sh \"$d/pmucheck\" {}",
                                      shell_quote(wrapper.empty() ? "exec \"$@\"" : wrapper),
                                      kAgentOption));
  return link;
}

}  // namespace pmucheck
