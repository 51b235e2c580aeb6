#include "scenarios/written.h"

#include "formats/byte_reader.h"

namespace pmucheck::scenario {

Platform any_platform() {
  constexpr int kTickAt100Hertz = 10'000;
  Platform platform{.counters = ALL_THAT_FIT,
                    .tick_microseconds = kTickAt100Hertz,
                    .keeps_time_of_children = true};
  platform.cycles.config = PERF_COUNT_HW_CPU_CYCLES;
  platform.instructions.config = PERF_COUNT_HW_INSTRUCTIONS;
  return platform;
}

Model model_of_written(std::string_view steps, const std::vector<int>& cpus,
                       const Platform& platform) {
  const auto real_cpu = [&](int cpu) { return cpu == 0 ? cpus.front() : cpus.back(); };
  Model model(platform);
  model.take({Verb::migrate, MAIN, real_cpu(0)});
  for (Step step : parse_scenario(steps)) {
    if (step.verb == Verb::migrate) step.object = real_cpu(step.object);
    if (step.event.cpu != kAnyCpu) step.event.cpu = real_cpu(step.event.cpu);
    const bool has_nowhere_to_go = step.verb == Verb::migrate && cpus.size() == 1;
    if (!has_nowhere_to_go && !model.take(step))
      throw FormatError(format_text("the step '{}' is impossible there, or has no certain outcome",
                                    as_text({step})));
  }
  return model;
}

}  // namespace pmucheck::scenario
