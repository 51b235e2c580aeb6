// Profiles three hot functions with Arm's Statistical Profiling Extension (SPE), and decodes the
// packets that the core writes.
//
// The workload spends nearly all its time in those functions, so most of the sampled addresses must
// lie there.
//
// It breaks where the firmware keeps the profiling buffer from Linux, or does not describe SPE's
// interrupt.

#include "formats/spe.h"

#include <sys/mman.h>

#include <atomic>

#include "formats/proc_files.h"
#include "suites/method.h"
#include "suites/samples/precise.h"

namespace pmucheck {
namespace {

void probe_spe(ProbeOf<Spe>& probe) {
  if (!probe.params.type.has()) return;
  perf_event_attr attr = make_attr(probe.params.type(), 0);
  attr.sample_period = static_cast<uint64_t>(probe.params.period());
  attr.exclude_kernel = attr.exclude_hv = 1;
  const PerfEvent event = probe.open(attr);
  // The user page and a ring of one page, and behind them the buffer that the core writes to.
  const size_t ring_size = 2 * page_size();
  const size_t buffer_size = std::max<size_t>(256 << 10, 2 * page_size());
  const Mapping ring(event.fd(), 0, ring_size, PROT_READ | PROT_WRITE);
  ensure(static_cast<bool>(ring), "map a ring buffer");
  auto& page = *reinterpret_cast<volatile perf_event_mmap_page*>(ring.data());
  page.aux_offset = ring_size;
  page.aux_size = buffer_size;
  const Mapping buffer(event.fd(), ring_size, buffer_size, PROT_READ | PROT_WRITE);
  ensure(static_cast<bool>(buffer), "map an AUX buffer (see perf_event_mlock_kb)");
  uint32_t seed = 1;
  event.enable();
  for (int pass = 0; pass < probe.params.passes(); ++pass) run_hot_functions(seed, 0);
  event.disable();
  const uint64_t head = page.aux_head;
  std::atomic_thread_fence(std::memory_order_acquire);
  probe.seen.hot = HotFunctions::of_this_process();
  probe.seen.packets =
      std::string(buffer.data(), static_cast<size_t>(std::min<uint64_t>(head, buffer_size)));
}

void explain_missing_spe(const Machine& machine, Verdict& verdict) {
  const std::string what = "the core counts SPE's events, but there is no arm_spe PMU";

  const auto option = machine.kconfig.find("ARM_SPE_PMU");
  if (!machine.logged("Try passing \"kpti=off\"").empty())
    report_not_offered(what, "its driver cannot reach the profiling buffer under KPTI",
                       "Boot with kpti=off, if this core does not need it.", verdict);
  else if (const std::string advice = machine.firmware->advise_on_undescribed_spe();
           !advice.empty())
    report_not_offered(what, "the firmware does not describe it", advice, verdict);
  else if (option != machine.kconfig.end() && option->second == "m")
    report_not_offered(what, "its driver is a module", "Run 'modprobe arm_spe_pmu'.", verdict);
  else if (machine.lacks_option("ARM_SPE_PMU"))
    report_not_offered(what, "CONFIG_ARM_SPE_PMU is not set", "Set CONFIG_ARM_SPE_PMU=y.", verdict);
  else
    report_not_offered(
        what,
        "its driver is not loaded, or KPTI, the firmware or a hypervisor keeps the buffer from it",
        "Look for arm_spe_pmu in dmesg. Under ACPI, the MADT must give its interrupt.", verdict);
}

void judge_spe(const InputOf<Spe>& input, Verdict& verdict) {
  if (!input.params.type.has()) return explain_missing_spe(input.machine, verdict);
  if (!judge_places(spe_instruction_addresses(input.seen.packets()), input.seen.hot(), "SPE sample",
                    verdict)) {
    Diagnosis& finding = verdict.breach();
    finding.effect =
        "perf record -e arm_spe//, perf mem and perf c2c give nothing, or the wrong places.";
    finding.fix = Fix::advice(
        "Check that the firmware hands the profiling buffer to Linux (MDCR_EL3.NSPB), and look up "
        "the core's errata.");
  }
}
const Measurement kSpe("spe", probe_spe, judge_spe);

}  // namespace

SkipReason Spe::Params::prepare(const Machine& machine, Job& job) {
  const Survey& survey = machine.survey;
  for (const std::string& name : survey.pmu_type.names()) {
    if (name.starts_with("arm_spe") &&
        contains(parse_cpu_list(survey.pmu_cpumask[name].text()), job.cpu())) {
      type = static_cast<uint32_t>(survey.pmu_type[name]());
      return {};
    }
  }
  if (core_has_event(machine, job.cpu(), "sample_pop") &&
      machine.emulator_limits.only_events.empty())
    return {};
  return Skip{SkipKind::not_applicable, "nothing says that this core has SPE"};
}

}  // namespace pmucheck
