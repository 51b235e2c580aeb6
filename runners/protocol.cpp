#include "runners/protocol.h"

#include "engine/snapshot.h"
#include "formats/gzip.h"

namespace pmucheck {
namespace {

constexpr std::string_view kTrailerMark = "pmucheck-request";
constexpr size_t kLengthDigits = 16;

}  // namespace

std::string attach_request(const std::string& program, const Request& request) {
  const std::string facts = encode_evidence(request.evidence);
  return format_text("{}{}{:0{}x}{}", program, facts, facts.size(), kLengthDigits, kTrailerMark);
}

std::optional<Request> attached_request(std::string_view file) {
  const size_t trailer = kLengthDigits + kTrailerMark.size();
  if (file.size() < trailer || !file.ends_with(kTrailerMark)) return std::nullopt;
  const auto length = static_cast<size_t>(
      parse_hex(file.substr(file.size() - trailer, kLengthDigits)).value_or(SIZE_MAX));
  Request request;
  if (length > file.size() - trailer ||
      !decode_evidence(file.substr(file.size() - trailer - length, length), request.evidence)
           .empty())
    return std::nullopt;
  return request;
}

std::string encode_lone_frame(const Frame& frame) {
  return format_text("\n{}{} {}\n", kLoneFrameMark, name_in(kFrameKindNames, frame.kind),
                     as_hex(gzip(frame.payload)));
}

std::optional<Frame> decode_lone_frame(std::string_view line) {
  if (!line.starts_with(kLoneFrameMark)) return std::nullopt;
  line.remove_prefix(kLoneFrameMark.size());
  const auto kind = named_in<Frame::Kind>(kFrameKindNames, take_word(line));
  if (!kind) throw FormatError("a frame of an unknown kind");
  const std::string_view hex = take_word(line);
  std::string bytes;
  for (size_t at = 0; at + 1 < hex.size(); at += 2)
    bytes += static_cast<char>(parse_hex(hex.substr(at, 2)).value_or(0));
  return Frame{*kind, gunzip(bytes, kSnapshotLimit)};
}

}  // namespace pmucheck
