#include "scenarios/player.h"

#include <unordered_map>

#include "scenarios/c/includes.h"
#include "target/cgroup.h"
#include "target/process.h"
#include "target/system.h"

namespace pmucheck::scenario {
namespace c {

// clang-format off
#include "scenarios/c/tasks.h"
#include "scenarios/c/work.h"
#include "scenarios/c/events.h"
#include "scenarios/c/rings.h"
#include "scenarios/c/records.h"
// clang-format on

}  // namespace c
namespace {

// One of those functions, whatever its number of arguments.
struct Function {
  template <class... Integers>
  explicit Function(long long (*function)(Integers...)) {
    if constexpr (sizeof...(Integers) == 1) as_order = function;
    invoke = [function](const std::vector<Argument>& arguments) {
      return [&]<size_t... Index>(std::index_sequence<Index...>) {
        return function(arguments.at(Index).value...);
      }(std::index_sequence_for<Integers...>{});
    };
  }

  std::function<long long(const std::vector<Argument>&)> invoke;
  long long (*as_order)(int) = nullptr;
};

const Function& function_named(std::string_view name) {
#define NAMED(function) {#function, Function(c::function)}
  // clang-format off
  static const std::unordered_map<std::string_view, Function> kFunctions = {
      NAMED(begin), NAMED(elapsed), NAMED(prepare_for_tasks), NAMED(say_hello), NAMED(start_process),
      NAMED(start_thread), NAMED(exec_self), NAMED(end_task), NAMED(enter_cgroup), NAMED(alternate),
      NAMED(move_to_cpu), NAMED(spin), NAMED(spin_in_bursts), NAMED(sleep_for),
      NAMED(touch_pages), NAMED(map_and_unmap), NAMED(map_file),
      NAMED(map_and_protect), NAMED(rename_self),
      NAMED(call_getpgid), NAMED(write_watched), NAMED(call_probed),
      NAMED(open_event), NAMED(open_cgroup_event), NAMED(open_member_of), NAMED(open_with_bad_field),
      NAMED(fill_counters), NAMED(close_event),
      NAMED(aim_at_tracepoint), NAMED(aim_at_kprobe), NAMED(aim_at_uprobe), NAMED(aim_at_uprobe_pair),
      NAMED(control), NAMED(control_all), NAMED(set_period), NAMED(set_period_to_2_63),
      NAMED(set_filter), NAMED(move_watchpoint),
      NAMED(read_event), NAMED(read_bytes), NAMED(word_read), NAMED(event_named_by_word),
      NAMED(block_signals), NAMED(ask_for_signals), NAMED(signals_from),
      NAMED(map_with), NAMED(map_ring), NAMED(unmap_ring), NAMED(map_ring_again), NAMED(set_output),
      NAMED(count_in_page), NAMED(time_enabled_in_page), NAMED(time_running_in_page),
      NAMED(poll_event), NAMED(add_to_epoll), NAMED(wait_in_epoll),
      NAMED(drain_ring), NAMED(malformed_records), NAMED(count_records), NAMED(largest_field),
      NAMED(smallest_field), NAMED(lost_records), NAMED(records_of_strangers)};
  // clang-format on
#undef NAMED
  return kFunctions.at(name);
}

// Returns the results as bytes.
std::string make_calls(const Plan& plan) {
  std::vector<int64_t> results;
  results.reserve(plan.calls.size());
  for (const Call& call : plan.calls) {
    const Function& function = function_named(call.function);
    if (!call.attr.empty()) c::attr = attr_from(call.attr);
    c::filter = call.filter.data();
    results.push_back(call.task == MAIN
                          ? function.invoke(call.arguments)
                          : c::in_task(call.task, function.as_order, call.arguments.at(0).value));
    if (call.outcome && results.back() != *call.outcome) break;
  }
  c::end_all_tasks();
  return {reinterpret_cast<const char*>(results.data()), results.size() * sizeof(int64_t)};
}

std::string all_of(Pipe& pipe) {
  std::string bytes;
  pipe.write_end.close();
  while (append_from(pipe.read_end.get(), bytes)) continue;
  return bytes;
}

}  // namespace

Playback play(const Plan& plan, const Surroundings& surroundings) {
  // Once, and not in each child.
  function_named("begin");
  // A cgroup keeps the state of its clock from one scenario to the next.
  const std::string cgroup =
      surroundings.cgroup.empty() ? "" : renew_inner_cgroups(surroundings.cgroup);
  Pipe results, complaints;
  Child player([&] {
    dup2(complaints.write_end.get(), STDERR_FILENO);
    c::tracefs = surroundings.tracefs.c_str();
    c::uprobe_pair = surroundings.probe_event.c_str();
    cgroup.copy(c::cgroup_path, sizeof c::cgroup_path - 1);
    return write_all(results.write_end.get(), make_calls(plan));
  });
  const std::string bytes = all_of(results);
  Playback playback{{}, std::string(trim(all_of(complaints)))};
  if (const int code = player.wait(); code != 0 && playback.obstacle.empty())
    playback.obstacle = format_text("its main task ended with code {}", code);
  for (size_t at = 0; at + sizeof(int64_t) <= bytes.size(); at += sizeof(int64_t)) {
    int64_t result = 0;
    memcpy(&result, bytes.data() + at, sizeof result);
    playback.results.emplace_back(result);
  }
  return playback;
}

int continue_task() { return c::go_on_after_exec(); }

}  // namespace pmucheck::scenario
