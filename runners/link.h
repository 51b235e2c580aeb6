#pragma once

#include <memory>

#include "pmu-db/loader/database.h"
#include "target/process.h"

namespace pmucheck {

// A stream of bytes to and from a target. A transport is a way to open one, with pmucheck starting
// at its far end; all that is said over it is the same for each.
class Link {
 public:
  virtual ~Link() = default;

  // Appends what has come. Any traffic is Arrival::data, even where it adds nothing.
  virtual Arrival receive(double deadline, std::string& bytes) = 0;
  // Queues bytes for receive() to deliver.
  virtual void send(std::string_view /*bytes*/) {}
  // How much has been delivered.
  virtual size_t delivered() const { return 0; }
  // Whether the host must tell the agent that the run is over, and wait for the link to end.
  virtual bool needs_closing() const { return true; }
  // False where the agent cannot hear the host, and so works out the orders for itself.
  virtual bool carries_orders() const { return true; }
  // The target has died, so nothing more may be typed at it.
  virtual void abandon() {}
  // For a message: "ssh".
  virtual std::string name() const = 0;
  // What the transport itself has complained of.
  virtual std::string complaints() const = 0;
};

// The target is not there, or does not let us in.
class Unreachable : public std::runtime_error {
 public:
  explicit Unreachable(const std::string& message, std::string last_words = "")
      : std::runtime_error(message), console(std::move(last_words)) {}

  std::string console;
};

struct ProgramOptions {
  std::string transcript;  // a file for what it prints, apart from the agent's lines
  bool carries_orders = true;
};
// Over a program's standard input and output. It is killed when the link goes.
std::unique_ptr<Link> link_through(const Strings& argv, const ProgramOptions& options = {});

// What a target of that `uname -m` can run, the best first. Throws InputError.
std::vector<const Architecture*> programs_for_target(const Database& database,
                                                     const std::string& uname);

// Shows one step of progress. A log gets only the first step of each stage.
using Progress = std::function<void(const std::string& stage, const std::string& step)>;

// Makes the file for a target that runs any of these architectures' programs, the best first.
using PayloadMaker = std::function<std::string(const std::vector<const Architecture*>&)>;

}  // namespace pmucheck
