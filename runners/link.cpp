#include "runners/link.h"

#include <fcntl.h>
#include <unistd.h>

#include "core/error.h"
#include "runners/channel.h"
#include "target/command.h"

namespace pmucheck {
namespace {

constexpr size_t kTrickleBytes = 1024;
constexpr useconds_t kPauseMicroseconds = 500;

class ProgramLink : public Link {
 public:
  ProgramLink(const Strings& argv, const ProgramOptions& options)
      : carries_orders_(options.carries_orders), name_(argv.at(0)), program_(argv) {
    const std::string& transcript = options.transcript;
    if (transcript.empty()) return;
    transcript_ =
        Descriptor(open(transcript.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!transcript_) throw InputError(transcript, "cannot write: " + errno_name(errno));
  }
  ~ProgramLink() override { transcribe("\n"); }

  Arrival receive(double deadline, std::string& bytes) override {
    // QEMU's serial port writes one byte at a time, and to wake us for each slows it down.
    if (is_within_line_) usleep(kPauseMicroseconds);
    const Arrival arrival = program_.exchange(deadline);
    is_within_line_ = !program_.out.empty() && program_.out.size() < kTrickleBytes &&
                      !program_.out.ends_with('\n');
    transcribe(program_.out);
    bytes += std::exchange(program_.out, "");
    return arrival;
  }
  void send(std::string_view bytes) override {
    if (carries_orders_) program_.send(bytes);
  }
  size_t delivered() const override { return program_.delivered(); }
  bool carries_orders() const override { return carries_orders_; }
  std::string name() const override { return name_; }
  std::string complaints() const override { return program_.err; }

 private:
  void transcribe(std::string_view bytes) {
    if (!transcript_) return;
    unfinished_line_ += bytes;
    const size_t whole = unfinished_line_.rfind('\n') + 1;
    for (const std::string& line : lines(std::string_view(unfinished_line_).substr(0, whole))) {
      if (!line.starts_with(Channel::kMark))
        write_all(transcript_.get(), printable_line(line) + "\n");
    }
    unfinished_line_.erase(0, whole);
  }

  Descriptor transcript_;
  std::string unfinished_line_;
  bool is_within_line_ = false;
  bool carries_orders_;
  std::string name_;
  Subprocess program_;
};

}  // namespace

std::unique_ptr<Link> link_through(const Strings& argv, const ProgramOptions& options) {
  return std::make_unique<ProgramLink>(argv, options);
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
