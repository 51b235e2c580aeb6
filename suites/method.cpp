#include "suites/method.h"

namespace pmucheck {
namespace {

struct Registry {
  std::vector<const Method*> methods;
  std::vector<void (*)()> late;
};

Registry& registry() {
  static Registry all;
  return all;
}

const std::map<std::string_view, const Method*>& methods_by_name() {
  static const auto kByName = [] {
    for (const auto declare_them : registry().late) declare_them();
    std::map<std::string_view, const Method*> by_name;
    for (const Method* method : registry().methods) {
      if (!by_name.emplace(method->name(), method).second)
        throw std::logic_error(format_text("two methods are named '{}'", method->name()));
    }
    return by_name;
  }();
  return kByName;
}

}  // namespace

Method::Method(std::string_view name, const char* source) : name_(name), source_(source) {
  registry().methods.push_back(this);
}

LateMethods::LateMethods(void (&declare_them)()) { registry().late.push_back(declare_them); }

Strings method_names() {
  Strings names;
  for (const auto& [name, method] : methods_by_name()) names.emplace_back(name);
  return names;
}

const Method& method_named(std::string_view name) { return *methods_by_name().at(name); }

}  // namespace pmucheck
