#include "dts-checks/source.h"

#include <filesystem>

#include "dts-checks/kernel.h"
#include "dts-checks/tree.h"
#include "target/command.h"

namespace pmucheck::dt {
namespace {

const Strings kArchFolders = {"arm", "arm64"};
constexpr size_t kMostDeletions = 32;
constexpr size_t kMostFiles = 1000;

std::string quoted_in(std::string_view line) {
  const size_t open = line.find('"');
  const size_t close = line.rfind('"');
  return std::string(open == close ? "" : line.substr(open + 1, close - open - 1));
}

std::string run_tool(const std::string& path, Command command) {
  const std::string tool = fs::path(command.argv[0]).filename();
  const std::string program = find_program(command.argv[0]);
  if (program.empty())
    throw InputError(
        path,
        format_text("a .dts needs {}, which is not installed (Debian: cpp, device-tree-compiler)",
                    tool));
  command.argv[0] = fs::absolute(program);
  // Reading standard input, both tools would look for includes in the current folder first.
  if (!command.input.empty()) command.directory = "/";
  command.seconds_in_all = 8;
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
  const char* hint = "";
  if (tool == "cpp" && mentions(result.err, "No such file")) hint = " (see -I and --kernel-tree)";
  if (tool == "cpp" && mentions(result.err, "#error")) hint = " (-D defines a macro)";
  throw InputError(path, format_text("{} fails: {}{}", tool, join(said, " / "), hint));
}

// A board's source that is kept outside the tree still includes its vendor's files by bare name.
void add_vendor_folders(Strings& folders, const std::string& root, int levels) {
  if (levels <= 0) return;
  for (const std::string& name : list_directory(root)) {
    const std::string folder = format_text("{}/{}", root, name);
    if (contains(name, '.') || !is_directory(folder)) continue;
    folders.push_back(folder);
    add_vendor_folders(folders, folder, levels - 1);
  }
}

// Both architectures have folders and files of the same names, so `first` matters.
Strings with_kernel_folders(Strings folders, const std::string& kernel, const std::string& first) {
  if (kernel.empty()) return folders;
  folders.insert(folders.end(), {kernel + "/scripts/dtc/include-prefixes", kernel + "/include"});
  Strings archs = {first};
  for (const std::string& arch : kArchFolders) add_once(archs, arch);
  for (const std::string& arch : archs) {
    const std::string root = format_text("{}/arch/{}/boot/dts", kernel, arch);
    folders.push_back(root);
    add_vendor_folders(folders, root, 2);
  }
  return folders;
}

}  // namespace

Source::Source(std::string path, const SourceOptions& options, std::string text)
    : path_(std::move(path)),
      text_(std::move(text)),
      kernel_tree_(options.kernel_tree.empty() ? kernel_source_above(path_) : options.kernel_tree),
      defines_(options.defines) {
  // Some boards need the kernel's own, newer dtc. It is run only from a tree that the user named.
  if (const std::string own = options.kernel_tree + "/scripts/dtc/dtc";
      !options.kernel_tree.empty() && !find_program(own).empty())
    dtc_ = own;
  Strings own_folders = {fs::absolute(path_).parent_path()};
  if (is_stream(path_)) own_folders = {"."};
  own_folders.insert(own_folders.end(), options.includes.begin(), options.includes.end());
  std::string arch = options.arch_folder;
  for (const std::string& name : kArchFolders) {
    if (mentions(real_path(path_), "/arch/" + name + "/boot/dts/")) arch = name;
  }
  folders_ = with_kernel_folders(own_folders, kernel_tree_, arch.empty() ? kArchFolders[0] : arch);
  preprocess();
  if (arch.empty() && !kernel_tree_.empty()) choose_architecture(own_folders);
}

void Source::choose_architecture(const Strings& own_folders) {
  Source other = *this;
  other.folders_ = with_kernel_folders(own_folders, kernel_tree_, kArchFolders[1]);
  other.preprocess();
  if (other.preprocessed_ != preprocessed_ && other.compile() != compile())
    throw InputError(path_,
                     "it includes a file that both arch/arm and arch/arm64 have; name the right "
                     "folder with -I, or the board with --board");
}

std::string Source::in_copy(const std::string& path) const {
  return copy_ ? copy_->path() + fs::absolute(path).string() : path;
}

void Source::preprocess() {
  const std::string file = path_.starts_with('-') || path_.starts_with('@') ? "./" + path_ : path_;
  Command cpp{{"cpp", "-nostdinc", "-undef", "-D__DTS__", "-w", "-Wfatal-errors", "-x",
               "assembler-with-cpp", text_.empty() ? in_copy(file) : "-"},
              text_};
  for (const std::string& folder : folders_)
    cpp.argv.insert(cpp.argv.end(), {"-I", fs::absolute(in_copy(folder))});
  for (const std::string& define : defines_) cpp.argv.push_back("-D" + define);
  preprocessed_ = run_tool(path_, cpp);
}

bool Source::is_overlay() const { return mentions(preprocessed_, "/plugin/;"); }

std::string Source::run_dtc(const Strings& output) const {
  // -@ lets overlays find their labels.
  Command dtc{{dtc_, "-q", "-@", "-I", "dts"}, preprocessed_};
  dtc.argv.insert(dtc.argv.end(), output.begin(), output.end());
  if (copy_) {
    for (const std::string& folder : folders_)
      dtc.argv.insert(dtc.argv.end(), {"-i", fs::absolute(in_copy(folder))});
  }
  for (const std::string& folder : folders_)
    dtc.argv.insert(dtc.argv.end(), {"-i", fs::absolute(folder)});
  dtc.argv.emplace_back("-");
  return run_tool(path_, dtc);
}

std::string Source::compile() const {
  if (!mentions(preprocessed_, "/dts-v1/") && !mentions(preprocessed_, "/include/"))
    throw InputError(
        path_,
        "it has no /dts-v1/, so it is only a part of a tree; give a board's .dts that includes it");
  return run_dtc({"-O", "dtb"});
}

std::string Source::annotated() const {
  const std::string text = run_dtc({"-O", "dts", "-T", "-T"});
  return copy_ ? replace_all(text, copy_->path(), "") : replace_all(text, "<stdin>:", path_ + ":");
}

void Source::add_included_by_dtc(std::string_view text, const std::string& own_folder,
                                 Strings& names) const {
  Strings folders = folders_;
  folders.insert(folders.begin(), own_folder);
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.starts_with("/include/")) continue;
    for (const fs::path folder : folders) {
      const fs::path file = folder / quoted_in(line);
      std::string inner;
      if (read_file(file, kTreeLimit, inner) != 0) continue;
      if (!contains(names, file.string()) && names.size() < kMostFiles) {
        names.push_back(file);
        add_included_by_dtc(inner, file.parent_path(), names);
      }
      break;
    }
  }
}

// cpp marks each file that it enters.
Strings Source::files_as_named() const {
  Strings names;
  for (std::string_view text = preprocessed_; !text.empty();) {
    const std::string_view line = take_line(text);
    const std::string name = line.starts_with("# ") ? quoted_in(line) : "";
    if (!name.empty() && !name.starts_with('<')) add_once(names, name);
  }
  add_included_by_dtc(preprocessed_, folders_[0], names);
  return names;
}

Strings Source::compatibles() const {
  Strings names;
  for (std::string_view text = preprocessed_; !text.empty();) {
    const std::string_view line = trim(take_line(text));
    if (!line.starts_with("compatible")) continue;
    // The most exact name comes first in a statement, and so last here.
    const Strings parts = split(line, '"');
    for (size_t at = parts.size(); at-- > 0;) {
      if (at % 2 == 1) names.push_back(parts[at]);
    }
  }
  return names;
}

Strings Source::files() const {
  Strings paths;
  for (const std::string& name : files_as_named()) add_once(paths, real_path(name));
  return paths;
}

std::vector<Deletion> Source::deletions(std::string_view name) const {
  std::vector<Deletion> found;
  std::string file;
  int number = 0;
  for (std::string_view text = preprocessed_; !text.empty() && found.size() < kMostDeletions;) {
    const std::string_view line = take_line(text);
    ++number;
    if (line.starts_with("# ") && contains(line, '"')) {
      number = static_cast<int>(parse_integer(words(line)[1]).value_or(1)) - 1;
      file = quoted_in(line);
      if (copy_) file = replace_all(file, copy_->path(), "");
      if (file == "<stdin>") file = path_;
    }
    for (size_t at = 0; (at = line.find("/delete-", at)) != std::string_view::npos; ++at) {
      const std::string_view statement = line.substr(at, line.substr(at).find(';') + 1);
      if (!mentions(statement, name)) continue;
      Source undone = *this;
      undone.preprocessed_.erase(static_cast<size_t>(statement.data() - preprocessed_.data()),
                                 statement.size());
      found.push_back({real_path(file), number, std::move(undone)});
    }
  }
  return found;
}

Source Source::with(const ChangedFiles& changes) const {
  Source changed = *this;
  changed.copy_ = std::make_shared<ScratchDirectory>();
  if (changed.copy_->path().empty())
    throw InputError(path_, "no folder is writable, to try a patch in");
  for (const std::string& name : files_as_named()) {
    const fs::path copy = changed.in_copy(name);
    // "../.." could lead out of the copy, and onto the user's own file.
    if (!copy.lexically_normal().string().starts_with(changed.copy_->path() + "/")) continue;
    fs::create_directories(copy.parent_path());
    const auto change = changes.find(real_path(name));
    if (change == changes.end())
      fs::copy_file(name, copy, fs::copy_options::skip_existing);
    else
      write_output(copy, change->second);
  }
  changed.preprocess();
  return changed;
}

}  // namespace pmucheck::dt
