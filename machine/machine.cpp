#include "machine/machine.h"

#include "formats/proc_files.h"

namespace pmucheck {
namespace {

Architecture architecture_of(const Database& database, const std::string& uname) {
  if (const Architecture* known = database.architecture_with_uname(uname)) return *known;
  Architecture unknown;
  unknown.name = unknown.family = uname;
  return unknown;
}

std::vector<KernelPmu> find_kernel_pmus(const Machine& machine, const std::vector<int>& online) {
  const Survey& survey = machine.survey;
  std::vector<KernelPmu> pmus;
  for (const std::string& name : survey.pmu_type.names()) {
    // Only a CPU's own PMU has a `cpus` file, but not every driver writes one.
    const bool names_cpus = survey.pmu_cpus[name].has();
    if (!names_cpus && !any_glob_matches(machine.arch.pmu_names, lowercase(name))) continue;
    pmus.push_back({name, survey.pmu_type[name].value_or(0),
                    names_cpus ? parse_cpu_list(survey.pmu_cpus[name].text()) : online});
  }
  return pmus;
}

const Core* identify(const Machine& machine, int cpu, CpuInfo& info) {
  const KernelPmu* pmu = machine.pmu(cpu);
  if (const Core* named = pmu ? machine.database->core_with_identity(pmu->name) : nullptr)
    return named;
  Strings parts;
  for (const std::string& key : machine.arch.cpuinfo_identity) parts.push_back(info[key]);
  return machine.database->core_with_identity(join(parts, ":"));
}

void group_clusters(Machine& machine) {
  for (const auto& [cpu, core] : machine.cores) {
    const std::string id = core ? core->id : "unknown";
    auto cluster = std::find_if(machine.clusters.begin(), machine.clusters.end(),
                                [&](const Subject& other) { return other.name == id; });
    if (cluster == machine.clusters.end())
      cluster = machine.clusters.insert(cluster, Subject::of_cluster(id, {}));
    cluster->cpus.push_back(cpu);
  }
}

void read_live_tree(Machine& machine) {
  const Fact& tree = machine.survey.tree.fact();
  machine.tree_problem = machine.survey.tree_problem.text();
  if (!tree.known()) return;
  std::vector<dt::KnownCpu> known;
  known.reserve(machine.cores.size());
  for (const auto& [cpu, core] : machine.cores)
    known.push_back({cpu, core, machine.survey.node_of_cpu[std::to_string(cpu)].text()});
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

std::map<std::string, std::string> Machine::pmu_folder(const Family<std::string>& folder,
                                                       int cpu) const {
  std::map<std::string, std::string> files;
  if (!pmu(cpu)) return files;
  const std::string start = pmu(cpu)->name + "/";
  for (const std::string& name : folder.names(start)) {
    // "NAME.unit" and the like only describe an event.
    if (!contains(name, '.')) files[name] = trim(folder[start + name]());
  }
  return files;
}

Subjects Machine::subjects() const {
  Subjects groups = clusters;
  for (const KernelPmu& each : pmus) groups.push_back(Subject::of_pmu(each.name, each.cpus));
  return with_cpus_and_machine(std::move(groups));
}

bool Machine::has_mode_filter(int cpu) const {
  if (const EventTable* events = table(cpu)) return events->mode_filter;
  return arch.mode_filter || (core(cpu) && core(cpu)->armv8);
}

std::string Machine::silicon_limit(int cpu) const {
  if (!layout || !layout->soc) return "";
  const bool wired =
      std::any_of(layout->pmus.begin(), layout->pmus.end(),
                  [&](const dt::Pmu& node) { return node.line_of_cpu.contains(cpu); });
  // A shared line can serve the first CPU.
  return wired || (cpu == 0 && layout->limited_by(Soc::Limit::shared_line)) ? ""
                                                                            : layout->soc->reason;
}

bool Machine::lacks_option(const std::string& option) const {
  return !kconfig.empty() && (!kconfig.contains(option) || kconfig.at(option) == "n");
}

std::string Machine::logged(std::string_view part) const {
  return last_line_with(survey.log.text(), part);
}

std::string Machine::describe_cores() const {
  Strings parts;
  for (const Subject& cluster : clusters) {
    const Core* kind = core(cluster.cpus[0]);
    parts.push_back(
        format_text("{} x {}", cluster.cpus.size(), kind ? kind->name : "unknown core"));
  }
  return join(parts);
}

Target Machine::describe() const {
  Target target{board.name,       detected, model, kernel,  arch.name,
                describe_cores(), "",       {},    kconfig, {}};
  std::erase_if(target.kconfig, [](const auto& option) { return option.second == "n"; });
  for (const KernelPmu& pmu : pmus) {
    for (const std::string& event : survey.pmu_event.names(pmu.name + "/")) {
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
  machine.survey.evidence = std::move(survey);
  machine.arch = architecture_of(database, machine.survey.uname());
  machine.kernel = machine.survey.release();
  const std::vector<int> online = parse_cpu_list(machine.survey.online());
  if (online.empty()) throw MissingEvidence("no CPU is online");
  machine.pmus = find_kernel_pmus(machine, online);
  auto cpuinfo = parse_cpuinfo(machine.survey.cpuinfo.text(), machine.arch.cpuinfo_identity);
  for (const int cpu : online) machine.cores[cpu] = identify(machine, cpu, cpuinfo[cpu]);
  machine.model = cpuinfo[online[0]]["model name"];
  group_clusters(machine);
  read_live_tree(machine);
  try {
    if (machine.survey.kconfig.has()) machine.kconfig = parse_kconfig(machine.survey.kconfig());
  } catch (const FormatError& error) {
    machine.notices.push_back(
        format_text("The kernel's configuration was not used: {}.", error.what()));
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
  if (named && !named->arch->has_device_tree)
    machine.misfit =
        format_text("{} is {}, which has no device tree", named->name, named->arch->name);
  return machine;
}

}  // namespace pmucheck
