// Starts the target's own perf, asks what it was built with, and searches its file for paths.
//
// A perf from a cross build often lacks libelf or libdw, and so cannot name functions. It may also
// refer to an interpreter that only its build host has.

#include "suites/perf-tool/binary.h"

#include "suites/method.h"

namespace pmucheck {
namespace {

void judge_perf_present(const InputOf<PerfPresent>& input, Verdict& verdict) {
  if (perf_succeeded(input.machine, input.params, input.seen, verdict))
    verdict.pass_if_clean(
        format_text("{} is {}", input.seen.perf(), first_lines(input.seen.out())));
}
const Measurement kPerfPresent("perf-present", probe_perf<PerfPresent>, judge_perf_present);

void judge_perf_features(const InputOf<PerfFeatures>& input, Verdict& verdict) {
  if (!mentions(input.seen.out.text(), ": ["))
    return verdict.skip(SkipKind::unsupported,
                        "this perf cannot list its build options; that came with 4.17");
  for (const std::string& line : lines(input.seen.out())) {
    for (const std::string& feature : input.params.features()) {
      const size_t equals = feature.find('=');
      if (trim(line).starts_with(feature.substr(0, equals) + ":") && mentions(line, "OFF"))
        report_missing_feature(verdict, feature.substr(0, equals), feature.substr(equals + 1));
    }
  }
  verdict.pass_if_clean("none of the libraries that profiling needs is off");
}
const Measurement kPerfFeatures("perf-features", probe_perf<PerfFeatures>, judge_perf_features);

void probe_perf_paths(ProbeOf<PerfPaths>& probe) {
  const Fact binary = read_fact(probe.params.perf());
  if (!binary.known()) throw SystemError("read " + probe.params.perf(), binary.error);
  const std::string_view bytes = binary.bytes;
  const auto ends_path = [](char c) {
    return c <= ' ' || c > '~' || c == '"' || c == '\'' || c == '=' || c == '%' || c == ':' ||
           c == '!';
  };
  for (const std::string_view sign :
       {"/bin/python", "/bin/perl", "/python-native/", "/python3-native/", "/perf-core"}) {
    for (size_t at = bytes.find(sign); at != std::string_view::npos;
         at = bytes.find(sign, at + 1)) {
      size_t start = at;
      while (start > 0 && !ends_path(bytes[start - 1])) --start;
      const std::string path(bytes.begin() + start,
                             std::find_if(bytes.begin() + at, bytes.end(), ends_path));
      if (path.starts_with('/')) probe.seen.exists[path] = file_exists(path);
    }
  }
}

void judge_perf_paths(const InputOf<PerfPaths>& input, Verdict& verdict) {
  for (const std::string& path : input.seen.exists.names()) {
    // A path of the target's own kind is only something that is not installed.
    const bool targets_own = path.starts_with("/bin/") || path.starts_with("/usr/bin/") ||
                             path.starts_with("/usr/lib") || path.starts_with("/usr/local/") ||
                             path.starts_with("/usr/share/") || path.starts_with("/lib");
    verdict.expect("no-host-paths", targets_own || input.seen.exists[path](),
                   path + " is in the binary, but not on this machine");
  }
  verdict.pass_if_clean("no path to a build host's interpreter or helpers");
}
const Measurement kPerfPaths("perf-paths", probe_perf_paths, judge_perf_paths);

}  // namespace
}  // namespace pmucheck
