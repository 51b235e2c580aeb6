#include "target/probe_event.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "target/process.h"
#include "target/tracefs.h"

namespace pmucheck {

// A pid alone could also be that of a run in a container.
ScratchProbeEvent::ScratchProbeEvent()
    : name_(format_text("pmucheck_{}_{}", getpid(), static_cast<int64_t>(wall_seconds() * 1000))) {}

// In a child, since reaching tracefs may change the caller's mounts.
ScratchProbeEvent::~ScratchProbeEvent() {
  const auto remove = [&] {
    constexpr int kFiveSeconds = 500;
    const std::string tracefs = reach_tracefs().path;
    rmdir((tracefs + "/instances/" + name_).c_str());
    for (const char* kind : {"/uprobe_events", "/kprobe_events"}) {
      // Without O_APPEND, some kernels would drop all the other events.
      const Descriptor list(open((tracefs + kind).c_str(), O_WRONLY | O_APPEND));
      // Its last user may still be dying.
      for (int tries = 0;
           list && tries < kFiveSeconds && write_all(list.get(), "-:" + name_ + "\n") == EBUSY;
           ++tries)
        usleep(10'000);
    }
    return 0;
  };
  try {
    Child(remove).wait();
  } catch (const SystemError&) {  // NOLINT(bugprone-empty-catch): it takes a fork
  }
}

}  // namespace pmucheck
