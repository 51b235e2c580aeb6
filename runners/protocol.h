#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// In a remote run, the target only probes, order by order. The host plans, judges and reports.

namespace pmucheck {

// Starts the agent on its standard input and output, over a link that may lose bytes.
constexpr const char* kAgentOption = "--agent";
// Starts it over a link that loses none. That link is also open as
// these two descriptors, so that a --wrapper may redirect the standard ones.
constexpr const char* kSteadyAgentOption = "--agent-on-steady-link";
// Starts a whole pmucheck as an agent that cannot hear the host. It reads the request from a file,
// and runs the same plan as the host, so that it gives each answer that the host waits for.
constexpr const char* kDeafAgentOption = "--agent-without-input";
constexpr int kLinkInput = 8;
constexpr int kLinkOutput = 9;

struct Frame {
  enum class Kind : uint8_t {
    order,    // to the agent
    seen,     // its answer
    refused,  // the order is wrong, for this reason
  };
  Kind kind;
  std::string payload;
  bool operator==(const Frame&) const = default;
};
inline constexpr std::string_view kFrameKindNames[] = {"order", "seen", "refused"};

// An emulated board's init prints this and the exit code, once the agent or its wrapper has ended.
constexpr std::string_view kExitMark = "@pmucheck exit ";

}  // namespace pmucheck
