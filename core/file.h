#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "core/text.h"

namespace pmucheck {

namespace fs = std::filesystem;

constexpr size_t kMegabyte = size_t{1} << 20;

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }
  void close();

 private:
  int fd_;
};

// These return 0 or an errno; EFBIG when the file is longer than `limit`.
int read_file(const std::string& path, size_t limit, std::string& bytes);
int write_all(int fd, std::string_view bytes);

// These never throw: what cannot be reached is not there.
// Absolute, and without links.
std::string real_path(const std::string& path);
// The start of a regular file.
std::string head_of(const std::string& path, size_t size);
bool file_exists(const std::string& path);
bool is_directory(const std::string& path);
// Throws InputError, also for one that cannot be read.
void require_directory(const std::string& path);
// Sorted names; empty when the directory cannot be read.
Strings list_directory(const std::string& path);
// Every file below `root`, sorted, relative to it. A link to a directory, and a directory that
// cannot be read, are listed as if they were files.
Strings files_below(const std::string& root);

// The rest is for the user's own files, and throws InputError.
std::string read_input(const std::string& path, size_t limit);
std::string read_text_input(const std::string& path, size_t limit);
// With plain line ends, and no byte-order mark.
std::string as_text_input(const std::string& path, std::string bytes);
// A reader sees the old file or the new one, never a part. Devices and pipes are written in place.
void write_output(const std::string& path, std::string_view bytes, mode_t mode = 0666);
// Finds an unwritable output before any work is done, and leaves an existing file as it is.
void require_writable(const std::string& path);
bool is_stream(const std::string& path);

}  // namespace pmucheck
