// Counts a miss event over two workloads of the same length: one that should cause many misses, and
// one that should cause few.
//
// No manual gives an exact count for misses. But random branches, or a ring of pointers far larger
// than the cache or the TLB, must cause several times as many.
//
// It breaks where the driver maps the generic event to the wrong code, or a hypervisor filters it.

#include "suites/counters/pair.h"

#include <cerrno>

#include "kernels/workloads.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

Readings count_one_side(ProbeOf<Pair>& probe, bool provoke) {
  const Pair::Params& params = probe.params;
  const size_t rounds = params.rounds();
  const auto count = [&](const Work& work) {
    return take_readings(probe, params.attr(), probe.here(), params.repeats, work);
  };
  if (!params.stride.has()) {
    std::vector<char> decisions(rounds);
    fill_decisions(decisions, provoke);
    return count([&] { pmucheck_decide(rounds, decisions.data()); });
  }
  const Field<size_t>& many_links = sizeof(void*) == 8 ? params.links_on_64_bit : params.links;
  const size_t size = params.stride() * (provoke ? many_links() : params.calm_links());
  const Mapping memory(size);
  void* start = link_ring({memory.data(), size}, params.stride());
  return count([&] { pmucheck_chase(rounds, start); });
}

void probe_pair(ProbeOf<Pair>& probe) {
  probe.seen.calm = count_one_side(probe, false);
  probe.seen.provoked = count_one_side(probe, true);
}

void judge_pair(const InputOf<Pair>& input, Verdict& verdict) {
  const std::string& event = input.params.event();
  if (skip_unmapped(input, event, verdict)) return;
  const Counts calm(input.seen.calm());
  const Counts provoked(input.seen.provoked());
  if (calm.empty() || provoked.empty()) return report_shared_counter(verdict);
  verdict.measure("calm", calm.best());
  verdict.measure("provoked", provoked.best());
  const std::string message = format_text("{} counted {:.0f} when provoked, and {:.0f} when not",
                                          event, provoked.best(), calm.best());
  const double least = input.limits.least_per_round() * static_cast<double>(input.params.rounds());
  const EventTable* table = input.machine.table(input.cpu());
  const bool is_mapped = table && table->with_generic_name(event);
  verdict.pass_if_clean(message);

  // An event that opens and never counts misleads on any core.
  if (!verdict.expect("event-counts", provoked.worst() > 0, message)) return;
  const bool reacts = provoked.best() >= least / 10 && provoked.best() > 1.25 * calm.best();
  const bool is_clear =
      provoked.best() >= input.limits.ratio() * calm.best() && provoked.best() >= least;
  if (!verdict.expect("reacts", is_clear || reacts || !is_mapped, message)) return;
  if (!verdict.expect("reacts-clearly", is_clear, message) && !is_mapped)
    verdict.skip(SkipKind::not_judged,
                 message + "; pmu-db does not say that this core has the event");
}
const Measurement kPair("pair", probe_pair, judge_pair);

}  // namespace
}  // namespace pmucheck
