#include "formats/gzip.h"

#include <zlib.h>

#include "core/file.h"

namespace pmucheck {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;

// Feeds all of `input` through `step`, and returns zlib's last status.
template <class Step>
int pump(z_stream& stream, std::string_view input, size_t limit, std::string& output, Step step) {
  stream.next_in = reinterpret_cast<const Bytef*>(input.data());
  stream.avail_in = static_cast<uInt>(input.size());
  int status = Z_OK;
  while (status == Z_OK && output.size() <= limit) {
    char block[65536];
    stream.next_out = reinterpret_cast<Bytef*>(block);
    stream.avail_out = sizeof block;
    status = step();
    output.append(block, sizeof block - stream.avail_out);
  }
  return status;
}

}  // namespace

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

std::string gzip(std::string_view bytes, Effort effort) {
  z_stream stream{};
  const int level = effort == Effort::most ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
  if (deflateInit2(&stream, level, Z_DEFLATED, kGzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc();
  std::string packed;
  pump(stream, bytes, SIZE_MAX, packed, [&] { return deflate(&stream, Z_FINISH); });
  deflateEnd(&stream);
  return packed;
}

std::string gunzip(std::string_view bytes, size_t limit) { return take_deflated(bytes, limit); }

std::string take_deflated(std::string_view& bytes, size_t limit) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kEitherHeader) != Z_OK) throw std::bad_alloc();
  std::string plain;
  const int status =
      pump(stream, bytes, limit, plain, [&] { return inflate(&stream, Z_NO_FLUSH); });
  bytes.remove_prefix(bytes.size() - stream.avail_in);
  inflateEnd(&stream);
  if (plain.size() > limit)
    throw FormatError(format_text("unpacks to more than the limit of {} MB", limit / kMegabyte));
  if (status == Z_BUF_ERROR) throw FormatError("the compressed data is cut short");
  if (status != Z_STREAM_END) throw FormatError("the compressed data is damaged");
  return plain;
}

uint32_t checksum(std::string_view bytes, uint32_t so_far) {
  return static_cast<uint32_t>(
      crc32(so_far, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())));
}

}  // namespace pmucheck
