// The readers at two sizes, to show that they grow with their input; and what measuring costs.
#include <benchmark/benchmark.h>

#include <cstdlib>

#include "core/file.h"
#include "engine/engine.h"
#include "engine/setup.h"
#include "formats/perf_records.h"
#include "formats/symbol_table.h"
#include "formats/trace_format.h"
#include "kernels/workloads.h"
#include "machine/device-tree/provider.h"
#include "reports/reports.h"
#include "suites/method.h"
#include "target/perf_event.h"

namespace pmucheck {
namespace {

template <class Work>
void time_items(benchmark::State& state, int64_t items, Work work) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(work());
  state.SetItemsProcessed(state.iterations() * items);
}

std::string synthetic_map(int64_t symbols) {
  std::string text = "c0000000 T _stext\n";
  for (int64_t i = 0; i < symbols; ++i)
    text += format_text("{:x} T function_{:x}\n", 0xc0000000 + 16 * i, i * 2654435761 % 1000003);
  return text;
}

void read_symbols(benchmark::State& state) {
  const std::string text = synthetic_map(state.range(0));
  time_items(state, state.range(0), [&] { return parse_symbols(text); });
}
BENCHMARK(read_symbols)->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);

void match_symbols(benchmark::State& state) {
  EvidenceById evidence;
  Evidence& both = evidence["symbols.kallsyms"];
  for (const char* key : {"kallsyms", "map"}) both.set(key, synthetic_map(state.range(0)));
  for (const char* key : {"build-id", "path"}) both.set(key, "same");
  time_items(state, state.range(0), [&] {
    Verdict verdict;
    method_named("symbol-file").judge({{}, {}, {}, both, evidence}, verdict);
    return verdict;
  });
}
BENCHMARK(match_symbols)->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);

void read_records(benchmark::State& state) {
  const uint64_t sample[] = {PERF_RECORD_SAMPLE | uint64_t{24} << 48, 1, 2};
  std::string ring;
  for (int64_t i = 0; i < state.range(0); ++i)
    ring.append(reinterpret_cast<const char*>(sample), sizeof sample);
  time_items(state, state.range(0),
             [&] { return parse_records(ring, {PERF_SAMPLE_IP | PERF_SAMPLE_TIME}); });
}
BENCHMARK(read_records)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMicrosecond);

void read_trace_format(benchmark::State& state) {
  std::string text = "name: example\nID: 1\nformat:\n";
  for (int i = 0; i < 12; ++i)
    text += format_text("\tfield:int f{};\toffset:{};\tsize:4;\tsigned:1;\n", i, 4 * i);
  time_items(state, 1, [&] { return TraceFormat::parse(text); });
}
BENCHMARK(read_trace_format);

void read_device_tree(benchmark::State& state) {
  const char* cache = std::getenv("PMUCHECK_CACHE");
  const std::string blob = read_input(
      format_text("{}/armmp-6.12/dtbs/stm32mp157c-dk2.dtb", cache ? cache : "."), dt::kTreeLimit);
  const Setup setup(Request(), "dt");
  time_items(state, 1, [&] { return machine_from_tree(setup.database, blob, std::nullopt); });
}
BENCHMARK(read_device_tree)->Unit(benchmark::kMicrosecond);

// A chain of checks, from the plan to the reports.
void judge_and_report(benchmark::State& state) {
  Catalog catalog;
  for (int64_t i = 0; i < state.range(0); ++i) {
    Check& check = catalog.checks.emplace_back();
    check.id = format_text("env.c{}", i);
    check.method = "unchanged";
    if (i > 0) check.needs = {format_text("env.c{}", i - 1)};
  }
  const Machine machine;
  const Selection everything;
  time_items(state, state.range(0), [&] {
    Engine engine(machine, catalog, everything, [](const Check&, Job&) { return Evidence{}; });
    for (const Step& step : plan(
             catalog.checks, with_cpus_and_machine({Subject::of_cluster("core", {0})}), everything))
      engine.run(step);
    Run run;
    run.results = engine.results();
    return as_text(run, {}) + as_json(run) + as_junit(run);
  });
}
BENCHMARK(judge_and_report)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

void read_a_counter(benchmark::State& state) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK);
  attr.exclude_kernel = 1;
  const auto event = PerfEvent::open(attr, {});
  if (!event) return state.SkipWithError("perf_event_open is refused");
  event->enable();
  time_items(state, 1, [&] { return event->read(); });
}
BENCHMARK(read_a_counter);

// A page fault with and without a sample. The difference is what one sample costs.
void fault_a_page(benchmark::State& state) {
  perf_event_attr attr = make_attr(PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS);
  attr.exclude_kernel = 1;
  attr.sample_period = 1;
  attr.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
  const auto event = PerfEvent::open(attr, {});
  auto ring = event ? Ring::map(*event, 8) : tl::unexpected(event.error());
  if (!ring) return state.SkipWithError("perf_event_open is refused");
  if (state.range(0) != 0) event->enable();
  time_items(state, 256, [&] {
    const Mapping memory(256 * page_size());
    for (size_t page = 0; page < 256; ++page)
      pmucheck_write_word(reinterpret_cast<uint32_t*>(memory.data() + page * page_size()));
    return ring->drain();
  });
}
BENCHMARK(fault_a_page)->ArgName("sampled")->Arg(0)->Arg(1)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace pmucheck
