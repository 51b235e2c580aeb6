#include "scenarios/traits.h"

#include <linux/hw_breakpoint.h>

#include <map>

#include "formats/byte_reader.h"
#include "formats/perf_attr.h"

namespace pmucheck::scenario {
namespace {

using Place = Trait::Place;

constexpr Trait kTraits[] = {
    {"disabled", Place::flag},
    {"inherit", Place::flag},
    {"inherit_thread", Place::flag},
    {"inherit_stat", Place::flag},
    {"pinned", Place::flag},
    {"exclusive", Place::flag},
    {"exclude_user", Place::flag},
    {"exclude_kernel", Place::flag},
    {"exclude_idle", Place::flag},
    {"exclude_callchain_kernel", Place::flag},
    {"exclude_callchain_user", Place::flag},
    {"enable_on_exec", Place::flag},
    {"remove_on_exec", Place::flag},
    {"mmap", Place::flag},
    {"mmap2", Place::flag},
    {"mmap_data", Place::flag},
    {"build_id", Place::flag},
    {"namespaces", Place::flag},
    {"comm", Place::flag},
    {"task", Place::flag},
    {"context_switch", Place::flag},
    {"use_clockid", Place::flag},
    {"write_backward", Place::flag},
    {"watermark", Place::flag},  // of one byte
    {"FORMAT_GROUP", Place::read_format, PERF_FORMAT_GROUP},
    {"FORMAT_ID", Place::read_format, PERF_FORMAT_ID},
    {"FORMAT_TOTAL_TIME_ENABLED", Place::read_format, PERF_FORMAT_TOTAL_TIME_ENABLED},
    {"FORMAT_TOTAL_TIME_RUNNING", Place::read_format, PERF_FORMAT_TOTAL_TIME_RUNNING},
    {"FORMAT_LOST", Place::read_format, FORMAT_LOST},
    {"SAMPLE_IP", Place::sample_type, PERF_SAMPLE_IP},
    {"SAMPLE_TIME", Place::sample_type, PERF_SAMPLE_TIME},
    {"SAMPLE_ADDR", Place::sample_type, PERF_SAMPLE_ADDR},
    {"SAMPLE_READ", Place::sample_type, PERF_SAMPLE_READ},
    {"SAMPLE_CALLCHAIN", Place::sample_type, PERF_SAMPLE_CALLCHAIN},
    {"SAMPLE_ID", Place::sample_type, PERF_SAMPLE_ID},
    {"SAMPLE_CPU", Place::sample_type, PERF_SAMPLE_CPU},
    {"SAMPLE_PERIOD", Place::sample_type, PERF_SAMPLE_PERIOD},
    {"SAMPLE_STREAM_ID", Place::sample_type, PERF_SAMPLE_STREAM_ID},
    {"SAMPLE_RAW", Place::sample_type, PERF_SAMPLE_RAW},
    {"SAMPLE_REGS_USER", Place::sample_type, PERF_SAMPLE_REGS_USER},
    {"SAMPLE_REGS_INTR", Place::sample_type, PERF_SAMPLE_REGS_INTR},
    {"SAMPLE_STACK_USER", Place::sample_type, PERF_SAMPLE_STACK_USER},
    {"SAMPLE_WEIGHT", Place::sample_type, PERF_SAMPLE_WEIGHT},
    {"SAMPLE_DATA_SRC", Place::sample_type, PERF_SAMPLE_DATA_SRC},
    {"SAMPLE_TRANSACTION", Place::sample_type, PERF_SAMPLE_TRANSACTION},
    {"SAMPLE_PHYS_ADDR", Place::sample_type, PERF_SAMPLE_PHYS_ADDR},
    {"SAMPLE_CGROUP", Place::sample_type, SAMPLE_CGROUP},
    {"SAMPLE_DATA_PAGE_SIZE", Place::sample_type, SAMPLE_DATA_PAGE_SIZE},
    {"SAMPLE_CODE_PAGE_SIZE", Place::sample_type, SAMPLE_CODE_PAGE_SIZE},
    {"sampled", Place::other},  // at each event; for a clock or cycles, about each millisecond
    {"period-3", Place::other},
    {"frequency", Place::other},
    {"wakeup", Place::other},         // at each sample
    {"O_ASYNC", Place::other},        // with a signal of its own
    {"POLLRDNORM", Place::other},     // it is polled for this, and not for POLLIN
    {"epoll", Place::other},          // its ring is watched by epoll, and not by poll
    {"no-data-pages", Place::other},  // only the first page of its ring is mapped
};

bool runs_on_time(Kind kind) {
  return kind == Kind::task_clock || kind == Kind::cpu_clock || kind == Kind::cycles;
}

Setting number(std::string_view field, uint64_t value) {
  return {field, value, std::to_string(value)};
}

Settings software(uint64_t config, const char* name, bool user_only) {
  Settings settings = {{"type", PERF_TYPE_SOFTWARE, "PERF_TYPE_SOFTWARE"},
                       {"config", config, name}};
  if (user_only) settings.push_back(number("exclude_kernel", 1));
  return settings;
}

Settings hardware(const perf_event_attr& attr) {
  Settings settings = {number("type", attr.type), number("config", attr.config)};
  if (attr.exclude_kernel) settings.push_back(number("exclude_kernel", 1));
  if (attr.exclude_hv) settings.push_back(number("exclude_hv", 1));
  if (attr.exclude_guest) settings.push_back(number("exclude_guest", 1));
  return settings;
}

// What only the running machine knows is left to the functions aim_at_*.
Settings identity_of(const EventSpec& event, const Platform& platform, int watched_address) {
  switch (event.kind) {
    case Kind::page_faults:
      return software(PERF_COUNT_SW_PAGE_FAULTS, "PERF_COUNT_SW_PAGE_FAULTS",
                      !event.has("exclude_user"));
    case Kind::cpu_migrations:
      return software(PERF_COUNT_SW_CPU_MIGRATIONS, "PERF_COUNT_SW_CPU_MIGRATIONS", false);
    case Kind::context_switches:
      return software(PERF_COUNT_SW_CONTEXT_SWITCHES, "PERF_COUNT_SW_CONTEXT_SWITCHES", false);
    case Kind::task_clock:
      return software(PERF_COUNT_SW_TASK_CLOCK, "PERF_COUNT_SW_TASK_CLOCK",
                      !event.has("exclude_user"));
    case Kind::cpu_clock:
      return software(PERF_COUNT_SW_CPU_CLOCK, "PERF_COUNT_SW_CPU_CLOCK",
                      !event.has("exclude_user"));
    case Kind::dummy:
      return software(PERF_COUNT_SW_DUMMY, "PERF_COUNT_SW_DUMMY", true);
    case Kind::cycles:
      return hardware(platform.cycles);
    case Kind::instructions:
      return hardware(platform.instructions);
    case Kind::tracepoint:
    case Kind::uprobe_pair:
      return {{"type", PERF_TYPE_TRACEPOINT, "PERF_TYPE_TRACEPOINT"}};
    case Kind::watchpoint:
      return {{"type", PERF_TYPE_BREAKPOINT, "PERF_TYPE_BREAKPOINT"},
              {"bp_type", HW_BREAKPOINT_RW, "HW_BREAKPOINT_RW"},
              {"bp_addr", static_cast<uint64_t>(watched_address),
               format_text("{:#x}", watched_address)},
              number("bp_len", HW_BREAKPOINT_LEN_4),
              number("exclude_kernel", 1),
              number("exclude_hv", 1)};
    default:
      return {number("config", event.kind == Kind::kretprobe || event.kind == Kind::uretprobe)};
  }
}

void add_bit(Setting& setting, uint64_t bit, std::string_view name) {
  if (setting.value & bit) return;
  setting.value |= bit;
  // c/names.h has those that old headers lack.
  const std::string_view prefix = name == "FORMAT_LOST" || bit >= SAMPLE_CGROUP ? "" : "PERF_";
  setting.text.append(setting.text.empty() ? "" : " | ").append(prefix).append(name);
}

}  // namespace

std::span<const Trait> traits() { return kTraits; }

std::string_view always_taken_since(const Trait& trait) {
  // The model has met no older kernel.
  constexpr std::string_view kOldest = "5.10";
  static const std::map<std::string_view, std::string_view> kExceptions = {
      {"SAMPLE_DATA_PAGE_SIZE", "5.11"},
      {"SAMPLE_CODE_PAGE_SIZE", "5.11"},
      {"build_id", "5.12"},
      {"inherit_thread", "5.13"},
      {"remove_on_exec", "5.13"},
      {"FORMAT_LOST", "6.0"},
      {"SAMPLE_REGS_USER", ""},
      {"SAMPLE_REGS_INTR", ""},
      {"SAMPLE_STACK_USER", ""},
      {"SAMPLE_PHYS_ADDR", ""},
      {"SAMPLE_CGROUP", ""}};
  if (trait.place == Place::other) return "";
  return kExceptions.contains(trait.name) ? kExceptions.at(trait.name) : kOldest;
}

const Trait& trait_named(std::string_view name) {
  for (const Trait& trait : kTraits) {
    if (trait.name == name) return trait;
  }
  throw FormatError(format_text("a scenario has the unknown trait '{}'", name.substr(0, 40)));
}

bool is_sampling(const EventSpec& event) { return event.has("sampled"); }

bool listens(const EventSpec& event) {
  return event.has("mmap") || event.has("mmap_data") || event.has("comm") || event.has("task") ||
         event.has("context_switch") || event.has("namespaces");
}

bool is_coherent(const EventSpec& event) {
  const auto implies = [&](std::string_view trait, bool needed) {
    return needed || !event.has(trait);
  };
  const bool of_task = event.task != ANY_TASK;
  const bool is_member = event.leader != NO_EVENT;
  const bool is_in_scheduler =
      event.kind == Kind::context_switches || event.kind == Kind::cpu_migrations;
  const bool can_sample =
      event.kind != Kind::dummy && event.kind != Kind::instructions && !is_in_scheduler;
  return implies("inherit", of_task) && implies("inherit_thread", event.has("inherit")) &&
         implies("inherit_stat", event.has("inherit")) && implies("enable_on_exec", of_task) &&
         implies("remove_on_exec", of_task && !is_member && !event.has("enable_on_exec")) &&
         implies("pinned", !is_member) &&
         implies("exclusive", of_task && !is_member && !event.has("pinned")) &&
         implies("exclude_user", event.kind == Kind::page_faults || event.is_clock()) &&
         // The other kinds have it anyway, or happen in both modes at once.
         implies("exclude_kernel", is_in_scheduler || event.kind >= Kind::uprobe) &&
         // Arm's drivers refuse it.
         implies("exclude_idle", !event.is_hardware()) && implies("build_id", event.has("mmap2")) &&
         implies("watermark", !event.has("wakeup")) && implies("mmap2", event.has("mmap")) &&
         implies("sampled", can_sample) &&
         implies("period-3", event.has("sampled") && !runs_on_time(event.kind)) &&
         implies("frequency", event.has("sampled") && !event.has("period-3")) &&
         implies("wakeup", event.has("sampled")) &&
         implies("POLLRDNORM", event.has("wakeup") && !event.has("epoll")) &&
         implies("O_ASYNC", event.has("wakeup") && !event.is_cpu_wide()) &&
         implies("SAMPLE_READ", !event.has("inherit")) &&
         // With this field, software events give a sample for each event, whatever their period.
         implies("SAMPLE_PERIOD", !event.has("period-3")) &&
         // ARM has no watchpoints for a whole CPU.
         (of_task || (event.cpu != kAnyCpu && event.kind != Kind::watchpoint)) &&
         (!of_task || event.cgroup == OUTSIDE);
}

int period_of(const EventSpec& event) {
  constexpr int kAboutAMillisecond = 1'000'000;
  if (!is_sampling(event) || event.has("frequency")) return 0;
  if (runs_on_time(event.kind)) return kAboutAMillisecond;
  return event.has("period-3") ? 3 : 1;
}

Settings settings_for(const EventSpec& event, const Platform& platform, int watched_address) {
  constexpr uint64_t kStackBytes = 64;

  Settings settings = identity_of(event, platform, watched_address);
  Setting read_format{"read_format", 0, ""};
  Setting sample_type{"sample_type", 0, ""};
  if (is_sampling(event) || listens(event)) {
    add_bit(sample_type, PERF_SAMPLE_IDENTIFIER, "SAMPLE_IDENTIFIER");
    add_bit(sample_type, PERF_SAMPLE_TID, "SAMPLE_TID");
    if (event.kind == Kind::page_faults) add_bit(sample_type, PERF_SAMPLE_ADDR, "SAMPLE_ADDR");
    settings.push_back(number("sample_id_all", 1));
  }
  for (const std::string_view name : event.traits) {
    const Trait& trait = trait_named(name);
    if (trait.place == Place::flag) settings.push_back(number(name, 1));
    if (trait.place == Place::read_format) add_bit(read_format, trait.bit, name);
    if (trait.place == Place::sample_type) add_bit(sample_type, trait.bit, name);
  }
  if (read_format.value != 0) settings.push_back(read_format);
  if (sample_type.value != 0) settings.push_back(sample_type);
  if (const int period = period_of(event))
    settings.push_back(number("sample_period", static_cast<uint64_t>(period)));
  if (event.has("frequency"))
    settings.insert(settings.end(), {number("freq", 1), number("sample_freq", kHertz)});
  if (event.has("wakeup")) settings.push_back(number("wakeup_events", 1));
  if (event.has("watermark")) settings.push_back(number("wakeup_watermark", 1));
  if (event.has("SAMPLE_REGS_USER")) settings.push_back(number("sample_regs_user", 1));
  if (event.has("SAMPLE_REGS_INTR")) settings.push_back(number("sample_regs_intr", 1));
  if (event.has("SAMPLE_STACK_USER")) settings.push_back(number("sample_stack_user", kStackBytes));
  if (event.has("use_clockid")) settings.push_back({"clockid", CLOCK_MONOTONIC, "CLOCK_MONOTONIC"});
  return settings;
}

perf_event_attr attr_from(const Settings& settings) {
  perf_event_attr attr{};
  for (const auto& [field, value, text] : settings) {
    const auto narrow = static_cast<uint32_t>(value);
    if (field == "type") attr.type = narrow;
    if (field == "config") attr.config = value;
    if (field == "bp_type") attr.bp_type = narrow;
    if (field == "bp_addr") attr.bp_addr = value;
    if (field == "bp_len") attr.bp_len = value;
    if (field == "read_format") attr.read_format = value;
    if (field == "sample_type") attr.sample_type = value;
    if (field == "sample_period" || field == "sample_freq") attr.sample_period = value;
    if (field == "wakeup_events" || field == "wakeup_watermark") attr.wakeup_events = narrow;
    if (field == "sample_regs_user") attr.sample_regs_user = value;
    if (field == "sample_regs_intr") attr.sample_regs_intr = value;
    if (field == "sample_stack_user") attr.sample_stack_user = narrow;
    if (field == "clockid") attr.clockid = static_cast<int32_t>(value);
    set_attr_flag(attr, field);
  }
  return attr;
}

std::string_view prerequisite_of(std::string_view trait) {
  if (trait == "inherit_thread" || trait == "inherit_stat") return "inherit";
  if (trait == "enable_on_exec") return "disabled";
  if (trait.starts_with("exclude_callchain")) return "SAMPLE_CALLCHAIN";
  if (trait == "mmap2") return "mmap";
  if (trait == "build_id") return "mmap2";
  if (trait == "O_ASYNC" || trait == "POLLRDNORM") return "wakeup";
  if (trait == "FORMAT_TOTAL_TIME_RUNNING") return "FORMAT_TOTAL_TIME_ENABLED";
  const bool is_of_samples =
      trait == "period-3" || trait == "frequency" || trait == "wakeup" || trait == "SAMPLE_READ";
  return is_of_samples ? "sampled" : "";
}

}  // namespace pmucheck::scenario
