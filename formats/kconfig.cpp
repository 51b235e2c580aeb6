#include "formats/kconfig.h"

#include "core/text.h"
#include "formats/gzip.h"

namespace pmucheck {

Kconfig parse_kconfig(std::string_view bytes) {
  constexpr std::string_view kPrefix = "CONFIG_";
  constexpr std::string_view kUnset = " is not set";
  const std::string unpacked = is_gzip(bytes) ? gunzip(bytes, kKconfigLimit) : "";
  std::string_view text = without_bom(is_gzip(bytes) ? unpacked : bytes);
  Kconfig config;
  for (size_t number = 1; !text.empty(); ++number) {
    std::string_view line = trim(take_line(text));
    std::string_view value = "n";
    if (line.starts_with("# CONFIG_") && line.ends_with(kUnset)) {
      line = line.substr(2, line.size() - 2 - kUnset.size());
    } else if (line.empty() || line.starts_with('#')) {
      continue;
    } else if (const size_t equals = line.find('=');
               line.starts_with(kPrefix) && equals != std::string_view::npos) {
      value = trim(line.substr(equals + 1));
      line = trim(line.substr(0, equals));
    } else {
      throw FormatError(format_text("line {} is not 'CONFIG_NAME=value'", number));
    }
    // As in the kernel's own build, the last value wins.
    config[std::string(line.substr(kPrefix.size()))] = value;
  }
  if (config.empty()) throw FormatError("no CONFIG_ lines: not a kernel configuration");
  return config;
}

std::string kconfig_release(std::string_view bytes) {
  const std::string unpacked = is_gzip(bytes) ? gunzip(bytes, kKconfigLimit) : "";
  for (std::string_view text = without_bom(is_gzip(bytes) ? unpacked : bytes); !text.empty();) {
    // "# Linux/arm 6.12.1 Kernel Configuration"
    const Strings parts = words(take_line(text));
    if (parts.size() == 5 && parts[1].starts_with("Linux/") && parts[3] == "Kernel")
      return parts[2];
  }
  return "";
}

}  // namespace pmucheck
