#pragma once

#include <string>

namespace pmucheck {

// A name for an event in tracefs's uprobe_events or kprobe_events, or for an ftrace instance. If
// one has been made, it goes with this object.
class ScratchProbeEvent {
 public:
  ScratchProbeEvent();
  ScratchProbeEvent(ScratchProbeEvent&&) = delete;
  ~ScratchProbeEvent();

  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

}  // namespace pmucheck
