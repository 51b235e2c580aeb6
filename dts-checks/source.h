#pragma once

#include <map>
#include <memory>

#include "target/process.h"

namespace pmucheck::dt {

// Where a .dts finds its includes.
struct SourceOptions {
  Strings includes;
  std::string kernel_tree;
  Strings defines{};          // NAME, or NAME=VALUE
  std::string arch_folder{};  // below arch/; empty: by the source's path
};

// Texts that stand in for files, by their real paths.
using ChangedFiles = std::map<std::string, std::string>;

struct Deletion;

// A board's source, after the preprocessor. All of it throws InputError.
class Source {
 public:
  // `text` is given where the file cannot be read again as it is: a pipe, or gzip.
  Source(std::string path, const SourceOptions& options, std::string text = "");

  bool is_overlay() const;
  bool is_plain_file() const { return text_.empty(); }
  std::string compile() const;
  // As dts again, with the file and the lines of each node and property in a comment.
  std::string annotated() const;
  // The same source, in a copy of its files that has these changes.
  Source with(const ChangedFiles& changes) const;
  // The real path of each file that it is made of.
  Strings files() const;
  // All that its text gives, even where a later statement replaces them.
  Strings compatibles() const;
  // Each /delete-node/ and /delete-property/ that mentions `name`.
  std::vector<Deletion> deletions(std::string_view name) const;
  const std::string& path() const { return path_; }
  const std::string& kernel_tree() const { return kernel_tree_; }

 private:
  void preprocess();
  void choose_architecture(const Strings& own_folders);
  std::string run_dtc(const Strings& output) const;
  Strings files_as_named() const;
  void add_included_by_dtc(std::string_view text, const std::string& own_folder,
                           Strings& names) const;
  std::string in_copy(const std::string& path) const;

  std::string path_;
  std::string text_;
  std::string kernel_tree_;
  std::string dtc_ = "dtc";
  Strings defines_;
  Strings folders_;
  std::string preprocessed_;
  std::shared_ptr<ScratchDirectory> copy_;
};

struct Deletion {
  std::string file;  // its real path
  int line = 0;
  Source undone;  // the source without this statement
};

}  // namespace pmucheck::dt
