#pragma once

#include <nlohmann/json.hpp>

namespace pmucheck {

// A user's file. Throws InputError, which names it. Members with the key `left_out` are not kept.
nlohmann::json parse_json_input(const std::string& file, const std::string& text,
                                const std::string& left_out = "");
// An exception's message, without the library's tag.
std::string json_problem(const std::exception& error);

}  // namespace pmucheck
