#include "suites/machine.h"

#include "core/file.h"
#include "formats/proc_files.h"

namespace pmucheck {
namespace {

std::string arch_of(const std::string& uname) {
  if (uname == "aarch64" || uname == "armv8l") return "arm64";
  if (uname.starts_with("arm")) return "armhf";
  return uname == "x86_64" || uname == "i686" ? "x86-64" : uname;
}

std::vector<KernelPmu> find_kernel_pmus(const Evidence& facts, const std::vector<int>& online) {
  std::vector<KernelPmu> pmus;
  for (const std::string& name : facts.names_under("pmu-type/")) {
    // Only a CPU's own PMU has a `cpus` file, but x86 and old ARM kernels write none.
    const Fact& cpus = facts.fact("pmu-cpus/" + name);
    if (!cpus.known() && name != "cpu" && !lowercase(name).starts_with("armv")) continue;
    pmus.push_back({name, facts.number_or("pmu-type/" + name, 0),
                    cpus.known() ? parse_cpu_list(cpus.bytes) : online});
  }
  return pmus;
}

const Core* identify(const Machine& machine, int cpu, CpuInfo& info) {
  const KernelPmu* pmu = machine.pmu(cpu);
  if (const Core* named = pmu ? machine.database->core_with_identity(pmu->name) : nullptr)
    return named;
  return machine.database->core_with_identity(
      machine.is_x86() ? info["vendor_id"] + ":" + info["cpu family"]
                       : info["CPU implementer"] + ":" + info["CPU part"]);
}

void group_clusters(Machine& machine) {
  for (const auto& [cpu, core] : machine.cores) {
    const std::string id = core ? core->id : "unknown";
    auto cluster = std::find_if(machine.clusters.begin(), machine.clusters.end(),
                                [&](const Cluster& other) { return other.core == id; });
    if (cluster == machine.clusters.end()) cluster = machine.clusters.insert(cluster, {id, {}});
    cluster->cpus.push_back(cpu);
  }
}

void read_live_tree(Machine& machine) {
  const Fact& tree = machine.facts.fact("tree");
  machine.tree_problem = machine.facts.fact("tree-problem").bytes;
  if (!tree.known()) return;
  std::vector<dt::KnownCpu> known;
  known.reserve(machine.cores.size());
  for (const auto& [cpu, core] : machine.cores)
    known.push_back({cpu, core, machine.facts.fact(fmt::format("of-node/{}", cpu)).bytes});
  try {
    machine.layout = std::make_unique<dt::Layout>(tree.bytes, *machine.database, known);
    if (machine.layout->tree.root().has("model"))
      machine.model = machine.layout->tree.root().string("model");
  } catch (const dt::TreeError& error) {
    machine.tree_problem = error.what();
  }
}

}  // namespace

std::string last_line_with(std::string_view log, std::string_view part) {
  std::string_view found;
  while (!log.empty()) {
    const std::string_view line = take_line(log);
    if (mentions(line, part)) found = line;
  }
  // The time stamp would make two equal runs differ.
  if (found.starts_with('[')) found.remove_prefix(found.find(']') + 1);
  return std::string(trim(found));
}

const KernelPmu* Machine::pmu(int cpu) const {
  const auto found = std::find_if(pmus.begin(), pmus.end(),
                                  [&](const KernelPmu& pmu) { return contains(pmu.cpus, cpu); });
  return found == pmus.end() ? nullptr : &*found;
}

bool Machine::has_mode_filter(int cpu) const {
  if (const EventTable* events = table(cpu)) return events->mode_filter;
  return arch != "armhf" || (core(cpu) && core(cpu)->armv8);
}

std::string Machine::silicon_limit(int cpu) const {
  if (!layout || !layout->soc) return "";
  const bool wired =
      std::any_of(layout->pmus.begin(), layout->pmus.end(),
                  [&](const dt::Pmu& node) { return node.line_of_cpu.contains(cpu); });
  // A shared line can serve the first CPU.
  return wired || (cpu == 0 && layout->limited_by("shared-line")) ? "" : layout->soc->reason;
}

Strings Machine::unset(const Strings& symbols) const {
  Strings off;
  for (const std::string& symbol : symbols) {
    if (!kconfig.empty() && (!kconfig.contains(symbol) || kconfig.at(symbol) == "n"))
      off.push_back("CONFIG_" + symbol);
  }
  return off;
}

std::string Machine::logged(std::string_view part) const {
  return last_line_with(facts.fact("log").bytes, part);
}

std::string Machine::describe_cores() const {
  Strings parts;
  for (const Cluster& cluster : clusters) {
    const Core* kind = core(cluster.cpus[0]);
    parts.push_back(
        fmt::format("{} x {}", cluster.cpus.size(), kind ? kind->name : "unknown core"));
  }
  return join(parts);
}

Target Machine::describe() const {
  Target target{board.name, detected, model, kernel, arch, describe_cores(), "", {}, kconfig, {}};
  std::erase_if(target.kconfig, [](const auto& option) { return option.second == "n"; });
  for (const KernelPmu& pmu : pmus) {
    for (const std::string& event : facts.names_under("pmu-event/" + pmu.name + "/")) {
      if (!contains(event, '.'))
        target.events.push_back(pmus.size() == 1 ? event : pmu.name + "/" + event);
    }
  }
  if (layout) {
    target.pmu_node = layout->describe_pmus();
    target.wiring = layout->wiring();
  }
  return target;
}

Machine machine_from_survey(const Database& database, Evidence survey,
                            const std::optional<Board>& named) {
  Machine machine;
  machine.database = &database;
  machine.facts = std::move(survey);
  const Evidence& facts = machine.facts;
  machine.arch = arch_of(facts.text("machine"));
  machine.kernel = facts.text("release");
  const std::vector<int> online = parse_cpu_list(facts.text("online"));
  if (online.empty()) throw MissingEvidence("no CPU is online");
  machine.pmus = find_kernel_pmus(facts, online);
  auto cpuinfo = parse_cpuinfo(facts.fact("cpuinfo").bytes);
  for (const int cpu : online) machine.cores[cpu] = identify(machine, cpu, cpuinfo[cpu]);
  machine.model = cpuinfo[online[0]]["model name"];
  group_clusters(machine);
  read_live_tree(machine);
  try {
    if (facts.has("kconfig")) machine.kconfig = parse_kconfig(facts.text("kconfig"));
  } catch (const FormatError& error) {
    machine.notices.push_back(
        fmt::format("The kernel's configuration was not used: {}.", error.what()));
  }
  choose_profile(machine, named);
  return machine;
}

Machine machine_from_tree(const Database& database, std::string blob,
                          const std::optional<Board>& named) {
  Machine machine;
  machine.database = &database;
  // A profile may have fewer CPUs than its tree, as the Wandboard Solo has.
  std::vector<dt::KnownCpu> known;
  if (named && named->cpus.size() == 1) {
    for (int cpu = 0; cpu < named->cpus.begin()->second; ++cpu) known.push_back({cpu, nullptr, ""});
  }
  machine.layout = std::make_unique<dt::Layout>(std::move(blob), database, known);
  machine.model = machine.layout->tree.root().string("model");
  for (const dt::Cpu& cpu : machine.layout->cpus) {
    if (cpu.online) machine.cores[cpu.number] = cpu.core;
  }
  group_clusters(machine);
  if (named) choose_profile(machine, named);
  if (named && named->arch == "x86-64")
    machine.misfit = named->name + " is x86-64, which has no device tree";
  return machine;
}

}  // namespace pmucheck
