// What tasks do, and what that does to the events that they have or inherit.

#include <sys/mman.h>
#include <sys/prctl.h>

#include <utility>

#include "scenarios/model/model.h"

namespace pmucheck::scenario {
namespace {

constexpr Activity kPartOfARun{.is_whole = false};

// At a fork, the kernel reads such a probe's name again, from the memory of the task that forks.
bool is_named_in_memory(Kind kind) { return kind >= Kind::kprobe && kind != Kind::uprobe_pair; }

}  // namespace

bool Model::has_threads(int process) const {
  return std::any_of(tasks_.begin(), tasks_.end(), [&](const auto& entry) {
    const auto& [number, other] = entry;
    return other.is_alive && number != process && other.process == process;
  });
}

bool Model::start_task(int parent, int child, bool is_thread) {
  if (child <= tasks_.rbegin()->first) return false;
  call_once("prepare_for_tasks");
  call_once("block_signals");
  call_expecting(0, is_thread ? "start_thread" : "start_process", {task_argument(child)}, parent);
  call("say_hello", {0}, child);
  Task& task = tasks_[child] = tasks_.at(parent);
  if (!is_thread) task.parent_process = std::exchange(task.process, child);
  run(parent);
  announce(parent, PERF_RECORD_FORK,
           {{F_SUBJECT, exactly(child)},
            {F_SUBJECT_PROCESS, exactly(task.process)},
            {F_PARENT, exactly(parent)},
            {F_PARENT_PROCESS, exactly(tasks_.at(parent).process)}});
  announce(parent, PERF_RECORD_NAMESPACES,
           {{F_SUBJECT, exactly(child)}, {F_SUBJECT_PROCESS, exactly(task.process)}});
  // Two tasks trade their events only if the child has inherited them all. Before Linux 6.2, that
  // holds apart for the events that take turns.
  const bool keeps_a_software_event =
      std::any_of(events_.begin(), events_.end(), [&](const auto& entry) {
        const Event& other = entry.second;
        return other.instance_of(parent) && !other.spec.has("inherit") && !other.takes_turns;
      });
  for (auto& [number, event] : events_) {
    const Instance* own = event.instance_of(parent);
    if (!own || !event.spec.has("inherit") || (event.spec.has("inherit_thread") && !is_thread))
      continue;
    event.instances.push_back({child, own->is_enabled, own->awaits_exec});
    event.was_inherited = true;
    if (parent == event.spec.task && (event.takes_turns || !keeps_a_software_event))
      event.may_be_traded = true;
    event.since_sample.reset();
  }
  note_forked(child);
  run(child);
  return true;
}

bool Model::exec(int task) {
  if (task == MAIN || tasks_.at(task).process != task || has_threads(task)) return false;
  for (const auto& [number, event] : events_) {
    const Instance* own = event.instance_of(task);
    if (!own || !event.spec.has("inherit")) continue;
    // The kernel may swap related tasks' copies of an event, and with them a flag that is used up.
    const bool flag_is_unsure = event.spec.has("enable_on_exec") && event.has_seen_exec;
    if ((flag_is_unsure && !own->is_enabled) || is_named_in_memory(event.spec.kind)) return false;
  }
  call("exec_self", {task_argument(task)}, task);
  tasks_.at(task).name = Task::Name::of_program;
  run(task, kPartOfARun);
  for (auto& [number, event] : events_) {
    for (Instance& instance : event.instances) {
      if (instance.task != task) continue;
      event.has_seen_exec = true;
      instance.is_enabled = instance.is_enabled || instance.awaits_exec;
      instance.awaits_exec = false;
    }
    if (event.spec.has("remove_on_exec") &&
        std::erase_if(event.instances, [&](const Instance& one) { return one.task == task; }) > 0)
      event.has_ended_child = event.was_inherited;
  }
  announce(task, PERF_RECORD_COMM,
           {{F_SUBJECT, exactly(task)},
            {F_SUBJECT_PROCESS, exactly(task)},
            {F_MISC_FLAG, exactly(1)},
            {F_NAME_IS_RIGHT, exactly(1)}});
  run(task, {.work = Verb::exec, .is_whole = false});
  return true;
}

// A task is reaped before it leaves its CPU. If the main task shares that, it has surely left.
void Model::announce_last_switch(int task) {
  for (const auto& [number, event] : events_) {
    if (event.spec.is_cpu_wide() && event.spec.has("context_switch") && is_active(event, task) &&
        is_on_cpu_of(event, MAIN))
      write_record(number, PERF_RECORD_SWITCH_CPU_WIDE, REAPED_TASK, {1, kUnbounded}, {});
  }
}

bool Model::end_task(int task) {
  if (task == MAIN || has_threads(task)) return false;
  call("end_task", {task_argument(task)});
  run(task, kPartOfARun);
  std::map<int, Range> record = {{F_SUBJECT, exactly(task)},
                                 {F_SUBJECT_PROCESS, exactly(tasks_.at(task).process)}};
  if (const int parent = tasks_.at(task).parent_process; parent != NO_TASK)
    record[F_PARENT_PROCESS] = exactly(parent);
  announce(task, PERF_RECORD_EXIT, record);
  announce_last_switch(task);
  for (auto& [number, other] : tasks_) {
    if (other.parent_process == task) other.parent_process = MAIN;
  }
  for (auto& [number, event] : events_) {
    if (std::erase_if(event.instances, [&](const Instance& one) { return one.task == task; }) > 0)
      event.has_ended_child = event.was_inherited;
  }
  tasks_.at(task).is_alive = false;
  // It may still be on its CPU for a while.
  if (tasks_.at(task).cgroup != OUTSIDE) cgroup_times_are_open_ = true;
  return true;
}

bool Model::migrate(int task, int cpu) {
  if (tasks_.at(task).cpu == cpu) return false;
  call("move_to_cpu", {cpu}, task);
  run(task, kPartOfARun);
  tasks_.at(task).cpu = cpu;
  run(task, {.work = Verb::migrate, .is_whole = false});
  return true;
}

// At a switch between two tasks with the same events, the kernel swaps those instead of stopping
// them.
bool Model::alternate(int one, int other) {
  if (one == other || one == MAIN || other == MAIN || !is_alive(other) ||
      tasks_.at(one).cpu != tasks_.at(other).cpu)
    return false;
  call("alternate", {task_argument(one), task_argument(other)});
  run(one, kPartOfARun);
  run(other, kPartOfARun);
  return true;
}

bool Model::enter_cgroup(int process, int cgroup) {
  if (tasks_.at(process).process != process || tasks_.at(process).cgroup == cgroup) return false;
  call("enter_cgroup", {task_argument(process), cgroup_argument(cgroup)});
  for (auto& [number, task] : tasks_) {
    if (task.process == process) task.cgroup = cgroup;
  }
  return true;
}

void Model::map_page(int task, Verb verb) {
  const bool is_file = verb == Verb::map_file;
  const auto announce_mapping = [&](int protection) {
    std::map<int, Range> record = {{F_SUBJECT, exactly(task)},
                                   {F_SUBJECT_PROCESS, exactly(tasks_.at(task).process)},
                                   {F_MISC_FLAG, exactly((protection & PROT_EXEC) == 0)},
                                   {F_NAME_IS_RIGHT, exactly(1)},
                                   {F_LENGTH_IN_PAGES, exactly(1)},
                                   {F_PROTECTION, exactly(protection)},
                                   {F_SHARING, exactly(is_file ? MAP_SHARED : MAP_PRIVATE)},
                                   {F_HAS_INODE, exactly(is_file)},
                                   {F_HAS_BUILD_ID, exactly(0)}};
    if (is_file) record[F_OFFSET_IN_PAGES] = exactly(1);
    announce(task, PERF_RECORD_MMAP, record);
  };
  const Argument protection = verb == Verb::map_data
                                  ? Argument(PROT_READ | PROT_WRITE, "PROT_READ | PROT_WRITE")
                                  : Argument(PROT_READ | PROT_EXEC, "PROT_READ | PROT_EXEC");
  if (verb == Verb::protect_code) {
    call("map_and_protect", {protection}, task);
    announce_mapping(PROT_READ);
  } else {
    call(is_file ? "map_file" : "map_and_unmap", {protection}, task);
  }
  announce_mapping(protection.value);
}

bool Model::work(int task, Verb verb) {
  constexpr int kBriefMicroseconds = 100;
  constexpr int kSleepMicroseconds = 4000;
  // After an exec, old kernels leave the rest of the former name where a filter finds it.
  for (const auto& [number, event] : events_) {
    if (event.filter && event.filter->needs_name() &&
        tasks_.at(task).name == Task::Name::of_program &&
        (verb == Verb::call_getpgid || verb == Verb::call_probed))
      return false;
  }
  if (verb == Verb::prctl_elsewhere) {
    if (task == MAIN) return false;
    call("control_all", {{PR_TASK_PERF_EVENTS_DISABLE, "PR_TASK_PERF_EVENTS_DISABLE"}}, task);
  }
  Activity activity{verb};
  if (verb == Verb::sleep) call("sleep_for", {kSleepMicroseconds}, task);
  if (verb == Verb::touch_pages) call("touch_pages", {TOUCHED_PAGES}, task);
  if (verb == Verb::call_getpgid) call("call_getpgid", {{FIRST_ARGUMENT, "FIRST_ARGUMENT"}}, task);
  if (verb == Verb::write_watched) call("write_watched", {kWatchedWords}, task);
  if (verb == Verb::call_probed) call("call_probed", {5}, task);
  if (verb >= Verb::spin && verb <= Verb::spin_in_bursts) {
    const int microseconds =
        verb == Verb::spin ? kBriefMicroseconds : kTicksOfALongSpin * platform_.tick_microseconds;
    call(verb == Verb::spin_in_bursts ? "spin_in_bursts" : "spin", {microseconds}, task);
    activity.nanoseconds = int64_t{1000} * microseconds;
  }
  if (verb == Verb::rename) {
    call("rename_self", {0}, task);
    tasks_.at(task).name = Task::Name::later;
    announce(task, PERF_RECORD_COMM,
             {{F_SUBJECT, exactly(task)},
              {F_SUBJECT_PROCESS, exactly(tasks_.at(task).process)},
              {F_MISC_FLAG, exactly(0)},
              {F_NAME_IS_RIGHT, exactly(1)}});
  }
  if (verb >= Verb::map_code && verb <= Verb::protect_code) map_page(task, verb);
  run(task, activity);
  return true;
}

}  // namespace pmucheck::scenario
