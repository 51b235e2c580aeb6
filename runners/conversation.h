#pragma once

#include "runners/channel.h"
#include "runners/link.h"

namespace pmucheck {

// The last lines of what else a target has printed.
class ConsoleTail {
 public:
  void note(std::string_view line);
  std::string text() const { return join({lines_.begin(), lines_.end()}, "\n"); }

 private:
  std::deque<std::string> lines_;
};

// The host's end of a Channel. It watches the console, and knows when the target is lost: whatever
// else it prints, pmucheck must be heard there every `silence` seconds.
class Conversation {
 public:
  Conversation(Link& link, double silence);

  void say(const Frame& frame) {
    if (link_.carries_orders()) channel_.send(frame);
  }
  // The next frame, or nothing once the target has ended or is lost. Heartbeats keep a probe alive
  // for about its `seconds`, but not for ever.
  std::optional<Frame> next(double seconds);
  // Tells the target that all has come through, and waits for it to end.
  void close();

  // Once next() has given nothing:
  std::string what_happened() const;
  // It crashed or hangs. A link that merely ends may be the network's doing, or the user's.
  bool has_died() const;
  // The last order or its answer did not come through, so it is unknown what the target was doing.
  bool is_behind() const { return channel_.is_behind() || channel_.awaits_receipt(); }
  const std::string& crash() const { return crash_; }
  std::string console() const;

 private:
  void read_line(std::string_view line);
  void watch_console(std::string_view line);
  void count_heartbeat();
  void stay_patient();

  void receive();

  Link& link_;
  double silence_;
  Channel channel_;
  std::string unread_;
  std::deque<std::string> lines_;
  Arrival last_ = Arrival::data;
  double deadline_ = 0;
  double latest_start_;     // until pmucheck is heard
  bool was_heard_ = false;  // pmucheck
  double heartbeats_left_ = 0;
  double heartbeats_allowed_ = 0;
  // Until it does, a booting kernel or a shell would get the orders. The agent asks for them
  // anyway.
  bool agent_listens_ = false;
  bool closing_ = false;
  std::optional<std::string> exit_code_;
  ConsoleTail console_;
  std::string crash_;
  bool panicked_ = false;
  bool rebooted_ = false;
};

}  // namespace pmucheck
