#include "pmu-db/loader/known_issue_lists.h"

#include "core/file.h"
#include "pmu-db/loader/yaml.h"

namespace pmucheck {
namespace {

std::string read_version(const Yaml& value) {
  if (value && kernel_version(value.text()).empty())
    throw value.error(format_text("'{}' is no kernel version such as 6.1", value.text()));
  return value.text();
}

}  // namespace

std::vector<int64_t> kernel_version(std::string_view release) {
  std::vector<int64_t> version;
  for (const std::string& part :
       split(release.substr(0, release.find_first_not_of("0123456789.")), '.'))
    version.push_back(parse_integer(part).value_or(0));
  while (!version.empty() && version.back() == 0) version.pop_back();
  return version;
}

std::vector<KnownIssue> read_known_issues(const std::string& file) {
  const Yaml list = Yaml::document(file, read_text_input(file, kYamlLimit), "issues");
  std::vector<KnownIssue> issues;
  for (const Yaml& entry : list["issues"].items()) {
    entry.only("check code boards kernel reason url intermittent");
    const Yaml& kernel = entry["kernel"].only("from before");
    KnownIssue issue{entry["check"].text(),          entry["code"].text(),
                     entry["boards"].texts(),        read_version(kernel["from"]),
                     read_version(kernel["before"]), entry.required("reason").text(),
                     entry["intermittent"].flag()};
    if (issue.check.empty() && issue.code.empty())
      throw entry.error("an issue needs a 'check' or a 'code'");
    if (kernel["before"] &&
        kernel_version(issue.before_kernel) <= kernel_version(issue.from_kernel))
      throw kernel.error("the range holds no kernel: 'before' is not above 'from'");
    if (entry["url"]) issue.reason += " (" + entry["url"].text() + ")";
    issues.push_back(issue);
  }
  return issues;
}

}  // namespace pmucheck
