#pragma once

#include <memory>

#include "formats/byte_reader.h"

struct gzFile_s;

namespace pmucheck {

// A file or a pipe of any size, plain or gzipped, of which only a window is in memory.
class ByteStream {
 public:
  // "-" is standard input. Throws InputError.
  explicit ByteStream(const std::string& path);

  // The next bytes, or fewer at the end. They are valid until the next call.
  std::string_view peek(size_t count);
  // False if the file ends first.
  bool skip(uint64_t count);
  // False also for an earlier place in a pipe.
  bool go_to(uint64_t place);
  uint64_t place() const { return place_; }

 private:
  struct Close {
    void operator()(gzFile_s* file) const;
  };

  std::unique_ptr<gzFile_s, Close> file_;
  std::string window_;
  size_t start_ = 0;  // of what is not yet consumed, in the window
  size_t end_ = 0;
  uint64_t place_ = 0;
};

}  // namespace pmucheck
