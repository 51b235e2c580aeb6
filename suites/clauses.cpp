#include "suites/clauses.h"

namespace pmucheck {

bool Clauses::that(bool kept, const std::string& otherwise) {
  if (verdict_.result.has(Severity::error)) return false;
  if (!kept) verdict_.fail(code_, otherwise);
  return kept;
}

bool Clauses::in_range(std::string_view what, int64_t found, int64_t least, int64_t most) {
  const std::string truth =
      least == most ? std::to_string(least) : format_text("{} to {}", least, most);
  return that(found >= least && found <= most, format_text("{} is {}, not {}", what, found, truth));
}

bool Clauses::same_bits(std::string_view what, uint64_t found, uint64_t truth) {
  return that(found == truth, format_text("{} is {:#x}, not {:#x}", what, found, truth));
}

bool Clauses::same_text(std::string_view what, std::string_view found, std::string_view truth) {
  return that(found == truth, format_text("{} is '{}', not '{}'", what, found, truth));
}

}  // namespace pmucheck
