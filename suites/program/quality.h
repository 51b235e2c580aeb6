#pragma once

#include "suites/program/objects.h"

namespace pmucheck {

// What perf would make of a profile's samples.
struct ProfileQuality {
  ProfileQuality(const Profile& profile, Objects& objects);

  double percent(size_t part) const {
    return samples == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(samples);
  }

  // The samples that one file has spoilt, and one of them.
  struct Blame {
    size_t samples = 0;
    Profile::Frame frame;
    uint32_t process = 0;
  };
  using Blames = std::map<std::string_view, Blame>;

  size_t samples = 0;
  size_t whole = 0;     // their stacks reach main() or the start of a thread
  size_t too_long = 0;  // the kernel has cut them at its limit
  size_t named = 0;
  Blames breaking;  // by the file of the last frame that could be followed
  Blames nameless;
  Blames without_tables;     // by the first frame that DWARF could not unwind
  uint64_t stack_bytes = 0;  // which 99 stacks of 100 fit into
  std::map<std::string, double> flames;
};

}  // namespace pmucheck
