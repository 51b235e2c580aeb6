#pragma once

#include "core/ruling.h"
#include "machine/machine.h"

namespace pmucheck {

// What bears on the weight of a finding, and is not for its judge to know.
struct Circumstances {
  const Machine& machine;
  const Check& check;
  bool is_required;       // by the board file, or by --require
  bool is_strict;         // by the board file
  Strings skipped_needs;  // the prerequisites that --skip has left out

  // Adds them to each finding's grounds, and weighs the result again.
  void apply_to(Result& result, const Ruling& ruling, const AdviceTable& advice) const;
};

}  // namespace pmucheck
