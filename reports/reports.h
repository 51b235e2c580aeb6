#pragma once

#include "core/result.h"

// One writer for each format. All take hostile text, and give valid output.
namespace pmucheck {

struct TextStyle {
  bool colour = false;
  bool verbose = false;
};

std::string as_text(const Run& run, const TextStyle& style);
std::string as_json(const Run& run);
std::string as_junit(const Run& run);
std::string as_ktap(const Run& run);
std::string as_lava(const Run& run);
std::string as_ptest(const Run& run);
// `build` is the id of the kernel's build there, as "ORIGIN:ID".
std::string as_kcidb(const Run& run, const std::string& build);
std::string as_markdown(const Run& run);
std::string as_html(const Run& run);

constexpr size_t kJsonLimit = size_t{32} << 20;
// Throws InputError, which names `file`.
Run run_from_json(const std::string& file, const std::string& text);
// Without the kernel configuration, which is most of the file.
Run brief_run_from_json(const std::string& file, const std::string& text);

}  // namespace pmucheck
