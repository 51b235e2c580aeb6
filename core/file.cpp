#include "core/file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "core/error.h"

namespace pmucheck {
namespace {

InputError write_error(const std::string& path, int error) {
  return {path, format_text("cannot write: {}", std::strerror(error))};
}

// Renaming onto a symbolic link would replace the link instead of the file behind it.
fs::path resolved(const std::string& path) {
  std::error_code error;
  const fs::path target = fs::canonical(path, error);
  return error ? fs::path(path) : target;
}

bool can_list(const std::string& folder) { return access(folder.c_str(), R_OK | X_OK) == 0; }

// Returns the name of a new file beside `path` that holds `bytes`.
std::string write_beside(const std::string& path, std::string_view bytes, mode_t mode) {
  std::string temporary = resolved(path).replace_filename(".pmucheck-XXXXXX");
  const Descriptor file(mkostemp(temporary.data(), O_CLOEXEC));
  if (!file) throw write_error(path, errno);
  const mode_t mask = umask(0);
  umask(mask);
  fchmod(file.get(), mode & ~mask);
  int error = write_all(file.get(), bytes);
  if (error == 0 && fsync(file.get()) != 0 && errno != EINVAL) error = errno;
  if (error != 0) {
    unlink(temporary.c_str());
    throw write_error(path, error);
  }
  return temporary;
}

}  // namespace

void Descriptor::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

int read_file(const std::string& path, size_t limit, std::string& bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) return errno;
  if (static_cast<uint64_t>(status.st_size) > limit) return EFBIG;
  bytes.clear();
  bytes.reserve(static_cast<size_t>(status.st_size));
  char block[65536];
  while (bytes.size() <= limit) {
    const ssize_t length = read(file.get(), block, sizeof block);
    if (length == 0) return 0;
    if (length < 0 && errno != EINTR) return errno;
    if (length > 0) bytes.append(block, static_cast<size_t>(length));
  }
  return EFBIG;
}

int write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t length = write(fd, bytes.data(), bytes.size());
    // Whoever shares a terminal or a pipe may have made it non-blocking.
    if (pollfd output{fd, POLLOUT, 0}; length < 0 && errno == EAGAIN)
      poll(&output, 1, -1);
    else if (length < 0 && errno != EINTR)
      return errno;
    if (length > 0) bytes.remove_prefix(static_cast<size_t>(length));
  }
  return 0;
}

std::string real_path(const std::string& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

std::string head_of(const std::string& path, size_t size) {
  const Descriptor file(is_stream(path) ? -1 : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string head(size, '\0');
  head.resize(static_cast<size_t>(std::max<ssize_t>(read(file.get(), head.data(), size), 0)));
  return head;
}

bool file_exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_directory(const std::string& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_stream(const std::string& path) {
  if (path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/")) return true;
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

Strings list_directory(const std::string& path) {
  Strings names;
  std::error_code error;
  for (fs::directory_iterator entry(path, error); !error && entry != end(entry);
       entry.increment(error))
    names.push_back(entry->path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

Strings files_below(const std::string& root) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied,
                                              error);
       !error && entry != end(entry); entry.increment(error)) {
    std::error_code ignored;
    if (entry->is_symlink(ignored) || !entry->is_directory(ignored) || !can_list(entry->path()))
      files.push_back(entry->path().lexically_relative(root));
  }
  std::sort(files.begin(), files.end());
  return {files.begin(), files.end()};
}

std::string read_input(const std::string& path, size_t limit) {
  std::string bytes;
  const int error = read_file(path, limit, bytes);
  if (error == EFBIG)
    throw InputError(path, format_text("larger than the limit of {} MB", limit / kMegabyte));
  if (error != 0) throw InputError(path, format_text("cannot read: {}", std::strerror(error)));
  if (bytes.empty()) throw InputError(path, "the file is empty");
  return bytes;
}

std::string read_text_input(const std::string& path, size_t limit) {
  return as_text_input(path, read_input(path, limit));
}

std::string as_text_input(const std::string& path, std::string bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
    throw InputError(path, "saved as UTF-16; save it as UTF-8");
  if (bytes.find('\0') != std::string_view::npos)
    throw InputError(path, "a binary file, where text was expected");
  bytes.erase(0, bytes.size() - without_bom(bytes).size());
  if (!contains(bytes, '\r')) return bytes;
  return replace_all(replace_all(bytes, "\r\n", "\n"), "\r", "\n");
}

void write_output(const std::string& path, std::string_view bytes, mode_t mode) {
  if (is_stream(path)) {
    const Descriptor stream(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    const int error = stream ? write_all(stream.get(), bytes) : errno;
    if (error != 0) throw write_error(path, error);
    return;
  }
  const std::string temporary = write_beside(path, bytes, mode);
  if (rename(temporary.c_str(), resolved(path).c_str()) != 0) {
    const int error = errno;
    unlink(temporary.c_str());
    throw write_error(path, error);
  }
}

void require_directory(const std::string& path) {
  if (!is_directory(path)) throw InputError(path, "not a directory");
  if (!can_list(path)) throw InputError(path, format_text("cannot read: {}", std::strerror(errno)));
}

void require_writable(const std::string& path) {
  if (is_directory(path)) throw write_error(path, EISDIR);
  if (file_exists(path) && access(path.c_str(), W_OK) != 0) throw write_error(path, errno);
  if (!is_stream(path)) unlink(write_beside(path, std::string(8192, ' '), 0600).c_str());
}

}  // namespace pmucheck
