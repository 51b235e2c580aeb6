// Samples three hot functions with the hardware's own records: precise samples (PEBS, IBS) and
// branch records (LBR, BRBE).
//
// The workload spends nearly all its time in those functions, so most of the recorded addresses
// must lie there.
//
// It breaks where a hypervisor offers the feature without passing it on, or the driver reads the
// records wrongly.

#include "suites/samples/precise.h"

#include "formats/proc_files.h"
#include "suites/method.h"

namespace pmucheck {
namespace {

// Opens the first of these that the kernel takes.
template <class T>
void sample_hot_functions(ProbeOf<T>& probe, const std::vector<perf_event_attr>& choices) {
  int error = 0;
  for (const perf_event_attr& attr : choices) {
    const auto event = probe.try_open(attr, probe.here());
    if (!event) {
      error = event.error();
      continue;
    }
    probe.seen.open_error = 0;
    probe.seen.precise_ip = static_cast<unsigned>(attr.precise_ip);
    probe.seen.hot = HotFunctions::of_this_process();
    Ring ring = map_ring(*event, 32);
    uint32_t seed = 1;
    // PEBS holds its samples back until its buffer fills, or the event stops.
    probe.seen.ring = collect_samples(ring, {attr.sample_type}, probe.params.samples(), [&] {
      event->enable();
      for (int pass = 0; pass < 4; ++pass) run_hot_functions(seed, 0);
      event->disable();
    });
    return;
  }
  probe.seen.open_error = error;
}

void probe_precise(ProbeOf<Precise>& probe) {
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, probe.params.period(), PERF_SAMPLE_IP | PERF_SAMPLE_TID);
  // As perf does, this takes the highest level that opens.
  std::vector<perf_event_attr> choices;
  for (const unsigned level : {3U, 2U, 1U}) {
    attr.precise_ip = level & 3;
    choices.push_back(attr);
    // IBS has no filter for user mode.
    perf_event_attr& unfiltered = choices.emplace_back(attr);
    unfiltered.exclude_kernel = unfiltered.exclude_hv = 0;
  }
  sample_hot_functions<Precise>(probe, choices);
}

// The first of these among the CPU's flags, or empty.
std::string cpu_flag_among(const JudgeInput& input, const Strings& wanted) {
  const Strings flags =
      words(parse_cpuinfo(input.machine.survey.cpuinfo.text(), {})[input.cpu()]["flags"]);
  const auto found = std::find_first_of(wanted.begin(), wanted.end(), flags.begin(), flags.end());
  return found == wanted.end() ? "" : *found;
}

void explain_refusal(const JudgeInput& input, const std::string& what, const std::string& flag,
                     int error, Verdict& verdict) {
  const std::string refusal = format_text("{} gives {}", what, errno_name(error));
  if (is_denial(error))
    verdict.skip(SkipKind::not_judged, refusal + "; it takes root");
  else if (input.machine.survey.cpuid_has_hypervisor.value_or(false))
    verdict.skip(SkipKind::unsupported, refusal + ": the hypervisor does not pass it on");
  else if (!flag.empty())
    report_not_offered(refusal,
                       format_text("the CPU has the flag {}, but the driver has turned it off, or "
                                   "offers it only for whole CPUs or other events",
                                   flag),
                       "Read the driver's line in dmesg, which names old microcode. Try a newer "
                       "kernel, and the firmware's settings.",
                       verdict);
  else
    verdict.skip(SkipKind::silicon, refusal + ", and nothing says that the core has it");
}

void judge_precise(const InputOf<Precise>& input, Verdict& verdict) {
  if (const int error = input.seen.open_error())
    return explain_refusal(input, "precise sampling", cpu_flag_among(input, {"pebs", "ibs"}), error,
                           verdict);
  std::vector<uint64_t> addresses;
  size_t exact = 0;
  for (const Record& sample : input.seen.samples()) {
    // Real PMUs give some samples in the kernel even under exclude_kernel.
    if (sample.in_kernel_mode()) continue;
    addresses.push_back(sample.ip);
    exact += (sample.misc & PERF_RECORD_MISC_EXACT_IP) != 0 ? 1U : 0U;
  }
  const unsigned level = input.seen.precise_ip.value_or(1);
  if (judge_places(addresses, input.seen.hot(), "precise sample", verdict) && level >= 2)
    verdict.expect(
        "no-skid", 2 * exact > addresses.size(),
        format_text("precise_ip {} asks for no skid, but only {} of {} samples are marked as exact",
                    level, exact, addresses.size()));
}
const Measurement kPrecise("precise", probe_precise, judge_precise);

void probe_branch_records(ProbeOf<BranchRecords>& probe) {
  perf_event_attr attr = probe.params.attr();
  probe.seen.sample_every(attr, probe.params.period(), PERF_SAMPLE_IP | PERF_SAMPLE_BRANCH_STACK);
  attr.branch_sample_type = PERF_SAMPLE_BRANCH_ANY | PERF_SAMPLE_BRANCH_USER;
  sample_hot_functions<BranchRecords>(probe, {attr});
}

void explain_missing_brbe(const Machine& machine, Verdict& verdict) {
  const std::string what = "branch sampling is refused, though the core's table has BRBE's events";
  if (machine.is_older_than("6.17"))
    report_not_offered(what, "Linux drives BRBE from 6.17 on", "Try a newer kernel.", verdict);
  else if (machine.lacks_option("ARM64_BRBE"))
    report_not_offered(what, "CONFIG_ARM64_BRBE is not set", "Set CONFIG_ARM64_BRBE=y.", verdict);
  else
    report_not_offered(what,
                       "the firmware or a hypervisor keeps it, or this core was built without it",
                       "The firmware must set MDCR_EL3.SBRBE.", verdict);
}

void judge_branch_records(const InputOf<BranchRecords>& input, Verdict& verdict) {
  if (const int error = input.seen.open_error()) {
    if (core_has_event(input.machine, input.cpu(), "brb_filtrate") && !is_denial(error))
      return explain_missing_brbe(input.machine, verdict);
    return explain_refusal(input, "branch sampling",
                           cpu_flag_among(input, {"arch_lbr", "amd_lbr_v2", "brs", "pdcm"}), error,
                           verdict);
  }
  const HotFunctions hot = input.seen.hot();
  std::vector<uint64_t> addresses;
  size_t in_loops = 0;
  size_t backward = 0;
  for (const Record& sample : input.seen.samples()) {
    for (const Branch& branch : sample.branches) {
      addresses.insert(addresses.end(), {branch.from, branch.to});
      if (!hot.index_of(branch.from) || hot.index_of(branch.from) != hot.index_of(branch.to))
        continue;
      ++in_loops;
      backward += branch.to < branch.from ? 1U : 0U;
    }
  }
  // The only branch within a hot function goes back to its start.
  if (judge_places(addresses, hot, "recorded branch end", verdict))
    verdict.expect(
        "from-and-to", 2 * backward >= in_loops,
        format_text("only {} of {} branches of a loop go backward, so 'from' and 'to' are swapped",
                    backward, in_loops));
}
const Measurement kBranchRecords("branch-records", probe_branch_records, judge_branch_records);

}  // namespace

SkipReason Precise::Params::prepare(const Machine& machine, Job& job) {
  if (!machine.arch.precise_ip)
    return Skip{SkipKind::not_applicable, "this architecture's counters have no precise mode"};
  return NamedEvent::prepare(machine, job);
}

bool judge_places(const std::vector<uint64_t>& addresses, const HotFunctions& hot,
                  const std::string& noun, Verdict& verdict) {
  const auto inside =
      static_cast<size_t>(std::count_if(addresses.begin(), addresses.end(), [&](uint64_t address) {
        return hot.index_of(address).has_value();
      }));
  return verdict.expect("arrives", !addresses.empty(),
                        format_text("the event opens, but gives no {}", noun)) &&
         verdict.conclude(
             "in-workload", 2 * inside > addresses.size(),
             format_text("{} of {} lie in the workload", inside, plural(addresses.size(), noun)));
}

bool core_has_event(const Machine& machine, int cpu, const std::string& name) {
  return (machine.table(cpu) && machine.table(cpu)->named(name)) ||
         machine.pmu_folder(machine.survey.pmu_event, cpu).contains(name);
}

void report_not_offered(const std::string& what, std::string because, std::string advice,
                        Verdict& verdict) {
  verdict.skip(SkipKind::unsupported, format_text("{}: {}", what, because));
  Diagnosis& finding = verdict.note("samples.not-offered", what);
  finding.because = std::move(because);
  finding.fix = Fix::advice(std::move(advice));
}

}  // namespace pmucheck
