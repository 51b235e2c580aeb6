#include "dts-checks/input.h"

#include "dts-checks/tree.h"
#include "target/command.h"

namespace pmucheck::dt {
namespace {

bool is_unpacked_tree(const std::string& path) {
  return file_exists(path + "/compatible") || file_exists(path + "/#address-cells");
}

// A source inside a kernel tree finds its includes unasked.
std::string kernel_tree_above(const std::string& path) {
  for (auto folder = fs::absolute(path).parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_directory(std::string(folder / "include/dt-bindings"))) return folder;
  }
  return "";
}

std::string run_tool(const std::string& path, Command command) {
  const std::string tool = fs::path(command.argv[0]).filename();
  if (find_program(command.argv[0]).empty())
    throw InputError(
        path,
        format_text("a .dts needs {}, which is not installed (Debian: cpp, device-tree-compiler)",
                    tool));
  command.seconds = 8;
  command.has_enough = [](const std::string& out) { return out.size() > kTreeLimit; };
  CommandResult result = run_command(command);
  if (result.timed_out || result.out.size() > kTreeLimit)
    throw InputError(path, tool + " went past the limit of 8 s or 16 MB");
  if (result.code == 0) return std::move(result.out);
  Strings said = lines(result.err);
  std::erase_if(said, [](const std::string& line) {
    return line.starts_with("In file included") || line.starts_with(' ');
  });
  said.resize(std::min<size_t>(said.size(), 3));
  throw InputError(path, format_text("{} fails: {}{}", tool, join(said, " / "),
                                     tool == "cpp" && mentions(result.err, "No such file")
                                         ? " (see -I and --kernel-tree)"
                                         : ""));
}

std::string compile_source(const std::string& path, const SourceOptions& options) {
  read_text_input(path, kTreeLimit);
  const std::string file = path.starts_with('-') || path.starts_with('@') ? "./" + path : path;
  const std::string kernel =
      options.kernel_tree.empty() ? kernel_tree_above(path) : options.kernel_tree;
  Strings folders = options.includes;
  folders.insert(folders.begin(),
                 fs::path(file).has_parent_path() ? fs::path(file).parent_path() : ".");
  for (const char* below : {"/scripts/dtc/include-prefixes", "/include", "/arch/arm/boot/dts",
                            "/arch/arm64/boot/dts"}) {
    if (!kernel.empty()) folders.push_back(kernel + below);
  }
  // A board's source that is kept outside the tree still includes its vendor's files by bare name.
  for (const char* arch : {"arm", "arm64"}) {
    const std::string root = format_text("{}/arch/{}/boot/dts/", kernel, arch);
    for (const std::string& vendor : kernel.empty() ? Strings{} : list_directory(root)) {
      if (!contains(vendor, '.') && is_directory(root + vendor)) folders.push_back(root + vendor);
      for (const std::string& family :
           contains(vendor, '.') ? Strings{} : list_directory(root + vendor)) {
        if (const std::string folder = format_text("{}{}/{}", root, vendor, family);
            !contains(family, '.') && is_directory(folder))
          folders.push_back(folder);
      }
    }
  }
  Command cpp{{"cpp", "-nostdinc", "-undef", "-D__DTS__", "-x", "assembler-with-cpp", file}};
  // Some boards need the kernel's own, newer dtc. -@ lets overlays find their labels.
  const std::string own_dtc =
      options.kernel_tree.empty() ? "" : find_program(kernel + "/scripts/dtc/dtc");
  Command dtc{{own_dtc.empty() ? "dtc" : own_dtc, "-q", "-@", "-I", "dts", "-O", "dtb"}};
  for (const std::string& folder : folders) {
    cpp.argv.insert(cpp.argv.end(), {"-I", folder});
    dtc.argv.insert(dtc.argv.end(), {"-i", folder});
  }
  dtc.argv.emplace_back("-");
  dtc.input = run_tool(path, cpp);
  return run_tool(path, dtc);
}

}  // namespace

Strings trees_at(const std::string& path) {
  if (!is_directory(path) || is_unpacked_tree(path)) return {path};
  Strings trees;
  for (const std::string& file : files_below(path)) {
    if (file.ends_with(".dtb") || file.ends_with(".dts")) trees.push_back(fs::path(path) / file);
  }
  return trees.empty() ? Strings{path} : trees;
}

std::string read_tree(const std::string& path, const SourceOptions& options) {
  try {
    std::string blob;
    if (is_directory(path))
      blob = is_unpacked_tree(path) ? flatten_directory(path)
                                    : throw InputError(path, "the folder holds no .dtb or .dts");
    else
      blob = path.ends_with(".dts") || path.ends_with(".dtso") ? compile_source(path, options)
                                                               : read_input(path, kTreeLimit);
    check_header(blob);
    return blob;
  } catch (const TreeError& error) {
    throw InputError(path, error.what());
  }
}

}  // namespace pmucheck::dt
