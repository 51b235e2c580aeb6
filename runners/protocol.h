#pragma once

#include "engine/request.h"

namespace pmucheck {

// The host appends its request to a static pmucheck, and gets that file started on the target. The
// answers are lines of "@pmucheck KIND HEX", which survive a serial console; the hex is gzipped,
// and so has a checksum.

constexpr const char* kServeOption = "--serve";

std::string attach_request(const std::string& program, const Request& request);
std::optional<Request> attached_request(std::string_view file);

struct Frame {
  enum class Kind : uint8_t {
    starting,  // a line of progress
    pending,   // the check that is starting, as a run in JSON
    waiting,   // a probe is still at work
    finished,  // one result, as a run in JSON
    snapshot,  // or a part of it
    run,       // the whole run, in JSON
    refused,   // the request is wrong, for this reason
    exit,      // from an emulated board's init: the exit code
  };
  Kind kind;
  std::string payload;

  bool operator==(const Frame&) const = default;
};

std::string encode_frame(const Frame& frame);
// Nothing for any other line. Throws FormatError for a damaged frame.
std::optional<Frame> decode_frame(std::string_view line);

}  // namespace pmucheck
