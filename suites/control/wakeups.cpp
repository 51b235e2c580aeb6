// Waits on a ring with epoll while a child produces samples, and while the child and its own child
// exit.
//
// By perf_event_open(2), the reader is woken after `wakeup_events` samples or `wakeup_watermark`
// bytes, and not before. It gets EPOLLHUP once no task is left that could write to the ring.
//
// It breaks where the ring's wake-up accounting or perf_poll is wrong. perf record then loses
// samples or never ends.

#include "suites/control/wakeups.h"

#include <sys/epoll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Unlike poll, epoll does not look again at its deadline, and so shows a wake-up that never came.
class Reader {
 public:
  static constexpr int kPatience = 1000;

  explicit Reader(const PerfEvent& event)
      : ring_(map_ring(event, 1)), epoll_(epoll_create1(EPOLL_CLOEXEC)) {
    epoll_event wanted{.events = EPOLLIN, .data = {}};
    ensure(epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, event.fd(), &wanted) == 0, "use epoll");
  }

  uint32_t woken_for(int milliseconds) const {
    epoll_event ready{};
    return epoll_wait(epoll_.get(), &ready, 1, milliseconds) == 1 ? ready.events : 0;
  }

 private:
  Ring ring_;
  Descriptor epoll_;
};

void probe_reader_wakeups(ProbeOf<ReaderWakeups>& probe) {
  const bool by_bytes = probe.params.watermark.value_or(false);
  const auto ring_size = static_cast<uint32_t>(page_size());
  const int64_t ringful = ring_size / uint32_t{sizeof(perf_event_header)};
  // The child acts twice, and only the second act reaches the limit. By bytes, each act fills over
  // half of the ring, which by default would wake the reader. By samples, each act gives four.
  ControlledChild child([&] { fault_pages(by_bytes ? ringful * 9 / 16 : kBatch); });
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = by_bytes ? 1 : kBatch / 4;
  attr.watermark = by_bytes;
  attr.wakeup_events = by_bytes ? ring_size / 16 * 15 : 6;
  const PerfEvent event = probe.open(attr, {.pid = child.pid()});
  const Reader reader(event);
  event.enable();
  child.act();
  probe.seen.after_first = reader.woken_for(0);
  child.act();
  probe.seen.after_second = reader.woken_for(Reader::kPatience);
  probe.seen.asked_again = reader.woken_for(0);
}

void judge_reader_wakeups(const InputOf<ReaderWakeups>& input, Verdict& verdict) {
  verdict.expect("not-early", input.seen.after_first() == 0,
                 "the reader is woken before it asked to be");
  verdict.expect("woken", input.seen.after_second() == EPOLLIN,
                 "the reader is not woken when it asked to be");
  verdict.expect("woken-once", input.seen.asked_again() == 0,
                 "the reader is woken twice for the same samples");
  verdict.pass_if_clean("the reader is woken when it asked to be");
}
const Measurement kReaderWakeups("reader-wakeups", probe_reader_wakeups, judge_reader_wakeups);

void probe_hang_up(ProbeOf<HangUp>& probe) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const Pipe release;
  ControlledChild child([&] {
    // A Child would die with its parent.
    char byte = 0;
    if (fork() == 0) _exit(read(release.read_end.get(), &byte, 1) == 1 ? 0 : 1);
  });
  perf_event_attr attr = page_fault_attr();
  attr.inherit = 1;
  const PerfEvent event = probe.open(attr, {.pid = child.pid(), .cpu = probe.job.cpu()});
  const Reader reader(event);
  event.enable();
  child.act();
  child.end();
  probe.seen.after_child = reader.woken_for(0);
  write_all(release.write_end.get(), "!");
  ensure(wait(nullptr) > 0, "wait for the grandchild");
  probe.seen.after_grandchild = reader.woken_for(Reader::kPatience);
}

void judge_hang_up(const InputOf<HangUp>& input, Verdict& verdict) {
  verdict.expect("not-while-running", (input.seen.after_child() & EPOLLHUP) == 0,
                 "the reader is hung up on while a child of the task still runs");
  verdict.expect("after-last-exit", (input.seen.after_grandchild() & EPOLLHUP) != 0,
                 "all tasks have exited, but their reader is not told");
  verdict.pass_if_clean("the reader is hung up on when the last task has exited");
}
const Measurement kHangUp("hang-up", probe_hang_up, judge_hang_up);

}  // namespace
}  // namespace pmucheck
