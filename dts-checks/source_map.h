#pragma once

#include "core/finding.h"
#include "dts-checks/source.h"

namespace pmucheck::dt {

struct Span {
  std::string file;  // its real path
  int first_line = 0;
  int last_line = 0;
};

// Where the nodes and properties of a tree are written.
class SourceMap {
 public:
  explicit SourceMap(const Source& source);

  // Each block that adds to the node, its first one first.
  std::vector<Span> node(const std::string& path) const;
  // The statement that has the last word.
  std::optional<Span> property(const std::string& path, const std::string& name) const;
  // "&cpu0", or "&{/cpus/cpu@0}" for a node without a label.
  std::string reference(const std::string& path) const;
  // The block of /cpus that describes the first CPU, beside which a PMU's node belongs.
  std::optional<Span> cpus_block() const;
  // The statement that takes a property away, or a PMU's node. dtc does not annotate those.
  std::optional<Span> deletion_of(const std::string& path, const std::string& name) const;
  std::optional<Span> deletion_of_pmu() const;
  // What is absent is located where it is deleted, or else at its node or at the CPUs.
  void locate(Location& location) const;

 private:
  struct Entry {
    std::string label;
    std::string comment;
    std::map<std::string, std::string> comments;  // of its properties
  };
  Source source_;
  std::map<std::string, Entry> nodes_;
};

// From the current folder, if the file lies below it.
std::string as_shown(const std::string& real_file);

}  // namespace pmucheck::dt
