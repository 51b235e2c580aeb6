#include "suites/events/generic.h"

#include "formats/perf_attr.h"
#include "suites/events/table.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_generic_events(BenchOf<GenericEvents>& bench) {
  for (const GenericEvent& event : generic_events())
    bench.seen.open_error[event.name] = bench.open_error(bench.params.code[event.name]().attr());
}

void judge_generic_events(const CaseOf<GenericEvents>& given, Verdict& verdict) {
  // ARM counts cycles on a counter of their own, which has no event code.
  std::map<std::string, const Event*> mapped = {{"cycles", nullptr}};
  for (const Event& event : given.machine.table(given.cpu())->events) {
    for (const std::string& name : event.generic) mapped[name] = &event;
  }
  MissingEvents missing(given.machine, given.cpu());
  Strings unexpected;
  size_t opened = 0;
  for (const GenericEvent& generic : generic_events()) {
    const int error = given.seen.open_error[generic.name]();
    if (is_denial(error)) return report_denial(given.machine, verdict, error);
    const bool in_table = mapped.contains(generic.name);
    const Event* event = in_table ? mapped[generic.name] : nullptr;
    if (error == 0) ++opened;
    if (error == 0 && !in_table) unexpected.push_back(generic.name);
    if (error != 0 && in_table)
      missing.add(event, format_text("{} ({})", generic.name, errno_name(error)));
  }
  const EventTable& table = *given.machine.table(given.cpu());
  const bool too_old = !table.whole_since.empty() && given.machine.is_older_than(table.whole_since);
  missing.report("these do not open: ", !too_old, verdict);
  if (!unexpected.empty() && given.machine.arch.whole_event_tables && !table.partial)
    verdict.note("events.unexpected", join_some(unexpected, 12));
  verdict.state("events", opened);
  verdict.pass_if_clean(format_text("{} open, among them all that the core should have{}",
                                    plural(opened, "generic event"), missing.excuse()));
}
const Measurement kGenericEvents("generic-events", probe_generic_events, judge_generic_events);

}  // namespace

Exemption GenericEvents::Params::prepare(const Machine& machine, Job& job) {
  Exemption exemption = prepare_table(machine, job);
  for (const GenericEvent& event : generic_events())
    code[event.name] = choose_event(machine, job.cpu(), event.name);
  return exemption;
}

}  // namespace pmucheck
