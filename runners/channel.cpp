#include "runners/channel.h"

#include <yaml-cpp/binary.h>

#include <utility>

#include "engine/snapshot.h"
#include "formats/gzip.h"

namespace pmucheck {
namespace {

// Short, so that a lost byte costs little.
constexpr size_t kPieceBytes = 144;
constexpr size_t kMostAskedAtOnce = 100;
constexpr size_t kLongestLine = 1024;
constexpr size_t kCrcDigits = 8;

bool is_sealed(std::string_view line) {
  if (line.size() < Channel::kMark.size() + 2 + kCrcDigits) return false;
  const size_t crc = line.size() - kCrcDigits;
  return parse_hex(line.substr(crc)) == checksum(line.substr(0, crc));
}

size_t take_number(std::string_view& text) {
  return static_cast<size_t>(parse_integer(take_word(text)).value_or(0));
}

}  // namespace

std::string as_base64(std::string_view bytes) {
  return YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::string Channel::sealed(char verb, std::string_view text) const {
  const std::string line = format_text("{}{}{} {} ", kMark, static_cast<char>(side_), verb, text);
  return format_text("{}{:0{}x}\n", line, checksum(line), kCrcDigits);
}

void Channel::send(const Frame& frame) {
  const std::string packed = gzip(name_in(kFrameKindNames, frame.kind) + "\n" + frame.payload);
  std::string text;
  for (size_t at = 0; at < packed.size(); at += kPieceBytes) {
    const std::string piece =
        format_text("{} {}", sent_.size(), as_base64(packed.substr(at, kPieceBytes)));
    text += sent_.emplace_back(sealed(at + kPieceBytes < packed.size() ? 'm' : 'l', piece));
  }
  write_(text);
}

void Channel::send_status(bool idle) {
  write_(idle ? sealed('i', format_text("{} {}", sent_.size(), have_))
              : sealed('s', std::to_string(sent_.size())));
}

void Channel::send_receipt() { write_(sealed('a', std::to_string(have_))); }

// A kernel message starts anywhere in a line, and ends with a newline. The rest of the line comes
// after it.
std::optional<std::string> Channel::rejoined(std::string_view line) {
  const Side other = side_ == Side::host ? Side::target : Side::host;
  const size_t mark = line.rfind(std::string(kMark) + static_cast<char>(other));
  if (mark != std::string_view::npos) {
    broken_ = line.substr(mark, kLongestLine);
    return is_sealed(broken_) ? std::optional(std::exchange(broken_, "")) : std::nullopt;
  }
  if (line.size() > kLongestLine) return std::nullopt;
  for (size_t cut = kMark.size() + 1; cut <= broken_.size(); ++cut) {
    std::string joined = broken_.substr(0, cut).append(line);
    if (!is_sealed(joined)) continue;
    broken_.clear();
    return joined;
  }
  // With time stamps it is plain where each message starts, so any number may cut in.
  if (const size_t stamp = broken_.find('['); stamp != std::string::npos)
    broken_ = broken_.substr(0, stamp).append(line).substr(0, kLongestLine);
  return std::nullopt;
}

bool Channel::keep_piece(size_t number, Piece piece) {
  announced_ = std::max(announced_, number + 1);
  if (number < have_ || !early_.emplace(number, std::move(piece)).second) return false;
  while (const auto next = early_.extract(have_)) {
    ++have_;
    unfinished_ += next.mapped().bytes;
    if (next.mapped().last) whole_.push_back(std::exchange(unfinished_, ""));
  }
  return true;
}

void Channel::ask_for_gaps() {
  Strings gaps;
  for (size_t number = have_; number < announced_ && gaps.size() < kMostAskedAtOnce; ++number) {
    if (!early_.contains(number)) gaps.push_back(std::to_string(number));
  }
  if (!gaps.empty()) write_(sealed('r', join(gaps, " ")));
}

Channel::Heard Channel::hear(std::string_view line) {
  const std::optional<std::string> sound = rejoined(line);
  if (!sound) return Heard::noise;
  std::string_view text = std::string_view(*sound).substr(0, sound->size() - kCrcDigits);
  const char verb = take_word(text).back();
  if (verb == 'm' || verb == 'l') {
    const size_t number = take_number(text);
    const std::vector<unsigned char> bytes = YAML::DecodeBase64(std::string(take_word(text)));
    return keep_piece(number, {verb == 'l', {bytes.begin(), bytes.end()}}) ? Heard::news
                                                                           : Heard::status;
  }
  if (verb == 'a') {
    receipted_ = std::max(receipted_, take_number(text));
    return Heard::status;
  }
  if (verb == 'r') {
    while (!trim(text).empty()) {
      if (const size_t number = take_number(text); number < sent_.size()) write_(sent_[number]);
    }
    send_status();
    return Heard::status;
  }
  announced_ = std::max(announced_, take_number(text));
  ask_for_gaps();
  if (verb == 'i') {
    receipted_ = std::max(receipted_, take_number(text));
    for (size_t number = receipted_; number < sent_.size(); ++number) write_(sent_[number]);
  }
  return Heard::status;
}

std::optional<Frame> Channel::take() {
  if (whole_.empty()) return std::nullopt;
  const std::string packed = std::move(whole_.front());
  whole_.pop_front();
  std::string plain = gunzip(packed, kSnapshotLimit);
  const size_t end = plain.find('\n');
  const auto kind = named_in<Frame::Kind>(kFrameKindNames, plain.substr(0, end));
  if (!kind) throw FormatError("a frame of an unknown kind");
  plain.erase(0, end + 1);
  return Frame{*kind, std::move(plain)};
}

}  // namespace pmucheck
