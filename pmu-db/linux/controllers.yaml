# Interrupt controllers that a PMU can hang on, from their drivers in Linux 7.2, unless a
# comment names another source.
format: 1
controllers:
  - style: gic
    compatible:
      - arm,gic-400
      - arm,cortex-a15-gic
      - arm,cortex-a9-gic
      - arm,cortex-a7-gic
      - arm,cortex-a5-gic
      - arm,arm11mp-gic
      - arm,arm1176jzf-devchip-gic
      - arm,eb11mp-gic
      - arm,tc11mp-gic
      - arm,pl390
      - qcom,msm-8660-qgic
      - qcom,msm-qgic2
      - hisilicon,hip04-intc
      - brcm,brahma-b15-gic
  - {style: gic, compatible: "arm,gic-v3", redistributors: true}
  - {style: stacked, compatible: ["fsl,imx6q-gpc", "fsl,imx7d-gpc", "fsl,imx8mq-gpc", "fsl,imx6sl-gpc", "fsl,imx6sx-gpc", "fsl,imx6ul-gpc"]}
  - {style: stacked, compatible: ["nvidia,tegra20-ictlr", "nvidia,tegra30-ictlr", "nvidia,tegra210-ictlr"]}
  - {style: stacked, compatible: ["ti,omap4-wugen-mpu", "ti,omap5-wugen-mpu"]}
  - {style: stacked, compatible: "mediatek,mt6577-sysirq", inverts: true}
  - {style: stacked, compatible: ["allwinner,sun6i-a31-r-intc", "allwinner,sun50i-h6-r-intc"]}
  # From Qualcomm's kernels, whose trees put every interrupt behind it, the timer's PPIs too.
  - {style: stacked, compatible: "qcom,mpm-gic", passes-ppis: true}
  - {style: routed, compatible: "ti,irq-crossbar"}
  - {style: aic, compatible: ["apple,aic", "apple,aic2"]}
  - {style: plain, compatible: "samsung,exynos4210-combiner", naming-cells: 2, groups-irqs: true}
  - {style: plain, compatible: ["brcm,bcm2835-armctrl-ic", "brcm,bcm2836-armctrl-ic"], naming-cells: 2}
  - {style: plain, compatible: "brcm,bcm2836-l1-intc", per-cpu-below: 10}
  - {style: plain, compatible: "marvell,mpic", per-cpu-below: 29}
  - {style: plain, compatible: "marvell,armada-8k-pic", per-cpu-below: 32}
  - {style: plain, compatible: ["allwinner,sun4i-a10-ic", "allwinner,sun4i-ic"]}
  - {style: plain, compatible: ["fsl,tzic", "fsl,avic"]}
  - {style: plain, compatible: ["arm,pl190-vic", "arm,pl192-vic"]}
  - {style: plain, compatible: ["ti,omap2-intc", "ti,omap3-intc", "ti,am33xx-intc", "ti,dm814-intc", "ti,dm816-intc"]}
  - {style: plain, compatible: ["atmel,sama5d2-aic", "atmel,sama5d3-aic", "atmel,sama5d4-aic"]}
  - {style: plain, compatible: "fsl,vf610-mscm-ir"}
