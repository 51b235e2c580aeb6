# The compatibles that Linux has a CPU PMU driver for, up to 7.2, with the PMU's name in sysfs.
# Drivers with the same map program the same event numbers; "armv8" fits any ARMv8 core. An old
# 32-bit kernel has only ARMv7 drivers, so trees name one that `serves-armv8` as a fallback.
# A test compares `since` and `until` with 6.1, 6.12 and 7.2. Between those, and before, they are
# from a model's recall of the drivers' history; a kernel's own source outranks them.
format: 1
sources: [arch/arm/kernel/perf_event.c, arch/arm/kernel/perf_event_cpu.c, arch/arm/kernel/perf_event_v6.c,
          arch/arm/kernel/perf_event_v7.c, arch/arm64/kernel/perf_event.c, drivers/perf/arm_v6_pmu.c,
          drivers/perf/arm_v7_pmu.c, drivers/perf/arm_pmuv3.c, drivers/perf/apple_m1_cpu_pmu.c]
drivers:
  arm,cortex-a5-pmu: {name: armv7_cortex_a5, map: a5}
  arm,cortex-a7-pmu: {name: armv7_cortex_a7, map: a7, serves-armv8: true}
  arm,cortex-a8-pmu: {name: armv7_cortex_a8, map: a8}
  arm,cortex-a9-pmu: {name: armv7_cortex_a9, map: a9}
  arm,cortex-a12-pmu: {name: armv7_cortex_a12, map: a12, since: "3.15"}
  arm,cortex-a15-pmu: {name: armv7_cortex_a15, map: a15, serves-armv8: true}
  arm,cortex-a17-pmu: {name: armv7_cortex_a17, map: a12, since: "3.16"}
  arm,armv8-pmuv3: {name: armv8_pmuv3, map: armv8}
  arm,cortex-a34-pmu: {name: armv8_cortex_a34, map: armv8, since: "5.7"}
  arm,cortex-a35-pmu: {name: armv8_cortex_a35, map: armv8-a53, since: "4.14"}
  arm,cortex-a53-pmu: {name: armv8_cortex_a53, map: armv8-a53, since: "4.4"}
  arm,cortex-a55-pmu: {name: armv8_cortex_a55, map: armv8, since: "5.7"}
  arm,cortex-a57-pmu: {name: armv8_cortex_a57, map: armv8-a57, since: "4.4"}
  arm,cortex-a65-pmu: {name: armv8_cortex_a65, map: armv8, since: "5.7"}
  arm,cortex-a72-pmu: {name: armv8_cortex_a72, map: armv8-a57, since: "4.5"}
  arm,cortex-a73-pmu: {name: armv8_cortex_a73, map: armv8-a73, since: "4.14"}
  arm,cortex-a75-pmu: {name: armv8_cortex_a75, map: armv8, since: "5.7"}
  arm,cortex-a76-pmu: {name: armv8_cortex_a76, map: armv8, since: "5.7"}
  arm,cortex-a77-pmu: {name: armv8_cortex_a77, map: armv8, since: "5.7"}
  arm,cortex-a78-pmu: {name: armv8_cortex_a78, map: armv8, since: "5.12"}
  arm,cortex-a510-pmu: {name: armv9_cortex_a510, map: armv8, since: "5.17"}
  arm,cortex-a520-pmu: {name: armv9_cortex_a520, map: armv8, since: "6.6"}
  arm,cortex-a710-pmu: {name: armv9_cortex_a710, map: armv8, since: "5.17"}
  arm,cortex-a715-pmu: {name: armv9_cortex_a715, map: armv8, since: "6.6"}
  arm,cortex-a720-pmu: {name: armv9_cortex_a720, map: armv8, since: "6.6"}
  arm,cortex-a725-pmu: {name: armv9_cortex_a725, map: armv8, since: "6.11"}
  arm,cortex-x1-pmu: {name: armv8_cortex_x1, map: armv8, since: "5.17"}
  arm,cortex-x2-pmu: {name: armv9_cortex_x2, map: armv8, since: "5.17"}
  arm,cortex-x3-pmu: {name: armv9_cortex_x3, map: armv8, since: "6.6"}
  arm,cortex-x4-pmu: {name: armv9_cortex_x4, map: armv8, since: "6.6"}
  arm,cortex-x925-pmu: {name: armv9_cortex_x925, map: armv8, since: "6.11"}
  arm,neoverse-e1-pmu: {name: armv8_neoverse_e1, map: armv8, since: "5.7"}
  arm,neoverse-n1-pmu: {name: armv8_neoverse_n1, map: armv8, since: "5.7"}
  arm,neoverse-n2-pmu: {name: armv9_neoverse_n2, map: armv8, since: "5.17"}
  arm,neoverse-n3-pmu: {name: armv9_neoverse_n3, map: armv8, since: "6.11"}
  arm,neoverse-v1-pmu: {name: armv8_neoverse_v1, map: armv8, since: "5.17"}
  arm,neoverse-v2-pmu: {name: armv8_neoverse_v2, map: armv8, since: "6.11"}
  arm,neoverse-v3-pmu: {name: armv8_neoverse_v3, map: armv8, since: "6.11"}
  arm,neoverse-v3ae-pmu: {name: armv8_neoverse_v3ae, map: armv8, since: "6.11"}
  arm,cortex-a320-pmu: {name: armv9_cortex_a320, map: armv8, since: "6.18"}
  arm,cortex-a520ae-pmu: {name: armv9_cortex_a520ae, map: armv8, since: "6.18"}
  arm,cortex-a720ae-pmu: {name: armv9_cortex_a720ae, map: armv8, since: "6.18"}
  arm,c1-nano-pmu: {name: armv8_c1_nano, map: armv8, since: "6.18"}
  arm,c1-pro-pmu: {name: armv8_c1_pro, map: armv8, since: "6.18"}
  arm,c1-premium-pmu: {name: armv8_c1_premium, map: armv8, since: "6.18"}
  arm,c1-ultra-pmu: {name: armv8_c1_ultra, map: armv8, since: "6.18"}
  arm,rainier-pmu: {name: armv8_rainier, map: armv8, since: "6.15"}
  arm,arm11mpcore-pmu: {name: armv6_11mpcore, map: armv6-mpcore, until: "6.8"}
  arm,arm1136-pmu: {name: armv6_1136, map: armv6}
  arm,arm1176-pmu: {name: armv6_1176, map: armv6}
  qcom,krait-pmu: {name: armv7_krait, map: krait, since: "3.15"}
  qcom,scorpion-pmu: {name: armv7_scorpion, map: scorpion, since: "4.1"}
  qcom,scorpion-mp-pmu: {name: armv7_scorpion_mp, map: scorpion, since: "4.1"}
  cavium,thunder-pmu: {name: armv8_cavium_thunder, map: armv8-thunder, since: "4.6"}
  brcm,vulcan-pmu: {name: armv8_brcm_vulcan, map: armv8-vulcan, since: "4.7"}
  nvidia,denver-pmu: {name: armv8_nvidia_denver, map: armv8, since: "5.17"}
  nvidia,carmel-pmu: {name: armv8_nvidia_carmel, map: armv8, since: "5.17"}
  samsung,mongoose-pmu: {name: armv8_samsung_mongoose, map: armv8, since: "6.13"}
  apple,icestorm-pmu: {name: apple_icestorm_pmu, map: apple, since: "5.18"}
  apple,firestorm-pmu: {name: apple_firestorm_pmu, map: apple, since: "5.18"}
  apple,blizzard-pmu: {name: apple_blizzard_pmu, map: apple, since: "6.4"}
  apple,avalanche-pmu: {name: apple_avalanche_pmu, map: apple, since: "6.4"}
