#include "suites/probes.h"

#include "core/error.h"
#include "formats/elf_file.h"
#include "formats/symbol_table.h"

namespace pmucheck {
namespace {

void probe_kallsyms(Bench& bench) {
  bench.fact("kallsyms", read_fact("/proc/kallsyms"));
  bench.text("build-id", build_id_in_notes(read_fact("/sys/kernel/notes").bytes));
  bench.fact("kptr-restrict", read_fact("/proc/sys/kernel/kptr_restrict"));
}

// The runner itself reads a file that the user has named.
void probe_symbol_file(Bench& bench) {
  for (const std::string& place : words(bench.job.text("places"))) {
    const std::string path = replace_all(place, "{release}", bench.job.text("release"));
    if (!file_exists(path)) continue;
    try {
      return record_symbol_file(bench, path, bench.job.text("kind") == "vmlinux");
    } catch (const InputError& error) {
      bench.text("passed-over", error.what());
    }
  }
}

void probe_kernel_samples(Bench& bench) {
  perf_event_attr attr = bench.event();
  attr.exclude_kernel = 0;
  attr.exclude_user = 1;
  sample_every(bench, attr, bench.job.number("period"), PERF_SAMPLE_IP);
  const PerfEvent event = bench.open(attr);
  Ring ring = map_ring(event, 4);
  constexpr size_t kSampleSize = 16;
  std::string bytes;
  const double end = thread_cpu_seconds() + 1;
  event.enable();
  while (bytes.size() < kSampleSize * bench.job.count("samples") && thread_cpu_seconds() < end) {
    for (int i = 0; i < 20; ++i) read_fact("/proc/self/stat");
    bytes += ring.drain();
  }
  bench.text("ring", bytes);
}

constexpr Probe kSymbolsProbes[] = {
    {"kallsyms", probe_kallsyms},
    {"symbol-file", probe_symbol_file},
    {"kernel-samples", probe_kernel_samples},
};

}  // namespace

std::span<const Probe> symbols_probes() { return kSymbolsProbes; }

void record_symbol_file(Recorder& out, const std::string& path, bool is_elf) {
  ElfSymbols symbols =
      is_elf ? read_elf_symbols(path) : ElfSymbols{"", read_text_input(path, 64 * kMegabyte)};
  try {
    if (!is_elf && !is_placeholder_map(symbols.map) && parse_symbols(symbols.map).empty())
      throw FormatError("it has no symbols");
  } catch (const FormatError& error) {
    throw InputError(path, fmt::format("not a System.map: {}", error.what()));
  }
  out.text("path", path);
  out.text("build-id", symbols.build_id);
  out.text("map", std::move(symbols.map));
}

}  // namespace pmucheck
