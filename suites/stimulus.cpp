#include "suites/stimulus.h"

#include <unistd.h>

#include "kernels/workloads.h"
#include "suites/probe_context.h"

namespace pmucheck {
namespace {

enum ChildOrder : char { kAct = 'a', kAnswer = '?', kExec = 'x', kEnd = '.' };

int obey_orders(const std::function<void()>& act) {
  char order = 0;
  while (write_all(STDOUT_FILENO, "!") == 0 && read(STDIN_FILENO, &order, 1) == 1 &&
         order != kEnd) {
    if (order == kExec) return ExecWorkload::exec("puppet");
    if (order == kAct) act();
  }
  return 0;
}

int obey_after_exec() {
  return obey_orders([] { fault_pages(); });
}
const ExecWorkload kControlledChild("puppet", obey_after_exec);

void hear_from(const Pipe& answers) {
  char answer = 0;
  if (read(answers.read_end.get(), &answer, 1) != 1) throw std::runtime_error("the workload died");
}

}  // namespace

uint64_t fault_pages(int64_t pages) {
  const Mapping memory = Mapping::of_zeros(static_cast<size_t>(pages));
  const size_t step = page_size();
  for (size_t page = 0; page < static_cast<size_t>(pages); ++page)
    pmucheck_read_word(reinterpret_cast<uint32_t*>(memory.data() + page * step));
  return address_of(memory.data());
}

void fault_pages_in_kernel() {
  const Mapping empty_names = Mapping::of_zeros(kBatch);
  for (size_t page = 0; page < kBatch; ++page)
    std::ignore = access(empty_names.data() + page * page_size(), F_OK);
}

int64_t spin_for(double seconds) {
  const double start = thread_cpu_seconds();
  double spent = 0;
  while (spent < seconds) {
    pmucheck_spin(10'000, nullptr);
    spent = thread_cpu_seconds() - start;
  }
  return static_cast<int64_t>(spent * 1e9);
}

ControlledChild::ControlledChild(const std::function<void()>& act)
    : child_([&] {
        dup2(orders_.read_end.get(), STDIN_FILENO);
        dup2(answers_.write_end.get(), STDOUT_FILENO);
        return obey_orders(act);
      }) {
  answers_.write_end.close();
  hear_from(answers_);
}

void ControlledChild::tell(char order) { write_all(orders_.write_end.get(), {&order, 1}); }

void ControlledChild::act() {
  tell(kAct);
  hear_from(answers_);
}

void ControlledChild::answer() {
  tell(kAnswer);
  hear_from(answers_);
}

void ControlledChild::exec() {
  tell(kExec);
  hear_from(answers_);
}

void ControlledChild::end() {
  tell(kEnd);
  child_.wait();
}

WaitingChild::WaitingChild(const std::function<int()>& body)
    : child_([&] {
        char start = 0;
        return read(start_.read_end.get(), &start, 1) == 1 ? body() : EXIT_FAILURE;
      }) {}

int WaitingChild::finish() {
  write_all(start_.write_end.get(), "!");
  return child_.wait();
}

}  // namespace pmucheck
