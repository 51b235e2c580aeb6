#pragma once

#include "core/fix.h"
#include "pmu-db/loader/data_files.h"

namespace pmucheck {

class Database;

struct SocPmu {
  std::string core;
  std::string controller;
  std::vector<Cells> interrupts;  // one per-CPU IRQ, or an IRQ for each CPU in order of `reg`
  std::vector<uint64_t> cpus;     // the `reg` of those CPUs; may be empty
};

struct Soc {
  // What no dts can fix.
  enum class Limit : uint8_t { none, shared_irq, no_irq, locked };
  std::string compatible;
  std::string source;
  std::optional<uint64_t> gic;  // its unit address
  std::vector<SocPmu> pmus;
  Limit limit = Limit::none;
  std::string reason;
  std::string no_debug;  // why its firmware may leave Linux without breakpoints
  bool needs_secure_access = false;
  bool is_virtual = false;  // a hypervisor writes its trees
};

// pmu-db/socs. Of the generated table, only the entries that are asked for are parsed.
class SocTable {
 public:
  explicit SocTable(const Database& database) : database_(database) {}

  // Null if it is not there. Throws InputError.
  const Soc* find(const std::string& compatible);
  // Reads every entry that the user's own files give, so that a mistake in one shows.
  void check_added_files();
  Strings names();
  // Those of the generated table whose GIC has this unit address.
  Strings with_gic_at(uint64_t address);
  // Those whose numbers are from a file of that name, such as "zynqmp.dtsi".
  Strings described_in(const std::string& file);

 private:
  void index();
  Strings with_text(const std::string& part);
  Soc read(const std::string& compatible, int depth);

  const Database& database_;
  std::map<std::string, std::string_view> generated_;  // the text of each entry
  std::map<std::string, std::vector<Yaml>> amendments_;
  std::map<std::string, Soc> known_;
};

}  // namespace pmucheck
