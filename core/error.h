#pragma once

#include <stdexcept>

#include "core/text.h"

namespace pmucheck {

// A usage error or an unusable file. The command line turns it into exit code 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const std::string& file, const std::string& cause)
      : std::runtime_error(replace_all(file, "\n", "\\x0a") + ": " + cause) {}
  InputError(const std::string& file, int line, const std::string& cause)
      : InputError(file + ":" + std::to_string(line), cause) {}
};

}  // namespace pmucheck
