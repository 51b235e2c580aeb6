// The errno of each call in scenarios/misuses.h. The model's state stays as it is.

#include <sys/mman.h>

#include <cerrno>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {

bool Model::misuse(int number, Misuse misuse) {
  const Event& event = events_.at(number);
  const EventSpec& spec = event.spec;
  const Argument which = event_argument(number);
  const auto refused_if = [&](bool applies, std::string_view function,
                              std::vector<Argument> arguments, int error = EINVAL) {
    if (applies) call_expecting(error, function, std::move(arguments));
    return applies;
  };
  if (!event.has_own_task()) return false;
  switch (misuse) {
    case Misuse::short_read:
      return refused_if(true, "read_bytes", {which, bytes_read_from(number) - 1}, ENOSPC);
    case Misuse::own_ring:
      return refused_if(true, "set_output", {which, which});
    case Misuse::leave_mapped_ring:
      return refused_if(event.is_mapped, "set_output", {which, event_argument(NO_EVENT)});
    case Misuse::other_ring_size:
      return refused_if(event.ring != kNoRing, "map_with", {which, 2, {MAP_SHARED, "MAP_SHARED"}});
    case Misuse::private_ring:
      return refused_if(true, "map_with", {which, 2, {MAP_PRIVATE, "MAP_PRIVATE"}});
    case Misuse::pause_without_ring:
      return refused_if(event.ring == kNoRing, "control",
                        {which, {PERF_EVENT_IOC_PAUSE_OUTPUT, "PERF_EVENT_IOC_PAUSE_OUTPUT"}, 1});
    case Misuse::bad_filter:
      if (!refused_if(spec.kind == Kind::tracepoint && !event.filter, "set_filter", {which}))
        return false;
      plan_.calls.back().filter = "pid == 1000001 && no_such_field == 1";
      return true;
    case Misuse::huge_period:
      return refused_if(true, "set_period_to_2_63", {which});
    case Misuse::member_of_member:
      return refused_if(
          event.leader != number && spec.cgroup == OUTSIDE && spec.kind < Kind::cycles,
          "open_member_of", {which, task_argument(spec.task), spec.cpu});
    case Misuse::bad_fields:
      for (const Argument field : {Argument(BAD_READ_FORMAT, "BAD_READ_FORMAT"),
                                   {BAD_SAMPLE_TYPE, "BAD_SAMPLE_TYPE"},
                                   {BAD_STACK_SIZE, "BAD_STACK_SIZE"},
                                   {BAD_REGISTER_MASK, "BAD_REGISTER_MASK"}})
        call_expecting(EINVAL, "open_with_bad_field", {which, field});
      return true;
  }
  return false;
}

}  // namespace pmucheck::scenario
