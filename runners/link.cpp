#include "runners/link.h"

#include "target/command.h"

namespace pmucheck {
namespace {

class ProgramLink : public Link {
 public:
  explicit ProgramLink(const Strings& argv) : name_(argv.at(0)), program_(argv) {}

  Arrival receive(double deadline, std::string& bytes) override {
    const Arrival arrival = program_.exchange(deadline);
    bytes += std::exchange(program_.out, "");
    return arrival;
  }
  void send(std::string_view bytes) override { program_.send(bytes); }
  size_t delivered() const override { return program_.delivered(); }
  std::string name() const override { return name_; }
  std::string complaints() const override { return program_.err; }

 private:
  std::string name_;
  Subprocess program_;
};

}  // namespace

std::unique_ptr<Link> link_through(const Strings& argv) {
  return std::make_unique<ProgramLink>(argv);
}

std::vector<const Architecture*> programs_for_target(const Database& database,
                                                     const std::string& uname) {
  auto archs = database.programs_for(uname);
  if (archs.empty())
    throw InputError(format_text("the target is '{}', and pmucheck runs on {}", uname,
                                 join(database.architecture_names())));
  return archs;
}

}  // namespace pmucheck
