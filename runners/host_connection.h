#pragma once

#include <termios.h>

#include "runners/channel.h"

namespace pmucheck {

// The target's end of a Channel, on standard input and output. An empty line ends it: the host
// sends one when it is done, and so does a person who finds the console taken.
class HostConnection {
 public:
  // Over a link that is not steady, it keeps asking for orders, and gives up in the end.
  explicit HostConnection(bool is_steady);
  HostConnection(HostConnection&&) = delete;
  ~HostConnection();

  void send(const Frame& frame);
  // With the host gone, the run ends as it does on Ctrl-C.
  void heartbeat();
  // The host's next frame, or nothing once it is done or gone.
  std::optional<Frame> await();

 private:
  // False if nothing came in that time.
  bool listen(int milliseconds);

  bool is_steady_;
  bool has_input_ = true;
  bool over_ = false;
  std::optional<termios> as_found_;
  Channel channel_;
  std::string unread_;
};

}  // namespace pmucheck
