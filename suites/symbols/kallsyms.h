#pragma once

#include "formats/symbol_table.h"
#include "suites/topic.h"

namespace pmucheck {

// The running kernel's own table. The other topics of this area read it too.
struct Kallsyms : Topic {
  static constexpr const char* kCheck = "symbols.kallsyms";

  struct Seen : Fields {
    Field<std::string> table = field("kallsyms");
    Field<std::string> build_id = field("build-id");
    Field<int> kptr_restrict = safe("kptr-restrict");
  };
};

using Symbols = std::vector<Symbol>;

// Where the kernel's own code lies, without the init sections that it has freed.
struct TextRange {
  uint64_t start = 0;
  uint64_t end = 0;
  bool holds(uint64_t address) const { return address >= start && address < end; }
};
std::optional<TextRange> text_range(const Symbols& symbols);

}  // namespace pmucheck
