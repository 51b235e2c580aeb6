// The target's side of a remote run.
#include <sys/klog.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>

#include "formats/gzip.h"
#include "runners/remote.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr std::string_view kFrameMark = "@pmucheck ";
constexpr std::string_view kTrailerMark = "pmucheck-request";
constexpr size_t kLengthDigits = 16;

void send(std::string_view kind, std::string_view payload) {
  // With the host gone, the run ends as it does on Ctrl-C.
  if (write_all(STDOUT_FILENO, encode_frame(kind, payload)) != 0) std::raise(SIGTERM);
}

}  // namespace

std::string attach_request(const std::string& binary, const Request& request) {
  const std::string facts = encode_evidence(request.facts());
  return fmt::format("{}{}{:0{}x}{}", binary, facts, facts.size(), kLengthDigits, kTrailerMark);
}

std::optional<Request> carried_request() {
  // Process 1 has no /proc yet.
  const std::string file =
      read_fact(file_exists("/proc/self/exe") ? "/proc/self/exe" : "/pmucheck").bytes;
  const size_t trailer = kLengthDigits + kTrailerMark.size();
  if (file.size() < trailer || !file.ends_with(kTrailerMark)) return std::nullopt;
  const auto length = static_cast<size_t>(
      parse_hex(file.substr(file.size() - trailer, kLengthDigits)).value_or(SIZE_MAX));
  Evidence facts;
  if (length > file.size() - trailer ||
      !decode_evidence(std::string_view(file).substr(file.size() - trailer - length, length), facts)
           .empty())
    return std::nullopt;
  return Request(std::move(facts));
}

std::string encode_frame(std::string_view kind, std::string_view payload) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string line = fmt::format("\n{}{} ", kFrameMark, kind);
  for (const char byte : gzip(payload))
    line.append({kDigits[static_cast<unsigned char>(byte) >> 4], kDigits[byte & 0xf]});
  return line + "\n";
}

std::optional<std::pair<std::string, std::string>> decode_frame(std::string_view line) {
  if (!line.starts_with(kFrameMark)) return std::nullopt;
  line.remove_prefix(kFrameMark.size());
  const std::string kind(take_word(line));
  const std::string_view hex = take_word(line);
  std::string bytes;
  for (size_t at = 0; at + 1 < hex.size(); at += 2)
    bytes += static_cast<char>(parse_hex(hex.substr(at, 2)).value_or(0));
  return std::pair{kind, gunzip(bytes, kSnapshotLimit)};
}

int serve() {
  std::optional<Request> request = carried_request();
  if (!request) throw InputError("--serve is for 'pmucheck qemu' and 'pmucheck ssh' to use");
  Listener listener;
  listener.starting = [](const std::string& text) { send("starting", text); };
  listener.waiting = [] { send("waiting", ""); };
  listener.finished = [](const Result& result) {
    Run one;
    one.results = {result};
    one.results[0].attributes.clear();
    send("finished", as_json(one));
  };
  try {
    const Setup setup(std::move(*request));
    const Outcome outcome = run_live(setup, {}, listener);
    if (setup.request.facts().has("wants-snapshot"))
      send("snapshot", encode_snapshot(outcome.snapshot));
    send("run", as_json(outcome.run));
  } catch (const InputError& error) {
    send("refused", error.what());
  }
  return 0;
}

int be_init() {
  constexpr int kSetConsoleLevel = 8;
  const std::string wrapper = carried_request().value_or(Request()).facts().fact("wrapper").bytes;
  mount("proc", "/proc", "proc", 0, nullptr);
  mount("sysfs", "/sys", "sysfs", 0, nullptr);
  mount("devtmpfs", "/dev", "devtmpfs", 0, nullptr);
  // Kernel messages would cut into the answers. An oops raises the level again.
  klogctl(kSetConsoleLevel, nullptr, 1);
  setenv("PATH", "/usr/sbin:/usr/bin:/sbin:/bin", 1);
  const int code = Child([&] {
                     if (wrapper.empty()) return execute({"/pmucheck", kServeOption});
                     // An archive of Debian's BusyBox has no links for its applets.
                     Strings argv =
                         file_exists("/bin/sh") ? Strings{"/bin/sh"} : Strings{"busybox", "sh"};
                     argv.insert(argv.end(), {"-c", wrapper, "sh", "/pmucheck", kServeOption});
                     return execute(argv);
                   }).wait();
  send("exit", std::to_string(code));
  tcdrain(STDOUT_FILENO);
  reboot(RB_AUTOBOOT);
  return code;
}

}  // namespace pmucheck
