# Written by tools/soc_table.py. Do not edit: corrections.yaml overrides it.
format: 1
socs:
  - compatible: actions,s500
    source: owl-s500.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 4, 4], [0, 5, 4], [0, 6, 4], [0, 7, 4]]}
  - compatible: al,alpine
    source: alpine.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4], [0, 70, 4], [0, 71, 4]]}
  - compatible: allwinner,sun4i-a10
    source: sun4i-a10.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "allwinner,sun4i-a10-ic", interrupts: [[66]]}
  - compatible: allwinner,sun6i-a31
    source: sun6i-a31.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]]}
  - compatible: allwinner,sun6i-a31s
    source: sun6i-a31.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]]}
  - compatible: allwinner,sun7i-a20
    source: sun7i-a20.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4]]}
  - compatible: allwinner,sun8i-h2-plus
    source: sun8i-h3.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]]}
  - compatible: allwinner,sun8i-h3
    source: sun8i-h3.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]]}
  - compatible: allwinner,sun8i-r40
    source: sun8i-r40.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]]}
  - compatible: allwinner,sun8i-t113s
    source: sun8i-t113s.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 172, 4], [0, 173, 4]]}
  - compatible: altr,socfpga-arria10
    source: socfpga_arria10.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 124, 4], [0, 125, 4]]}
  - compatible: altr,socfpga-arria5
    source: socfpga.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]]}
  - compatible: altr,socfpga-cyclone5
    source: socfpga.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]]}
  - compatible: altr,socfpga-vt
    source: socfpga.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]]}
  - compatible: amlogic,meson8
    source: meson8.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]]}
  - compatible: amlogic,meson8b
    source: meson8b.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]]}
  - compatible: amlogic,meson8m2
    source: meson8.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]]}
  - compatible: arm,realview-pba8
    source: arm-realview-pba8.dts in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "arm,pl390", interrupts: [[0, 47, 4]]}
  - compatible: arm,realview-pbx
    source: arm-realview-pbx-a9.dts in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 44, 4], [0, 45, 4]]}
  - compatible: arm,vexpress,v2p-ca15
    source: vexpress-v2p-ca15-tc1.dts in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4]]}
  - compatible: arm,vexpress,v2p-ca15_a7
    source: vexpress-v2p-ca15_a7.dts in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4]]}
      - {core: cortex-a7, controller: "arm,cortex-a15-gic", interrupts: [[0, 128, 4], [0, 129, 4], [0, 130, 4]]}
  - compatible: arm,vexpress,v2p-ca5s
    source: vexpress-v2p-ca5s.dts in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "arm,cortex-a5-gic", interrupts: [[0, 68, 4], [0, 69, 4]]}
  - compatible: arm,vexpress,v2p-ca9
    source: vexpress-v2p-ca9.dts in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 60, 4], [0, 61, 4], [0, 62, 4], [0, 63, 4]]}
  - compatible: atmel,sama5d2
    source: sama5d2.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "atmel,sama5d2-aic", interrupts: [[2, 4, 0]]}
  - compatible: atmel,sama5d3
    source: sama5d3.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "atmel,sama5d3-aic", interrupts: [[46, 4, 0]]}
  - compatible: axis,artpec6
    source: artpec6.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 0, 4], [0, 1, 4]]}
  - compatible: brcm,bcm2711
    source: bcm2711.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a72, controller: "arm,gic-400", interrupts: [[0, 16, 4], [0, 17, 4], [0, 18, 4], [0, 19, 4]]}
  - compatible: brcm,bcm2836
    source: bcm2836.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "brcm,bcm2836-l1-intc", interrupts: [[9, 4]]}
  - compatible: brcm,bcm2837
    source: bcm2837.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a53, controller: "brcm,bcm2836-l1-intc", interrupts: [[9, 4]]}
  - compatible: brcm,bcm4708
    source: bcm-ns.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4], [0, 9, 4]]}
  - compatible: brcm,bcm47622
    source: bcm47622.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]]}
  - compatible: brcm,bcm63148
    source: bcm63148.dtsi in Linux 6.12
    pmus:
      - {core: brahma-b15, controller: "arm,cortex-a15-gic", interrupts: [[0, 8, 4], [0, 9, 4]]}
  - compatible: brcm,bcm63178
    source: bcm63178.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4]]}
  - compatible: brcm,bcm6756
    source: bcm6756.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]]}
  - compatible: brcm,bcm6846
    source: bcm6846.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 9, 4], [0, 10, 4]]}
  - compatible: brcm,bcm6855
    source: bcm6855.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4]]}
  - compatible: brcm,bcm6878
    source: bcm6878.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 9, 4], [0, 10, 4]]}
  - compatible: brcm,cygnus
    source: bcm-cygnus.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4]]}
  - compatible: brcm,hr2
    source: bcm-hr2.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4], [0, 9, 4]]}
  - compatible: brcm,nsp
    source: bcm-nsp.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4], [0, 9, 4]]}
  - compatible: calxeda,ecx-2000
    source: ecx-2000.dts in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 76, 4], [0, 75, 4], [0, 74, 4], [0, 73, 4]]}
  - compatible: calxeda,highbank
    source: highbank.dts in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 76, 4], [0, 75, 4], [0, 74, 4], [0, 73, 4]]}
  - compatible: fsl,imx51
    source: imx51.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "fsl,tzic", interrupts: [[77]]}
  - compatible: fsl,imx53
    source: imx53.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "fsl,tzic", interrupts: [[77]]}
  - compatible: fsl,imx6dl
    source: imx6qdl.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6q
    source: imx6qdl.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6qp
    source: imx6qdl.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6sl
    source: imx6sl.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6sx
    source: imx6sx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6ul
    source: imx6ul.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6ull
    source: imx6ul.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx6ulz
    source: imx6ul.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]]}
  - compatible: fsl,imx7d
    source: imx7s.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "fsl,imx7d-gpc", interrupts: [[0, 92, 4]]}
  - compatible: fsl,imx7s
    source: imx7s.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "fsl,imx7d-gpc", interrupts: [[0, 92, 4]]}
  - compatible: fsl,ls1021a
    source: ls1021a.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 138, 4], [0, 139, 4]]}
  - compatible: fsl,vf500
    source: vf500.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "fsl,vf610-mscm-ir", interrupts: [[7, 4]]}
  - compatible: fsl,vf610
    source: vf500.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "fsl,vf610-mscm-ir", interrupts: [[7, 4]]}
  - compatible: hisilicon,hip04-d01
    source: hip04.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "hisilicon,hip04-intc", interrupts: [[0, 64, 4], [0, 65, 4], [0, 66, 4], [0, 67, 4], [0, 68, 4], [0, 69, 4], [0, 70, 4], [0, 71, 4], [0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4], [0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]]}
  - compatible: lsi,axm5516
    source: axm55xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 190, 4]]}
  - compatible: marvell,armada370
    source: armada-370-xp.dtsi in Linux 6.12
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armada375
    source: armada-375.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armada380
    source: armada-38x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armada390
    source: armada-39x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armadaxp
    source: armada-370-xp.dtsi in Linux 6.12
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armadaxp-98dx3236
    source: armada-370-xp.dtsi in Linux 6.12
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armadaxp-98dx3336
    source: armada-370-xp.dtsi in Linux 6.12
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,armadaxp-98dx4251
    source: armada-370-xp.dtsi in Linux 6.12
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]]}
  - compatible: marvell,berlin2cd
    source: berlin2cd.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 30, 4]]}
  - compatible: marvell,berlin2q
    source: berlin2q.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 30, 4], [0, 31, 4], [0, 40, 4], [0, 41, 4]]}
  - compatible: mediatek,mt7623
    source: mt7623.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 4, 8], [0, 5, 8], [0, 6, 8], [0, 7, 8]]}
  - compatible: mediatek,mt7629
    source: mt7629.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 8, 8], [0, 9, 8]]}
  - compatible: mstar,infinity
    source: mstar-v7.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]]}
  - compatible: mstar,infinity2m
    source: mstar-v7.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]]}
  - compatible: mstar,infinity3
    source: mstar-v7.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]]}
  - compatible: mstar,mercury5
    source: mstar-v7.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]]}
  - compatible: nvidia,tegra124
    source: tegra124.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "nvidia,tegra30-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]]}
  - compatible: nvidia,tegra20
    source: tegra20.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "nvidia,tegra20-ictlr", interrupts: [[0, 56, 4], [0, 57, 4]]}
  - compatible: nvidia,tegra30
    source: tegra30.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "nvidia,tegra30-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]]}
  - compatible: qcom,apq8016
    source: scripts/dtc/include-prefixes/arm64/qcom/msm8916.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: qcom,apq8026
    source: qcom-msm8226.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: qcom,ipq4018
    source: qcom-ipq4019.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: qcom,ipq4019
    source: qcom-ipq4019.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: qcom,mdm9615
    source: qcom-mdm9615.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a5, controller: "qcom,msm-qgic2", interrupts: [[1, 10, 260]]}
  - compatible: qcom,msm8226
    source: qcom-msm8226.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: qcom,msm8916
    source: scripts/dtc/include-prefixes/arm64/qcom/msm8916.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]]}
  - compatible: realtek,rtd1195
    source: rtd1195.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 48, 4], [0, 49, 4]]}
  - compatible: renesas,emev2
    source: emev2.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[0, 120, 4], [0, 121, 4]]}
  - compatible: renesas,r7s72100
    source: r7s72100.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[1, 0, 4]]}
  - compatible: renesas,r8a7740
    source: r8a7740.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[0, 83, 4]]}
  - compatible: renesas,r8a7742
    source: r8a7742.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4], [0, 84, 4], [0, 85, 4]]}
  - compatible: renesas,r8a7743
    source: r8a7743.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]]}
  - compatible: renesas,r8a7744
    source: r8a7744.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]]}
  - compatible: renesas,r8a7745
    source: r8a7745.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]]}
  - compatible: renesas,r8a77470
    source: r8a77470.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]]}
  - compatible: renesas,r8a7790
    source: r8a7790.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4], [0, 84, 4], [0, 85, 4]]}
  - compatible: renesas,r8a7791
    source: r8a7791.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]]}
  - compatible: renesas,r8a7792
    source: r8a7792.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]]}
  - compatible: renesas,r8a7793
    source: r8a7793.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]]}
  - compatible: renesas,r8a7794
    source: r8a7794.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]]}
  - compatible: renesas,sh73a0
    source: sh73a0.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 55, 4], [0, 56, 4]]}
  - compatible: rockchip,rk3036
    source: rk3036.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4]]}
  - compatible: rockchip,rk3128
    source: rk3128.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]]}
  - compatible: rockchip,rk3228
    source: rk322x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]]}
  - compatible: rockchip,rk3229
    source: rk322x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]]}
  - compatible: rockchip,rk3288
    source: rk3288.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a12, controller: "arm,gic-400", interrupts: [[0, 151, 4], [0, 152, 4], [0, 153, 4], [0, 154, 4]]}
  - compatible: rockchip,rv1108
    source: rv1108.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4]]}
  - compatible: rockchip,rv1109
    source: rv1109.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 123, 4], [0, 124, 4]]}
  - compatible: rockchip,rv1126
    source: rv1126.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 123, 4], [0, 124, 4], [0, 125, 4], [0, 126, 4]]}
  - compatible: samsung,exynos3250
    source: exynos3250.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a15-gic", interrupts: [[0, 18, 4], [0, 19, 4]]}
  - compatible: samsung,exynos4210
    source: exynos4210.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2]]}
  - compatible: samsung,exynos4212
    source: exynos4212.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2]]}
  - compatible: samsung,exynos4412
    source: exynos4412.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2], [18, 2], [19, 2]]}
  - compatible: samsung,exynos5250
    source: exynos5250.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [22, 4]]}
  - compatible: samsung,exynos5410
    source: exynos54xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]]}
  - compatible: samsung,exynos5420
    source: exynos54xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 160, 4], [0, 161, 4], [0, 162, 4], [0, 163, 4]]}
  - compatible: samsung,exynos5800
    source: exynos54xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 160, 4], [0, 161, 4], [0, 162, 4], [0, 163, 4]]}
  - compatible: st,spear1310
    source: spear13xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 6, 4], [0, 7, 4]]}
  - compatible: st,spear1340
    source: spear13xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 6, 4], [0, 7, 4]]}
  - compatible: st,stih407
    source: stih407-family.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[1, 15, 4]]}
  - compatible: st,stih410
    source: stih407-family.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[1, 15, 4]]}
  - compatible: st,stih418
    source: stih407-family.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[1, 15, 4]]}
  - compatible: st,stm32mp135
    source: stm32mp131.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 133, 4]]}
  - compatible: st,stm32mp151
    source: stm32mp151.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4]]}
  - compatible: st,stm32mp153
    source: stm32mp153.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4], [0, 201, 4]]}
  - compatible: st,stm32mp157
    source: stm32mp153.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4], [0, 201, 4]]}
  - compatible: st-ericsson,u8500
    source: ste-dbx5x0.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 7, 4]]}
  - compatible: st-ericsson,u9500
    source: ste-dbx5x0.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 7, 4]]}
  - compatible: sunplus,sp7021
    source: sunplus-sp7021-achip.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 219, 4], [0, 220, 4], [0, 221, 4], [0, 222, 4]]}
  - compatible: ti,am33xx
    source: am33xx.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "ti,am33xx-intc", interrupts: [[3]]}
  - compatible: ti,dm814
    source: dm814x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "ti,dm814-intc", interrupts: [[3]]}
  - compatible: ti,dm816
    source: dm816x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "ti,dm816-intc", interrupts: [[3]]}
  - compatible: ti,dra7
    source: dra74x.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "ti,omap5-wugen-mpu", interrupts: [[0, 131, 4], [0, 132, 4]]}
  - compatible: ti,k2e
    source: keystone.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4], [0, 22, 4], [0, 23, 4]]}
  - compatible: ti,k2g
    source: keystone-k2g.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 4, 4]]}
  - compatible: ti,k2hk
    source: keystone.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4], [0, 22, 4], [0, 23, 4]]}
  - compatible: ti,k2l
    source: keystone.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4], [0, 22, 4], [0, 23, 4]]}
  - compatible: ti,omap3
    source: omap3.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a8, controller: "ti,omap3-intc", interrupts: [[3]]}
  - compatible: ti,omap4430
    source: omap4460.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "ti,omap4-wugen-mpu", interrupts: [[0, 54, 4], [0, 55, 4]]}
  - compatible: ti,omap4460
    source: omap4460.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "ti,omap4-wugen-mpu", interrupts: [[0, 54, 4], [0, 55, 4]]}
  - compatible: ti,omap5
    source: omap5.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a15, controller: "ti,omap5-wugen-mpu", interrupts: [[0, 131, 4], [0, 132, 4]]}
  - compatible: xlnx,zynq-7000
    source: zynq-7000.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 5, 4], [0, 6, 4]]}
