#include "runners/host_connection.h"

#include <unistd.h>

#include <csignal>

#include "target/process.h"

namespace pmucheck {

HostConnection::HostConnection(bool is_steady)
    : is_steady_(is_steady), channel_(Channel::Side::target, [this](std::string_view text) {
        if (write_all(STDOUT_FILENO, text) != 0) over_ = true;
      }) {
  // An echo of the host's lines would cut into ours.
  if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
    as_found_ = modes;
    modes.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  }
  // The host sends nothing until it has heard this.
  channel_.send_status(true);
}

HostConnection::~HostConnection() {
  if (as_found_) tcsetattr(STDIN_FILENO, TCSANOW, &*as_found_);
}

bool HostConnection::listen(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (!has_input_ || over_ || poll(&input, 1, milliseconds) <= 0) return false;
  has_input_ = append_from(STDIN_FILENO, unread_);
  for (size_t end = 0; (end = unread_.find('\n')) != std::string::npos; unread_.erase(0, end + 1)) {
    if (end == 0) over_ = true;
    channel_.hear(trim(std::string_view(unread_).substr(0, end)));
  }
  return true;
}

void HostConnection::send(const Frame& frame) {
  channel_.send(frame);
  heartbeat();
}

void HostConnection::heartbeat() {
  channel_.send_status();
  while (listen(0)) {
  }
  if (over_) std::raise(SIGTERM);
}

std::optional<Frame> HostConnection::await() {
  constexpr int kSecond = 1000;
  constexpr int kNoDeadline = -1;
  constexpr int kMostIdleSeconds = 600;
  for (int idle = 0; has_input_ && !over_ && !interrupted() && idle < kMostIdleSeconds;) {
    if (auto frame = channel_.take()) {
      channel_.send_receipt();
      return frame;
    }
    // An emulator skips idle time, so any deadline would pass there at once.
    if (listen(is_steady_ ? kNoDeadline : kSecond) || is_steady_) continue;
    ++idle;
    channel_.send_status(true);
  }
  return std::nullopt;
}

}  // namespace pmucheck
