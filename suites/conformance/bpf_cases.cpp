// Attaches BPF programs to pmucheck's own events, and listens while one is loaded.
//
// By perf_event_open(2) and bpf-helpers(7), a program runs at each overflow or hit, and a result of
// 0 drops that. No program is put on a shared tracepoint, where it would drop other tools' hits.
//
// It breaks in bpf_overflow_handler, perf_event_read_local, perf_event_bpf_event or
// kernel/trace/bpf_trace.c.

#include <cerrno>
#include <cstring>

#include "formats/perf_attr.h"
#include "suites/conformance/bpf_objects.h"
#include "suites/conformance/defined_probe.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

using Helper = BpfProgram::Helper;
using WithProgram = std::function<CaseResult(const BpfProgram&, const PerfEvent&)>;

// The event is enabled, and overflows once for each batch of page faults.
CaseResult with_program(ProbeOf<Cases>& probe, Helper helper, const WithProgram& use,
                        bool inherit = false) {
  const auto program = BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT, helper);
  if (!program) return std::nullopt;
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = kBatch;
  attr.inherit = inherit;
  const PerfEvent event = probe.open(attr);
  if (const int error = program->attach_to(event)) return error;
  event.enable();
  return use(*program, event);
}

CaseResult runs_at_overflows(ProbeOf<Cases>& probe) {
  return with_program(probe, Helper::none, [](const BpfProgram& program, const PerfEvent&) {
    fault_pages(3 * kBatch);
    return program.memory().runs;
  });
}

CaseResult samples_that_pass(ProbeOf<Cases>& probe) {
  return with_program(probe, Helper::none, [](const BpfProgram&, const PerfEvent& event) {
    Ring ring = map_ring(event, 1);
    fault_pages(3 * kBatch);
    return count_samples(ring.drain(), {.has_sample_id = false});
  });
}

CaseResult runs_in_thread(ProbeOf<Cases>& probe) {
  // Without this, the two tasks may trade their events.
  const PerfEvent not_inherited = probe.open(page_fault_attr());
  const auto use = [](const BpfProgram& program, const PerfEvent&) {
    run_in_thread([] { fault_pages(3 * kBatch); });
    return program.memory().runs;
  };
  return with_program(probe, Helper::none, use, true);
}

CaseResult attach_again(ProbeOf<Cases>& probe) {
  return with_program(probe, Helper::none, std::mem_fn(&BpfProgram::attach_to));
}

CaseResult attach_kprobe_program(ProbeOf<Cases>& probe) {
  const auto program = BpfProgram::load(BPF_PROG_TYPE_KPROBE);
  if (!program) return std::nullopt;
  return program->attach_to(probe.open(page_fault_attr()));
}

CaseResult helpers_that_load(ProbeOf<Cases>& /*probe*/) {
  if (!BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT)) return std::nullopt;
  int64_t loaded = 0;
  for (const Helper helper :
       {Helper::read_own_event, Helper::read_other_event, Helper::output_to_other})
    loaded += BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT, helper).has_value();
  return loaded;
}

// A software event never waits for a counter.
bool lies_between(const bpf_perf_event_value& value, const Reading& before, const Reading& after) {
  return std::cmp_greater(value.counter, before.count) &&
         std::cmp_less_equal(value.counter, after.count) && value.running == value.enabled &&
         std::cmp_greater_equal(value.enabled, before.enabled) &&
         std::cmp_less_equal(value.enabled, after.enabled);
}

template <Helper Reader>
CaseResult right_readings(ProbeOf<Cases>& probe) {
  const PerfEvent other = probe.open(page_fault_attr());
  other.enable();
  return with_program(probe, Reader,
                      [&](const BpfProgram& program, const PerfEvent& own) -> CaseResult {
                        if (const int error = program.set_other_event(other)) return error;
                        const PerfEvent& event = Reader == Helper::read_own_event ? own : other;
                        const Reading before = event.read();
                        fault_pages();
                        return lies_between(program.memory().value, before, event.read());
                      });
}

CaseResult outputs_in_order(ProbeOf<Cases>& probe) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_BPF_OUTPUT);
  attr.disabled = 0;
  attr.sample_period = 1;
  attr.sample_type = PERF_SAMPLE_RAW;
  const auto output = probe.try_open(attr, probe.here());
  if (!output) return std::nullopt;
  Ring ring = map_ring(*output, 1);
  const auto use = [&](const BpfProgram& program, const PerfEvent&) -> CaseResult {
    if (const int error = program.set_other_event(*output)) return error;
    fault_pages(3 * kBatch);
    uint64_t in_order = 0;
    for (const Record& sample : read_ring(ring.drain(), {.sample_type = attr.sample_type}))
      in_order += sample.raw.size() >= 8 && ByteReader(sample.raw).u64() == in_order + 1;
    return in_order;
  };
  return with_program(probe, Helper::output_to_other, use);
}

CaseResult with_uprobe_program(ProbeOf<Cases>& probe, const WithProgram& use) {
  const auto program = BpfProgram::load(BPF_PROG_TYPE_KPROBE);
  if (!program || probe.params.is_32_bit_on_64() || !type_of_pmu("uprobe")) return std::nullopt;
  const Defined uprobe(probe, kUprobe);
  if (uprobe.add_first("p") != 0) return std::nullopt;
  return uprobe.with_event(0, [&](const PerfEvent& event) {
    const int error = program->attach_to(event);
    return error != 0 ? error : use(*program, event).value_or(0);
  });
}

CaseResult hits_that_pass(ProbeOf<Cases>& probe) {
  return with_uprobe_program(
      probe, [](const BpfProgram&, const PerfEvent& event) { return hits_of(event); });
}

CaseResult programs_listed(ProbeOf<Cases>& probe) {
  return with_uprobe_program(probe, [](const BpfProgram& program, const PerfEvent& event) {
    // As struct perf_event_query_bpf, with room for two.
    struct {
      uint32_t room = 2, count = 0, ids[2] = {};
    } query;
    if (const int error = event.control(PERF_EVENT_IOC_QUERY_BPF, &query)) return -error;
    return query.ids[0] == program.info().id ? static_cast<int>(query.count) : 0;
  });
}

class BpfListener {
 public:
  BpfListener(ProbeOf<Cases>& probe, uint64_t fields)
      : fields_(fields), event_(probe.open(attr_with(fields))), ring_(map_ring(event_, 1)) {}

  std::vector<Record> records() { return read_ring(ring_.drain(), {.sample_type = fields_}); }

 private:
  static perf_event_attr attr_with(uint64_t fields) {
    perf_event_attr attr = page_fault_attr();
    attr.disabled = 0;
    attr.sample_id_all = 1;
    attr.sample_type = fields;
    for (const char* flag : {"ksymbol", "bpf_event"}) set_attr_flag(attr, flag);
    return attr;
  }

  uint64_t fields_;
  PerfEvent event_;
  Ring ring_;
};

CaseResult records_with_program_id(ProbeOf<Cases>& probe) {
  BpfListener listener(probe, 0);
  const auto program = BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT);
  if (!program) return std::nullopt;
  return std::ranges::count(of_type(listener.records(), kRecordBpfEvent), program->info().id,
                            &Record::program_id);
}

// An interpreted program has no symbol.
CaseResult records_with_symbol(ProbeOf<Cases>& probe) {
  BpfListener listener(probe, 0);
  const auto program = BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT);
  const uint32_t length = program ? program->info().jited_prog_len : 0;
  if (length == 0) return std::nullopt;
  return std::ranges::count_if(of_type(listener.records(), kRecordKsymbol), [&](const Record& it) {
    return it.address != 0 && it.length == length && it.name.ends_with(BpfProgram::kName);
  });
}

CaseResult listeners_with_own_ids(ProbeOf<Cases>& probe) {
  BpfListener listeners[] = {{probe, PERF_SAMPLE_TID}, {probe, PERF_SAMPLE_TID}};
  const auto program = BpfProgram::load(BPF_PROG_TYPE_PERF_EVENT);
  if (!program) return std::nullopt;
  return std::ranges::count_if(listeners, [](BpfListener& listener) {
    return std::ranges::all_of(listener.records(), [](const Record& record) {
      return std::cmp_equal(record.tid, own_thread_id());
    });
  });
}

// clang-format off
const Case kBpfCases[] = {
    {"the number of a BPF program's runs at 3 overflows", 3, runs_at_overflows, "program-runs"},
    {"the number of a BPF program's runs at 3 overflows in a thread that has inherited its event", 3, runs_in_thread, "program-runs"},
    {"the number of samples at 3 overflows, of which a BPF program drops the second,", 2, samples_that_pass, "program-filters"},
    {"the count of a uprobe's 3 hits, of which a BPF program drops the second,", 2, hits_that_pass, "program-filters"},
    {"the result of giving an event a second BPF program", -EEXIST, attach_again, "program-refused"},
    {"the result of giving a software event a kprobe's BPF program", -EINVAL, attach_kprobe_program, "program-refused"},
    {"the number of BPF programs that PERF_EVENT_IOC_QUERY_BPF lists for a uprobe with one", 1, programs_listed, "program-listed"},
    {"the number of helpers that a BPF program may call, of perf_prog_read_value, perf_event_read_value and perf_event_output,", 3, helpers_that_load, "helpers-offered"},
    {"the number of a BPF program's readings of its own event that lie between two by read()", 1, right_readings<Helper::read_own_event>, "program-reads"},
    {"the number of a BPF program's readings of another event that lie between two by read()", 1, right_readings<Helper::read_other_event>, "program-reads"},
    {"the number of a BPF program's 3 outputs that arrive in order", 3, outputs_in_order, "program-writes"},
    {"the number of BPF_EVENT records with a new program's id", 1, records_with_program_id, "program-recorded"},
    {"the number of KSYMBOL records with a new BPF program's name and length", 1, records_with_symbol, "program-recorded"},
    {"the number of 2 listeners whose records of a new BPF program end in their sample_id", 2, listeners_with_own_ids, "record-size-grows"}};
// clang-format on

const Measurement kBpfCaseTable("bpf-cases", probe_table<kBpfCases>, judge_table<kBpfCases>);

}  // namespace
}  // namespace pmucheck
