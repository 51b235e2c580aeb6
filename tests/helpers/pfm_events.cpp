// Prints "PMU CODE NAME" for each event that libpfm4 gives the PMU in LIBPFM_FORCE_PMU.
#include <perfmon/pfmlib.h>

#include <cinttypes>
#include <cstdio>

int main() {
  pfm_initialize();
  for (int pmu = 0; pmu < PFM_PMU_MAX; ++pmu) {
    pfm_pmu_info_t info{};
    if (pfm_get_pmu_info(static_cast<pfm_pmu_t>(pmu), &info) != PFM_SUCCESS || !info.is_present)
      continue;
    for (int index = info.first_event; index != -1; index = pfm_get_event_next(index)) {
      pfm_event_info_t event{};
      if (pfm_get_event_info(index, PFM_OS_NONE, &event) == PFM_SUCCESS)
        std::printf("%s 0x%" PRIx64 " %s\n", info.name, event.code, event.name);
    }
  }
  return 0;
}
