// One libFuzzer binary for all readers. READER names one; SEEDS names a folder to put its seeds in.
#include <cstdlib>

#include "core/file.h"
#include "tests/fuzz/readers.h"

namespace {
const pmucheck::Reader* chosen = nullptr;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* name = std::getenv("READER");
  const char* folder = std::getenv("SEEDS");
  const char* snapshot = std::getenv("SNAPSHOT");
  for (const pmucheck::Reader& reader : pmucheck::readers())
    chosen = name && reader.name == name ? &reader : chosen;
  if (!chosen || !folder || !snapshot) std::abort();
  size_t number = 0;
  for (const std::string& seed : pmucheck::seeds_for(chosen->name, snapshot))
    pmucheck::write_output(pmucheck::format_text("{}/seed-{}", folder, number++), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen->read({reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)
