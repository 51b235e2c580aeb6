#pragma once

#include <memory>

#include "pmu-db/loader/architectures.h"
#include "target/process.h"

namespace pmucheck {

// A stream of bytes to and from a target. A transport is a way to open one, with pmucheck starting
// at its far end; all that is said over it is the same for each.
class Link {
 public:
  virtual ~Link() = default;

  // Appends what has come. Any traffic is Arrival::data, even where it adds nothing.
  virtual Arrival receive(double deadline, std::string& bytes) = 0;
  // For a message: "ssh".
  virtual std::string name() const = 0;
  // What the transport itself has complained of.
  virtual std::string complaints() const = 0;
};

// Over a program's standard input and output. It is sent `input` and its end, and is killed when
// the link goes.
std::unique_ptr<Link> link_through(const Strings& argv, std::string_view input);

// Makes the file for a target that runs any of these architectures' programs, the best first.
using PayloadMaker = std::function<std::string(const std::vector<const Architecture*>&)>;

}  // namespace pmucheck
