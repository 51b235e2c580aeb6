#pragma once

#include <termios.h>

#include "target/process.h"

namespace pmucheck {

// A serial device or a pty, in raw mode until this object goes.
class SerialPort {
 public:
  // Throws InputError.
  SerialPort(const std::string& device, int baud);
  SerialPort(SerialPort&&) = delete;
  ~SerialPort();

  // Queues bytes for exchange() to deliver.
  void send(std::string_view bytes) { unsent_ += bytes; }
  void drop_unsent() { unsent_.clear(); }
  // Waits a moment for bytes to move either way, and appends those that came. It works on after
  // Ctrl-C, since the console must still be put right then.
  Arrival exchange(double deadline, std::string& bytes);
  double seconds_for(size_t bytes) const;

 private:
  Descriptor device_;
  int baud_;
  termios as_found_{};
  std::string unsent_;
};

}  // namespace pmucheck
