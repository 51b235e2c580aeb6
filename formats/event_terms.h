#pragma once

#include <array>
#include <map>

#include "formats/byte_reader.h"

// Events as a PMU's folder in sysfs describes them: Documentation/ABI/testing/
// sysfs-bus-event_source-devices-events and -format. Both functions throw FormatError.
namespace pmucheck {

using Terms = std::map<std::string, uint64_t>;
// Each term with its bits, as "config:0-7,32-35".
using PmuFormat = std::map<std::string, std::string>;
// config, config1 and config2 of perf_event_attr.
using Configs = std::array<uint64_t, 3>;

// "event=0x2e,umask=0x4f,edge". A term without a value is 1.
Terms parse_terms(std::string_view text);
Configs encode_terms(const Terms& terms, const PmuFormat& format);

}  // namespace pmucheck
