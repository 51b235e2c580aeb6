# What mainline's trees cannot say, or say wrongly. Each entry amends that of mainline.yaml.
format: 1
socs:
  - compatible: ["fsl,imx6q", "fsl,imx6qp", "fsl,imx6dl", "st-ericsson,u8500", "st-ericsson,u9500"]
    source: linux-arm-kernel, November 2014 (i.MX6) and February 2011 (ux500)
    limit: shared-line
    reason: the silicon joins the PMU interrupts of all CPUs into one line, which Linux gives to cpu0
  # Boards with an OMAP4460 carry this compatible too, but its lines are not the 4430's.
  - compatible: ti,omap4430
    source: ti/omap/omap4.dtsi in Linux 6.12
    pmus: []
    limit: no-line
    reason: the OMAP4430's PMU interrupt goes through the CTI, which Linux does not set up
  - compatible: ["ti,omap4430", "ti,omap4460"]
    source: boot logs with "Failed to enable monitor mode"; read, not run
    no-debug: the OMAP4's firmware keeps the debug unit out of monitor mode
  - compatible: ["renesas,r8a7790", "renesas,r8a7791", "renesas,r8a7792", "renesas,r8a7793", "renesas,r8a7794"]
    source: boot logs with "Failed to enable monitor mode"; read, not run
    no-debug: R-Car Gen2 keeps the debug unit out of monitor mode, unless it boots in debug mode
  - compatible: brcm,bcm2835
    source: Paradis and Weaver, UMaine ECE Tech Report 2014-2
    limit: no-line
    reason: the BCM2835 has no usable PMU interrupt
  - compatible: hardkernel,odroid-xu3-lite
    source: samsung/exynos5422-odroidxu3-lite.dts in Linux 6.12
    limit: locked
    reason: this board's firmware locks the PMU
  - compatible: fsl,imx53
    source: linux-arm-kernel, January 2016 and May 2018
    needs-secure-access: true
  - compatible: ["ti,k2hk", "ti,k2e", "ti,k2l"]
    source: ti/keystone/keystone.dtsi in Linux 6.12, where the SoC's lines are edges
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 1], [0, 21, 1], [0, 22, 1], [0, 23, 1]]}
  - compatible: ti,k2g
    source: ti/keystone/keystone-k2g.dtsi in Linux 6.12, where the SoC's lines are edges
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 4, 1]]}
  - compatible: linux,dummy-virt
    source: QEMU 7.2's virt board, as measured
    virtual: true
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a15-gic", interrupts: [[1, 7, 0x104]]}
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[1, 7, 0x104]]}
      - {core: cortex-a53, controller: "arm,cortex-a15-gic", interrupts: [[1, 7, 0x104]]}

  # 64-bit SoCs whose numbers have been got wrong. The H5's manual is off by four.
  - compatible: allwinner,sun50i-h5
    source: allwinner/sun50i-h5.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 116, 4], [0, 117, 4], [0, 118, 4], [0, 119, 4]]}
  - compatible: allwinner,sun50i-h6
    source: allwinner/sun50i-h6.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]]}
  - compatible: renesas,r8a779a0
    source: renesas/r8a779a0.dtsi in Linux 6.12
    pmus:
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 8]]}
