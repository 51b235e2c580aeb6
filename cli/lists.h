#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/setup.h"

namespace pmucheck {

// The longer lists of `pmucheck list`.

// For one core, or else for those of the setup's board, or else for all.
std::string list_events(const Setup& setup, const std::string& core, bool as_json);
// {"format": 1, NAME: ENTRIES}, with a line for each entry.
std::string json_list(const std::string& name, const nlohmann::json& entries);
// docs/reference.md
std::string list_reference(const Catalog& catalog);

}  // namespace pmucheck
