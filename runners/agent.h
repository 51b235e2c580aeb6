#pragma once

#include "core/check.h"
#include "engine/request.h"
#include "engine/supervisor.h"
#include "runners/host_connection.h"
#include "runners/protocol.h"

namespace pmucheck {

// The host's orders to an agent. The survey comes first.
Frame order_survey(const Request& request);
Frame order_probe(const Check& check, const Job& job);
// Whether it is the answer to that order.
bool answers(const Frame& answer, const Frame& order);
// What the agent saw. Adds to `params` what it provided to the probe.
Evidence read_answer(const Frame& answer, Evidence& params);

// The target's side.
class Agent {
 public:
  explicit Agent(bool on_steady_link);

  std::optional<Frame> await_order() { return host_.await(); }
  // Sends the answer to the host, and returns it too. Throws Interrupted.
  Frame obey(const Frame& order);

 private:
  Frame answer_to(const Frame& order);

  HostConnection host_;
  std::optional<Supervisor> supervisor_;
};

// Obeys the host until it is done. Returns the exit code.
int act_as_agent(bool on_steady_link);

}  // namespace pmucheck
