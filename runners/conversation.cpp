#include "runners/conversation.h"

#include "target/system.h"

namespace pmucheck {
namespace {

constexpr size_t kConsoleLines = 15;
constexpr size_t kConsoleWidth = 200;
// A target that is booting shows life by any output, for so many times the silence.
constexpr double kLongestStart = 5;
constexpr double kSpareHeartbeats = 30;

}  // namespace

void ConsoleTail::note(std::string_view line) {
  const bool is_ours =
      glob_matches("pm[0-9]*<*><*>", std::string(line)) || mentions(line, "pm-ended");
  if (line.empty() || is_ours) return;
  lines_.emplace_back(line.substr(0, kConsoleWidth));
  if (lines_.size() > kConsoleLines) lines_.pop_front();
}

Conversation::Conversation(Link& link, double silence)
    : link_(link),
      silence_(silence),
      channel_(Channel::Side::host,
               [this](std::string_view text) {
                 if (agent_listens_) link_.send(text);
               }),
      latest_start_(wall_seconds() + kLongestStart * silence) {}

void Conversation::stay_patient() { deadline_ = wall_seconds() + silence_; }

// They are counted and not timed, since an emulated second can take many real ones.
void Conversation::count_heartbeat() {
  was_heard_ = true;
  if (--heartbeats_left_ >= 0) stay_patient();
  if (closing_) link_.send("\n");
}

void Conversation::watch_console(std::string_view line) {
  // A message may have cut into one of our lines.
  if (mentions(line, Channel::kMark)) line.remove_prefix(std::min(line.find('['), line.size()));
  console_.note(line);
  const Strings signs_of_a_boot = {"reboot: Restarting system", "Booting Linux on",
                                   "Starting kernel ..."};
  const bool is_booting = line.starts_with("U-Boot ") || mentions_any(line, signs_of_a_boot);
  rebooted_ = rebooted_ || (was_heard_ && !closing_ && is_booting);
}

void Conversation::read_line(std::string_view line) {
  // A panic's cause stands before its backtrace, and may be long past at the end.
  if (crash_.empty() && mentions_any(line, {"Internal error:", "Kernel panic"}))
    crash_ = line.substr(mentions(line, Channel::kMark) && contains(line, '[') ? line.find('[') : 0,
                         kConsoleWidth);
  panicked_ = panicked_ || mentions(line, "---[ end Kernel panic");
  if (line.starts_with(kExitMark)) {
    exit_code_ = line.substr(kExitMark.size(), kConsoleWidth);
    return;
  }
  agent_listens_ = agent_listens_ || mentions(line, Channel::kMark);

  const Channel::Heard heard = channel_.hear(line);
  if (heard == Channel::Heard::noise) watch_console(line);
  if (heard == Channel::Heard::status) count_heartbeat();
  if (heard != Channel::Heard::news) return;
  was_heard_ = true;
  heartbeats_left_ = heartbeats_allowed_;
  stay_patient();
}

void Conversation::receive() {
  const size_t searched = unread_.size();
  const size_t delivered = link_.delivered();
  last_ = link_.receive(was_heard_ ? deadline_ : std::min(deadline_, latest_start_), unread_);
  if (link_.delivered() > delivered) latest_start_ = wall_seconds() + kLongestStart * silence_;
  if (last_ == Arrival::data && !was_heard_) stay_patient();
  if (last_ != Arrival::data) unread_ += '\n';
  if (unread_.find('\n', searched) == std::string::npos) return;
  const size_t whole = unread_.rfind('\n') + 1;
  for (std::string& line : lines(std::string_view(unread_).substr(0, whole)))
    lines_.push_back(std::move(line));
  unread_.erase(0, whole);
}

std::optional<Frame> Conversation::next(double seconds) {
  heartbeats_left_ = heartbeats_allowed_ = seconds + kSpareHeartbeats;
  stay_patient();
  while (true) {
    try {
      if (auto frame = channel_.take()) return frame;
      if (!lines_.empty()) {
        const std::string line = std::move(lines_.front());
        lines_.pop_front();
        // Not its spaces: a line may have been cut at one.
        const std::string_view text(line.data(), line.find_last_not_of('\r') + 1);
        read_line(text);
        continue;
      }
    } catch (const std::runtime_error&) {
      console_.note("(an answer was garbled)");
      continue;
    }
    if (last_ != Arrival::data || panicked_ || rebooted_ || exit_code_) break;
    receive();
  }
  if (has_died()) link_.abandon();
  return std::nullopt;
}

void Conversation::close() {
  closing_ = true;
  link_.send("\n");
  while (next(0)) {
  }
}

bool Conversation::has_died() const {
  return !interrupted() &&
         (!crash_.empty() || rebooted_ || (last_ == Arrival::timeout && heartbeats_left_ >= 0));
}

std::string Conversation::what_happened() const {
  if (interrupted()) return "the run was interrupted";
  if (!crash_.empty()) return "the kernel crashed";
  if (rebooted_) return "the board rebooted";
  if (heartbeats_left_ < 0 && last_ == Arrival::timeout) return "the target got no further";
  if (last_ == Arrival::timeout) return format_text("the target was silent for {} s", silence_);
  if (exit_code_) return "pmucheck ended on the target with code " + *exit_code_;
  return link_.name() + " ended";
}

std::string Conversation::console() const {
  ConsoleTail all = console_;
  for (const std::string& line : lines(link_.complaints())) all.note(line);
  return all.text();
}

}  // namespace pmucheck
