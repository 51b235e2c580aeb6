#include <sys/mman.h>

#include "suites/rings.h"

namespace pmucheck {
namespace {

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

void judge_mapping(const Case& given, const std::vector<Record>& records, Verdict& verdict) {
  const auto hot = static_cast<uint64_t>(given.seen.number("hot"));
  const MapsLine truth = maps_line_of(given.seen.text("maps"), hot);
  const bool second_kind = given.job.flag("mmap2");
  for (const Record& record :
       of_type(records, second_kind ? PERF_RECORD_MMAP2 : PERF_RECORD_MMAP)) {
    // The loader may map a whole file first and trim it later, so the length can be greater.
    const bool same_place = hot - record.address < record.length &&
                            record.address - record.offset == truth.start - truth.offset;
    // On overlayfs, stat and maps may each see another layer's inode.
    const bool same_inode = record.inode == truth.inode ||
                            record.inode == static_cast<uint64_t>(given.seen.number_or("inode", 0));
    const bool same_name = replace_all(record.name, "\n", "\\012").ends_with(truth.file);
    if (same_place && same_name &&
        (!second_kind || (same_inode && (record.protection & PROT_EXEC))))
      return;
  }
  verdict.fail("samples.record-missing",
               fmt::format("no {} record matches {} at {:#x}", second_kind ? "MMAP2" : "MMAP",
                           truth.file, truth.start));
}

void judge_life(const Case& given, const std::vector<Record>& records, Verdict& verdict) {
  const int64_t child = given.seen.number("child");
  const auto want = [&](uint32_t type, const char* what,
                        const std::function<bool(const Record&)>& fits) {
    if (std::none_of(records.begin(), records.end(),
                     [&](const Record& record) { return record.type == type && fits(record); }))
      verdict.fail("samples.record-missing", fmt::format("there is no {}", what));
  };
  const auto marks_exec = [&](const Record& record, bool exec) {
    return !given.job.flag("mmap2") || ((record.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) == exec;
  };
  want(PERF_RECORD_COMM, "COMM record for the exec", [&](const Record& record) {
    return record.task == child && record.name == "exe" && marks_exec(record, true);
  });
  want(PERF_RECORD_COMM, "COMM record for the new name", [&](const Record& record) {
    return record.task == child && record.name == "pmucheck-child" && marks_exec(record, false);
  });
  want(PERF_RECORD_FORK, "FORK record for the grandchild", [&](const Record& record) {
    return record.task == given.seen.number("grandchild") && record.parent == child;
  });
  want(PERF_RECORD_EXIT, "EXIT record for the child",
       [&](const Record& record) { return record.task == child; });
  judge_mapping(given, records, verdict);
}

void judge_fields(const Case& given, const std::vector<Record>& records, Verdict& verdict) {
  const auto differs = [&](const char* field, uint64_t found, int64_t truth) {
    if (found == static_cast<uint64_t>(truth)) return false;
    verdict.fail("samples.field-wrong",
                 fmt::format("a record has {} {}, not {}", field, found, truth));
    return true;
  };
  const int64_t child = given.seen.number("child");
  for (const Record& record : records) {
    // An exiting task may have lost its pid by the time that its EXIT is written.
    const bool has_task = record.type != PERF_RECORD_EXIT;
    if ((has_task && (differs("pid", record.pid, child) || differs("tid", record.tid, child))) ||
        differs("cpu", record.cpu, given.cpu()) ||
        differs("id", record.id, given.seen.number("id")) ||
        (record.is_sample() && differs("period", record.period, given.job.number("period"))))
      return;
  }
}

void judge_records(const Case& given, Verdict& verdict) {
  const std::vector<Record> records = records_in(given.seen);
  const std::vector<Record> samples = of_type(records, PERF_RECORD_SAMPLE);
  const Numbers hot = given.seen.numbers("hot", 3);
  const auto in_workload = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) {
    return sample.in_user_mode() && std::any_of(hot.begin(), hot.end(), [&](int64_t function) {
             return in_function(sample.ip, function);
           });
  });
  verdict.measure("records", records.size());
  verdict.measure("samples", samples.size());
  judge_life(given, records, verdict);
  judge_fields(given, records, verdict);
  // A sample can interrupt the writing of another record, and so stand before it with a later time.
  judge_time_order(samples, verdict);
  if (samples.empty())
    verdict.fail("samples.none",
                 fmt::format("{} gave no sample in 20 ms of work", given.job.text("event")));
  else if (in_workload == 0)
    verdict.fail("samples.field-wrong", fmt::format("none of {} has an address in the workload",
                                                    plural(samples.size(), "sample")));
  verdict.pass(
      fmt::format("{}, all whole, in order and the child's own", plural(records.size(), "record")));
}

void judge_ring_wrap(const Case& given, Verdict& verdict) {
  const Numbers memory = given.seen.numbers("memory", 3);
  const auto page_size = static_cast<uint64_t>(memory[1]);
  const auto pages = static_cast<uint64_t>(memory[2]);
  uint64_t next = 0;
  // Under memory pressure a page can fault twice.
  for (const Record& sample : samples_in(given.seen)) {
    if (next < pages && sample.address == static_cast<uint64_t>(memory[0]) + next * page_size)
      ++next;
  }
  const int64_t laps =
      std::ssize(given.seen.text("ring")) / std::max<int64_t>(given.seen.number("ring-size"), 1);
  verdict.measure("laps", laps);
  if (!verdict.expect_exactly("pages", static_cast<int64_t>(next), memory[2]))
    verdict.fail(
        "samples.unaccounted",
        fmt::format("the sample for page {} of {} is missing or out of place", next, pages));
  verdict.pass(
      fmt::format("{} page faults came out in order, in {} laps of the ring", pages, laps));
}

void judge_ring_lost(const Case& given, Verdict& verdict) {
  uint64_t samples = 0;
  uint64_t lost = 0;
  for (const Record& record : records_in(given.seen)) {
    samples += record.is_sample() ? 1U : 0U;
    lost += record.lost;
  }
  const std::string message = fmt::format("{} page faults gave {} samples, and {} reported lost",
                                          given.seen.number("faults"), samples, lost);
  verdict.measure("lost", lost);
  if (!verdict.expect_exactly("accounted", static_cast<int64_t>(samples + lost),
                              given.seen.number("faults")) ||
      lost == 0)
    verdict.fail("samples.unaccounted", message);
  verdict.pass(message);
}

constexpr Judge kRecordJudges[] = {
    {"records", judge_records, prepare_event},
    {"ring-wrap", judge_ring_wrap},
    {"ring-lost", judge_ring_lost},
};

}  // namespace

std::span<const Judge> record_judges() { return kRecordJudges; }

}  // namespace pmucheck
