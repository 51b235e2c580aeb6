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
  attr.precise_ip = 1;
  // IBS has no filter for user mode.
  perf_event_attr unfiltered = attr;
  unfiltered.exclude_kernel = unfiltered.exclude_hv = 0;
  sample_hot_functions<Precise>(probe, {attr, unfiltered});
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
  for (const Record& sample : input.seen.samples()) {
    if (!sample.in_kernel_mode()) addresses.push_back(sample.ip);
  }
  judge_places(addresses, input.seen.hot(), "precise sample", verdict);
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
  std::vector<uint64_t> addresses;
  for (const Record& sample : input.seen.samples()) {
    for (const Branch& branch : sample.branches)
      addresses.insert(addresses.end(), {branch.from, branch.to});
  }
  judge_places(addresses, input.seen.hot(), "recorded branch end", verdict);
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
  return verdict.conclude("in-workload", 2 * inside > addresses.size(),
                          addresses.empty() ? format_text("the event opens, but gives no {}", noun)
                                            : format_text("{} of {} lie in the workload", inside,
                                                          plural(addresses.size(), noun)));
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
