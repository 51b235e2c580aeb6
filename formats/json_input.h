#pragma once

#include <nlohmann/json.hpp>

#include "core/text.h"

namespace pmucheck {

// A user's file. Throws InputError, which names it.
nlohmann::json parse_json_input(const std::string& file, const std::string& text);
// The text with nothing in the lists and objects under these keys. The parser's own filter would
// still lex them, which for a farm's results is most of the time.
std::string with_members_emptied(std::string_view text, const Strings& keys);
// An exception's message, without the library's tag.
std::string json_problem(const std::exception& error);

}  // namespace pmucheck
