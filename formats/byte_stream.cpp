#include "formats/byte_stream.h"

#include <unistd.h>
#include <zlib.h>

#include <cerrno>

#include "core/error.h"
#include "core/file.h"

namespace pmucheck {

void ByteStream::Close::operator()(gzFile_s* file) const { gzclose(file); }

ByteStream::ByteStream(const std::string& path)
    : file_(path == "-" ? gzdopen(dup(STDIN_FILENO), "r") : gzopen(path.c_str(), "re")),
      window_(kMegabyte / 4, '\0') {
  if (!file_) throw InputError(path, format_text("cannot read: {}", std::strerror(errno)));
}

std::string_view ByteStream::peek(size_t count) {
  if (end_ - start_ < count) {
    std::memmove(window_.data(), window_.data() + start_, end_ - start_);
    end_ -= std::exchange(start_, 0);
    if (window_.size() < count) window_.resize(count);
    end_ += gzfread(window_.data() + end_, 1, window_.size() - end_, file_.get());
  }
  return {window_.data() + start_, std::min(count, end_ - start_)};
}

bool ByteStream::skip(uint64_t count) {
  while (count > 0) {
    const size_t step = peek(static_cast<size_t>(std::min<uint64_t>(count, window_.size()))).size();
    if (step == 0) return false;
    start_ += step;
    place_ += step;
    count -= step;
  }
  return true;
}

bool ByteStream::go_to(uint64_t place) {
  if (place < place_ && place_ - place <= start_) {
    start_ -= static_cast<size_t>(place_ - place);
    place_ = place;
  } else if (place < place_) {
    if (gzrewind(file_.get()) != 0) return false;
    place_ = start_ = end_ = 0;
  }
  return skip(place - place_);
}

}  // namespace pmucheck
