#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "core/text.h"
#include "runners/protocol.h"

namespace pmucheck {

std::string as_base64(std::string_view bytes);

// Carries frames, whole and in order, over a link that loses bytes and mixes in kernel messages.
// Each line is "##pm", the side, a verb, its words and a CRC:
//
//   m N TEXT, l N TEXT   piece N of a gzipped frame; more follow, or it is the last
//   s SENT               the target's status: it has sent so many pieces
//   i SENT HAVE          the same while it waits, with how many it has of the host's
//   a HAVE               the target's receipt for an order
//   r N...               the host asks for these pieces again
//
// The host repeats itself only in answer to a status, so it types nothing at a
// board that has died and is booting again. To a shell, each line is a comment.
class Channel {
 public:
  static constexpr std::string_view kMark = "##pm";
  enum class Side : char { host = 'h', target = 't' };
  enum class Heard : uint8_t { noise, news, status };

  Channel(Side side, std::function<void(std::string_view)> write)
      : side_(side), write_(std::move(write)) {}

  void send(const Frame& frame);
  void send_status(bool idle = false);
  void send_receipt();
  // The other side has not said that it has all that was sent.
  bool awaits_receipt() const { return receipted_ < sent_.size(); }

  // Takes a line from the link, and answers it if need be.
  Heard hear(std::string_view line);
  // The next whole frame. Throws FormatError.
  std::optional<Frame> take();
  // Some frame that was sent has not come through.
  bool is_behind() const { return have_ < announced_; }

 private:
  struct Piece {
    bool last;
    std::string bytes;
  };

  std::string sealed(char verb, std::string_view text) const;
  std::optional<std::string> rejoined(std::string_view line);
  bool keep_piece(size_t number, Piece piece);
  void ask_for_gaps();

  Side side_;
  std::function<void(std::string_view)> write_;
  Strings sent_;
  std::string broken_;             // the start of a line that something has cut into
  std::map<size_t, Piece> early_;  // those beyond a gap
  size_t have_ = 0;
  size_t announced_ = 0;
  size_t receipted_ = 0;
  std::string unfinished_;
  std::deque<std::string> whole_;
};

}  // namespace pmucheck
