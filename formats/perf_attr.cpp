#include "formats/perf_attr.h"

#include <cstddef>
#include <cstring>

namespace pmucheck {
namespace {

// By bit position in the word after read_format. Bits 15 and 16 are precise_ip.
constexpr std::string_view kFlagNames[] = {"disabled",
                                           "inherit",
                                           "pinned",
                                           "exclusive",
                                           "exclude_user",
                                           "exclude_kernel",
                                           "exclude_hv",
                                           "exclude_idle",
                                           "mmap",
                                           "comm",
                                           "freq",
                                           "inherit_stat",
                                           "enable_on_exec",
                                           "task",
                                           "watermark",
                                           "",
                                           "",
                                           "mmap_data",
                                           "sample_id_all",
                                           "exclude_host",
                                           "exclude_guest",
                                           "exclude_callchain_kernel",
                                           "exclude_callchain_user",
                                           "mmap2",
                                           "comm_exec",
                                           "use_clockid",
                                           "context_switch",
                                           "write_backward",
                                           "namespaces",
                                           "ksymbol",
                                           "bpf_event",
                                           "aux_output",
                                           "cgroup",
                                           "text_poke",
                                           "build_id",
                                           "inherit_thread",
                                           "remove_on_exec",
                                           "sigtrap"};
constexpr size_t kFlagsOffset = offsetof(perf_event_attr, read_format) + sizeof(uint64_t);

uint64_t flags_of(const perf_event_attr& attr) {
  uint64_t flags = 0;
  std::memcpy(&flags, reinterpret_cast<const char*>(&attr) + kFlagsOffset, sizeof flags);
  return flags;
}

std::string bit_names(uint64_t bits, std::string_view names) {
  Strings set;
  for (const std::string& name : words(names)) {
    if (bits & 1) set.push_back(name);
    bits >>= 1;
  }
  return join(set, "|");
}

std::vector<GenericEvent> list_generic_events() {
  std::vector<GenericEvent> events;
  for (const std::string& name :
       words("cycles instructions cache-references cache-misses branches branch-misses bus-cycles "
             "stalled-cycles-frontend stalled-cycles-backend ref-cycles"))
    events.push_back({name, PERF_TYPE_HARDWARE, events.size()});
  const Strings caches = words("L1-dcache L1-icache LLC dTLB iTLB branch node");
  const Strings operations = words("load store prefetch");
  const Strings accesses = words("loads stores prefetches");
  for (uint64_t cache = 0; cache < caches.size(); ++cache) {
    for (size_t op = 0; op < operations.size(); ++op) {
      // perf offers no stores to instruction caches, and only loads for the iTLB and the predictor.
      const bool loads_only = cache == PERF_COUNT_HW_CACHE_ITLB || cache == PERF_COUNT_HW_CACHE_BPU;
      if ((loads_only && op != PERF_COUNT_HW_CACHE_OP_READ) ||
          (cache == PERF_COUNT_HW_CACHE_L1I && op == PERF_COUNT_HW_CACHE_OP_WRITE))
        continue;
      const std::string& name = caches[static_cast<size_t>(cache)];
      const uint64_t config = cache | op << 8;
      events.push_back({name + "-" + accesses[op], PERF_TYPE_HW_CACHE, config});
      events.push_back({name + "-" + operations[op] + "-misses", PERF_TYPE_HW_CACHE,
                        config | PERF_COUNT_HW_CACHE_RESULT_MISS << 16});
    }
  }
  return events;
}

}  // namespace

std::string describe_attr(const perf_event_attr& attr) {
  Strings parts = {format_text("type: {}", attr.type), format_text("size: {}", attr.size),
                   format_text("config: {:#x}", attr.config)};
  if (attr.sample_period)
    parts.push_back(format_text("{{ sample_period, sample_freq }}: {}", attr.sample_period));
  if (attr.sample_type)
    parts.push_back(
        "sample_type: " +
        bit_names(
            attr.sample_type,
            "IP TID TIME ADDR READ CALLCHAIN ID CPU PERIOD STREAM_ID RAW "
            "BRANCH_STACK REGS_USER STACK_USER WEIGHT DATA_SRC IDENTIFIER TRANSACTION REGS_INTR "
            "PHYS_ADDR AUX CGROUP DATA_PAGE_SIZE CODE_PAGE_SIZE WEIGHT_STRUCT"));
  if (attr.read_format)
    parts.push_back(
        "read_format: " +
        bit_names(attr.read_format, "TOTAL_TIME_ENABLED TOTAL_TIME_RUNNING ID GROUP LOST"));
  for (size_t bit = 0; bit < std::size(kFlagNames); ++bit) {
    if (!kFlagNames[bit].empty() && (flags_of(attr) >> bit & 1))
      parts.push_back(format_text("{}: 1", kFlagNames[bit]));
  }
  if (attr.precise_ip)
    parts.push_back(format_text("precise_ip: {}", static_cast<unsigned>(attr.precise_ip)));
  if (attr.type == PERF_TYPE_BREAKPOINT)
    parts.push_back(format_text("bp_type: {}, bp_addr: {:#x}, bp_len: {}", attr.bp_type,
                                attr.bp_addr, attr.bp_len));
  return join(parts);
}

bool set_attr_flag(perf_event_attr& attr, std::string_view name) {
  const auto* found = std::find(std::begin(kFlagNames), std::end(kFlagNames), name);
  if (name.empty() || found == std::end(kFlagNames)) return false;
  const uint64_t flags = flags_of(attr) | uint64_t{1} << (found - std::begin(kFlagNames));
  std::memcpy(reinterpret_cast<char*>(&attr) + kFlagsOffset, &flags, sizeof flags);
  return true;
}

const std::vector<GenericEvent>& generic_events() {
  static const std::vector<GenericEvent> kEvents = list_generic_events();
  return kEvents;
}

const GenericEvent* find_generic_event(std::string_view name) {
  for (const GenericEvent& event : generic_events()) {
    if (event.name == name) return &event;
  }
  return nullptr;
}

}  // namespace pmucheck
