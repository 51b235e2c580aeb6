# The PMUs besides the cores' own, from their drivers in Linux 7.2. A compatible may start with *, or
# be a glob after its first seven characters. Each `since` is from a model's recall.
format: 1
pmus:
  # It has no clock, but counts the reads that miss the L1 cache.
  - {name: L2 cache controller, compatible: ["arm,pl310-cache", "arm,l220-cache"], polled: true, sysfs: l2c_*, option: CACHE_L2X0_PMU, since: "4.9", clocks: drreq, gated: true}
  - {name: CCI, compatible: "arm,cci-400-pmu*", sysfs: CCI_400*, option: ARM_CCI400_PMU, clocks: cycles, gated: true}
  - {name: CCI, compatible: "arm,cci-5[05]0-pmu,r0", sysfs: CCI_5*, option: ARM_CCI5xx_PMU, hint: its driver needs secure access}
  - {name: CCN, compatible: "arm,ccn-5*", sysfs: ccn*, option: ARM_CCN, clocks: cycles}
  - {name: CMN, compatible: ["arm,cmn-*", "arm,ci-700"], sysfs: arm_cmn*, option: ARM_CMN, since: "5.10", clocks: dtc_cycles}
  - {name: NI, compatible: "arm,ni-700", sysfs: arm_ni_*, option: ARM_NI, since: "6.12", clocks: cycles, gated: true}
  - {name: DSU, compatible: "arm,dsu-pmu", sysfs: arm_dsu_*, option: ARM_DSU_PMU, since: "4.16", clocks: cycles}
  - {name: SMMU's PMU, compatible: "arm,smmu-v3-pmcg", sysfs: smmuv3_pmcg_*, option: ARM_SMMU_V3_PMU, since: "5.17", clocks: cycles, gated: true}
  - {name: CoreSight PMU, compatible: "arm,coresight-pmu", sysfs: ["*_cspmu_*", nvidia_*, ampere_*], option: ARM_CORESIGHT_PMU_ARCH_SYSTEM_PMU, since: "6.9", clocks: cycles, gated: true}
  - name: SPE
    compatible: "arm,statistical-profiling-extension-v1"
    per-cpu: true
    sysfs: arm_spe_*
    option: ARM_SPE_PMU
    since: "4.15"
    hint: its driver refuses to load under KPTI (boot with kpti=off), and where firmware or a hypervisor keeps the buffer
  - {name: MMDC, compatible: ["fsl,imx6q-mmdc", "fsl,imx6qp-mmdc"], polled: true, sysfs: mmdc*, option: PERF_EVENTS, since: "4.10", clocks: total-cycles}
  - {name: DDR PMU, compatible: ["fsl,imx8*-ddr-pmu", "fsl,imx8dxl-db-pmu"], sysfs: imx8_d*, option: FSL_IMX8_DDR_PMU, since: "5.3", clocks: cycles}
  - {name: DDR PMU, compatible: "fsl,imx9*-ddr-pmu", sysfs: imx9_ddr*, option: FSL_IMX9_DDR_PMU, since: "6.5", clocks: cycles}
  - {name: DDR PMU, compatible: "amlogic,*-ddr-pmu", sysfs: meson_ddr_bw, option: MESON_DDR_PMU, since: "6.2"}
  - {name: DDR PMU, compatible: "marvell,cn10k-ddr-pmu", sysfs: mrvl_ddr_pmu_*, option: MARVELL_CN10K_DDR_PMU, since: "5.18"}
  - {name: DDR PMU, compatible: "*-ddr-pmu"}
  - {name: X-Gene SoC's PMU, compatible: "apm,xgene-pmu*", sysfs: ["l3c[0-9]*", "iob*", "mc[b0-9]*"], option: XGENE_PMU, since: "4.9", clocks: cycle-count, gated: true}
  - {name: MSR PMU, sysfs: msr, clocks: tsc}
  # A memory channel without a module has no clock.
  - {name: uncore PMU, sysfs: uncore_*, clocks: clockticks, gated: true}
