#include <libfdt.h>

#include "core/file.h"
#include "dts-checks/tree.h"

namespace pmucheck::dt {
namespace {

void must(int status, std::string_view action) {
  if (status < 0) throw TreeError(format_text("{} ({})", action, fdt_strerror(status)));
}

std::string with_room(const std::string& blob, size_t room) {
  check_blob(blob);
  std::string roomy(blob.size() + room, '\0');
  must(fdt_open_into(blob.data(), roomy.data(), static_cast<int>(roomy.size())),
       "a damaged device tree");
  return roomy;
}

std::string packed(std::string blob) {
  fdt_pack(blob.data());
  blob.resize(fdt_totalsize(blob.data()));
  return blob;
}

void flatten_node(void* fdt, const std::string& directory, const std::string& name, int depth) {
  constexpr std::string_view kTooLarge = "larger than the limit of 4 MB";
  if (depth > 32) throw TreeError("nested more deeply than the limit of 32 folders");
  must(fdt_begin_node(fdt, name.c_str()), kTooLarge);
  Strings children;
  for (const std::string& entry : list_directory(directory)) {
    const std::string path = format_text("{}/{}", directory, entry);
    std::string bytes;
    if (is_directory(path)) {
      children.push_back(entry);
    } else if (const int error = is_stream(path) ? EINVAL : read_file(path, kTreeLimit, bytes);
               error == 0) {
      must(fdt_property(fdt, entry.c_str(), bytes.data(), static_cast<int>(bytes.size())),
           kTooLarge);
    } else if (!entry.starts_with("security-")) {  // the kernel shows those to root alone
      throw TreeError(format_text("cannot read {}: {}", path, errno_name(error)));
    }
  }
  // Folders keep no order. Shorter names first puts cpu@2 before cpu@10.
  std::stable_sort(children.begin(), children.end(),
                   [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
  for (const std::string& child : children)
    flatten_node(fdt, format_text("{}/{}", directory, child), child, depth + 1);
  must(fdt_end_node(fdt), kTooLarge);
}

}  // namespace

void check_header(const std::string& blob) {
  if (!blob.starts_with(kBlobMagic))
    throw TreeError("not a device tree blob (it does not start with d00dfeed)");
  if (blob.size() < sizeof(fdt_header) || fdt_totalsize(blob.data()) > blob.size())
    throw TreeError("the device tree is cut short");
  if (fdt_version(blob.data()) < 17)
    throw TreeError("a device tree older than version 17; convert it with dtc");
  must(fdt_check_header(blob.data()), "a damaged device tree");
  if (fdt_off_dt_struct(blob.data()) % 4 != 0)
    throw TreeError("a damaged device tree: its structure is not aligned");
}

void check_blob(const std::string& blob) {
  check_header(blob);
  // libfdt 1.6 loops for ever on a property whose length is negative.
  for (int offset = 0, next = 0; fdt_next_tag(blob.data(), offset, &next) != FDT_END;
       offset = next) {
    if (next <= offset)
      throw TreeError("a damaged device tree: a property has an impossible length");
  }
  must(fdt_check_full(blob.data(), blob.size()), "a damaged device tree");
}

std::string flatten_directory(const std::string& directory) {
  std::string blob(4 * kMegabyte, '\0');
  fdt_create(blob.data(), static_cast<int>(blob.size()));
  fdt_finish_reservemap(blob.data());
  flatten_node(blob.data(), directory, "", 0);
  must(fdt_finish(blob.data()), "larger than the limit of 4 MB");
  return blob.substr(0, fdt_totalsize(blob.data()));
}

std::string apply_overlay(const std::string& base, std::string overlay) {
  if (!mentions(overlay, "__overlay__")) throw TreeError("not an overlay: it has no fragment");
  const Tree within_limits(overlay);
  std::string merged = with_room(base, 2 * overlay.size() + 65536);
  must(fdt_overlay_apply(merged.data(), overlay.data()),
       "does not apply: the base lacks a node or label that it names; labels need a base built "
       "with dtc -@");
  return packed(merged);
}

std::string without_padding(const std::string& blob) { return packed(with_room(blob, 64)); }

std::string with_property(const std::string& blob, const std::string& path, const std::string& name,
                          std::string_view bytes) {
  std::string edited = with_room(blob, 1024 + bytes.size());
  int node = fdt_path_offset(edited.data(), path.c_str());
  if (node < 0)
    node = fdt_add_subnode(edited.data(),
                           fdt_path_offset(edited.data(), fs::path(path).parent_path().c_str()),
                           fs::path(path).filename().c_str());
  must(fdt_setprop(edited.data(), node, name.c_str(), bytes.data(), static_cast<int>(bytes.size())),
       "cannot change " + path);
  return packed(edited);
}

std::string encode_cells(const Cells& cells) {
  std::string bytes(cells.size() * 4, '\0');
  for (size_t i = 0; i < cells.size(); ++i) fdt32_st(&bytes[i * 4], cells[i]);
  return bytes;
}

}  // namespace pmucheck::dt
