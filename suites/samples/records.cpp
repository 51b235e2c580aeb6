// Does what perf record does: it samples a child that execs, renames itself, forks, works and
// exits.
//
// The child reports its own ids, mappings and functions, and the records must say the same. Every
// other check of samples needs this one.
//
// It breaks where vendor changes have removed one of perf's hooks, or the timer gives no samples at
// all.

#include "suites/samples/records.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "suites/method.h"
#include "target/process.h"

namespace pmucheck {
namespace {

// Does one of each thing that has a record, and tells the truth about it on standard output.
int live_a_known_life() {
  prctl(PR_SET_NAME, ChildRecords::kNewName);
  Child grandchild([] { return 0; });
  grandchild.wait();
  // Without high-resolution timers, a sample takes a whole tick.
  stay_in_hot_functions(0.02 + 20 * static_cast<double>(timer_resolution_nanoseconds()) / 1e9);
  Recorded<ChildRecords::Seen> truth;
  truth.grandchild = grandchild.pid();
  truth.hot = HotFunctions::of_this_process();
  truth.maps = read_fact("/proc/self/maps");
  struct stat file{};
  if (stat("/proc/self/exe", &file) == 0) truth.inode = file.st_ino;
  return write_all(STDOUT_FILENO, encode_evidence(truth.evidence));
}
const ExecWorkload kLife("life", live_a_known_life);

void probe_child_records(ProbeOf<ChildRecords>& probe) {
  // Throws where there is no such clock, by which the child would never see that it is done.
  thread_cpu_seconds();
  Pipe start;
  Pipe truth;
  Child child([&] {
    char go = 0;
    dup2(truth.write_end.get(), STDOUT_FILENO);
    return read(start.read_end.get(), &go, 1) == 1 ? ExecWorkload::exec("life") : 1;
  });
  truth.write_end.close();
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, probe.params.period(),
                          PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID |
                              PERF_SAMPLE_CPU | PERF_SAMPLE_PERIOD);
  attr.read_format = PERF_FORMAT_ID;
  attr.enable_on_exec = 1;
  attr.mmap = 1;
  attr.comm = 1;
  attr.task = 1;
  attr.mmap2 = probe.params.mmap2.value_or(false);
  attr.comm_exec = probe.params.mmap2.value_or(false);
  const PerfEvent event = probe.open(attr, {.pid = child.pid(), .cpu = probe.job.cpu()});
  Ring ring = map_ring(event, 32);
  probe.seen.event_id = event.read_id();
  probe.seen.child = child.pid();
  write_all(start.write_end.get(), "!");
  std::string bytes;
  while (append_from(truth.read_end.get(), bytes)) {
  }
  if (const int code = child.wait())
    throw std::runtime_error(format_text("the workload ended with code {}", code));
  Recorded<ChildRecords::Seen> told;
  decode_evidence(bytes, told.evidence);
  probe.seen.grandchild = told.grandchild.fact();
  probe.seen.hot = told.hot.fact();
  probe.seen.maps = told.maps.fact();
  probe.seen.inode = told.inode.fact();
  probe.seen.ring = ring.drain();
}

// The line of /proc/PID/maps that holds an address.
struct MapsLine {
  uint64_t start = 0;
  uint64_t end = 0;
  uint64_t offset = 0;
  uint64_t inode = 0;
  std::string file;
};

MapsLine maps_line_of(const std::string& maps, uint64_t address) {
  for (const std::string& line : lines(maps)) {
    const Strings fields = words(replace_all(line, "-", " "));
    const Strings columns = words(line);
    if (columns.size() < 6 || fields.size() < 2) continue;
    MapsLine found{parse_hex(fields[0]).value_or(0), parse_hex(fields[1]).value_or(0),
                   parse_hex(columns[2]).value_or(0),
                   static_cast<uint64_t>(parse_integer(columns[4]).value_or(0)),
                   line.substr(line.rfind('/') + 1)};
    if (address >= found.start && address < found.end) return found;
  }
  throw MissingEvidence("the workload's own mapping is not in its /proc/self/maps");
}

void judge_mapping(const InputOf<ChildRecords>& input, const std::vector<Record>& records,
                   Verdict& verdict) {
  const auto hot = input.seen.hot().hot_60;
  const MapsLine truth = maps_line_of(input.seen.maps(), hot);
  const bool is_mmap2 = input.params.mmap2.value_or(false);
  for (const Record& record : of_type(records, is_mmap2 ? PERF_RECORD_MMAP2 : PERF_RECORD_MMAP)) {
    // The loader may map a whole file first and trim it later, so the length can be greater.
    const bool same_place = hot - record.address < record.length &&
                            record.address - record.offset == truth.start - truth.offset;
    // On overlayfs, stat and maps may each see another layer's inode.
    const bool same_inode =
        record.inode == truth.inode || record.inode == input.seen.inode.value_or(0);
    const bool same_name = replace_all(record.name, "\n", "\\012").ends_with(truth.file);
    if (same_place && same_name && (!is_mmap2 || (same_inode && (record.protection & PROT_EXEC))))
      return;
  }
  verdict.broken("mapping-recorded",
                 format_text("no {} record matches {} at {:#x}", is_mmap2 ? "MMAP2" : "MMAP",
                             truth.file, truth.start));
}

// Such as [vdso]. Older kernels learn the name only after they have written the record.
void judge_special_mappings(const InputOf<ChildRecords>& input, const std::vector<Record>& records,
                            Verdict& verdict) {
  if (input.machine.is_older_than("4.9") || !input.seen.maps.has()) return;
  for (const std::string& line : lines(input.seen.maps())) {
    const Strings columns = words(line);
    if (columns.size() != 6 || !mentions(columns[1], "x") || !columns[5].starts_with('[')) continue;
    const auto start = parse_hex(split(columns[0], '-')[0]);
    for (const Record& record : records) {
      const bool is_mapping = record.type == PERF_RECORD_MMAP || record.type == PERF_RECORD_MMAP2;
      // A stack moves during the exec, and a heap is named only afterwards.
      if (is_mapping && record.address == start && columns[5] != "[stack]" &&
          columns[5] != "[heap]")
        verdict.expect_text("special-mapping-named", "the name in a mapping's record", record.name,
                            columns[5]);
    }
  }
}

void judge_life(const InputOf<ChildRecords>& input, const std::vector<Record>& records,
                Verdict& verdict) {
  const int64_t child = input.seen.child();
  const auto want = [&](uint32_t type, const char* what,
                        const std::function<bool(const Record&)>& fits) {
    const auto is_it = [&](const Record& record) { return record.type == type && fits(record); };
    verdict.expect("life-recorded", std::any_of(records.begin(), records.end(), is_it),
                   format_text("there is no {}", what));
  };
  const auto marks_exec = [&](const Record& record, bool exec) {
    return !input.params.mmap2.value_or(false) ||
           ((record.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) == exec;
  };
  want(PERF_RECORD_COMM, "COMM record for the exec", [&](const Record& record) {
    return record.task == child && record.name == "exe" && marks_exec(record, true);
  });
  want(PERF_RECORD_COMM, "COMM record for the new name", [&](const Record& record) {
    return record.task == child && record.name == ChildRecords::kNewName &&
           marks_exec(record, false);
  });
  want(PERF_RECORD_FORK, "FORK record for the grandchild", [&](const Record& record) {
    return record.task == input.seen.grandchild() && record.parent == child;
  });
  want(PERF_RECORD_EXIT, "EXIT record for the child",
       [&](const Record& record) { return record.task == child; });
  judge_mapping(input, records, verdict);
  judge_special_mappings(input, records, verdict);
}

void judge_fields(const InputOf<ChildRecords>& input, const std::vector<Record>& records,
                  Verdict& verdict) {
  for (const Record& record : records) {
    // An exiting task may have lost its pid by the time that its EXIT is written.
    if (record.type != PERF_RECORD_EXIT) {
      verdict.expect_equal("task", "a record's pid", record.pid, input.seen.child());
      verdict.expect_equal("task", "a record's tid", record.tid, input.seen.child());
    }
    verdict.expect_equal("cpu", "a record's cpu", record.cpu, input.cpu());
    verdict.expect_equal("id", "a record's id", record.id, input.seen.event_id());
    if (record.is_sample())
      verdict.expect_equal("period", "a sample's period", record.period, input.params.period());
  }
}

void judge_child_records(const InputOf<ChildRecords>& input, Verdict& verdict) {
  const std::vector<Record> records = input.seen.records();
  const std::vector<Record> samples = of_type(records, PERF_RECORD_SAMPLE);
  const HotFunctions hot = input.seen.hot();
  const bool any_in_workload = std::any_of(
      samples.begin(), samples.end(),
      [&](const Record& sample) { return sample.in_user_mode() && hot.index_of(sample.ip); });
  verdict.measure("records", records.size());
  verdict.measure("samples", samples.size());
  judge_life(input, records, verdict);
  judge_fields(input, records, verdict);
  // A sample can interrupt the writing of another record, and so stand before it with a later time.
  judge_time_order(samples, verdict);
  // On a slow machine, starting the program can take most of the samples.
  constexpr size_t kEnoughSamples = 20;
  if (verdict.expect("some-samples", !samples.empty(),
                     format_text("{} gave no sample in 20 ms of work", input.params.event())) &&
      !verdict.expect("in-workload", any_in_workload,
                      format_text("none of {} has an address in the workload",
                                  plural(samples.size(), "sample"))) &&
      samples.size() < kEnoughSamples)
    verdict.doubt_breach("samples.too-few", "so few samples may all have come before the workload");
  verdict.pass_if_clean(
      format_text("{}, all whole, in order and the child's own", plural(records.size(), "record")));
}
const Measurement kChildRecords("records", probe_child_records, judge_child_records);

}  // namespace
}  // namespace pmucheck
