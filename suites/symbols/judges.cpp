#include <unordered_set>

#include "formats/symbol_table.h"
#include "suites/rings.h"

namespace pmucheck {
namespace {

using Symbols = std::vector<Symbol>;

// Where the kernel's own code lies, without the init sections that it has freed.
struct TextRange {
  uint64_t start = 0;
  uint64_t end = 0;
  bool holds(uint64_t address) const { return address >= start && address < end; }
};

std::optional<TextRange> text_range(const Symbols& symbols) {
  const Symbol* start = find_symbol(symbols, "_stext");
  const Symbol* end = find_symbol(symbols, "_etext");
  if (!start) return std::nullopt;
  // Old kernels without KALLSYMS_ALL leave _etext out.
  uint64_t last = start->address;
  for (const Symbol& symbol : symbols)
    last = symbol.is_text() && !symbol.in_module ? std::max(last, symbol.address) : last;
  return TextRange{start->address, end ? end->address : last};
}

void judge_listing(const Case& given, const Symbols& symbols, Verdict& verdict) {
  const auto text = text_range(symbols);
  if (!symbols.empty() && std::all_of(symbols.begin(), symbols.end(), [](const Symbol& symbol) {
        return symbol.address == 0 || !symbol.is_text();
      })) {
    verdict.undecided("symbols.hidden", "every address in /proc/kallsyms is 0").because =
        fmt::format("kptr_restrict is {}, and this is user {}",
                    trim(given.seen.fact("kptr-restrict").bytes),
                    given.machine.facts.number_or("uid", -1));
    return;
  }
  if (!text || text->end <= text->start) {
    verdict.fail("symbols.malformed", fmt::format("its {} mark no text from _stext to _etext",
                                                  plural(symbols.size(), "symbol")));
    return;
  }
  uint64_t previous = 0;
  for (const Symbol& symbol : symbols) {
    if (symbol.in_module || !text->holds(symbol.address)) continue;
    if (symbol.address < previous) {
      verdict.fail("symbols.malformed", fmt::format("{} at {:#x} stands after a higher address",
                                                    symbol.name, symbol.address));
      return;
    }
    previous = symbol.address;
  }
  verdict.measure("symbols", symbols.size());
  verdict.pass(plural(symbols.size(), "symbol") + ", in order");
}

void judge_kallsyms(const Case& given, Verdict& verdict) {
  const Fact& kallsyms = given.seen.fact("kallsyms");
  try {
    if (kallsyms.absent())
      verdict.missing("symbols.not-built", "there is no /proc/kallsyms").because =
          blame_kconfig(given.machine, {"KALLSYMS"});
    else if (kallsyms.error != 0)
      verdict.undecided("symbols.hidden",
                        "reading /proc/kallsyms gives " + errno_name(kallsyms.error));
    else if (given.seen.text("kallsyms").empty())
      verdict.undecided("symbols.hidden",
                        "/proc/kallsyms is empty, as in a container that masks it");
    else
      judge_listing(given, parse_symbols(kallsyms.bytes), verdict);
  } catch (const FormatError& error) {
    verdict.fail("symbols.malformed", error.what());
  }
}

const Evidence* running_kernel(const Case& given) {
  const auto found = given.earlier.find("symbols.kallsyms");
  return found == given.earlier.end() ? nullptr : &found->second;
}

// By address first: both tables come nearly in that order.
bool by_address(const Symbol& a, const Symbol& b) {
  return std::tie(a.address, a.name) < std::tie(b.address, b.name);
}

bool has_at(const Symbols& sorted, std::string_view name, uint64_t address) {
  return std::binary_search(sorted.begin(), sorted.end(), Symbol{address, name}, by_address);
}

struct Differences {
  size_t compared = 0;
  size_t count = 0;
  Strings first;

  void add(const std::function<std::string()>& describe) {
    if (++count <= 8) first.push_back(describe());
  }
};

// Where nm prints a symbol without a name, as for Thumb-2, scripts/kallsyms.c of Linux 6.1 takes
// the next line's address for the name, and loses that line. Returns the names that were lost so.
Strings remove_swallowed(Symbols& running, Symbols& file, uint64_t slide) {
  constexpr size_t kMostSwallowed = 16;
  std::vector<uint64_t> addresses;
  std::erase_if(running, [&](const Symbol& symbol) {
    const auto next = symbol.name.size() == 8 ? parse_hex(symbol.name) : std::nullopt;
    if (!next || *next + slide - symbol.address > 0x10000 || addresses.size() == kMostSwallowed)
      return false;
    addresses.push_back(*next);
    return true;
  });
  Strings lost;
  std::erase_if(file, [&](const Symbol& symbol) {
    if (!contains(addresses, symbol.address) || find_symbol(running, symbol.name)) return false;
    std::erase(addresses, symbol.address);
    lost.emplace_back(symbol.name);
    return true;
  });
  return lost;
}

// `slide` is what KASLR has added to the file's addresses.
Differences compare_symbols(Symbols running, Symbols file, const TextRange& text, uint64_t slide) {
  std::erase_if(running, [](const Symbol& symbol) { return symbol.in_module; });
  std::sort(running.begin(), running.end(), by_address);
  std::sort(file.begin(), file.end(), by_address);
  Differences found;
  std::unordered_set<std::string_view> named;
  for (const Symbol& symbol : running) {
    ++found.compared;
    // Per-CPU offsets and absolute symbols do not slide.
    if (has_at(file, symbol.name, symbol.address - slide) ||
        (!text.holds(symbol.address) && has_at(file, symbol.name, symbol.address)) ||
        is_unlisted_symbol(symbol.name))
      continue;
    named.insert(symbol.name);
    found.add([&] {
      const Symbol* other = find_symbol(file, symbol.name);
      return other ? fmt::format("{} is at {:#x}, but in the file at {:#x}", symbol.name,
                                 symbol.address, other->address + slide)
                   : fmt::format("{} is not in the file", symbol.name);
    });
  }
  for (const Symbol& symbol : file) {
    // A symbol that has moved is already named above.
    if (!symbol.is_text() || !text.holds(symbol.address + slide) ||
        has_at(running, symbol.name, symbol.address + slide) || is_unlisted_symbol(symbol.name) ||
        named.contains(symbol.name))
      continue;
    found.add([&] {
      return fmt::format("{} at {:#x} is not in kallsyms", symbol.name, symbol.address + slide);
    });
  }
  return found;
}

// A file that the user named must fit. One that merely lay about is no fault of the kernel's.
void report_unusable(const Case& given, Verdict& verdict, const std::string& code,
                     const std::string& message) {
  const bool wrong = code == "symbols.wrong-build";
  if (!given.seen.has("given")) {
    verdict.add(wrong ? Severity::warning : Severity::note, code, message);
    verdict.skip(message);
  } else if (wrong) {
    verdict.fail(code, message);
  } else {
    verdict.undecided(code, message);
  }
}

void judge_agreement(const Case& given, Verdict& verdict, const Evidence& kernel, bool same_build) {
  const std::string& path = given.seen.text("path");
  Symbols running = parse_symbols(kernel.text("kallsyms"));
  Symbols file = parse_symbols(given.seen.text("map"));
  const auto text = text_range(running);
  const auto file_text = text_range(file);
  if (!text || !file_text)
    return report_unusable(given, verdict, "symbols.wrong-build",
                           path + " has no _stext, so it is no kernel's");
  const uint64_t slide = text->start - file_text->start;
  if (const Strings lost = remove_swallowed(running, file, slide); !lost.empty())
    verdict.note("symbols.swallowed", "kallsyms has an address in place of " + join(lost));
  const Differences found = compare_symbols(std::move(running), std::move(file), *text, slide);
  verdict.measure("symbols", found.compared);
  verdict.expect_exactly("mismatches", static_cast<int64_t>(found.count), 0);
  // Without build ids, only the amount tells another build from a damaged table.
  if (!same_build && found.count > found.compared / 100)
    report_unusable(
        given, verdict, "symbols.wrong-build",
        fmt::format("{} differs in {} of {} symbols", path, found.count, found.compared));
  else if (found.count > 0)
    verdict.fail("symbols.mismatch",
                 fmt::format("{} from {}: {}", plural(found.count, "difference"), path,
                             join(found.first, "; ")));
  verdict.pass(fmt::format("{} agree with {}{}", plural(found.compared, "symbol"), path,
                           slide == 0 ? "" : ", after KASLR"));
}

std::string prepare_symbol_file(const Machine& machine, Job& job) {
  job.params.set("release", machine.kernel);
  return "";
}

void judge_symbol_file(const Case& given, Verdict& verdict) {
  const Evidence* kernel = running_kernel(given);
  if (!kernel) {
    if (given.seen.has("given"))
      verdict
          .undecided("env.evidence-unusable",
                     "symbols.kallsyms did not run, so there is nothing to compare the file with")
          .fix = "Do not skip symbols.kallsyms.";
    return verdict.skip("symbols.kallsyms did not run");
  }
  if (!given.seen.has("path"))
    return verdict.skip(
        given.seen.has("passed-over")
            ? given.seen.text("passed-over")
            : fmt::format("no file was found; name one with --{}", given.job.text("kind")));
  const std::string& path = given.seen.text("path");
  const std::string& ours = kernel->text("build-id");
  const std::string& theirs = given.seen.text("build-id");
  if (!ours.empty() && !theirs.empty() && ours != theirs)
    report_unusable(
        given, verdict, "symbols.wrong-build",
        fmt::format("{} has build id {}, and the running kernel {}", path, theirs, ours));
  else if (given.seen.text("map").empty())
    report_unusable(given, verdict, "symbols.stripped", path + " is stripped");
  else if (is_placeholder_map(given.seen.text("map")))
    report_unusable(given, verdict, "symbols.placeholder", path + " is only a placeholder");
  else
    judge_agreement(given, verdict, *kernel, !ours.empty() && ours == theirs);
}

void judge_kernel_samples(const Case& given, Verdict& verdict) {
  constexpr uint64_t kLargestModuleFunction = 0x10000;
  const Evidence* kernel = running_kernel(given);
  if (!kernel) return verdict.skip("symbols.kallsyms did not run");
  const std::vector<Record> samples = samples_in(given.seen);
  if (samples.size() < 10) {
    verdict.undecided("samples.too-few",
                      fmt::format("only {} in the kernel", plural(samples.size(), "sample")));
    return;
  }
  const Symbols symbols = parse_symbols(kernel->text("kallsyms"));
  const TextRange text = text_range(symbols).value_or(TextRange{});
  const auto resolved = std::count_if(samples.begin(), samples.end(), [&](const Record& sample) {
    return sample.in_kernel_mode() &&
           (text.holds(sample.ip) ||
            std::any_of(symbols.begin(), symbols.end(), [&](const Symbol& symbol) {
              return symbol.in_module && sample.ip - symbol.address < kLargestModuleFunction;
            }));
  });
  const auto all = static_cast<double>(samples.size());
  const std::string message =
      fmt::format("{} of {} kernel samples resolve", resolved, samples.size());
  if (!verdict.expect("resolved", static_cast<double>(resolved), all,
                      all * given.limit("percent") / 100))
    verdict.fail("symbols.unresolved", message);
  verdict.pass(message);
}

constexpr Judge kSymbolsJudges[] = {
    {"kallsyms", judge_kallsyms},
    {"symbol-file", judge_symbol_file, prepare_symbol_file},
    {"kernel-samples", judge_kernel_samples, prepare_event},
};

}  // namespace

std::span<const Judge> symbols_judges() { return kSymbolsJudges; }

}  // namespace pmucheck
