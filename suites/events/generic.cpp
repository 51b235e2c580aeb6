// Opens each of perf's generic hardware and cache events.
//
// The core's table in pmu-db says which of them Linux maps to an event of this core.
//
// It breaks where a driver's event map has lost an entry, or a hypervisor withholds the event.

#include "suites/events/generic.h"

#include "formats/perf_attr.h"
#include "suites/events/table.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

void probe_generic_events(ProbeOf<GenericEvents>& probe) {
  for (const GenericEvent& event : generic_events())
    probe.seen.open_error[event.name] = probe.open_error(probe.params.code[event.name]().attr());
}

void judge_generic_events(const InputOf<GenericEvents>& input, Verdict& verdict) {
  // ARM counts cycles on a counter of their own, which has no event code.
  std::map<std::string, const Event*> mapped = {{"cycles", nullptr}};
  for (const Event& event : input.machine.table(input.cpu())->events) {
    for (const std::string& name : event.generic) mapped[name] = &event;
  }
  MissingEvents missing(input.machine, input.cpu());
  Strings unexpected;
  size_t opened = 0;
  for (const GenericEvent& generic : generic_events()) {
    const int error = input.seen.open_error[generic.name]();
    if (is_denial(error)) return report_denial(input.machine, verdict, error);
    const bool in_table = mapped.contains(generic.name);
    const Event* event = in_table ? mapped[generic.name] : nullptr;
    if (error == 0) ++opened;
    if (error == 0 && !in_table) unexpected.push_back(generic.name);
    if (error != 0 && in_table)
      missing.add(event, format_text("{} ({})", generic.name, errno_name(error)));
  }
  const EventTable& table = *input.machine.table(input.cpu());
  const bool too_old = !table.whole_since.empty() && input.machine.is_older_than(table.whole_since);
  if (!missing.expect_required("these do not open: ", verdict) && too_old)
    verdict.breach().quirk =
        format_text("Linux maps all of this core's events only from {} on", table.whole_since);
  missing.expect_usual("these do not open: ", verdict);
  if (!unexpected.empty() && input.machine.arch.whole_event_tables && !table.partial)
    verdict.note("events.unexpected", join_some(unexpected, 12));
  verdict.state("events", opened);
  verdict.pass_if_clean(format_text("{} open, among them all that the core should have{}",
                                    plural(opened, "generic event"), missing.excuse()));
}
const Measurement kGenericEvents("generic-events", probe_generic_events, judge_generic_events);

}  // namespace

SkipReason GenericEvents::Params::prepare(const Machine& machine, Job& job) {
  SkipReason skip = prepare_table(machine, job);
  for (const GenericEvent& event : generic_events())
    code[event.name] = choose_event(machine, job.cpu(), event.name);
  return skip;
}

}  // namespace pmucheck
