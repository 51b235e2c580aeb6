#include "runners/serial_port.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/error.h"
#include "target/system.h"

namespace pmucheck {
namespace {

speed_t speed_for(int baud) {
  const std::map<int, speed_t> speeds = {
      {9600, B9600},       {19200, B19200},     {38400, B38400},     {57600, B57600},
      {115200, B115200},   {230400, B230400},   {460800, B460800},   {921600, B921600},
      {1000000, B1000000}, {1500000, B1500000}, {2000000, B2000000}, {3000000, B3000000}};
  if (speeds.contains(baud)) return speeds.at(baud);
  Strings known;
  for (const auto& [rate, speed] : speeds) known.push_back(std::to_string(rate));
  throw InputError(format_text("--baud {} is none of {}", baud, join(known)));
}

}  // namespace

SerialPort::SerialPort(const std::string& device, int baud) : baud_(baud) {
  const speed_t speed = speed_for(baud);
  device_ = Descriptor(open(device.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC));
  if (!device_) throw InputError(device, format_text("cannot open: {}", std::strerror(errno)));
  if (tcgetattr(device_.get(), &as_found_) != 0)
    throw InputError(device, "not a serial device or a pty");
  // As picocom and tio do. Two readers would each get a part of the bytes.
  if (flock(device_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError(device, "another program is using it");
  termios modes = as_found_;
  cfmakeraw(&modes);
  cfsetspeed(&modes, speed);
  modes.c_iflag &= ~tcflag_t{IXOFF};
  modes.c_cflag = (modes.c_cflag | CLOCAL | CREAD) & ~tcflag_t{CSTOPB};
  if (tcsetattr(device_.get(), TCSANOW, &modes) != 0)
    throw InputError(device, format_text("cannot be set up: {}", std::strerror(errno)));
  tcflush(device_.get(), TCIFLUSH);
}

SerialPort::~SerialPort() {
  // With an echo, the board would be typed its own prompt.
  as_found_.c_lflag &= ~tcflag_t{ECHO};
  tcsetattr(device_.get(), TCSANOW, &as_found_);
}

double SerialPort::seconds_for(size_t bytes) const {
  constexpr double kBitsPerByte = 10;
  return static_cast<double>(bytes) * kBitsPerByte / baud_;
}

Arrival SerialPort::exchange(double deadline, std::string& bytes) {
  constexpr double kLongestMilliseconds = 200;
  const double left = deadline - wall_seconds();
  if (left <= 0) return Arrival::timeout;
  pollfd line{device_.get(), static_cast<short>(unsent_.empty() ? POLLIN : POLLIN | POLLOUT), 0};
  if (poll(&line, 1, static_cast<int>(std::min(left * 1000 + 1, kLongestMilliseconds))) <= 0)
    return Arrival::data;
  if (line.revents & POLLOUT) {
    const auto length = static_cast<size_t>(
        std::max<ssize_t>(write(device_.get(), unsent_.data(), unsent_.size()), 0));
    unsent_.erase(0, length);
  }
  if ((line.revents & ~POLLOUT) == 0) return Arrival::data;
  errno = 0;
  return append_from(device_.get(), bytes) || errno == EAGAIN ? Arrival::data : Arrival::end;
}

}  // namespace pmucheck
