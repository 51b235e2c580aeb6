#include "pmu-db/loader/yaml.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <set>
#include <sstream>

namespace pmucheck {
namespace {

// Causes that yaml-cpp does not name, and an editor does not show.
std::string hint_for(const std::string& text, const YAML::Mark& mark) {
  const Strings all = lines(text);
  const auto at = static_cast<size_t>(mark.line);
  if (at >= all.size()) return "";
  if (contains(all[at], '\t')) return " (YAML is indented with spaces, not tabs)";
  if (all[at].starts_with("```")) return " (this line is Markdown)";
  // The parser may stumble only on a later line.
  for (size_t line = 0; line <= at; ++line) {
    if (mentions(all[line], "\xc2\xa0"))
      return format_text(" (line {} has a no-break space, as text from a web page may)", line + 1);
  }
  return "";
}

}  // namespace

// Built from parser events, because yaml-cpp's own nodes let a repeated key pass in silence.
class YamlBuilder : public YAML::EventHandler {
 public:
  explicit YamlBuilder(const std::string& file) : file_(std::make_shared<std::string>(file)) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (root)
      throw InputError(*file_, mark.line + 1, "a second YAML document; the file must hold one");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    place(made(Yaml::Kind::nothing, mark));
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    throw InputError(*file_, mark.line + 1,
                     "YAML aliases are not supported; quote a value that starts with '*'");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    Yaml node = made(Yaml::Kind::scalar, mark);
    node.text_ = trim(value);
    place(std::move(node));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/,
                       YAML::anchor_t /*anchor*/, YAML::EmitterStyle::value /*style*/) override {
    enter(Yaml::Kind::list, mark);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    enter(Yaml::Kind::mapping, mark);
  }
  void OnSequenceEnd() override { leave(); }
  void OnMapEnd() override { leave(); }

  Yaml root;

 private:
  struct Open {
    Yaml node;
    Yaml key;
    std::set<std::string> keys;
  };

  Yaml made(Yaml::Kind kind, const YAML::Mark& mark) {
    // yaml-cpp can emit empty values without end for some broken files.
    if (++values_ > kYamlLimit / 2) throw InputError(*file_, mark.line + 1, "not valid YAML");
    Yaml node;
    node.kind_ = kind;
    node.line_ = mark.line + 1;
    node.file_ = file_;
    return node;
  }

  void enter(Yaml::Kind kind, const YAML::Mark& mark) {
    if (open_.size() >= 16)
      throw InputError(*file_, mark.line + 1, "nested more deeply than the limit of 16 levels");
    open_.push_back({made(kind, mark), {}, {}});
  }

  void leave() {
    Yaml node = std::move(open_.back().node);
    open_.pop_back();
    place(std::move(node));
  }

  void place(Yaml node) {
    if (open_.empty()) {
      root = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind_ == Yaml::Kind::mapping && !parent.key) {
      if (node.kind_ != Yaml::Kind::scalar) throw node.error("a key must be plain text");
      if (!parent.keys.insert(node.text_).second)
        throw node.error(format_text("'{}' is given twice", node.text_));
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      node.key_ = parent.key.text_;
      node.line_ = parent.key.line_;
      parent.key = {};
    }
    parent.node.children_.push_back(std::move(node));
  }

  std::shared_ptr<const std::string> file_;
  std::vector<Open> open_;
  size_t values_ = 0;
};

Yaml Yaml::document(const std::string& file, const std::string& text, std::string_view keys,
                    int latest) {
  YamlBuilder builder(file);
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw InputError(file, error.mark.line + 1,
                     format_text("not valid YAML: {}{}", error.msg, hint_for(text, error.mark)));
  }
  Yaml root = std::move(builder.root);
  if (root.kind_ != Kind::mapping)
    throw InputError(file, std::max(root.line_, 1),
                     "expected 'key: value' lines, starting with 'format: 1'");
  if (!root["format"]) throw root.error("'format: 1' is missing");
  if (const int64_t format = root["format"].integer(); format < 1 || format > latest)
    throw root["format"].error(
        format_text("format {} is unknown to this pmucheck, which reads format {}{}",
                    root["format"].text(), latest == 1 ? "" : "1 to ", latest));
  root.only(format_text("format {}", keys));
  return root;
}

InputError Yaml::expected(std::string_view wanted) const {
  return error(format_text("{} must be {}{}", key_.empty() ? "this entry" : "'" + key_ + "'",
                           wanted,
                           kind_ == Kind::scalar ? ", not '" + text_.substr(0, 60) + "'" : ""));
}

const std::vector<Yaml>& Yaml::children(Kind kind, const char* wanted) const {
  if (*this && kind_ != kind) throw expected(wanted);
  return children_;
}

const std::vector<Yaml>& Yaml::entries() const {
  return children(Kind::mapping, "'key: value' pairs");
}
const std::vector<Yaml>& Yaml::items() const { return children(Kind::list, "a list"); }

const Yaml& Yaml::only(std::string_view keys) const {
  const Strings allowed = words(keys);
  for (const Yaml& entry : entries()) {
    if (contains(allowed, entry.key_)) continue;
    const std::string hint = suggestion(entry.key_, allowed);
    throw entry.error(format_text("unknown key '{}'{}", entry.key_,
                                  hint.empty() ? "; the keys here are " + join(allowed) : hint));
  }
  return *this;
}

const Yaml& Yaml::operator[](std::string_view key) const {
  static const Yaml kAbsent;
  for (const Yaml& entry : entries()) {
    if (entry.key_ == key) return entry;
  }
  return kAbsent;
}

const Yaml& Yaml::required(std::string_view key) const {
  const Yaml& value = (*this)[key];
  if (!value || (value.kind_ == Kind::scalar && value.text_.empty()))
    throw error(format_text("'{}' is missing", key));
  return value;
}

const std::string& Yaml::text() const {
  if (*this && kind_ != Kind::scalar) throw expected("one value");
  return text_;
}

const std::string& Yaml::one_of(const Strings& choices, std::string_view what) const {
  if (*this && !contains(choices, text()))
    throw error(format_text("unknown {} '{}'{}", what, text_, suggestion(text_, choices)));
  return text_;
}

Strings Yaml::texts() const {
  if (kind_ == Kind::scalar) return {text_};
  Strings all;
  for (const Yaml& item : items()) all.push_back(item.text());
  return all;
}

int64_t Yaml::integer(int64_t least, int64_t most) const {
  if (!*this) return 0;
  const auto value = parse_integer(text());
  if (!value || *value < least || *value > most)
    throw expected(format_text("a whole number from {} to {}", least, most));
  return *value;
}

double Yaml::real() const {
  if (!*this) return 0;
  const auto value = parse_real(text());
  if (!value || *value < 0) throw expected("a number that is not negative");
  return *value;
}

bool Yaml::flag() const {
  const std::string value = lowercase(text());
  if (*this && !contains(Strings{"true", "false", "yes", "no"}, value))
    throw expected("true or false");
  return value == "true" || value == "yes";
}

std::string yaml_quoted(std::string_view text) {
  return "'" + replace_all(printable_line(text), "'", "''") + "'";
}

}  // namespace pmucheck
