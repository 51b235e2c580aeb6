#include <CLI/CLI.hpp>
#include <ctime>

#include "cli/options.h"
#include "cli/output.h"
#include "core/error.h"
#include "core/version.h"

namespace pmucheck {
namespace {

std::string footer_with(const Strings& examples) {
  return format_text(
      "Examples:\n  pmucheck {}\n\n"
      "Exit codes: 0 passed; 1 a fault or a regression; 2 a usage error or an unreadable input;\n"
      "3 undecided: no fault was found, but something that is required could not be tested.",
      join(examples, "\n  pmucheck "));
}

// CLI11 would show how it counts arguments, as "JSON(2x)" and "TEXT x 2".
class HelpFormatter : public CLI::Formatter {
 public:
  std::string make_option_usage(const CLI::Option* option) const override {
    const std::string name =
        make_option_name(option, true) + (option->get_expected_max() > 2 ? "..." : "");
    return option->get_required() ? name : "[" + name + "]";
  }
  std::string make_option_opts(const CLI::Option* option) const override {
    if (!option->nonpositional() || option->get_type_size() == 0 || option->get_expected_max() == 0)
      return "";
    const std::string type = option->get_type_name();
    return " " + type.substr(0, type.find(':')) + (option->get_required() ? " (needed)" : "");
  }
};

CLI::App& add_command(CLI::App& parent, const char* name, const char* help,
                      const Strings& examples) {
  return *parent.add_subcommand(name, help)->footer(footer_with(examples));
}

void add_choice(CLI::App& app, const char* name, std::string& value, const Strings& choices,
                const std::string& help) {
  app.add_option(name, value, help + ": " + join(choices))
      ->type_name("NAME")
      ->check(CLI::IsMember(choices));
}

void add_text(CLI::App& app, const char* name, std::string& value, const char* type,
              const char* help) {
  const bool is_path = mentions_any(type, {"FILE", "DIR"});
  app.add_option(name, value, help)->type_name(type)->check([is_path](const std::string& given) {
    if (given.empty()) return std::string("must not be empty");
    // Or a forgotten name would make a file of the next option.
    return given.starts_with("--") && is_path ? "needs a name, but is followed by " + given : "";
  });
}

void add_repeated(CLI::App& app, const char* name, Strings& values, const char* type,
                  const char* help) {
  app.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

void add_data_dir(CLI::App& app, Options& options) {
  add_text(app, "--data-dir", options.data_dir, "DIR",
           "Add to, or replace, the built-in YAML files");
}

void add_board(CLI::App& app, Options& options) {
  add_text(app, "--board", options.board, "NAME|FILE",
           "The board file, or the name of a shipped one; without it, the machine is detected");
  add_data_dir(app, options);
}

void add_outputs(CLI::App& app, OutputOptions& output) {
  add_repeated(app, "--fail-on", output.fail_on, "WHAT",
               "Also fail on any 'warning', any 'change', or a finding code. Repeat it for more");
  add_choice(app, "--format", output.format,
             words("text json junit ktap lava ptest kcidb markdown html"), "For standard output");
  app.add_option("--kcidb-build", output.kcidb_build,
                 "For --format kcidb: the kernel's build in KernelCI's database")
      ->type_name("ORIGIN:ID")
      ->check([](const std::string& given) {
        const size_t colon = given.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_");
        const bool is_valid = colon > 0 && colon < given.size() && given[colon] == ':' &&
                              colon + 1 < given.size() && printable_line(given) == given;
        return is_valid ? "" : "must be an origin of a-z, 0-9 and _, a colon, and the build's id";
      });
  add_text(app, "--json", output.json, "FILE", "Also write JSON");
  add_text(app, "--junit", output.junit, "FILE", "Also write JUnit XML");
  add_text(app, "--html", output.html, "FILE", "Also write a self-contained page");
  app.add_flag("-v,--verbose", output.verbose,
               "Also show what works, each check with its expectations, and notes");
  app.add_flag("-q,--quiet", output.quiet, "Show no progress");
}

void add_label(CLI::App& app, Options& options) {
  add_text(app, "--label", options.label, "TEXT",
           "A name for this result, such as a commit or a job");
}

void add_reporting(CLI::App& app, Options& options) {
  add_text(app, "--known-issues", options.output.known_issues, "FILE",
           "Failures that do not fail the run");
  add_label(app, options);
  add_outputs(app, options.output);
}

void add_judging(CLI::App& app, Options& options) {
  add_repeated(app, "--only", options.selection.only, "GLOB",
               "Run only these checks, or those of a finding code, and what they need. Repeatable");
  add_repeated(app, "--skip", options.selection.skip, "GLOB", "Leave these checks out");
  add_repeated(app, "--require", options.selection.require, "GLOB",
               "Fail if these checks cannot run");
  add_reporting(app, options);
}

void add_evidence(CLI::App& app, Options& options) {
  add_text(app, "--vmlinux", options.vmlinux, "FILE", "Compare kallsyms with this vmlinux");
  add_text(app, "--system-map", options.system_map, "FILE",
           "Compare kallsyms with this System.map");
  add_text(app, "--kconfig", options.kconfig, "FILE",
           "The kernel's .config, to explain what is missing");
  add_repeated(app, "--event-table", options.event_tables, "DIR",
               "Check perf's JSON event tables in this folder, and add their events to --sweep");
  add_text(app, "--snapshot", options.snapshot, "FILE",
           "Save all evidence, with kernel addresses and serial numbers");
  app.add_flag("--redact", options.redact, "Keep only what the verdicts need in that snapshot")
      ->needs("--snapshot");
  app.add_flag("--bisect", options.bisect, "Exit as 'git bisect run' expects: 0, 1 or 125");
  add_judging(app, options);
}

void add_run(CLI::App& app, Options& options) {
  add_board(app, options);
  app.add_flag_callback(
      "--find-irq", [&] { options.selection.flags.emplace_back("find-irq"); },
      "If no interrupt arrives, find the true line (reads the GIC through /dev/mem)");
  app.add_flag_callback(
      "--thorough", [&] { options.selection.flags.emplace_back("thorough"); },
      "Add the slow checks: throttling, multiplexing, counter wrap, and a fixed set of scenarios");
  app.add_option("--scenarios", options.scenarios,
                 "Play the fixed scenarios, and so many more at random")
      ->type_name("N")
      ->check(CLI::Range(1, 10'000'000).description(""));
  app.add_option("--seed", options.seed, "Which ones those are; without it, new ones each time")
      ->type_name("S")
      ->needs("--scenarios");
  app.add_flag_callback(
      "--hotplug", [&] { options.selection.flags.emplace_back("hotplug"); },
      "Take each CPU offline and back, and check it again");
  app.add_flag_callback(
      "--sysctls", [&] { options.selection.flags.emplace_back("sysctls"); },
      "Change a few of perf's settings for a moment, and check that the kernel keeps to them");
  app.add_flag_callback(
      "--sweep", [&] { options.selection.flags.emplace_back("sweep"); },
      "Run every event of every PMU against workloads, and give each a verdict");
  add_text(app, "--perf", options.perf, "FILE", "The perf to test; without it, the one in PATH");
  add_evidence(app, options);
  add_text(app, "--contribute", options.contribution, "FILE",
           "Run all checks of the counters, and save a small, redacted snapshot to send us");
  app.get_option("--contribute")->excludes("--snapshot");
}

void add_remote(CLI::App& app, Options& options) {
  add_text(app, "--binary", options.remote.binary, "FILE", "The static pmucheck for the target");
  add_text(app, "--wrapper", options.remote.wrapper, "SCRIPT",
           "Shell commands that start pmucheck there as \"$@\", such as: sudo \"$@\"");
  app.add_option("--timeout", options.remote.timeout, "Give up after this long a silence")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86400).description(""));
  add_run(app, options);
}

void add_qemu(CLI::App& app, Options& options) {
  QemuOptions& qemu = options.qemu;
  add_text(app, "--kernel", qemu.kernel, "FILE", "The zImage, Image or bzImage to boot");
  add_text(app, "--dtb", qemu.dtb, "FILE", "The tree to boot; without it, the board's own");
  add_text(app, "--bios", qemu.bios, "FILE",
           "The firmware to boot, such as UEFI or OpenSBI; without it, the board's own");
  add_text(app, "--dump-dtb", options.dump_dtb, "FILE", "Write that tree, and do not boot");
  add_text(app, "--initrd", qemu.initrd, "FILE",
           "An initramfs to unpack as well; --wrapper needs one with a shell");
  add_text(app, "--append", qemu.append, "TEXT", "More for the kernel's command line");
  add_text(app, "--console", qemu.console, "FILE", "Write what the board prints to this file");
  app.add_option("--smp", qemu.cpus, "The number of CPUs")
      ->type_name("N")
      ->check(CLI::Range(1, 64));
  app.add_option("--pmu-ppi", qemu.pmu_ppi,
                 "Put the PMU on this PPI in the tree; the true one is 7")
      ->type_name("N")
      ->check(CLI::Range(0, 15));
  add_text(app, "--pmu-spis", qemu.pmu_spis, "LIST",
           "Wire the CPUs' PMUs to these SPIs, whatever the tree says, as 101,100,none");
  app.add_flag("--no-icount", qemu.no_icount, "Do not count instructions exactly");
  add_remote(app, options);
  app.get_option("--board")->required()->description(
      "The board to emulate; 'list boards' marks them");
}

void add_kernel_version(CLI::App& app, Options& options, const char* help) {
  app.add_option("--kernel-version", options.kernel_version, help)
      ->type_name("VERSION")
      ->check([](const std::string& given) {
        return glob_matches("[1-9]*.[0-9]*", given) ? ""
                                                    : "must be a version of Linux, such as 4.19";
      });
}

void add_kconfig(CLI::App& app, Options& options) {
  app.add_option("FILE", options.arguments, "A .config, a config.gz, or a defconfig")
      ->required()
      ->expected(1);
  add_text(app, "--kernel-tree", options.sources.kernel_tree, "DIR",
           "Expand a defconfig with this kernel source");
  add_kernel_version(app, options, "The configuration's Linux, if its header does not say");
  add_text(app, "--fragment", options.fragment, "FILE",
           "Also write the options to set, for merge_config.sh");
  add_board(app, options);
  add_reporting(app, options);
}

void add_sources(CLI::App& app, dt::SourceOptions& sources) {
  add_repeated(app, "-I,--include", sources.includes, "DIR",
               "Look here for a .dts file's includes");
  add_repeated(app, "-D,--define", sources.defines, "NAME[=VALUE]",
               "Define a macro for a .dts file");
  app.get_option("-D")->check([](const std::string& given) {
    return glob_matches("[A-Za-z_]*", given) ? "" : "must start with a macro's name";
  });
  add_text(app, "--kernel-tree", sources.kernel_tree, "DIR",
           "Take the includes, and what the driver can do, from this kernel source");
}

void add_dt(CLI::App& app, Options& options) {
  app.add_option("PATH", options.arguments,
                 "A source, a blob, an image with trees in it, /proc/device-tree, or a folder")
      ->required();
  add_sources(app, options.sources);
  add_text(app, "--soc", options.soc, "NAME",
           "The SoC's compatible, where the tree's root does not give it");
  add_kernel_version(app, options, "The Linux that will boot the tree; without it, today's");
  add_text(app, "--patch", options.patch, "FILE", "Write the fixes as a diff against the sources");
  add_repeated(app, "--overlay", options.overlays, "FILE", "Apply this overlay first");
  add_board(app, options);
  add_judging(app, options);
}

void add_acpi(CLI::App& app, Options& options) {
  app.add_option("PATH", options.arguments,
                 "One machine's binary MADT (APIC), GTDT and PPTT, or a folder with them")
      ->required();
  add_board(app, options);
  add_judging(app, options);
}

void add_recording(CLI::App& app, Options& options) {
  app.add_option("FILE", options.arguments, "A perf.data of perf or simpleperf; - for a pipe")
      ->required()
      ->expected(1);
  add_reporting(app, options);
}

void add_options_of_ssh(CLI::App& app, Options& options) {
  for (const auto& [name, type] : {std::pair{"-p,--port", "PORT"},
                                   {"-i,--identity", "FILE"},
                                   {"-F,--ssh-config", "FILE"},
                                   {"-o,--ssh-option", "OPTION"}}) {
    const auto pass_on = [&options, flag = std::string(name, 2)](const Strings& values) {
      for (const std::string& value : values)
        options.ssh.arguments.insert(options.ssh.arguments.end(), {flag, value});
    };
    app.add_option_function<Strings>(name, pass_on, "Passed on to ssh")
        ->type_name(type)
        ->allow_extra_args(false);
  }
}

void add_program(CLI::App& app, Options& options) {
  ProgramChoice& choice = options.program;
  app.description(app.get_description() + ", which follows --");
  app.add_option("--pid", choice.pid, "Sample this running process instead")
      ->type_name("PID")
      ->check(CLI::Range(1, INT32_MAX).description(""));
  app.add_option("--seconds", choice.seconds, "For how long; without it, 10")
      ->type_name("N")
      ->check(CLI::Range(0.01, 1e6).description(""))
      ->needs("--pid");
  add_text(app, "--perf", options.perf, "FILE",
           "The perf to advise for; without it, the one in PATH");
  add_text(app, "--ssh", options.ssh.host, "HOST",
           "Do all this on that machine, such as root@board");
  add_options_of_ssh(app, options);
  add_text(app, "--binary", options.remote.binary, "FILE", "The static pmucheck for that machine");
  for (const char* name : {"-p", "-i", "-F", "-o", "--binary"})
    app.get_option(name)->needs("--ssh");
  app.add_option("--result-for-host", options.result_for_host)->group("");
  add_reporting(app, options);
}

void add_ssh(CLI::App& app, Options& options) {
  app.add_option("HOST", options.ssh.host, "As ssh takes it, such as root@board")->required();
  add_options_of_ssh(app, options);
  add_remote(app, options);
}

void add_serial(CLI::App& app, Options& options) {
  SerialOptions& serial = options.serial;
  app.add_option("DEVICE", serial.device, "A serial device or a pty, with a shell or a login on it")
      ->required();
  app.add_option("--baud", serial.baud, "The line's speed; without it, 115200")->type_name("N");
  add_text(app, "--user", serial.user, "NAME",
           "Who logs in, if not root. The password is $PMUCHECK_PASSWORD");
  app.add_flag("--keep", serial.keep, "Leave what was sent on the board, for the next run");
  add_remote(app, options);
  app.get_option("--binary")->description("The static pmucheck-agent, or pmucheck, for the target");
}

void add_run_commands(CLI::App& app, Options& options, const Strings& typed) {
  const auto add = [&](const char* name, void (*add_options)(CLI::App&, Options&), const char* help,
                       const Strings& examples) {
    CLI::App& command = add_command(app, name, help, examples);
    // Declaring the options of them all would slow each start by milliseconds.
    if (contains(typed, name)) add_options(command, options);
  };
  add("run", add_run, "Check this machine (the default)",
      {"run --board wandboard-solo --junit pmu.xml", "run --only irq --find-irq"});
  add("serial", add_serial, "Check a board over its serial console",
      {"serial /dev/ttyUSB0 --board wandboard-solo --keep"});
  add("ssh", add_ssh, "Check a board over SSH",
      {"ssh root@board --vmlinux vmlinux --json new.json"});
  add("qemu", add_qemu, "Boot an emulated board, and check it",
      {"qemu --board qemu-virt-a15 --kernel arch/arm/boot/zImage"});
  add("dt", add_dt, "Check device trees, with no board",
      {"dt board.dtb", "dt arch/arm/boot/dts --kernel-tree . --patch pmu.diff"});
  add("acpi", add_acpi, "Check an Arm machine's ACPI tables, with no machine",
      {"acpi /sys/firmware/acpi/tables", "acpi apic.dat gtdt.dat"});
  add("kconfig", add_kconfig, "Check a kernel's configuration, with no board",
      {"kconfig .config --fragment pmu.config"});
  add("program", add_program, "Tell whether perf will give a usable profile of a program",
      {"program --html flames.html -- ./server", "program --pid 1234 --seconds 5",
       "program --ssh root@board -- /usr/bin/server"});
  add("recording", add_recording, "Tell how far a perf.data can be trusted",
      {"recording perf.data"});
}

void add_stored_commands(CLI::App& app, Options& options) {
  CLI::App& replay =
      add_command(app, "replay", "Judge a snapshot", {"replay board.snapshot --vmlinux vmlinux"});
  replay.add_option("SNAPSHOT", options.arguments, "A file from --snapshot")
      ->required()
      ->expected(1);
  add_board(replay, options);
  add_evidence(replay, options);
  CLI::App& repro = add_command(app, "repro", "Write a C program that shows a finding",
                                {"repro board.snapshot --output bug.c",
                                 "repro board.snapshot conformance.count-wrong --output bug.c"});
  repro
      .add_option(
          "SNAPSHOT", options.arguments,
          "A file from --snapshot, and then a finding's code, its scenario's name or a check; "
          "without one, the first root cause")
      ->required()
      ->expected(1, 2);
  add_text(repro, "--output", options.reproducer, "FILE", "The C file to write");
  repro.get_option("--output")->required();
  CLI::App& report = add_command(app, "report", "Show a stored result in any format",
                                 {"report new.json --known-issues known.yaml --format markdown"});
  report.add_option("RESULT", options.arguments, "A file from --json")->required()->expected(1);
  add_label(report, options);
  report.add_flag("--draft-known-issues", options.drafts_known_issues,
                  "Print its failures as a list of known issues, to edit");
  CLI::App& compare = add_command(app, "compare", "Find regressions between runs of one board",
                                  {"compare old.json new.json"});
  compare.add_option("RESULT", options.arguments, "Two or more files from --json, oldest first")
      ->required()
      ->expected(2, 1000);
  CLI::App& matrix =
      add_command(app, "matrix", "Show many results as boards by kernels",
                  {"matrix results/*.json --html farm.html", "matrix results --by label"});
  matrix.add_option("RESULT", options.arguments, "Files from --json, or folders of them")
      ->required();
  add_choice(matrix, "--by", options.by, {"kernel", "label"}, "What the columns are");
  for (CLI::App* command : {&report, &compare, &matrix}) {
    add_text(*command, "--known-issues", options.output.known_issues, "FILE",
             command == &compare ? "Further failures that are no regression"
                                 : "Failures that do not count, in place of the run's own list");
    add_outputs(*command, options.output);
  }
}

void add_data_commands(CLI::App& app, Options& options) {
  CLI::App& list = add_command(app, "list", "List what pmucheck knows",
                               {"list boards", "list events cortex-a9 --format json"});
  list.add_option(
          "WHAT", options.arguments,
          "checks, findings, boards, cores, socs, events or reference; after events, a core")
      ->required()
      ->expected(1, 2);
  add_board(list, options);
  add_choice(list, "--format", options.output.format, {"text", "json"}, "For standard output");
  CLI::App& explain = add_command(app, "explain", "Explain a finding code or a check",
                                  {"explain irq.not-delivered"});
  explain.add_option("CODE", options.arguments, "As a report names it")->required()->expected(1);
  add_data_dir(explain, options);
  const Strings drafting = {"board new board.dtb --name mine > mine.yaml"};
  const Strings linting = {"board lint mine.yaml"};
  CLI::App& board =
      add_command(app, "board", "Draft and check board files", {drafting[0], linting[0]});
  board.require_subcommand(1);
  CLI::App& draft =
      add_command(board, "new", "Print a board file for this machine, or for a tree", drafting);
  draft.add_option("TREE,--dtb", options.arguments, "A .dtb or a .dts")
      ->type_name("FILE")
      ->expected(1);
  add_text(draft, "--name", options.name, "NAME", "The board file's name");
  add_sources(draft, options.sources);
  add_data_dir(draft, options);
  CLI::App& lint = add_command(board, "lint", "Check board files", linting);
  lint.add_option("BOARD", options.arguments, "Files or names")->required();
  add_data_dir(lint, options);
}

std::string date_now() {
  char text[32];
  const std::time_t now = std::time(nullptr);
  return {text, std::strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", std::gmtime(&now))};
}

// What is left out tests the kernel and not the silicon, and has the most evidence.
void spell_out_contribution(Options& options) {
  options.snapshot = options.contribution;
  options.redact = true;
  for (const std::string& area :
       words("tracepoints records symbols conformance perf-tool samples.throttle"))
    add_once(options.selection.skip, area);
  for (const char* flag : {"thorough", "sweep"})
    add_once(options.selection.flags, std::string(flag));
}

// CLI11 only says that a word was not expected.
std::string hint_for(const CLI::App& app, const Strings& typed) {
  const CLI::App* command = &app;
  while (!command->get_subcommands().empty()) command = command->get_subcommands()[0];
  Strings known;
  for (const CLI::Option* option : command->get_options()) known.push_back(option->get_name());
  for (const CLI::App* below : command->get_subcommands({})) known.push_back(below->get_name());
  for (const std::string& word : typed) {
    std::string hint = contains(known, word) || !contains(app.remaining(true), word)
                           ? ""
                           : suggestion(word, known);
    if (!hint.empty()) return hint;
  }
  return "; see 'pmucheck --help'";
}

// The options of the default command are also accepted before another command's name.
void require_taken_by(const CLI::App& command, const CLI::App& app) {
  for (const CLI::Option* option : app.get_options()) {
    if (option->count() > 0 && !command.get_option_no_throw(option->get_name()))
      throw InputError(format_text("'{}' takes no {}", command.get_name(), option->get_name()));
  }
}

// "dt" and "acpi" are areas too, so "--only env dt events" would be taken for that command.
void require_one_pattern_each(const Strings& typed) {
  for (size_t at = 0; at + 2 < typed.size(); ++at) {
    if (!contains(words("--only --skip --require"), typed[at]) ||
        !contains(words("dt acpi"), typed[at + 2]))
      continue;
    const std::string next = at + 3 < typed.size() ? typed[at + 3] : "";
    if (!file_exists(next) && !next.starts_with('-'))
      throw InputError(format_text("{0} takes one pattern; for more, repeat it: {0} {1} {0} {2}",
                                   typed[at], typed[at + 1], typed[at + 2]));
  }
}

}  // namespace

std::optional<Options> parse_command_line(int argc, char** argv) {
  Options options;
  // What follows "--" is another program's, and CLI11 would take its words for commands.
  char** const dashes = std::find(argv, argv + argc, std::string_view("--"));
  if (dashes != argv + argc && std::find(argv, dashes, std::string_view("program")) != dashes) {
    options.program.command.assign(dashes + 1, argv + argc);
    argc = static_cast<int>(dashes - argv);
  }
  require_one_pattern_each({argv + 1, argv + argc});
  options.seed = static_cast<uint32_t>(std::time(nullptr));
  CLI::App app("Tells whether performance monitoring works on this board and, if not, why.",
               "pmucheck");
  app.set_version_flag("--version", format_text("pmucheck {}", version()));
  app.formatter(std::make_shared<HelpFormatter>());
  app.footer(footer_with({"--board wandboard-solo", "serial /dev/ttyUSB0", "dt board.dts"}));
  app.require_subcommand(0, 1);
  add_run(app, options);
  add_run_commands(app, options, {argv + 1, argv + argc});
  add_stored_commands(app, options);
  add_data_commands(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    print(answer.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what() + hint_for(app, {argv + 1, argv + argc}));
  }
  Strings names;
  for (const CLI::App* command = &app; !command->get_subcommands().empty();) {
    command = command->get_subcommands()[0];
    names.push_back(command->get_name());
    if (command->get_require_subcommand_min() == 0) require_taken_by(*command, app);
  }
  if (!names.empty()) options.command = join(names, " ");
  if (options.command != "replay" && options.command != "report") options.date = date_now();
  if (!options.contribution.empty()) spell_out_contribution(options);
  return options;
}

}  // namespace pmucheck
