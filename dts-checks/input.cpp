#include "dts-checks/input.h"

#include "formats/gzip.h"

namespace pmucheck::dt {
namespace {

const Strings kSourceNames = {"*.dts", "*.dts.gz"};
const Strings kBlobNames = {"*.dtb",     "*.dtb.gz",  "*.dtb.xz", "*.dtb.zst",
                            "*.dtb.lz4", "*.dtb.bz2", "*.itb",    "*image*-dtb"};

bool is_named(const std::string& path, const Strings& patterns) {
  return any_glob_matches(patterns, lowercase(fs::path(path).filename().string()));
}

bool is_unpacked_tree(const std::string& path) {
  return file_exists(path + "/compatible") || file_exists(path + "/#address-cells");
}

bool is_source(const std::string& path, std::string_view bytes) {
  if (is_container(bytes)) return false;
  return is_named(path, kSourceNames) || is_named(path, {"*.dtsi", "*.dtso"}) ||
         (!contains(bytes, '\0') && mentions_any(bytes, {"/dts-v1/", "#include", "/include/"}));
}

// Only a container may be larger than a tree.
std::string read_tree_file(const std::string& path) {
  std::string bytes;
  if (!is_stream(path) && read_file(path, kTreeLimit, bytes) == 0 && !bytes.empty()) return bytes;
  return read_input(path, is_container(head_of(path, kMagicBytes)) ? kContainerLimit : kTreeLimit);
}

// Nothing unless it is text: a kernel is left to unpack_trees.
std::string gzipped_text(std::string_view bytes) try {
  std::string plain = is_gzip(bytes) ? gunzip(bytes, kTreeLimit) : "";
  return contains(plain, '\0') ? "" : plain;
} catch (const FormatError&) {
  return "";
}

Input read_source(const TreeFile& file, const SourceOptions& options, std::string_view bytes,
                  bool is_plain) {
  const std::string text = as_text_input(file.path, std::string(bytes));
  Input input;
  input.is_overlay_source = file.in_folder && mentions(text, "\n/plugin/;");
  if (input.is_overlay_source) return input;
  const Source& source = input.source.emplace(file.path, options, is_plain ? "" : text);
  input.is_overlay_source = file.in_folder && source.is_overlay();
  if (!input.is_overlay_source) input.trees.push_back({"", source.compile()});
  return input;
}

Input read_file_of_trees(const TreeFile& file, const SourceOptions& options) {
  const std::string bytes = read_tree_file(file.path);
  if (const std::string_view packer = foreign_compression(bytes); !packer.empty())
    throw TreeError(format_text("compressed with {}; unpack it first", packer));
  if (is_source(file.path, bytes)) return read_source(file, options, bytes, !is_stream(file.path));
  if (const std::string text = gzipped_text(bytes); !text.empty() && is_source(file.path, text))
    return read_source(file, options, text, false);
  if (!is_container(bytes))
    throw TreeError(
        "not a device tree: no source, no blob (which starts with d00dfeed), and no image that "
        "pmucheck knows");
  Input input{unpack_trees(bytes), std::nullopt};
  if (input.trees.empty() && (!file.in_folder || is_named(file.path, kBlobNames)))
    throw TreeError("this image holds no device tree");
  return input;
}

}  // namespace

std::vector<TreeFile> tree_files_at(const std::string& path, Strings& links) {
  if (!is_directory(path) || is_unpacked_tree(path)) return {{path}};
  std::vector<TreeFile> files;
  for (const std::string& name : files_below(path)) {
    const std::string file = fs::path(path) / name;
    // Most compressed files are no trees, and unpacking an initramfs takes long.
    const auto has_magic = [&] {
      const std::string head = head_of(file, kMagicBytes);
      return is_container(head) && !is_gzip(head);
    };
    if (is_directory(file) && fs::is_symlink(file))
      links.push_back(file);
    else if (is_directory(file) || is_named(name, kBlobNames) || is_named(name, kSourceNames) ||
             has_magic())
      files.push_back({file, true});
  }
  if (files.empty()) files.push_back({path});
  return files;
}

Input read_trees(const TreeFile& file, const SourceOptions& options) try {
  if (!is_directory(file.path)) return read_file_of_trees(file, options);
  require_directory(file.path);
  if (!is_unpacked_tree(file.path)) throw TreeError("the folder holds no .dtb or .dts");
  return {{{"", flatten_directory(file.path)}}, std::nullopt};
} catch (const TreeError& error) {
  throw InputError(file.path, error.what());
}

std::string read_tree(const std::string& path, const SourceOptions& options) try {
  Input input = read_trees({path}, options);
  if (input.trees.size() > 1)
    throw TreeError(format_text("holds {} trees, where one is needed", input.trees.size()));
  check_header(input.trees[0].blob);
  return std::move(input.trees[0].blob);
} catch (const TreeError& error) {
  throw InputError(path, error.what());
}

}  // namespace pmucheck::dt
