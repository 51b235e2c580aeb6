#include "runners/link.h"

#include "target/command.h"

namespace pmucheck {
namespace {

class ProgramLink : public Link {
 public:
  ProgramLink(const Strings& argv, std::string_view input) : name_(argv.at(0)), program_(argv) {
    program_.send(input);
    program_.end_input();
  }

  Arrival receive(double deadline, std::string& bytes) override {
    const Arrival arrival = program_.exchange(deadline);
    bytes += std::exchange(program_.out, "");
    return arrival;
  }
  std::string name() const override { return name_; }
  std::string complaints() const override { return program_.err; }

 private:
  std::string name_;
  Subprocess program_;
};

}  // namespace

std::unique_ptr<Link> link_through(const Strings& argv, std::string_view input) {
  return std::make_unique<ProgramLink>(argv, input);
}

}  // namespace pmucheck
