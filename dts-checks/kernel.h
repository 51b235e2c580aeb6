#pragma once

#include "pmu-db/loader/database.h"

namespace pmucheck::dt {

// The kernel that boots a tree, as far as it is known. What is not known is as in today's.
struct Kernel : DriverGeneration {
  std::string release;
  int bits = 0;
  bool running = false;
  Strings compatibles;  // those in its drivers' source, where that is at hand

  bool has(const Driver& driver) const;
};

Kernel kernel_of_release(const Database& database, const std::string& release);
Kernel kernel_of_source(const Database& database, const std::string& folder);
// "6.12.1", from the Makefile; empty without one.
std::string release_of_source(const std::string& folder);
// The kernel source that a file lies in, or empty.
std::string kernel_source_above(const std::string& path);
// The architecture below whose folder in a kernel's source the file lies, or null.
const Architecture* architecture_of_path(const Database& database, const std::string& path);

}  // namespace pmucheck::dt
