#include "suites/probes.h"

#include <unistd.h>

#include <cstdlib>

#include "kernels/workloads.h"
#include "target/process.h"
#include "target/tracefs.h"

namespace pmucheck {
namespace {

// perf mounts tracefs, and writes into the current and the home directory.
void confine_perf(const Job& job) {
  enter_private_mounts();
  const std::string& scratch = job.text("scratch");
  if (scratch.empty()) throw SystemError("find a writable directory for perf (set TMPDIR)", EROFS);
  ensure(chdir(scratch.c_str()) == 0, "enter the scratch directory");
  for (const char* name : {"HOME", "TMPDIR"}) setenv(name, scratch.c_str(), 1);
  setenv("LC_ALL", "C", 1);
  setenv("DEBUGINFOD_URLS", "", 1);
}

// Stops at the first command that fails, and keeps the output of the last that ran.
void run_perf(Bench& bench, pid_t watched = 0) {
  constexpr size_t kKept = 256'000;
  const Job& job = bench.job;
  bench.text("perf", job.text("perf"));
  if (job.text("perf").empty()) return;
  // In a chroot, the path reads differently once the mounts are private.
  const std::string self = own_executable();
  confine_perf(job);
  for (const std::string& line : split(job.text("run"), ';')) {
    Command command{{job.text("perf")}, "", 3600, {}};
    for (const std::string& word : words(line))
      command.argv.push_back(
          word == "{self}" ? self : replace_all(word, "{pid}", std::to_string(watched)));
    bool shown = false;
    // perf top never ends. Ten screens without the function are enough.
    if (watched != 0) {
      command.idle_input = true;
      command.watch = [&](const std::string& out, const std::string& /*err*/) {
        shown = mentions(out, job.text("expect")) ||
                replace_all(out, "PerfTop", "").size() + 70 < out.size();
        return !shown;
      };
    }
    const CommandResult result = run_command(command);
    bench.text("command", "perf " + replace_all(replace_all(trim(line), "{self}", "pmucheck"),
                                                "{pid}", "PID"));
    bench.number("code", shown ? 0 : result.code);
    bench.text("out", result.out.substr(0, kKept));
    bench.text("err", result.err.substr(0, kKept));
    if (result.code != 0) return;
  }
  if (job.params.has("output"))
    bench.text("out", read_fact(job.text("output")).bytes.substr(0, kKept));
}

void probe_perf(Bench& bench) { run_perf(bench); }

void probe_perf_top(Bench& bench) {
  const Child workload([]() -> int {
    for (uint32_t seed = 1;;) {
      for (int i = 0; i < 5; ++i) run_hot_functions(seed, 0);
      // perf shares this CPU, and needs most of it to start.
      usleep(10'000);
    }
  });
  run_perf(bench, workload.pid());
}

// Each absolute path in the binary that leads to an interpreter or to perf's helpers.
void probe_perf_paths(Bench& bench) {
  const Fact binary = read_fact(bench.job.text("perf"));
  if (!binary.known()) throw SystemError("read " + bench.job.text("perf"), binary.error);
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
      if (path.starts_with('/')) bench.number("exists/" + path, file_exists(path) ? 1 : 0);
    }
  }
}

constexpr Probe kPerfToolProbes[] = {
    {"perf-present", probe_perf},     {"perf-features", probe_perf}, {"perf-output", probe_perf},
    {"perf-stat", probe_perf},        {"perf-report", probe_perf},   {"perf-top", probe_perf_top},
    {"perf-paths", probe_perf_paths},
};

}  // namespace

std::span<const Probe> perf_tool_probes() { return kPerfToolProbes; }

}  // namespace pmucheck
