#pragma once

#include "runners/conversation.h"
#include "runners/serial_port.h"

namespace pmucheck {

struct SerialOptions {
  std::string device;
  int baud = 115200;
  std::string user = "root";
  bool keep = false;
};

// A shell on a serial console, in which a small loop runs the scripts that it is sent. Each has a
// checksum, so one that is damaged on its way does not run. The console is left as it was found.
// All of it throws Unreachable.
class Console {
 public:
  // Logs in if need be, and starts the loop.
  Console(const SerialOptions& options, double silence);
  Console(Console&&) = delete;
  ~Console();

  // Runs the script, which gives a short answer with `say`. Nothing: it may or may not have run.
  std::optional<std::string> try_script(const std::string& script);
  // For a script that may run any number of times.
  std::string ask(const std::string& script);
  // Starts a program that speaks through a Channel, and the loop ends with it.
  void hand_over(const std::string& command);
  // What that program prints.
  Arrival receive(double deadline, std::string& bytes);
  void abandon() { abandoned_ = true; }
  bool has_hung_up() const { return hung_up_; }
  // Throws once `deadline` has passed.
  void insist_on(double deadline, const std::string& otherwise) const;

  SerialPort port;

 private:
  // Forgets what was heard before.
  void type(const std::string& text);
  bool listen(double seconds, const std::function<bool()>& has_enough);
  bool listen_for(double seconds, const Strings& signs);
  std::optional<std::string> answer_heard() const;
  void log_in(const std::string& user);
  void wait_out_boot(double deadline);
  void find_shell(const std::string& user);
  void start_loop();
  void leave();

  double silence_;
  std::string heard_;
  ConsoleTail earlier_;
  unsigned scripts_ = 0;
  double slack_ = 0;
  bool logged_in_ = false;
  bool loop_runs_ = false;
  bool abandoned_ = false;
  bool hung_up_ = false;
};

}  // namespace pmucheck
