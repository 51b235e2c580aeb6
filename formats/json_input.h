#pragma once

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace pmucheck {

// A user's file. Throws InputError, which names it. Lists and objects under a key in `emptied` are
// read as empty.
nlohmann::json parse_json_input(const std::string& file, const std::string& text,
                                const Strings& emptied = {});
// An exception's message, without the library's tag.
std::string json_problem(const std::exception& error);

}  // namespace pmucheck
