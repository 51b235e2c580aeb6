#include "runners/payload.h"

#include "core/version.h"
#include "formats/elf_file.h"
#include "target/system.h"

namespace pmucheck {
namespace {

// In the build tree, beside an installed pmucheck, or this very program.
Strings places_for(const std::string& program, const Architecture& arch) {
  const fs::path above = fs::path(own_executable()).parent_path() / "..";
  return {above / arch.name / program, above / "lib/pmucheck" / arch.name / program,
          own_executable()};
}

// A probe of another build may store other evidence than this build's judge expects.
std::string read_same_build(const std::string& path, const Architecture& arch) {
  std::string program = read_input(path, 64 * kMegabyte);
  if (mentions(program, kBuildLabel)) return program;
  throw InputError(path, format_text("it is another build of pmucheck than this one, {}. Use the "
                                     "{} file of this build: './dev build {}' makes it",
                                     version(), arch.name, arch.name));
}

}  // namespace

std::string read_program(const std::string& program, const std::vector<const Architecture*>& archs,
                         const std::string& named) {
  for (const Architecture* arch : archs) {
    for (const std::string& path : named.empty() ? places_for(program, *arch) : Strings{named}) {
      if ((!named.empty() || file_exists(path)) &&
          static_program_machine(path) == arch->elf_machine)
        return read_same_build(path, *arch);
    }
  }
  const std::string& best = archs.at(0)->name;
  if (!named.empty()) throw InputError(named, "not a static program for " + best);
  throw InputError(format_text(
      "there is no static {0} for {1}: build one with './dev build {1}', or name one with --binary",
      program, best));
}

}  // namespace pmucheck
