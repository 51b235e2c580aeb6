#include "dts-checks/source_map.h"

#include <functional>

#include "core/file.h"
#include "dts-checks/tree.h"

namespace pmucheck::dt {
namespace {

// "FILE:LINE:COLUMN-LINE:COLUMN, ...". The columns are those after cpp, and of no use.
std::vector<Span> spans_in(std::string_view comment) {
  std::vector<Span> spans;
  for (size_t end = 0; end != std::string_view::npos;) {
    end = comment.find(", ", end + 1);
    Strings fields = split(comment.substr(0, end), ':');
    if (fields.size() < 4) continue;
    const auto first = parse_integer(fields[fields.size() - 3]);
    const auto last =
        parse_integer(fields[fields.size() - 2].substr(fields[fields.size() - 2].find('-') + 1));
    if (!first || !last) continue;
    fields.resize(fields.size() - 3);
    spans.push_back(
        {real_path(join(fields, ":")), static_cast<int>(*first), static_cast<int>(*last)});
    if (end != std::string_view::npos) comment.remove_prefix(std::exchange(end, 0) + 2);
  }
  return spans;
}

std::optional<Span> find_deletion(const Source& source, std::string_view name,
                                  const std::function<bool(const Tree&)>& brings_it_back) {
  for (const Deletion& deletion : source.deletions(name)) {
    try {
      if (brings_it_back(Tree(deletion.undone.compile())))
        return Span{deletion.file, deletion.line, deletion.line};
    } catch (const InputError&) {
      continue;  // its label has been given to another node
    }
  }
  return std::nullopt;
}

// Those with registers are power-management units, or count for a bus.
auto count_core_pmus(const Tree& tree) {
  return std::count_if(tree.nodes().begin(), tree.nodes().end(), [](const Node& node) {
    return mentions(node.string("compatible"), "pmu") && !node.has("reg");
  });
}

}  // namespace

SourceMap::SourceMap(const Source& source) : source_(source) {
  const std::string annotated = source.annotated();
  Strings open;
  std::string property;  // whose value goes on in the next line
  for (std::string_view text = annotated; !text.empty();) {
    std::string_view line = trim(take_line(text));
    const size_t comment_at = line.ends_with(" */") ? line.rfind(" /* ") : std::string_view::npos;
    const std::string comment(
        comment_at < line.size() ? line.substr(comment_at + 4, line.size() - comment_at - 7) : "");
    line = line.substr(0, comment_at);
    std::string_view rest = line;
    std::string_view name = take_word(rest);
    std::string label;
    for (; name.ends_with(':'); name = take_word(rest)) label = name.substr(0, name.size() - 1);
    if (property.empty() && line.ends_with('{')) {
      open.push_back(
          open.empty() ? "/" : format_text("{}/{}", open.size() == 1 ? "" : open.back(), name));
      nodes_[open.back()] = {label, comment, {}};
    } else if (line == "};" && !open.empty()) {
      open.pop_back();
    } else if (!open.empty() && !line.empty()) {
      if (property.empty()) property = name.substr(0, name.find(';'));
      if (line.ends_with(';')) nodes_[open.back()].comments[std::exchange(property, "")] = comment;
    }
  }
}

std::vector<Span> SourceMap::node(const std::string& path) const {
  return nodes_.contains(path) ? spans_in(nodes_.at(path).comment) : std::vector<Span>{};
}

std::optional<Span> SourceMap::property(const std::string& path, const std::string& name) const {
  if (!nodes_.contains(path) || !nodes_.at(path).comments.contains(name)) return std::nullopt;
  const std::vector<Span> spans = spans_in(nodes_.at(path).comments.at(name));
  return spans.empty() ? std::nullopt : std::optional(spans.back());
}

std::string SourceMap::reference(const std::string& path) const {
  const std::string label = nodes_.contains(path) ? nodes_.at(path).label : "";
  return label.empty() ? "&{" + path + "}" : "&" + label;
}

std::optional<Span> SourceMap::cpus_block() const {
  const auto cpu = nodes_.lower_bound("/cpus/cpu@");
  const auto core = cpu == nodes_.end() ? std::nullopt : property(cpu->first, "compatible");
  const std::vector<Span> blocks = node("/cpus");
  for (const Span& block : blocks) {
    if (core && block.file == core->file) return block;
  }
  return blocks.empty() ? std::nullopt : std::optional(blocks[0]);
}

std::optional<Span> SourceMap::deletion_of(const std::string& path, const std::string& name) const {
  return find_deletion(source_, name,
                       [&](const Tree& tree) { return tree.at(path) && tree.at(path)->has(name); });
}

std::optional<Span> SourceMap::deletion_of_pmu() const {
  return find_deletion(source_, "pmu", [&](const Tree& tree) {
    return count_core_pmus(tree) > count_core_pmus(Tree(source_.compile()));
  });
}

void SourceMap::locate(Location& location) const {
  if (location.in_overlay) return;
  std::optional<Span> span = property(location.culprit, "interrupts-extended");
  if (!span) span = property(location.culprit, "interrupts");
  if (!span) span = property(location.node, location.property);
  if (!span && !location.property.empty()) span = deletion_of(location.node, location.property);
  if (!span && location.node == "/") span = deletion_of_pmu();
  if (!span && location.node == "/") span = cpus_block();
  if (const std::vector<Span> blocks = node(location.node); !span && !blocks.empty())
    span = blocks[0];
  if (!span) return;
  location.file = as_shown(span->file);
  location.line = span->first_line;
}

std::string as_shown(const std::string& real_file) {
  const std::string here = real_path(".") + "/";
  return real_file.starts_with(here) ? real_file.substr(here.size()) : real_file;
}

}  // namespace pmucheck::dt
