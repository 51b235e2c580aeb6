#pragma once

#include "engine/request.h"

namespace pmucheck {

// A target takes part in one of two ways. With kServeOption, a whole pmucheck carries out the
// request that the host has appended to its file. With kAgentOption it only probes, order by order,
// and the host plans and judges.
constexpr const char* kServeOption = "--serve";
constexpr const char* kAgentOption = "--agent";

std::string attach_request(const std::string& program, const Request& request);
std::optional<Request> attached_request(std::string_view file);

struct Frame {
  enum class Kind : uint8_t {
    starting,  // a line of progress
    pending,   // the check that is starting, as a run in JSON
    waiting,   // release 1's heartbeat
    finished,  // one result, as a run in JSON
    snapshot,  // or a part of it
    run,       // the whole run, in JSON
    refused,   // the request is wrong, for this reason
    exit,      // from an emulated board's init: the exit code
    target,    // the machine, as a run in JSON that has no results yet
    order,     // to an agent
    seen,      // its answer
  };
  Kind kind;
  std::string payload;

  bool operator==(const Frame&) const = default;
};
inline constexpr std::string_view kFrameKindNames[] = {"starting", "pending", "waiting", "finished",
                                                       "snapshot", "run",     "refused", "exit",
                                                       "target",   "order",   "seen"};

// A frame on one line, outside any Channel: "@pmucheck KIND HEX". Release 1 sends all frames so.
constexpr std::string_view kLoneFrameMark = "@pmucheck ";
std::string encode_lone_frame(const Frame& frame);
// Nothing for any other line. Throws FormatError for a damaged frame.
std::optional<Frame> decode_lone_frame(std::string_view line);

}  // namespace pmucheck
