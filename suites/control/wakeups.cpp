#include "suites/control/wakeups.h"

#include <sys/epoll.h>

#include "suites/clauses.h"
#include "suites/method.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// Unlike poll, epoll does not look again at its deadline, and so shows a wake-up that never came.
void probe_reader_wakeups(BenchOf<ReaderWakeups>& bench) {
  constexpr int kPatience = 1000;  // milliseconds
  constexpr uint32_t kEvery = 6;
  Puppet child;
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = kBatch / 4;
  attr.watermark = bench.params.watermark.value_or(false);
  attr.wakeup_events = attr.watermark ? kEvery * uint32_t{sizeof(perf_event_header)} : kEvery;
  const PerfEvent event = bench.open(attr, {.pid = child.pid()});
  const Ring ring = map_ring(event, 1);
  const Descriptor reader(epoll_create1(EPOLL_CLOEXEC));
  epoll_event wanted{.events = EPOLLIN, .data = {}};
  ensure(epoll_ctl(reader.get(), EPOLL_CTL_ADD, event.fd(), &wanted) == 0, "use epoll");
  const auto woken = [&](int milliseconds) -> uint32_t {
    epoll_event ready{};
    return epoll_wait(reader.get(), &ready, 1, milliseconds) == 1 ? ready.events : 0;
  };
  event.enable();
  child.act();
  bench.seen.after_four = woken(0);
  child.act();
  bench.seen.after_eight = woken(kPatience);
  bench.seen.asked_again = woken(0);
  child.end();
  bench.seen.after_exit = woken(kPatience);
}

void judge_reader_wakeups(const CaseOf<ReaderWakeups>& given, Verdict& verdict) {
  Clauses hold(verdict, "control.wakeup-wrong");
  hold.that(given.seen.after_four() == 0, "the reader is woken after 4 samples, not after 6");
  hold.that(given.seen.after_eight() == EPOLLIN, "the reader is not woken after 6 samples");
  hold.that(given.seen.asked_again() == 0, "the reader is woken twice for the same samples");
  Clauses(verdict, "control.no-hang-up")
      .that((given.seen.after_exit() & EPOLLHUP) != 0,
            "the task has exited, but its reader is not told");
  verdict.pass_if_clean("the reader is woken when it asked to be, and at the task's exit");
}
const Measurement kReaderWakeups("reader-wakeups", probe_reader_wakeups, judge_reader_wakeups);

}  // namespace
}  // namespace pmucheck
