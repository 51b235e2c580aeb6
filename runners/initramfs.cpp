#include "runners/initramfs.h"

#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "core/file.h"

namespace pmucheck {
namespace {

// The kernel's "newc" format: Documentation/driver-api/early-userspace/buffer-format.rst.
void add_to_archive(std::string& archive, const std::string& name, unsigned mode,
                    std::string_view content = "", dev_t device = 0) {
  const auto pad = [&] { archive.resize((archive.size() + 3) / 4 * 4); };
  pad();
  archive += "070701";
  for (const size_t field : {size_t{0}, size_t{mode}, size_t{0}, size_t{0}, size_t{1}, size_t{0},
                             content.size(), size_t{0}, size_t{0}, size_t{major(device)},
                             size_t{minor(device)}, name.size() + 1, size_t{0}})
    archive += format_text("{:08x}", field);
  archive += name + '\0';
  pad();
  archive += content;
  pad();
}

}  // namespace

std::string make_initramfs(std::string earlier, const std::string& program,
                           const std::string& wrapper, const std::string& request) {
  std::string archive = std::move(earlier);
  for (const char* folder : {".", "dev", "proc", "sys"})
    add_to_archive(archive, folder, S_IFDIR | 0755);
  add_to_archive(archive, "tmp", S_IFDIR | 01777);
  add_to_archive(archive, "dev/console", S_IFCHR | 0600, "", makedev(5, 1));
  add_to_archive(archive, fs::path(kInitPath).relative_path(), S_IFREG | 0755, program);
  add_to_archive(archive, fs::path(kWrapperPath).relative_path(), S_IFREG | 0644, wrapper);
  add_to_archive(archive, fs::path(kRequestPath).relative_path(), S_IFREG | 0644, request);
  add_to_archive(archive, "TRAILER!!!", 0);
  return archive;
}

}  // namespace pmucheck
