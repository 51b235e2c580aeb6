// Samples every page fault, and takes a few at known addresses: on each CPU, in a thread, and with
// a pause between two.
//
// The probe knows each fault's address, instruction, thread, CPU and time. perf_event_open(2) says
// that the sample has just those.
//
// It breaks where the kernel fills in a field from the wrong event or task, or its clock for perf
// runs at the wrong rate.

#include "suites/records/fields.h"

#include <unistd.h>

#include <ctime>

#include "kernels/workloads.h"
#include "suites/attempts.h"
#include "suites/method.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

constexpr uint64_t kEveryPlainField = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME |
                                      PERF_SAMPLE_ADDR | PERF_SAMPLE_ID | PERF_SAMPLE_STREAM_ID |
                                      PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD;

// Samples every page fault, and takes some that it notes.
class FaultSampler {
 public:
  FaultSampler(ProbeContext& probe, SeenFaults& seen, perf_event_attr attr, const Placement& where)
      : seen_(seen),
        clock_(attr.use_clockid ? attr.clockid : CLOCK_MONOTONIC),
        pages_(Mapping::of_zeros(probe.job.cpus.size() + 2)),
        event_(probe.open(completed(attr), where)),
        ring_(map_ring(event_, 32)) {
    event_.enable();
  }

  void fault_on(int cpu) {
    char* page = pages_.data() + faults_.size() * page_size();
    const int64_t earliest = now();
    pmucheck_read_word(reinterpret_cast<uint32_t*>(page));
    faults_.push_back({address_of(page), static_cast<uint32_t>(own_thread_id()),
                       static_cast<uint32_t>(cpu), earliest, now()});
  }

  void finish() {
    event_.disable();
    seen_.faults = faults_;
    seen_.instruction = address_of(pmucheck_read_word);
    seen_.pid = getpid();
    seen_.event_id = event_.read_id();
    seen_.ring = ring_.drain();
  }

 private:
  perf_event_attr completed(perf_event_attr attr) {
    seen_.sample_every(attr, 1, kEveryPlainField | attr.sample_type);
    attr.read_format = PERF_FORMAT_ID;
    return attr;
  }

  int64_t now() const {
    timespec time{};
    clock_gettime(clock_, &time);
    return int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec;
  }

  SeenFaults& seen_;
  clockid_t clock_;
  Mapping pages_;
  PerfEvent event_;
  Ring ring_;
  std::vector<KnownFault> faults_;
};

// Returns the sample of each fault that has one.
std::vector<Record> judge_fault_samples(const SeenFaults& seen, Verdict& verdict) {
  const std::vector<Record> records = seen.records();
  verdict.expect_equal("only-samples", "the number of records that were not asked for",
                       records.size() - of_type(records, PERF_RECORD_SAMPLE).size(), 0);
  std::vector<Record> samples;
  for (const KnownFault& fault : seen.faults()) {
    const auto sample = std::find_if(records.begin(), records.end(), [&](const Record& record) {
      return record.address == fault.address;
    });
    if (!verdict.expect("address", sample != records.end(),
                        format_text("no sample has the address of a fault on cpu{}", fault.cpu)))
      continue;
    verdict.expect_bits("ip", "a sample's ip", sample->ip, seen.instruction());
    verdict.expect("mode", sample->in_user_mode(), "a sample of user code is not marked as such");
    verdict.expect_equal("pid", "a sample's pid", sample->pid, seen.pid());
    verdict.expect_equal("tid", "a sample's tid", sample->tid, fault.tid);
    verdict.expect_equal("cpu", "a sample's cpu", sample->cpu, fault.cpu);
    verdict.expect_equal("id", "a sample's id", sample->id, seen.event_id());
    verdict.expect("stream-id", (sample->stream_id == sample->id) == (fault.tid == seen.pid()),
                   "a sample's stream_id does not tell an inherited event from its parent");
    if (seen.sample_type() & PERF_SAMPLE_IDENTIFIER)
      verdict.expect_equal("identifier", "a sample's identifier", sample->identifier,
                           seen.event_id());
    verdict.expect_equal("period", "a sample's period", sample->period, 1);
    samples.push_back(*sample);
  }
  return samples;
}

void probe_fields_on_each_cpu(ProbeOf<FieldsOnEachCpu>& probe) {
  FaultSampler sampler(probe, probe.seen, page_fault_attr(), {});
  for (const int cpu : probe.job.cpus) {
    pin_to(cpu);
    sampler.fault_on(cpu);
  }
  sampler.finish();
}

void probe_inherited_fields(ProbeOf<InheritedFields>& probe) {
  perf_event_attr attr = page_fault_attr();
  attr.inherit = 1;
  FaultSampler sampler(probe, probe.seen, attr, probe.here());
  // Without this, the scheduler may let the task and its thread trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  sampler.fault_on(probe.job.cpu());
  run_in_thread([&] { sampler.fault_on(probe.job.cpu()); });
  sampler.finish();
}

template <class T>
void judge_fault_fields(const InputOf<T>& input, Verdict& verdict) {
  const size_t samples = judge_fault_samples(input.seen, verdict).size();
  verdict.pass_if_clean(format_text("every field is true in {}", plural(samples, "sample")));
}
const Measurement kFieldsOnEachCpu("fields-on-each-cpu", probe_fields_on_each_cpu,
                                   judge_fault_fields<FieldsOnEachCpu>);
const Measurement kInheritedFields("inherited-fields", probe_inherited_fields,
                                   judge_fault_fields<InheritedFields>);

void compare_sample_times(const SampleTimes::Params& params, const SeenFaults& seen,
                          Verdict& verdict) {
  // The kernel reads the clock by another path than a task does.
  constexpr int64_t kSlack = 20'000;
  const std::vector<Record> samples = judge_fault_samples(seen, verdict);
  if (samples.size() != 2) return;
  const std::vector<KnownFault> faults = seen.faults();
  for (size_t at = 0; at < faults.size() && params.clockid.has(); ++at)
    verdict.expect_within("time-by-clockid", "a sample's time", samples[at].time,
                          faults[at].earliest - kSlack, faults[at].latest + kSlack);
  verdict.expect_within("time-between", "the time between two samples, in ns,",
                        samples[1].time - samples[0].time,
                        (faults[1].earliest - faults[0].latest) * 9 / 10,
                        (faults[1].latest - faults[0].earliest) * 11 / 10);
  verdict.pass_if_clean("the samples' times agree with the task's clock");
}

// A clock that moves only with the tick needs the long pause.
void probe_sample_times(ProbeOf<SampleTimes>& probe) {
  perf_event_attr attr = page_fault_attr();
  if (probe.params.clockid.has()) {
    attr.use_clockid = 1;
    attr.clockid = probe.params.clockid();
    attr.sample_type = PERF_SAMPLE_IDENTIFIER;
  }
  attempt_at_lengths(probe.seen, {1, 200}, [&](SeenFaults& seen, int milliseconds) {
    FaultSampler sampler(probe, seen, attr, probe.here());
    sampler.fault_on(probe.job.cpu());
    spin_for(milliseconds / 1e3);
    sampler.fault_on(probe.job.cpu());
    sampler.finish();
    return holds_throughout(
        [&](Verdict& verdict) { compare_sample_times(probe.params, seen, verdict); });
  });
}

void judge_sample_times(const InputOf<SampleTimes>& input, Verdict& verdict) {
  compare_sample_times(input.params, input.seen, verdict);
}
const Measurement kSampleTimes("sample-times", probe_sample_times, judge_sample_times);

}  // namespace
}  // namespace pmucheck
