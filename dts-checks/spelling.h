#pragma once

#include "dts-checks/source_text.h"
#include "dts-checks/tree.h"

// Writing an edit's value as the file's author would.
namespace pmucheck::dt {

struct Replacement {
  Range range;
  std::string text;
};

// What one file of a source is edited with.
struct Context {
  const Tree& tree;
  const SourceMap& map;
  const SourceText& file;
};

// A whole statement, for a line with that indent; without one, on a single line.
std::string spell_statement(const Context& context, const Edit& edit,
                            const std::optional<std::string>& indent);
// The least that gives an existing statement the edit's value. Throws NoSafeEdit.
std::vector<Replacement> respell(const Context& context, const Edit& edit,
                                 const Statement& statement);

}  // namespace pmucheck::dt
