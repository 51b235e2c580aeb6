// Samples a user's program as 'perf record -g' does, and says how many stacks are whole and how
// many samples have a name. For the rest it names the file at fault.
//
// The kernel walks a stack by its frame pointers, so a stack is whole only if each function on it
// keeps one, in the layout that the kernel expects. A name takes a symbol, or a JIT compiler's map.
//
// It breaks with most compilers' defaults, with Thumb code, and with stripped files.

#include "suites/program/review.h"

#include <elf.h>
#include <sys/utsname.h>

#include <bit>

#include "core/ruling.h"
#include "suites/program/quality.h"
#include "target/command.h"
#include "target/installed_perf.h"
#include "target/system.h"

namespace pmucheck {
namespace {

// Start-up code and the C library spoil a few samples of any program.
constexpr double kHarmlessShare = 10;
constexpr size_t kFewestSamples = 20;
constexpr uint64_t kUsualDump = 8192, kLargestDump = 65528;

class ProgramReview {
 public:
  ProgramReview(const ProgramChoice& choice, std::string perf)
      : choice_(choice),
        perf_(std::move(perf)),
        profile_(sample_program(choice)),
        quality_(profile_, objects_) {}

  Run review(const Rulebook& rulebook) {
    using Judge = void (ProgramReview::*)(Verdict&);
    constexpr std::pair<const char*, Judge> kJudges[] = {
        {"program.samples", &ProgramReview::judge_samples},
        {"program.stacks", &ProgramReview::judge_stacks},
        {"program.names", &ProgramReview::judge_names},
        {"program.unwinding", &ProgramReview::judge_unwinding},
        {"program.perf", &ProgramReview::judge_perf}};
    Run run;
    for (const auto& [id, judge] : kJudges) {
      Verdict verdict;
      (this->*judge)(verdict);
      run.results.push_back(Ruling(rulebook, "program").result_of(std::move(verdict)));
      run.results.back().identify(id);
      if (!has_enough()) break;
    }
    describe(run);
    return run;
  }

 private:
  bool has_enough() const { return quality_.samples >= kFewestSamples; }
  bool has_broken_stacks() const {
    return quality_.percent(quality_.whole + quality_.too_long) < 95;
  }

  bool needs_dwarf() const {
    size_t unwound = quality_.samples;
    for (const auto& [file, blame] : quality_.without_tables) unwound -= blame.samples;
    const bool has_generated_code = quality_.without_tables.contains("//anon");
    // Missing tables can be had with a compiler's flag, but none for generated code.
    return has_broken_stacks() && (!has_generated_code || unwound > quality_.samples / 2);
  }

  void judge_samples(Verdict& verdict) {
    const int error = profile_.refusal;
    if (error != 0) {
      verdict.undecided(
          "program.not-sampled",
          format_text("not even the timer can sample it in user mode: {}", errno_name(error)));
    } else if (!has_enough()) {
      verdict.undecided("program.too-short",
                        format_text("it gave only {}", plural(quality_.samples, "sample")));
    }
    verdict.pass_if_clean(format_text("{} samples of {}", profile_.all_samples(), event()));
  }

  // It weighs by the share of the samples that this file has spoilt. Null if that is harmless.
  Diagnosis* report(Verdict& verdict, const char* id, const ProfileQuality::Blame& blame,
                    const char* harm) const {
    const double percent = quality_.percent(blame.samples);
    const std::string file(blame.frame.file == "//anon" ? "generated code" : blame.frame.file);
    if (percent <= kHarmlessShare) return nullptr;
    verdict.expect_near(
        id, {100 - percent, 100, kHarmlessShare, format_text("{} in {}", id, printable_line(file))},
        format_text("{:.0f}% {} {}", percent, harm, file));
    verdict.breach().about = file;
    return &verdict.breach();
  }

  void judge_stacks(Verdict& verdict) {
    for (const auto& [file, blame] : quality_.breaking) {
      const ElfCode* code = objects_.code_of(file);
      const bool is_arm = code && code->machine == EM_ARM;
      const bool has_other_layout = is_arm && objects_.may_keep_arm_frame(blame.frame);
      Diagnosis* finding =
          report(verdict, has_other_layout ? "kernels-frame-layout" : "frame-pointers", blame,
                 "of the stacks break off in");
      if (finding && is_arm && !has_other_layout)
        finding->fix = Fix::advice(
            "Build it with GCC's -marm -mapcs-frame -fno-omit-frame-pointer, or record with "
            "--call-graph dwarf.");
      if (finding && !code)
        finding->fix = Fix::advice(
            "Have its compiler keep frame pointers, as Java's -XX:+PreserveFramePointer does. "
            "DWARF cannot unwind it.");
      // Its stacks may be whole, and only lack the name that would show it.
      if (finding && code && code->functions.empty() && !mentions(file, ".so") && code->is_static)
        verdict.doubt_breach("program.outermost-unknown",
                             "it is static and stripped, so main() cannot be recognised");
    }
    const double too_long = quality_.percent(quality_.too_long);
    verdict.expect("chain-fits", too_long <= kHarmlessShare,
                   format_text("{:.0f}% of the stacks have more than 127 frames", too_long));
    verdict.pass_if_clean(
        format_text("{:.0f}% of the stacks are whole", quality_.percent(quality_.whole)));
  }

  void judge_names(Verdict& verdict) {
    for (const auto& [file, blame] : quality_.nameless) {
      Diagnosis* finding = report(verdict, is_file(file) ? "symbols" : "jit-map", blame,
                                  "of the samples have no name, in");
      if (!finding) continue;
      const Strings places = objects_.debug_files_of(file);
      if (!is_file(file)) {
        finding->because = "perf takes those names from " + jit_map_path(blame.process);
      } else if (places.empty()) {
        finding->because = "the file is gone, or cannot be read";
        finding->fix = Fix::advice("Keep the file in its place until the profile has been read.");
      } else {
        finding->because = "it is stripped, and there is no debug file such as " + places[0];
      }
    }
    verdict.pass_if_clean(
        format_text("{:.0f}% of the samples have a name", quality_.percent(quality_.named)));
  }

  void judge_unwinding(Verdict& verdict) {
    if (!needs_dwarf())
      return verdict.skip(SkipKind::not_applicable,
                          "DWARF would do no better than its frame pointers");
    for (const auto& [file, blame] : quality_.without_tables) {
      if (!is_file(file)) continue;
      const double percent = quality_.percent(blame.samples);
      if (!verdict.expect("unwind-tables", percent <= kHarmlessShare,
                          format_text("{:.0f}% of the stacks have a frame in {} that neither "
                                      ".eh_frame nor .debug_frame describes",
                                      percent, file)))
        verdict.breach().about = file;
    }
    const std::string depth =
        format_text("its stacks are up to {} bytes deep", quality_.stack_bytes);
    if (verdict.expect("stack-fits-a-dump", quality_.stack_bytes <= kLargestDump,
                       depth + ", and no dump can hold more than 65528") &&
        dump_bytes() > kUsualDump)
      verdict.note("program.stack-too-deep", depth + ", so perf's usual dump of 8192 is too small");
    verdict.pass_if_clean("DWARF can unwind it");
  }

  uint64_t dump_bytes() const {
    return std::clamp(std::bit_ceil(quality_.stack_bytes + quality_.stack_bytes / 4), kUsualDump,
                      kLargestDump);
  }

  std::string event() const { return profile_.uses_pmu ? "cycles:u" : "cpu-clock:u"; }

  Strings record_options() const {
    const bool has_large_dumps = needs_dwarf() && dump_bytes() > kUsualDump;
    std::string how = needs_dwarf() ? "dwarf" : "fp";
    if (has_large_dumps) how += format_text(",{}", dump_bytes());
    Strings options = {"record",       "-e", event(), "-F", has_large_dumps ? "250" : "999",
                       "--call-graph", how};
    if (adds_user_callchains_) options.emplace_back("--user-callchains");
    return options;
  }

  // On pmucheck itself: running the user's program a second time might do harm.
  CommandResult try_perf(const std::string& perf, const std::string& data) const {
    Strings argv = record_options();
    argv.insert(argv.begin(), perf);
    argv.insert(argv.end(), {"--no-buildid-cache", "-o", data, "--", own_executable(), "--workload",
                             "briefly"});
    return run_command({argv});
  }

  // Any perf records stack dumps, but only one with an unwinder can show them.
  static void judge_unwinder(const std::string& perf, const std::string& data, Verdict& verdict) {
    const auto shows_callers = [](const Strings& argv) {
      return mentions(run_command({argv}).out, "pmucheck_nest");
    };
    // The second way needs no addr2line, but an old perf refuses it.
    if (!verdict.expect(
            "perf-unwinds",
            shows_callers({perf, "script", "-i", data}) ||
                shows_callers({perf, "script", "--no-inline", "-i", data}),
            perf + " records with those options, but 'perf script' then shows no callers"))
      verdict.breach().fix = Fix::advice(
          "Read the recording with a perf that is built with libdw and NO_LIBUNWIND=1, or build "
          "the program so that frame pointers do.");
  }

  void judge_perf(Verdict& verdict) {
    const std::string perf = find_installed_perf(perf_);
    if (!perf.empty() && perf != find_program(perf_)) perf_ = perf;
    if (perf.empty())
      return verdict.skip(SkipKind::unsupported, "there is no perf here to try the command with");
    const ScratchDirectory scratch;
    const std::string data = scratch.file("perf.data");
    CommandResult tried = try_perf(perf, data);
    // Newer kernels keep their own call chains from a plain user, even if no sample can have one.
    adds_user_callchains_ = tried.code != 0;
    if (adds_user_callchains_) {
      CommandResult again = try_perf(perf, data);
      adds_user_callchains_ = again.code == 0;
      if (again.code == 0) tried = std::move(again);
    }
    verdict.expect("perf-takes-command", tried.code == 0,
                   format_text("{} ends with {}: {}", perf, tried.code,
                               join(words(tried.err), " ").substr(0, 300)));
    if (tried.code == 0 && needs_dwarf()) judge_unwinder(perf, data, verdict);
    verdict.pass_if_clean(perf + " takes the advised options");
  }

  void describe(Run& run) const {
    Strings target = choice_.command;
    for (std::string& word : target) {
      if (word.empty() || glob_matches("*[!A-Za-z0-9_./=:,+-]*", word)) word = shell_quote(word);
    }
    utsname system{};
    uname(&system);
    run.target.kernel = system.release;
    run.target.arch = system.machine;
    run.target.model =
        choice_.pid == 0 ? join(target, " ") : format_text("process {}", choice_.pid);
    run.figures = {{"samples", static_cast<double>(profile_.all_samples())},
                   {"lost", static_cast<double>(profile_.lost)}};
    if (profile_.exit_code) run.figures["exit_code"] = *profile_.exit_code;
    if (profile_.exit_code.value_or(0) != 0)
      run.notices.push_back(
          format_text("The program ended with code {}.", profile_.exit_code.value_or(0)));
    if (!has_enough()) return;
    run.figures["whole_percent"] = quality_.percent(quality_.whole);
    run.figures["named_percent"] = quality_.percent(quality_.named);
    run.results.at(1).stacks = quality_.flames;
    run.verdict = {
        format_text("With perf record -g, {:.0f}% of the stacks are whole, and {:.0f}% of the "
                    "samples have a name.",
                    quality_.percent(quality_.whole), quality_.percent(quality_.named))};
    run.advised_command = format_text(
        "{} {} {}", perf_ == "perf" ? perf_ : shell_quote(perf_), join(record_options(), " "),
        choice_.pid == 0 ? "-- " + join(target, " ")
                         : format_text("-p {} -- sleep {}", choice_.pid, choice_.seconds));
  }

  const ProgramChoice& choice_;
  std::string perf_;
  Profile profile_;
  Objects objects_;
  ProfileQuality quality_;
  bool adds_user_callchains_ = false;
};

}  // namespace

Run review_program(const ProgramChoice& choice, const std::string& perf, const Rulebook& rulebook) {
  return ProgramReview(choice, perf.empty() ? "perf" : perf).review(rulebook);
}

}  // namespace pmucheck
