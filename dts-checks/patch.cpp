#include "dts-checks/patch.h"

#include "dts-checks/rules.h"
#include "dts-checks/spelling.h"
#include "target/command.h"

namespace pmucheck::dt {
namespace {

std::string name_of_node(const std::string& path) { return path.substr(path.rfind('/') + 1); }

// Its author had a reason. And other boards have what this one deletes, and would get it twice.
void respect(const std::optional<Span>& deletion, const std::string& name) {
  if (deletion)
    throw NoSafeEdit(
        format_text("{}:{} deletes {}", as_shown(deletion->file), deletion->first_line, name));
}

// Collects replacements against the files as they were, and then makes them all.
class Editor {
 public:
  Editor(const Source& source, ChangedFiles& files)
      : tree_(source.compile()), map_(source), files_(files) {}

  void set(const Edit& edit);
  void remove(const Edit& edit);
  void remove_node(const std::string& path);
  void add_node(const std::string& path, std::span<const Edit> properties);
  void finish();

 private:
  const SourceText& text_of(const Span& span);
  Context context_of(const Span& span) { return {tree_, map_, text_of(span)}; }
  void add_property(const Edit& edit);

  Tree tree_;
  SourceMap map_;
  ChangedFiles& files_;
  std::map<std::string, SourceText> texts_;
  std::map<std::string, std::vector<Replacement>> replacements_;
};

const SourceText& Editor::text_of(const Span& span) {
  if (!texts_.contains(span.file))
    texts_.emplace(span.file, files_.contains(span.file) ? files_.at(span.file)
                                                         : read_input(span.file, kTreeLimit));
  return texts_.at(span.file);
}

void Editor::set(const Edit& edit) {
  const Node* node = tree_.at(edit.node);
  if (!node) throw NoSafeEdit("an overlay adds the node");
  const std::string written =
      node->has(edit.property) ? edit.property : misspelling_of(*node, edit.property);
  const auto span = map_.property(edit.node, written);
  if (!span) return add_property(edit);
  const Statement statement = text_of(*span).statement(*span, written);
  std::vector<Replacement>& list = replacements_[span->file];
  Edit as_written = edit;
  as_written.property = written;
  if (written != edit.property && statement.value.begin != statement.value.end)
    list.push_back({statement.name, edit.property});
  for (Replacement& change : respell(context_of(*span), as_written, statement))
    list.push_back(std::move(change));
}

// After the property that precedes it in the kernel's own trees.
void Editor::add_property(const Edit& edit) {
  respect(map_.deletion_of(edit.node, edit.property), edit.property);
  const Strings order = {"compatible", "interrupt-parent", "interrupts", "interrupts-extended",
                         "interrupt-affinity"};
  for (auto name = std::make_reverse_iterator(std::find(order.begin(), order.end(), edit.property));
       name != order.rend(); ++name) {
    const auto span = map_.property(edit.node, *name);
    if (!span) continue;
    const SourceText& file = text_of(*span);
    const Range before = file.statement(*span, *name).whole;
    const auto indent = file.indent_of(before);
    const size_t at = indent ? file.end_of_line(before) : before.end;
    replacements_[span->file].push_back({{at, at},
                                         (indent ? file.newline() + *indent : " ") +
                                             spell_statement(context_of(*span), edit, indent)});
    return;
  }
  const std::vector<Span> blocks = map_.node(edit.node);
  if (blocks.empty()) throw NoSafeEdit("dtc does not say where the node is written");
  const SourceText& file = text_of(blocks[0]);
  const Range block = file.block(blocks[0], name_of_node(edit.node));
  const size_t at = file.text().find('{', block.begin) + 1;
  const std::string indent = file.indent_of(block).value_or("") + "\t";
  replacements_[blocks[0].file].push_back(
      {{at, at}, file.newline() + indent + spell_statement(context_of(blocks[0]), edit, indent)});
}

void Editor::remove(const Edit& edit) {
  const auto span = map_.property(edit.node, edit.property);
  if (!span) throw NoSafeEdit("dtc does not say where " + edit.property + " is written");
  const SourceText& file = text_of(*span);
  replacements_[span->file].push_back(
      {file.with_its_lines(file.statement(*span, edit.property).whole), ""});
}

void Editor::remove_node(const std::string& path) {
  const std::vector<Span> blocks = map_.node(path);
  if (blocks.size() != 1) throw NoSafeEdit("the node is written in several places");
  const SourceText& file = text_of(blocks[0]);
  Range range = file.with_its_lines(file.block(blocks[0], name_of_node(path)));
  if (file.at({0, range.begin}).ends_with(file.newline() + file.newline()))
    range.begin -= file.newline().size();
  replacements_[blocks[0].file].push_back({range, ""});
}

void Editor::add_node(const std::string& path, std::span<const Edit> properties) {
  respect(map_.deletion_of_pmu(), "the node");
  const auto span = map_.cpus_block();
  if (!span) throw NoSafeEdit("the tree has no /cpus to put the node beside");
  const SourceText& file = text_of(*span);
  const Range cpus = file.block(*span, "cpus");
  const std::string outer = file.indent_of(cpus).value_or("\t");
  const std::string inner = outer.empty() ? "\t" : outer + outer;
  const std::string newline = file.newline();
  std::string text = newline + newline + outer + name_of_node(path) + " {";
  for (const Edit& edit : properties)
    text += newline + inner + spell_statement(context_of(*span), edit, inner);
  const size_t at = file.end_of_line(cpus);
  replacements_[span->file].push_back({{at, at}, text + newline + outer + "};"});
}

void Editor::finish() {
  for (auto& [file, list] : replacements_) {
    std::stable_sort(list.begin(), list.end(), [](const Replacement& a, const Replacement& b) {
      return a.range.begin < b.range.begin;
    });
    const SourceText& old = texts_.at(file);
    std::string text;
    size_t at = 0;
    for (const Replacement& change : list) {
      if (change.range.begin < at) throw NoSafeEdit("two of its changes are to the same lines");
      text += old.at({at, change.range.begin}) + change.text;
      at = change.range.end;
    }
    files_[file] = text + old.text().substr(at);
  }
}

}  // namespace

void edit_source(const Source& source, const Edits& edits, ChangedFiles& files) {
  Editor editor(source, files);
  for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
    if (edit->action == Edit::Action::set) editor.set(*edit);
    if (edit->action == Edit::Action::remove) editor.remove(*edit);
    if (edit->action == Edit::Action::remove_node) editor.remove_node(edit->node);
    if (edit->action != Edit::Action::add_node) continue;
    const auto end =
        std::find_if(edit, edits.end(), [&](const Edit& next) { return next.node != edit->node; });
    editor.add_node(edit->node, {edit + 1, end});
    edit = end - 1;
  }
  editor.finish();
}

std::string unified_diff(const ChangedFiles& files, const std::string& root) {
  if (!files.empty() && find_program("diff").empty())
    throw InputError("--patch needs diff, which is not installed (Debian: diffutils)");
  std::string patch;
  for (const auto& [file, text] : files) {
    const std::string name = fs::path(file).lexically_relative(root);
    // patch takes a name to end at a space, unless a tab follows it.
    const char* end = contains(name, ' ') ? "\t" : "";
    const CommandResult diff = run_command(
        {{"diff", "-au", "--label", "a/" + name + end, "--label", "b/" + name + end, file, "-"},
         text});
    if (diff.code > 1) throw InputError(file, "diff fails: " + diff.err);
    // Without this line, checkpatch.pl takes the next for the start of a commit's message.
    if (!diff.out.empty()) patch += format_text("diff --git a/{0} b/{0}\n{1}", name, diff.out);
  }
  return patch;
}

}  // namespace pmucheck::dt
