// Writes to a page that is shared with a child since a fork, and samples that fault.
//
// By perf_event_open(2), the sample has that page's physical address and size. /proc/self/pagemap
// gives the former too.
//
// It breaks in perf_virt_to_phys or perf_get_page_size.

#include <fcntl.h>
#include <unistd.h>

#include "kernels/workloads.h"
#include "suites/conformance/cases.h"
#include "suites/sampling.h"
#include "suites/stimulus.h"

namespace pmucheck {
namespace {

// The kernel looks pages up only where it can walk their tables without a lock, and else gives 0.
#if defined(__x86_64__) || defined(__aarch64__)
constexpr bool kAlwaysLooksUp = true;
#else
constexpr bool kAlwaysLooksUp = false;
#endif

// 0 without the right to know.
uint64_t physical_address_of(uint64_t address) {
  constexpr uint64_t kFrameMask = (uint64_t{1} << 55) - 1;
  const Descriptor map(open("/proc/self/pagemap", O_RDONLY));
  uint64_t entry = 0;
  const auto place = static_cast<off_t>(address / page_size() * sizeof entry);
  if (pread(map.get(), &entry, sizeof entry, place) < 0 || (entry & kFrameMask) == 0) return 0;
  return (entry & kFrameMask) * page_size() + address % page_size();
}

struct SampledWrite {
  Record sample;
  uint64_t physical_address;
};

std::optional<SampledWrite> sample_write(ProbeOf<Cases>& probe, uint64_t field) {
  const Mapping page(page_size());
  uint32_t* const word = reinterpret_cast<uint32_t*>(page.data()) + 5;
  pmucheck_write_word(word);
  const ControlledChild sharer;
  perf_event_attr attr = page_fault_attr();
  attr.sample_period = 1;
  attr.sample_type = PERF_SAMPLE_ADDR | field;
  const auto event = probe.try_open(attr, probe.here());
  if (!event) return std::nullopt;
  Ring ring = map_ring(*event, 4);
  const uint64_t physical_address = physical_address_of(address_of(word));
  event->enable();
  pmucheck_write_word(word);
  event->disable();
  for (const Record& sample : read_ring(ring.drain(), {.sample_type = attr.sample_type})) {
    if (sample.address == address_of(word)) return SampledWrite{sample, physical_address};
  }
  return std::nullopt;
}

// The kernel may move or drop the page meanwhile, but hardly each time.
CaseResult right_in_a_few_tries(const std::function<CaseResult()>& is_right) {
  CaseResult right = 0;
  for (int tries = 0; tries < 3 && right == 0; ++tries) right = is_right();
  return right;
}

CaseResult right_physical_addresses(ProbeOf<Cases>& probe) {
  return right_in_a_few_tries([&]() -> CaseResult {
    const auto write = sample_write(probe, PERF_SAMPLE_PHYS_ADDR);
    if (!write || write->physical_address == 0) return std::nullopt;
    if (write->sample.physical_address == 0 && !kAlwaysLooksUp) return std::nullopt;
    return write->sample.physical_address == write->physical_address;
  });
}

// Code may lie in a huge page.
CaseResult right_page_sizes(ProbeOf<Cases>& probe) {
  return right_in_a_few_tries([&]() -> CaseResult {
    const auto write = sample_write(probe, kSampleDataPageSize | kSampleCodePageSize);
    if (!write || (write->sample.data_page_size == 0 && !kAlwaysLooksUp)) return std::nullopt;
    return write->sample.data_page_size == page_size() &&
           write->sample.code_page_size >= page_size();
  });
}

// clang-format off
const Case kSampledPages[] = {
    {"the number of samples of a write whose physical address is that in pagemap", 1, right_physical_addresses, "physical-address"},
    {"the number of samples of a write that have the sizes of its pages of data and code", 1, right_page_sizes, "page-sizes", "5.11"}};
// clang-format on

const Measurement kSampledPageCases("sampled-pages", probe_table<kSampledPages>,
                                    judge_table<kSampledPages>);

}  // namespace
}  // namespace pmucheck
