# The PMUs besides the cores' own that a tree can hold, from their drivers in Linux 7.2. A
# compatible may start with *, or be a glob after its first seven characters.
format: 1
pmus:
  - {name: L2 cache controller, compatible: ["arm,pl310-cache", "arm,l220-cache"], polled: true}
  - {name: CCI, compatible: ["arm,cci-400-pmu*", "arm,cci-5[05]0-pmu,r0"]}
  - {name: CCN, compatible: "arm,ccn-5*"}
  - {name: CMN, compatible: ["arm,cmn-*", "arm,ci-700"]}
  - {name: NI, compatible: "arm,ni-700"}
  - {name: DSU, compatible: "arm,dsu-pmu"}
  - {name: SMMU's PMU, compatible: "arm,smmu-v3-pmcg"}
  - {name: CoreSight PMU, compatible: "arm,coresight-pmu"}
  - {name: SPE, compatible: "arm,statistical-profiling-extension-v1", per-cpu: true}
  - {name: DDR PMU, compatible: ["*-ddr-pmu", "fsl,imx8dxl-db-pmu"]}
  - {name: X-Gene SoC's PMU, compatible: "apm,xgene-pmu*"}
