#pragma once

#include "runners/session.h"
#include "target/process.h"

// How a run happens on another machine. The host appends its request to a static pmucheck, and
// gets that file started there. The answers are lines of "@pmucheck KIND HEX", which survive a
// serial console; the hex is gzipped, and so has a checksum.
namespace pmucheck {

constexpr const char* kServeOption = "--serve";

std::string attach_request(const std::string& binary, const Request& request);
std::string encode_frame(std::string_view kind, std::string_view payload);
// The kind and the payload; nothing for any other line. Throws FormatError for a damaged frame.
std::optional<std::pair<std::string, std::string>> decode_frame(std::string_view line);

// On the target.
std::optional<Request> carried_request();
int serve();
// As process 1 of an emulated board.
int be_init();

// On the host.
class RemoteRun {
 public:
  // Reads and checks all the user's input, before anything is started.
  explicit RemoteRun(const Options& options);

  const Setup& setup() const { return setup_; }
  // The file to run on a target of that architecture. Throws InputError.
  std::string payload(const Strings& archs) const;
  // Runs `command` until the target has answered, and delivers the results.
  int follow(Command command);
  bool has_answered() const { return answers_.contains("run"); }
  // For a target that cannot be reached at all.
  int give_up(const std::string& message);

 private:
  bool read_lines(const std::string& out);
  void accept(const std::string& kind, std::string payload);
  int conclude();

  const Options& options_;
  Setup setup_;
  Output output_;
  EvidenceById symbol_files_;
  size_t read_ = 0;
  Strings console_;
  std::string in_progress_;
  Run partial_;
  std::map<std::string, std::string> answers_;
};

}  // namespace pmucheck
