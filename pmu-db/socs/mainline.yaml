# Written by tools/soc_table.py. Do not edit: corrections.yaml overrides it.
format: 1
socs:
  - compatible: actions,s500
    source: actions/owl-s500.dtsi in Linux 7.2
    gic: 0xb0021000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 4, 4], [0, 5, 4], [0, 6, 4], [0, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: actions,s700
    source: actions/s700.dtsi in Linux 7.2
    gic: 0xe00f1000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 4, 4], [0, 5, 4], [0, 6, 4], [0, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: actions,s900
    source: actions/s900.dtsi in Linux 7.2
    gic: 0xe00f1000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 4, 4], [0, 5, 4], [0, 6, 4], [0, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: al,alpine
    source: amazon/alpine.dtsi in Linux 7.2
    gic: 0xfb001000
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4], [0, 70, 4], [0, 71, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: al,alpine-v2
    source: amazon/alpine-v2.dtsi in Linux 7.2
    gic: 0xf0200000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-v3", interrupts: [[0, 104, 4], [0, 105, 4], [0, 106, 4], [0, 107, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun4i-a10
    source: allwinner/sun4i-a10.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "allwinner,sun4i-a10-ic", interrupts: [[66]], cpus: [0x0]}
  - compatible: allwinner,sun50i-a100
    source: allwinner/sun50i-a100.dtsi in Linux 7.2
    gic: 0x3021000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-a64
    source: allwinner/sun50i-a64.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 116, 4], [0, 117, 4], [0, 118, 4], [0, 119, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-h5
    source: allwinner/sun50i-h5.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 116, 4], [0, 117, 4], [0, 118, 4], [0, 119, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-h6
    source: allwinner/sun50i-h6.dtsi in Linux 7.2
    gic: 0x3021000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-h616
    source: allwinner/sun50i-h616.dtsi in Linux 7.2
    gic: 0x3021000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-h618
    source: allwinner/sun50i-h616.dtsi in Linux 7.2
    gic: 0x3021000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun50i-h700
    source: allwinner/sun50i-h616.dtsi in Linux 7.2
    gic: 0x3021000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 140, 4], [0, 141, 4], [0, 142, 4], [0, 143, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun55i-a527
    source: allwinner/sun55i-a523.dtsi in Linux 7.2
    gic: 0x3400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: allwinner,sun55i-h728
    source: allwinner/sun55i-a523.dtsi in Linux 7.2
    gic: 0x3400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: allwinner,sun55i-t527
    source: allwinner/sun55i-a523.dtsi in Linux 7.2
    gic: 0x3400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: allwinner,sun6i-a31
    source: allwinner/sun6i-a31.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun6i-a31s
    source: allwinner/sun6i-a31.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun7i-a20
    source: allwinner/sun7i-a20.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4]], cpus: [0x0, 0x1]}
  - compatible: allwinner,sun8i-h2-plus
    source: allwinner/sun8i-h3.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun8i-h3
    source: allwinner/sun8i-h3.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun8i-r40
    source: allwinner/sun8i-r40.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 120, 4], [0, 121, 4], [0, 122, 4], [0, 123, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: allwinner,sun8i-t113s
    source: allwinner/sun8i-t113s.dtsi in Linux 7.2
    gic: 0x1c81000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 172, 4], [0, 173, 4]], cpus: [0x0, 0x1]}
  - compatible: altr,socfpga-agilex7m
    source: intel/socfpga_agilex.dtsi in Linux 7.2
    gic: 0xfffc1000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 170, 4], [0, 171, 4], [0, 172, 4], [0, 173, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: altr,socfpga-arria10
    source: intel/socfpga/socfpga_arria10.dtsi in Linux 7.2
    gic: 0xffffd000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 124, 4], [0, 125, 4]], cpus: [0x0, 0x1]}
  - compatible: altr,socfpga-arria5
    source: intel/socfpga/socfpga.dtsi in Linux 7.2
    gic: 0xfffed000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]], cpus: [0x0, 0x1]}
  - compatible: altr,socfpga-cyclone5
    source: intel/socfpga/socfpga.dtsi in Linux 7.2
    gic: 0xfffed000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]], cpus: [0x0, 0x1]}
  - compatible: altr,socfpga-stratix10
    source: altera/socfpga_stratix10.dtsi in Linux 7.2
    gic: 0xfffc1000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 170, 4], [0, 171, 4], [0, 172, 4], [0, 173, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: altr,socfpga-vt
    source: intel/socfpga/socfpga.dtsi in Linux 7.2
    gic: 0xfffed000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 176, 4], [0, 177, 4]], cpus: [0x0, 0x1]}
  - compatible: amazon,al-alpine-v3
    source: amazon/alpine-v3.dtsi in Linux 7.2
    gic: 0xf0800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103, 0x200, 0x201, 0x202, 0x203, 0x300, 0x301, 0x302, 0x303]}
  - compatible: amd,pensando-elba
    source: amd/elba.dtsi in Linux 7.2
    gic: 0x800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103, 0x200, 0x201, 0x202, 0x203, 0x300, 0x301, 0x302, 0x303]}
  - compatible: amd,seattle
    source: amd/amd-seattle-cpus.dtsi in Linux 7.2
    gic: 0xe1101000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4], [0, 11, 4], [0, 12, 4], [0, 13, 4], [0, 14, 4]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: amlogic,meson-axg
    source: amlogic/meson-axg.dtsi in Linux 7.2
    gic: 0xffc01000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: amlogic,meson-gxbb
    source: amlogic/meson-gx.dtsi in Linux 7.2
    gic: 0xc4301000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: amlogic,meson-gxl
    source: amlogic/meson-gx.dtsi in Linux 7.2
    gic: 0xc4301000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: amlogic,meson-gxlx
    source: amlogic/meson-gx.dtsi in Linux 7.2
    gic: 0xc4301000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: amlogic,meson-gxm
    source: amlogic/meson-gx.dtsi in Linux 7.2
    gic: 0xc4301000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: amlogic,meson8
    source: amlogic/meson8.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x200, 0x201, 0x202, 0x203]}
  - compatible: amlogic,meson8b
    source: amlogic/meson8b.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a5, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x200, 0x201, 0x202, 0x203]}
  - compatible: amlogic,meson8m2
    source: amlogic/meson8.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 137, 4], [0, 138, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x200, 0x201, 0x202, 0x203]}
  - compatible: apm,xgene-shadowcat
    source: apm/apm-shadowcat.dtsi in Linux 7.2
    gic: 0x78090000
    pmus:
      - {core: potenza, controller: "arm,cortex-a15-gic", interrupts: [[1, 12, 65284]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: apm,xgene-storm
    source: apm/apm-storm.dtsi in Linux 7.2
    gic: 0x78010000
    pmus:
      - {core: potenza, controller: "arm,cortex-a15-gic", interrupts: [[1, 12, 65284]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: apple,t6000
    source: apple/t600x-common.dtsi in Linux 7.2
    pmus:
      - {core: firestorm, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203]}
      - {core: icestorm, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1]}
  - compatible: apple,t6001
    source: apple/t600x-common.dtsi in Linux 7.2
    pmus:
      - {core: firestorm, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203]}
      - {core: icestorm, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1]}
  - compatible: apple,t6002
    source: apple/t600x-common.dtsi in Linux 7.2
    pmus:
      - {core: firestorm, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203, 0x10900, 0x10901, 0x10902, 0x10903, 0x10a00, 0x10a01, 0x10a02, 0x10a03]}
      - {core: icestorm, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1, 0x800, 0x801]}
  - compatible: apple,t6020
    source: apple/t602x-common.dtsi in Linux 7.2
    pmus:
      - {core: avalanche, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203]}
      - {core: blizzard, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: apple,t6021
    source: apple/t602x-common.dtsi in Linux 7.2
    pmus:
      - {core: avalanche, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203]}
      - {core: blizzard, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: apple,t6022
    source: apple/t602x-common.dtsi in Linux 7.2
    pmus:
      - {core: avalanche, controller: "apple,aic2", interrupts: [[1, 0, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203, 0x10900, 0x10901, 0x10902, 0x10903, 0x10a00, 0x10a01, 0x10a02, 0x10a03]}
      - {core: blizzard, controller: "apple,aic2", interrupts: [[1, 0, 4, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x800, 0x801, 0x802, 0x803]}
  - compatible: apple,t8103
    source: apple/t8103.dtsi in Linux 7.2
    pmus:
      - {core: firestorm, controller: "apple,aic", interrupts: [[1, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103]}
      - {core: icestorm, controller: "apple,aic", interrupts: [[1, 4, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: apple,t8112
    source: apple/t8112.dtsi in Linux 7.2
    pmus:
      - {core: avalanche, controller: "apple,aic2", interrupts: [[1, 5, 4]], cpus: [0x10100, 0x10101, 0x10102, 0x10103]}
      - {core: blizzard, controller: "apple,aic2", interrupts: [[1, 4, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: arm,fvp-base-revc
    source: arm/fvp-base-revc.dts in Linux 7.2
    gic: 0x2f000000
    pmus:
      - {core: armv8, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300]}
  - compatible: arm,juno
    source: arm/juno-r1.dts in Linux 7.2
    gic: 0x2c010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 18, 4], [0, 22, 4], [0, 26, 4], [0, 30, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 2, 4], [0, 6, 4]], cpus: [0x0, 0x1]}
      - {core: cortex-a72, controller: "arm,gic-400", interrupts: [[0, 2, 4], [0, 6, 4]], cpus: [0x0, 0x1]}
  - compatible: arm,morello
    source: arm/morello.dtsi in Linux 7.2
    gic: 0x30000000
    pmus:
      - {core: rainier, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x10000, 0x10100]}
  - compatible: arm,realview-pb11mp
    source: arm/arm-realview-pb11mp.dts in Linux 7.2
    pmus:
      - {core: arm11mpcore, controller: "arm,tc11mp-gic", interrupts: [[0, 17, 4], [0, 18, 4], [0, 19, 4], [0, 20, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: arm,realview-pba8
    source: arm/arm-realview-pba8.dts in Linux 7.2
    gic: 0x1e000000
    pmus:
      - {core: cortex-a8, controller: "arm,pl390", interrupts: [[0, 47, 4]], cpus: [0x0]}
  - compatible: arm,realview-pbx
    source: arm/arm-realview-pbx-a9.dts in Linux 7.2
    gic: 0x1f000000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 44, 4], [0, 45, 4]], cpus: [0x0, 0x1]}
  - compatible: arm,rtsm_ve,aemv8a
    source: arm/rtsm_ve-aemv8a.dts in Linux 7.2
    gic: 0x2c001000
    pmus:
      - {core: armv8, controller: "arm,gic-400", interrupts: [[0, 60, 4], [0, 61, 4], [0, 62, 4], [0, 63, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: arm,vexpress,v2f-1xv7
    source: arm/vexpress-v2f-1xv7-ca53x2.dts in Linux 7.2
    gic: 0x2c001000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 68, 4], [0, 69, 4]], cpus: [0x0, 0x1]}
  - compatible: arm,vexpress,v2p-ca15
    source: arm/vexpress-v2p-ca15-tc1.dts in Linux 7.2
    gic: 0x2c001000
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4]], cpus: [0x0, 0x1]}
  - compatible: arm,vexpress,v2p-ca15_a7
    source: arm/vexpress-v2p-ca15_a7.dts in Linux 7.2
    gic: 0x2c001000
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 68, 4], [0, 69, 4]], cpus: [0x0, 0x1]}
      - {core: cortex-a7, controller: "arm,cortex-a15-gic", interrupts: [[0, 128, 4], [0, 129, 4], [0, 130, 4]], cpus: [0x100, 0x101, 0x102]}
  - compatible: arm,vexpress,v2p-ca5s
    source: arm/vexpress-v2p-ca5s.dts in Linux 7.2
    gic: 0x2c001000
    pmus:
      - {core: cortex-a5, controller: "arm,cortex-a5-gic", interrupts: [[0, 68, 4], [0, 69, 4]], cpus: [0x0, 0x1]}
  - compatible: arm,vexpress,v2p-ca9
    source: arm/vexpress-v2p-ca9.dts in Linux 7.2
    gic: 0x1e001000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 60, 4], [0, 61, 4], [0, 62, 4], [0, 63, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: aspeed,ast2700
    source: aspeed/aspeed-g7-a35.dtsi in Linux 7.2
    gic: 0x12200000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: atmel,sama5d2
    source: microchip/sama5d2.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a5, controller: "atmel,sama5d2-aic", interrupts: [[2, 4, 0]], cpus: [0x0]}
  - compatible: atmel,sama5d3
    source: microchip/sama5d3.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a5, controller: "atmel,sama5d3-aic", interrupts: [[46, 4, 0]], cpus: [0x0]}
  - compatible: axis,artpec6
    source: axis/artpec6.dtsi in Linux 7.2
    gic: 0xfaf01000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 0, 4], [0, 1, 4]], cpus: [0x0, 0x1]}
  - compatible: axis,artpec8
    source: exynos/axis/artpec8.dtsi in Linux 7.2
    gic: 0x10201000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 10, 4], [0, 11, 4], [0, 12, 4], [0, 13, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: axis,artpec9
    source: exynos/axis/artpec9.dtsi in Linux 7.2
    gic: 0x10400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
  - compatible: blaize,blzp1600
    source: blaize/blaize-blzp1600.dtsi in Linux 7.2
    gic: 0x410000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm2711
    source: broadcom/bcm2711.dtsi in Linux 7.2
    gic: 0x40041000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-400", interrupts: [[0, 16, 4], [0, 17, 4], [0, 18, 4], [0, 19, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm2836
    source: broadcom/bcm2836.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a7, controller: "brcm,bcm2836-l1-intc", interrupts: [[9, 4]], cpus: [0xf00, 0xf01, 0xf02, 0xf03]}
  - compatible: brcm,bcm2837
    source: broadcom/bcm2837.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a53, controller: "brcm,bcm2836-l1-intc", interrupts: [[9, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm4708
    source: broadcom/bcm-ns.dtsi in Linux 7.2
    gic: 0x21000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4], [0, 9, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm47622
    source: broadcom/bcm47622.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm4908
    source: broadcom/bcmbca/bcm4908.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 9, 4], [0, 10, 4], [0, 11, 4], [0, 12, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm4912
    source: broadcom/bcmbca/bcm4912.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm63146
    source: broadcom/bcmbca/bcm63146.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 7, 4], [0, 8, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm63148
    source: broadcom/bcm63148.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b15, controller: "arm,cortex-a15-gic", interrupts: [[0, 8, 4], [0, 9, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm63158
    source: broadcom/bcmbca/bcm63158.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 9, 4], [0, 10, 4], [0, 11, 4], [0, 12, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm63178
    source: broadcom/bcm63178.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4]], cpus: [0x0, 0x1, 0x2]}
  - compatible: brcm,bcm6756
    source: broadcom/bcm6756.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm6813
    source: broadcom/bcmbca/bcm6813.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm6846
    source: broadcom/bcm6846.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm6855
    source: broadcom/bcm6855.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 7, 4], [0, 8, 4], [0, 9, 4]], cpus: [0x0, 0x1, 0x2]}
  - compatible: brcm,bcm6856
    source: broadcom/bcmbca/bcm6856.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,bcm6858
    source: broadcom/bcmbca/bcm6858.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: brahma-b53, controller: "arm,gic-400", interrupts: [[0, 9, 4], [0, 10, 4], [0, 11, 4], [0, 12, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,bcm6878
    source: broadcom/bcm6878.dtsi in Linux 7.2
    gic: 0x1000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 9, 4], [0, 10, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,cygnus
    source: broadcom/bcm-cygnus.dtsi in Linux 7.2
    gic: 0x21000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4]], cpus: [0x0]}
  - compatible: brcm,hr2
    source: broadcom/bcm-hr2.dtsi in Linux 7.2
    gic: 0x21000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4]], cpus: [0x0]}
  - compatible: brcm,ns2
    source: broadcom/northstar2/ns2.dtsi in Linux 7.2
    gic: 0x65210000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 168, 4], [0, 169, 4], [0, 170, 4], [0, 171, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: brcm,nsp
    source: broadcom/bcm-nsp.dtsi in Linux 7.2
    gic: 0x21000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 8, 4], [0, 9, 4]], cpus: [0x0, 0x1]}
  - compatible: brcm,stingray
    source: broadcom/stingray/stingray.dtsi in Linux 7.2
    gic: 0x2c00000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: calxeda,ecx-2000
    source: calxeda/ecx-2000.dts in Linux 7.2
    gic: 0xfff11000
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 76, 4], [0, 75, 4], [0, 74, 4], [0, 73, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: calxeda,highbank
    source: calxeda/highbank.dts in Linux 7.2
    gic: 0xfff11000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 76, 4], [0, 75, 4], [0, 74, 4], [0, 73, 4]], cpus: [0x900, 0x901, 0x902, 0x903]}
  - compatible: cavium,thunder-88xx
    source: cavium/thunder-88xx.dtsi in Linux 7.2
    gic: 0x801000000000
    pmus:
      - {core: thunder, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x6, 0x7, 0x8, 0x9, 0xa, 0xb, 0xc, 0xd, 0xe, 0xf, 0x100, 0x101, 0x102, 0x103, 0x104, 0x105, 0x106, 0x107, 0x108, 0x109, 0x10a, 0x10b, 0x10c, 0x10d, 0x10e, 0x10f, 0x200, 0x201, 0x202, 0x203, 0x204, 0x205, 0x206, 0x207, 0x208, 0x209, 0x20a, 0x20b, 0x20c, 0x20d, 0x20e, 0x20f]}
  - compatible: cix,sky1
    source: cix/sky1.dtsi in Linux 7.2
    gic: 0xe010000
    pmus:
      - {core: cortex-a520, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a720, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x400, 0x500, 0x600, 0x700, 0x800, 0x900, 0xa00, 0xb00]}
  - compatible: fsl,imx51
    source: nxp/imx/imx51.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "fsl,tzic", interrupts: [[77]], cpus: [0x0]}
  - compatible: fsl,imx53
    source: nxp/imx/imx53.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "fsl,tzic", interrupts: [[77]], cpus: [0x0]}
  - compatible: fsl,imx6dl
    source: nxp/imx/imx6qdl.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6q
    source: nxp/imx/imx6qdl.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6qp
    source: nxp/imx/imx6qdl.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6q-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6sl
    source: nxp/imx/imx6sl.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6sl-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6sx
    source: nxp/imx/imx6sx.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a9, controller: "fsl,imx6sx-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6ul
    source: nxp/imx/imx6ul.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6ul-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6ull
    source: nxp/imx/imx6ul.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6ul-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx6ulz
    source: nxp/imx/imx6ul.dtsi in Linux 7.2
    gic: 0xa01000
    pmus:
      - {core: cortex-a7, controller: "fsl,imx6ul-gpc", interrupts: [[0, 94, 4]], cpus: [0x0]}
  - compatible: fsl,imx7d
    source: nxp/imx/imx7s.dtsi in Linux 7.2
    gic: 0x31001000
    pmus:
      - {core: cortex-a7, controller: "fsl,imx7d-gpc", interrupts: [[0, 92, 4]], cpus: [0x0]}
  - compatible: fsl,imx7s
    source: nxp/imx/imx7s.dtsi in Linux 7.2
    gic: 0x31001000
    pmus:
      - {core: cortex-a7, controller: "fsl,imx7d-gpc", interrupts: [[0, 92, 4]], cpus: [0x0]}
  - compatible: fsl,imx8dx
    source: freescale/imx8qxp.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: fsl,imx8dxl
    source: freescale/imx8dxl.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: fsl,imx8dxp
    source: freescale/imx8qxp.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: fsl,imx8mm
    source: freescale/imx8mm.dtsi in Linux 7.2
    gic: 0x38800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,imx8mn
    source: freescale/imx8mn.dtsi in Linux 7.2
    gic: 0x38800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,imx8mp
    source: freescale/imx8mp.dtsi in Linux 7.2
    gic: 0x38800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,imx8mq
    source: freescale/imx8mq.dtsi in Linux 7.2
    gic: 0x38800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,imx8qm
    source: freescale/imx8qm.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x100, 0x101]}
  - compatible: fsl,imx8qp
    source: freescale/imx8qm.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x100]}
  - compatible: fsl,imx8qxp
    source: freescale/imx8qxp.dtsi in Linux 7.2
    gic: 0x51a00000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,imx8ulp
    source: freescale/imx8ulp.dtsi in Linux 7.2
    gic: 0x2d400000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: fsl,imx91
    source: freescale/imx91_93_common.dtsi in Linux 7.2
    gic: 0x48000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0]}
  - compatible: fsl,imx93
    source: freescale/imx91_93_common.dtsi in Linux 7.2
    gic: 0x48000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100]}
  - compatible: fsl,imx94
    source: freescale/imx94.dtsi in Linux 7.2
    gic: 0x48000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: fsl,imx95
    source: freescale/imx95.dtsi in Linux 7.2
    gic: 0x48000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
  - compatible: fsl,imx952
    source: freescale/imx952.dtsi in Linux 7.2
    gic: 0x48000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: fsl,ls1012a
    source: freescale/fsl-ls1012a.dtsi in Linux 7.2
    gic: 0x1400000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 106, 4]], cpus: [0x0]}
  - compatible: fsl,ls1021a
    source: nxp/ls/ls1021a.dtsi in Linux 7.2
    gic: 0x1401000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 138, 4], [0, 139, 4]], cpus: [0xf00, 0xf01]}
  - compatible: fsl,ls1028a
    source: freescale/fsl-ls1028a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: fsl,ls1043a
    source: freescale/fsl-ls1043a.dtsi in Linux 7.2
    gic: 0x1400000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 106, 4], [0, 107, 4], [0, 95, 4], [0, 97, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,ls1046a
    source: freescale/fsl-ls1046a.dtsi in Linux 7.2
    gic: 0x1400000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-400", interrupts: [[0, 106, 4], [0, 107, 4], [0, 95, 4], [0, 97, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: fsl,ls1088a
    source: freescale/fsl-ls1088a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: fsl,ls2080a
    source: freescale/fsl-ls2080a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: fsl,ls2081a
    source: freescale/fsl-ls2088a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: fsl,ls2088a
    source: freescale/fsl-ls2088a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: fsl,lx2160a
    source: freescale/fsl-lx2160a.dtsi in Linux 7.2
    gic: 0x6000000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301, 0x400, 0x401, 0x500, 0x501, 0x600, 0x601, 0x700, 0x701]}
  - compatible: fsl,vf500
    source: nxp/vf/vf500.dtsi in Linux 7.2
    gic: 0x40003000
    pmus:
      - {core: cortex-a5, controller: "fsl,vf610-mscm-ir", interrupts: [[7, 4]], cpus: [0x0]}
  - compatible: fsl,vf610
    source: nxp/vf/vf500.dtsi in Linux 7.2
    gic: 0x40003000
    pmus:
      - {core: cortex-a5, controller: "fsl,vf610-mscm-ir", interrupts: [[7, 4]], cpus: [0x0]}
  - compatible: google,gs101
    source: exynos/google/gs101.dtsi in Linux 7.2
    gic: 0x10400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500]}
      - {core: cortex-x1, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x600, 0x700]}
  - compatible: hisilicon,hi3660
    source: hisilicon/hi3660.dtsi in Linux 7.2
    gic: 0xe82b0000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 24, 4], [0, 25, 4], [0, 26, 4], [0, 27, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a73, controller: "arm,gic-400", interrupts: [[0, 2, 4], [0, 3, 4], [0, 4, 4], [0, 5, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: hisilicon,hip04-d01
    source: hisilicon/hip04.dtsi in Linux 7.2
    gic: 0xc01000
    pmus:
      - {core: cortex-a15, controller: "hisilicon,hip04-intc", interrupts: [[0, 64, 4], [0, 65, 4], [0, 66, 4], [0, 67, 4], [0, 68, 4], [0, 69, 4], [0, 70, 4], [0, 71, 4], [0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4], [0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103, 0x200, 0x201, 0x202, 0x203, 0x300, 0x301, 0x302, 0x303]}
  - compatible: hisilicon,hip05-d02
    source: hisilicon/hip05.dtsi in Linux 7.2
    gic: 0x8d000000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x20000, 0x20001, 0x20002, 0x20003, 0x20100, 0x20101, 0x20102, 0x20103, 0x20200, 0x20201, 0x20202, 0x20203, 0x20300, 0x20301, 0x20302, 0x20303]}
  - compatible: hisilicon,hip06-d03
    source: hisilicon/hip06.dtsi in Linux 7.2
    gic: 0x4d000000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x10000, 0x10001, 0x10002, 0x10003, 0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203, 0x10300, 0x10301, 0x10302, 0x10303]}
  - compatible: hisilicon,hip07-d05
    source: hisilicon/hip07.dtsi in Linux 7.2
    gic: 0x4d000000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x10000, 0x10001, 0x10002, 0x10003, 0x10100, 0x10101, 0x10102, 0x10103, 0x10200, 0x10201, 0x10202, 0x10203, 0x10300, 0x10301, 0x10302, 0x10303, 0x30000, 0x30001, 0x30002, 0x30003, 0x30100, 0x30101, 0x30102, 0x30103, 0x30200, 0x30201, 0x30202, 0x30203, 0x30300, 0x30301, 0x30302, 0x30303, 0x50000, 0x50001, 0x50002, 0x50003, 0x50100, 0x50101, 0x50102, 0x50103, 0x50200, 0x50201, 0x50202, 0x50203, 0x50300, 0x50301, 0x50302, 0x50303, 0x70000, 0x70001, 0x70002, 0x70003, 0x70100, 0x70101, 0x70102, 0x70103, 0x70200, 0x70201, 0x70202, 0x70203, 0x70300, 0x70301, 0x70302, 0x70303]}
  - compatible: intel,keembay
    source: intel/keembay-soc.dtsi in Linux 7.2
    gic: 0x20500000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: intel,socfpga-agilex
    source: intel/socfpga_agilex.dtsi in Linux 7.2
    gic: 0xfffc1000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 170, 4], [0, 171, 4], [0, 172, 4], [0, 173, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: intel,socfpga-agilex5
    source: intel/socfpga_agilex5.dtsi in Linux 7.2
    gic: 0x1d000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x200, 0x300]}
  - compatible: lge,lg1312
    source: lg/lg131x.dtsi in Linux 7.2
    gic: 0xc0001000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 149, 4], [0, 150, 4], [0, 151, 4], [0, 152, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: lge,lg1313
    source: lg/lg131x.dtsi in Linux 7.2
    gic: 0xc0001000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 149, 4], [0, 150, 4], [0, 151, 4], [0, 152, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: lsi,axm5516
    source: intel/axm/axm55xx.dtsi in Linux 7.2
    gic: 0x2001001000
    pmus:
      - {core: cortex-a15, controller: "arm,cortex-a15-gic", interrupts: [[0, 190, 4]], cpus: [0x0]}
  - compatible: marvell,ac5
    source: marvell/ac5-98dx25xx.dtsi in Linux 7.2
    gic: 0x80600000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 12, 4]], cpus: [0x0, 0x100]}
  - compatible: marvell,armada-ap806
    source: marvell/armada-ap80x.dtsi in Linux 7.2
    gic: 0x210000
    pmus:
      - {core: cortex-a72, controller: "marvell,armada-8k-pic", interrupts: [[17]], cpus: [0x0, 0x1, 0x100, 0x101]}
  - compatible: marvell,armada-ap807
    source: marvell/armada-ap80x.dtsi in Linux 7.2
    gic: 0x210000
    pmus:
      - {core: cortex-a72, controller: "marvell,armada-8k-pic", interrupts: [[17]], cpus: [0x0, 0x1, 0x100, 0x101]}
  - compatible: marvell,armada370
    source: marvell/armada-370-xp.dtsi in Linux 7.2
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0]}
  - compatible: marvell,armada3710
    source: marvell/armada-37xx.dtsi in Linux 7.2
    gic: 0x1d00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: marvell,armada375
    source: marvell/armada-375.dtsi in Linux 7.2
    gic: 0xd000
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1]}
  - compatible: marvell,armada380
    source: marvell/armada-38x.dtsi in Linux 7.2
    gic: 0xd000
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1]}
  - compatible: marvell,armada390
    source: marvell/armada-39x.dtsi in Linux 7.2
    gic: 0xd000
    pmus:
      - {core: cortex-a9, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1]}
  - compatible: marvell,armadaxp
    source: marvell/armada-370-xp.dtsi in Linux 7.2
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: marvell,armadaxp-98dx3236
    source: marvell/armada-370-xp.dtsi in Linux 7.2
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0]}
  - compatible: marvell,armadaxp-98dx3336
    source: marvell/armada-370-xp.dtsi in Linux 7.2
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1]}
  - compatible: marvell,armadaxp-98dx4251
    source: marvell/armada-370-xp.dtsi in Linux 7.2
    pmus:
      - {core: pj4b, controller: "marvell,mpic", interrupts: [[3]], cpus: [0x0, 0x1]}
  - compatible: marvell,berlin2cd
    source: synaptics/berlin2cd.dtsi in Linux 7.2
    gic: 0xad1000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 30, 4]], cpus: [0x0]}
  - compatible: marvell,berlin2q
    source: synaptics/berlin2q.dtsi in Linux 7.2
    gic: 0xad1000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 30, 4], [0, 31, 4], [0, 40, 4], [0, 41, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: marvell,berlin4ct
    source: synaptics/berlin4ct.dtsi in Linux 7.2
    gic: 0x901000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 23, 4], [0, 24, 4], [0, 25, 4], [0, 26, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: marvell,cn9130
    source: marvell/armada-ap80x.dtsi in Linux 7.2
    gic: 0x210000
    pmus:
      - {core: cortex-a72, controller: "marvell,armada-8k-pic", interrupts: [[17]], cpus: [0x0, 0x1, 0x100, 0x101]}
  - compatible: marvell,pxa1908
    source: marvell/mmp/pxa1908.dtsi in Linux 7.2
    gic: 0xd1df9000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: mediatek,mt6779
    source: mediatek/mt6779.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a75, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x600, 0x700]}
  - compatible: mediatek,mt6795
    source: mediatek/mt6795.dtsi in Linux 7.2
    gic: 0x10221000
    pmus:
      - {core: cortex-a53, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 8, 8], [0, 9, 8], [0, 10, 8], [0, 11, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: mediatek,mt7622
    source: mediatek/mt7622.dtsi in Linux 7.2
    gic: 0x10300000
    pmus:
      - {core: cortex-a53, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 8, 8], [0, 9, 8]], cpus: [0x0, 0x1]}
  - compatible: mediatek,mt7623
    source: mediatek/mt7623.dtsi in Linux 7.2
    gic: 0x10211000
    pmus:
      - {core: cortex-a7, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 4, 8], [0, 5, 8], [0, 6, 8], [0, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: mediatek,mt7629
    source: mediatek/mt7629.dtsi in Linux 7.2
    gic: 0x10300000
    pmus:
      - {core: cortex-a7, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 8, 8], [0, 9, 8]], cpus: [0x0, 0x1]}
  - compatible: mediatek,mt7988a
    source: mediatek/mt7988a.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a73, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: mediatek,mt8167
    source: mediatek/mt8516.dtsi in Linux 7.2
    gic: 0x10310000
    pmus:
      - {core: cortex-a35, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 4, 8], [0, 5, 8], [0, 6, 8], [0, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: mediatek,mt8173
    source: mediatek/mt8173.dtsi in Linux 7.2
    gic: 0x10221000
    pmus:
      - {core: cortex-a53, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 8, 8], [0, 9, 8]], cpus: [0x0, 0x1]}
      - {core: cortex-a72, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 12, 8], [0, 13, 8]], cpus: [0x100, 0x101]}
  - compatible: mediatek,mt8183
    source: mediatek/mt8183.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a73, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: mediatek,mt8186
    source: mediatek/mt8186.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x600, 0x700]}
  - compatible: mediatek,mt8188
    source: mediatek/mt8188.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x600, 0x700]}
  - compatible: mediatek,mt8192
    source: mediatek/mt8192.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: mediatek,mt8195
    source: mediatek/mt8195.dtsi in Linux 7.2
    gic: 0xc000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: mediatek,mt8516
    source: mediatek/mt8516.dtsi in Linux 7.2
    gic: 0x10310000
    pmus:
      - {core: cortex-a35, controller: "mediatek,mt6577-sysirq", interrupts: [[0, 4, 8], [0, 5, 8], [0, 6, 8], [0, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: microchip,lan9691
    source: microchip/lan9691.dtsi in Linux 7.2
    gic: 0xe8c11000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 77, 4]], cpus: [0x0]}
  - compatible: microchip,sama7d6
    source: microchip/sama7d65.dtsi in Linux 7.2
    gic: 0xe8c11000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 107, 4]], cpus: [0x0]}
  - compatible: microchip,sparx5
    source: microchip/sparx5.dtsi in Linux 7.2
    gic: 0x600300000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: mstar,infinity
    source: sigmastar/mstar-v7.dtsi in Linux 7.2
    gic: 0x16001000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]], cpus: [0x0]}
  - compatible: mstar,infinity2m
    source: sigmastar/mstar-v7.dtsi in Linux 7.2
    gic: 0x16001000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]], cpus: [0x0]}
  - compatible: mstar,infinity3
    source: sigmastar/mstar-v7.dtsi in Linux 7.2
    gic: 0x16001000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]], cpus: [0x0]}
  - compatible: mstar,mercury5
    source: sigmastar/mstar-v7.dtsi in Linux 7.2
    gic: 0x16001000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 10, 4]], cpus: [0x0]}
  - compatible: nuvoton,npcm845
    source: nuvoton/nuvoton-npcm845.dtsi in Linux 7.2
    gic: 0xdfff9000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 242, 4], [0, 243, 4], [0, 244, 4], [0, 245, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: nvidia,tegra114
    source: nvidia/tegra114.dtsi in Linux 7.2
    gic: 0x50041000
    pmus:
      - {core: cortex-a15, controller: "nvidia,tegra30-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: nvidia,tegra124
    source: nvidia/tegra124-apalis-eval.dts in Linux 7.2
    gic: 0x50041000
    pmus:
      - {core: cortex-a15, controller: "nvidia,tegra30-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: nvidia,tegra186
    source: nvidia/tegra186.dtsi in Linux 7.2
    gic: 0x3881000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 296, 4], [0, 297, 4], [0, 298, 4], [0, 299, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: denver, controller: "arm,gic-400", interrupts: [[0, 320, 4], [0, 321, 4]], cpus: [0x0, 0x1]}
  - compatible: nvidia,tegra194
    source: nvidia/tegra194.dtsi in Linux 7.2
    gic: 0x3881000
    pmus:
      - {core: carmel, controller: "arm,gic-400", interrupts: [[0, 384, 4], [0, 385, 4], [0, 386, 4], [0, 387, 4], [0, 388, 4], [0, 389, 4], [0, 390, 4], [0, 391, 4]], cpus: [0x0, 0x1, 0x100, 0x101, 0x200, 0x201, 0x300, 0x301]}
  - compatible: nvidia,tegra20
    source: nvidia/tegra20-acer-a500-picasso.dts in Linux 7.2
    gic: 0x50041000
    pmus:
      - {core: cortex-a9, controller: "nvidia,tegra20-ictlr", interrupts: [[0, 56, 4], [0, 57, 4]], cpus: [0x0, 0x1]}
  - compatible: nvidia,tegra210
    source: nvidia/tegra210-p2371-0000.dts in Linux 7.2
    gic: 0x50041000
    pmus:
      - {core: cortex-a57, controller: "nvidia,tegra210-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: nvidia,tegra234
    source: nvidia/tegra234.dtsi in Linux 7.2
    gic: 0xf400000
    pmus:
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300, 0x20000, 0x20100, 0x20200, 0x20300]}
  - compatible: nvidia,tegra264
    source: nvidia/tegra264.dtsi in Linux 7.2
    gic: 0x46000000
    pmus:
      - {core: neoverse-v3ae, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x10000]}
  - compatible: nvidia,tegra30
    source: nvidia/tegra30.dtsi in Linux 7.2
    gic: 0x50041000
    pmus:
      - {core: cortex-a9, controller: "nvidia,tegra30-ictlr", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: nxp,s32g2
    source: freescale/s32g2.dtsi in Linux 7.2
    gic: 0x50800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x100, 0x101]}
  - compatible: nxp,s32g3
    source: freescale/s32g3.dtsi in Linux 7.2
    gic: 0x50800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: nxp,s32n79
    source: freescale/s32n79.dtsi in Linux 7.2
    gic: 0x4f200000
    pmus:
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x10000, 0x10100, 0x20000, 0x20100, 0x30000, 0x30100]}
  - compatible: qcom,apq8016
    source: qcom/msm8916.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,apq8026
    source: qcom/qcom-msm8226.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,apq8064
    source: qcom/qcom-apq8064.dtsi in Linux 7.2
    gic: 0x2000000
    pmus:
      - {core: krait, controller: "qcom,msm-qgic2", interrupts: [[1, 10, 772]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,apq8074
    source: qcom/qcom-msm8974.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: krait, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,apq8094
    source: qcom/msm8994.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a57, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,glymur
    source: qcom/glymur.dtsi in Linux 7.2
    gic: 0x17000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x10000, 0x10100, 0x10200, 0x10300, 0x10400, 0x10500, 0x20000, 0x20100, 0x20200, 0x20300, 0x20400, 0x20500]}
  - compatible: qcom,ipq4018
    source: qcom/qcom-ipq4019.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq4019
    source: qcom/qcom-ipq4019.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq5018
    source: qcom/ipq5018.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1]}
  - compatible: qcom,ipq5210
    source: qcom/ipq5210.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq5332
    source: qcom/ipq5332.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq5424
    source: qcom/ipq5424.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,ipq6018
    source: qcom/ipq6018.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq8064
    source: qcom/qcom-ipq8064.dtsi in Linux 7.2
    gic: 0x2000000
    pmus:
      - {core: krait, controller: "qcom,msm-qgic2", interrupts: [[1, 10, 772]], cpus: [0x0, 0x1]}
  - compatible: qcom,ipq8074
    source: qcom/ipq8074.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq9574
    source: qcom/ipq9574.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a73, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,ipq9650
    source: qcom/ipq9650.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x400]}
  - compatible: qcom,kaanapali
    source: qcom/kaanapali.dtsi in Linux 7.2
    gic: 0x17000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x10000, 0x10100]}
  - compatible: qcom,mahua
    source: qcom/glymur.dtsi in Linux 7.2
    gic: 0x17000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x10000, 0x10100, 0x10200, 0x10300, 0x10400, 0x10500]}
  - compatible: qcom,mdm9615
    source: qcom/qcom-mdm9615.dtsi in Linux 7.2
    gic: 0x2000000
    pmus:
      - {core: cortex-a5, controller: "qcom,msm-qgic2", interrupts: [[1, 10, 260]], cpus: [0x0]}
  - compatible: qcom,milos
    source: qcom/milos.dtsi in Linux 7.2
    gic: 0x17100000
    pmus:
      - {core: cortex-a520, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a720, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,msm8226
    source: qcom/qcom-msm8226.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: cortex-a7, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,msm8660
    source: qcom/qcom-msm8660.dtsi in Linux 7.2
    gic: 0x2080000
    pmus:
      - {core: scorpion, controller: "qcom,msm-8660-qgic", interrupts: [[1, 9, 772]], cpus: [0x0, 0x1]}
  - compatible: qcom,msm8916
    source: qcom/msm8916.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,msm8917
    source: qcom/msm8917.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8929
    source: qcom/msm8939.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8937
    source: qcom/msm8937.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8939
    source: qcom/msm8939.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8953
    source: qcom/msm8953.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8956
    source: qcom/msm8956.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 12292]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8960
    source: qcom/qcom-msm8960.dtsi in Linux 7.2
    gic: 0x2000000
    pmus:
      - {core: krait, controller: "qcom,msm-qgic2", interrupts: [[1, 10, 772]], cpus: [0x0, 0x1]}
  - compatible: qcom,msm8974
    source: qcom/qcom-msm8974.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: krait, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,msm8976
    source: qcom/msm8976.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 61444]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,msm8992
    source: qcom/msm8994.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a57, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x100, 0x101]}
  - compatible: qcom,msm8994
    source: qcom/msm8994.dtsi in Linux 7.2
    gic: 0xf9000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a57, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 3844]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,qcm2290
    source: qcom/agatti.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: qcom,qcm6490
    source: qcom/kodiak.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,qcs8300
    source: qcom/monaco.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x10000, 0x10100, 0x10200, 0x10300]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,qdu1000
    source: qcom/qdu1000.dtsi in Linux 7.2
    gic: 0x17200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,qru1000
    source: qcom/qdu1000.dtsi in Linux 7.2
    gic: 0x17200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,sa8155p
    source: qcom/sm8150.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sa8540p
    source: qcom/sc8280xp.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-x1, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sa8775p
    source: qcom/lemans.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300]}
  - compatible: qcom,sar2130p
    source: qcom/sar2130p.dtsi in Linux 7.2
    gic: 0x17200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,sc7180
    source: qcom/sc7180.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sc7280
    source: qcom/kodiak.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sc8180x
    source: qcom/sc8180x.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sc8280xp
    source: qcom/sc8280xp.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-x1, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sda660
    source: qcom/sdm630.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm450
    source: qcom/msm8953.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: cortex-a53, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm630
    source: qcom/sdm630.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm632
    source: qcom/msm8953.dtsi in Linux 7.2
    gic: 0xb000000
    pmus:
      - {core: kryo, controller: "qcom,msm-qgic2", interrupts: [[1, 7, 65284]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm636
    source: qcom/sdm630.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm660
    source: qcom/sdm630.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sdm845
    source: qcom/sdm845.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sdx75
    source: qcom/sdx75.dtsi in Linux 7.2
    gic: 0x17200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: qcom,sm4250
    source: qcom/sm6115.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sm4450
    source: qcom/sm4450.dtsi in Linux 7.2
    gic: 0x17200000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x600, 0x700]}
  - compatible: qcom,sm6115
    source: qcom/sm6115.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sm6125
    source: qcom/sm6125.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 6, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: qcom,sm6150
    source: qcom/talos.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x600, 0x700]}
  - compatible: qcom,sm6350
    source: qcom/sm6350.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm6375
    source: qcom/sm6375.dtsi in Linux 7.2
    gic: 0xf200000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm7125
    source: qcom/sc7180.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm7225
    source: qcom/sm6350.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm7325
    source: qcom/kodiak.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm8150
    source: qcom/sm8150.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 5, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm8250
    source: qcom/sm8250.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm8350
    source: qcom/sm8350.dtsi in Linux 7.2
    gic: 0x17a00000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x400, 0x500, 0x600]}
      - {core: cortex-x1, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x700]}
  - compatible: qcom,sm8450
    source: qcom/sm8450.dtsi in Linux 7.2
    gic: 0x17100000
    pmus:
      - {core: kryo, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: qcom,sm8550
    source: qcom/sm8550.dtsi in Linux 7.2
    gic: 0x17100000
    pmus:
      - {core: cortex-a510, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200]}
      - {core: cortex-a710, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x500, 0x600]}
      - {core: cortex-a715, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x300, 0x400]}
      - {core: cortex-x3, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x700]}
  - compatible: qcom,sm8650
    source: qcom/sm8650.dtsi in Linux 7.2
    gic: 0x17100000
    pmus:
      - {core: cortex-a520, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100]}
      - {core: cortex-a720, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x200, 0x300, 0x400, 0x500, 0x600]}
      - {core: cortex-x4, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x700]}
  - compatible: qcom,sm8750
    source: qcom/sm8750.dtsi in Linux 7.2
    gic: 0x16000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x10000, 0x10100]}
  - compatible: qcom,x1e80100
    source: qcom/hamoa.dtsi in Linux 7.2
    gic: 0x17000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300, 0x20000, 0x20100, 0x20200, 0x20300]}
  - compatible: qcom,x1p42100
    source: qcom/hamoa.dtsi in Linux 7.2
    gic: 0x17000000
    pmus:
      - {core: oryon, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300]}
  - compatible: realtek,rtd1195
    source: realtek/rtd1195.dtsi in Linux 7.2
    gic: 0xff011000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 48, 4], [0, 49, 4]], cpus: [0x0, 0x1]}
  - compatible: realtek,rtd1293
    source: realtek/rtd129x.dtsi in Linux 7.2
    gic: 0xff011000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 48, 4]], cpus: [0x0]}
  - compatible: realtek,rtd1295
    source: realtek/rtd129x.dtsi in Linux 7.2
    gic: 0xff011000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 48, 4]], cpus: [0x0]}
  - compatible: realtek,rtd1296
    source: realtek/rtd129x.dtsi in Linux 7.2
    gic: 0xff011000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 48, 4]], cpus: [0x0]}
  - compatible: realtek,rtd1395
    source: realtek/rtd139x.dtsi in Linux 7.2
    gic: 0xff011000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 48, 4]], cpus: [0x0]}
  - compatible: realtek,rtd1619
    source: realtek/rtd16xx.dtsi in Linux 7.2
    gic: 0xff100000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
  - compatible: renesas,emev2
    source: renesas/emev2.dtsi in Linux 7.2
    gic: 0xe0020000
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[0, 120, 4], [0, 121, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r7s72100
    source: renesas/r7s72100.dtsi in Linux 7.2
    gic: 0xe8201000
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[1, 0, 4]], cpus: [0x0]}
  - compatible: renesas,r8a7740
    source: renesas/r8a7740.dtsi in Linux 7.2
    gic: 0xc2800000
    pmus:
      - {core: cortex-a9, controller: "arm,pl390", interrupts: [[0, 83, 4]], cpus: [0x0]}
  - compatible: renesas,r8a7742
    source: renesas/r8a7742.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4], [0, 84, 4], [0, 85, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: renesas,r8a7743
    source: renesas/r8a7743.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7744
    source: renesas/r8a7744.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7745
    source: renesas/r8a7745.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77470
    source: renesas/r8a77470.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a774a1
    source: renesas/r8a774a1.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a774b1
    source: renesas/r8a774b1.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a774c0
    source: renesas/r8a774c0.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a774e1
    source: renesas/r8a774e1.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: renesas,r8a7790
    source: renesas/r8a7790.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4], [0, 84, 4], [0, 85, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: renesas,r8a7791
    source: renesas/r8a7791.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7792
    source: renesas/r8a7792.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7793
    source: renesas/r8a7793.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7794
    source: renesas/r8a7794.dtsi in Linux 7.2
    gic: 0xf1001000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a7795
    source: renesas/r8a77951.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4], [0, 74, 4], [0, 75, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: renesas,r8a7796
    source: renesas/r8a77960.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77961
    source: renesas/r8a77961.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77965
    source: renesas/r8a77965.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 72, 4], [0, 73, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77970
    source: renesas/r8a77970.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77980
    source: renesas/r8a77980.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: renesas,r8a77990
    source: renesas/r8a77990.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4]], cpus: [0x0, 0x1]}
  - compatible: renesas,r8a77995
    source: renesas/r8a77995.dtsi in Linux 7.2
    gic: 0xf1010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 84, 4]], cpus: [0x0]}
  - compatible: renesas,r8a779a0
    source: renesas/r8a779a0.dtsi in Linux 7.2
    gic: 0xf1000000
    pmus:
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0]}
  - compatible: renesas,r8a779f0
    source: renesas/r8a779f0.dtsi in Linux 7.2
    gic: 0xf1000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x10000, 0x10100, 0x20000, 0x20100, 0x30000, 0x30100]}
  - compatible: renesas,r8a779g0
    source: renesas/r8a779g0.dtsi in Linux 7.2
    gic: 0xf1000000
    pmus:
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x10000, 0x10100]}
  - compatible: renesas,r8a779h0
    source: renesas/r8a779h0.dtsi in Linux 7.2
    gic: 0xf1000000
    pmus:
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: renesas,r9a07g043
    source: renesas/r9a07g043u.dtsi in Linux 7.2
    gic: 0x11900000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0]}
  - compatible: renesas,r9a07g044
    source: renesas/r9a07g044.dtsi in Linux 7.2
    gic: 0x11900000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100]}
  - compatible: renesas,r9a07g054
    source: renesas/r9a07g054.dtsi in Linux 7.2
    gic: 0x11900000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100]}
  - compatible: renesas,r9a09g056
    source: renesas/r9a09g056.dtsi in Linux 7.2
    gic: 0x14900000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: renesas,r9a09g057
    source: renesas/r9a09g057.dtsi in Linux 7.2
    gic: 0x14900000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: renesas,r9a09g077
    source: renesas/r9a09g077.dtsi in Linux 7.2
    gic: 0x83000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: renesas,r9a09g087
    source: renesas/r9a09g087.dtsi in Linux 7.2
    gic: 0x83000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: renesas,sh73a0
    source: renesas/sh73a0.dtsi in Linux 7.2
    gic: 0xf0001000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 55, 4], [0, 56, 4]], cpus: [0x0, 0x1]}
  - compatible: rockchip,px30
    source: rockchip/px30.dtsi in Linux 7.2
    gic: 0xff131000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 100, 4], [0, 101, 4], [0, 102, 4], [0, 103, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3036
    source: rockchip/rk3036.dtsi in Linux 7.2
    gic: 0x10139000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4]], cpus: [0xf00, 0xf01]}
  - compatible: rockchip,rk3128
    source: rockchip/rk3128.dtsi in Linux 7.2
    gic: 0x10139000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]], cpus: [0xf00, 0xf01, 0xf02, 0xf03]}
  - compatible: rockchip,rk3228
    source: rockchip/rk322x.dtsi in Linux 7.2
    gic: 0x32010000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]], cpus: [0xf00, 0xf01, 0xf02, 0xf03]}
  - compatible: rockchip,rk3229
    source: rockchip/rk322x.dtsi in Linux 7.2
    gic: 0x32010000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4], [0, 77, 4], [0, 78, 4], [0, 79, 4]], cpus: [0xf00, 0xf01, 0xf02, 0xf03]}
  - compatible: rockchip,rk3288
    source: rockchip/rk3288.dtsi in Linux 7.2
    gic: 0xffc01000
    pmus:
      - {core: cortex-a12, controller: "arm,gic-400", interrupts: [[0, 151, 4], [0, 152, 4], [0, 153, 4], [0, 154, 4]], cpus: [0x500, 0x501, 0x502, 0x503]}
  - compatible: rockchip,rk3308
    source: rockchip/rk3308.dtsi in Linux 7.2
    gic: 0xff580000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 83, 4], [0, 84, 4], [0, 85, 4], [0, 86, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3318
    source: rockchip/rk3328.dtsi in Linux 7.2
    gic: 0xff811000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 100, 4], [0, 101, 4], [0, 102, 4], [0, 103, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3326
    source: rockchip/px30.dtsi in Linux 7.2
    gic: 0xff131000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 100, 4], [0, 101, 4], [0, 102, 4], [0, 103, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3328
    source: rockchip/rk3328.dtsi in Linux 7.2
    gic: 0xff811000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 100, 4], [0, 101, 4], [0, 102, 4], [0, 103, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3368
    source: rockchip/rk3368.dtsi in Linux 7.2
    gic: 0xffb71000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 112, 4], [0, 113, 4], [0, 114, 4], [0, 115, 4], [0, 116, 4], [0, 117, 4], [0, 118, 4], [0, 119, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: rockchip,rk3399
    source: rockchip/rk3399-base.dtsi in Linux 7.2
    gic: 0xfee00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x100, 0x101]}
  - compatible: rockchip,rk3399pro
    source: rockchip/rk3399-base.dtsi in Linux 7.2
    gic: 0xfee00000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x100, 0x101]}
  - compatible: rockchip,rk3562
    source: rockchip/rk3562.dtsi in Linux 7.2
    gic: 0xfe901000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 228, 4], [0, 229, 4], [0, 230, 4], [0, 231, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: rockchip,rk3566
    source: rockchip/rk356x-base.dtsi in Linux 7.2
    gic: 0xfd400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[0, 228, 4], [0, 229, 4], [0, 230, 4], [0, 231, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: rockchip,rk3568
    source: rockchip/rk356x-base.dtsi in Linux 7.2
    gic: 0xfd400000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[0, 228, 4], [0, 229, 4], [0, 230, 4], [0, 231, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
  - compatible: rockchip,rk3576
    source: rockchip/rk3576.dtsi in Linux 7.2
    gic: 0x2a701000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 0, 4], [0, 1, 4], [0, 2, 4], [0, 3, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a72, controller: "arm,gic-400", interrupts: [[0, 4, 4], [0, 5, 4], [0, 6, 4], [0, 7, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: rockchip,rk3588
    source: rockchip/rk3588-base.dtsi in Linux 7.2
    gic: 0xfe600000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: rockchip,rk3588s
    source: rockchip/rk3588-base.dtsi in Linux 7.2
    gic: 0xfe600000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: rockchip,rv1103b
    source: rockchip/rv1103b.dtsi in Linux 7.2
    gic: 0x20411000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 127, 4]], cpus: [0x0]}
  - compatible: rockchip,rv1108
    source: rockchip/rv1108.dtsi in Linux 7.2
    gic: 0x32010000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 76, 4]], cpus: [0xf00]}
  - compatible: rockchip,rv1109
    source: rockchip/rv1109.dtsi in Linux 7.2
    gic: 0xfeff0000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 123, 4], [0, 124, 4]], cpus: [0xf00, 0xf01]}
  - compatible: rockchip,rv1126
    source: rockchip/rv1126.dtsi in Linux 7.2
    gic: 0xfeff0000
    pmus:
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 123, 4], [0, 124, 4], [0, 125, 4], [0, 126, 4]], cpus: [0xf00, 0xf01, 0xf02, 0xf03]}
  - compatible: samsung,exynos2200
    source: exynos/exynos2200.dtsi in Linux 7.2
    gic: 0x10200000
    pmus:
      - {core: cortex-a510, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x100]}
      - {core: cortex-a710, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x400, 0x500, 0x600]}
      - {core: cortex-x2, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x700]}
  - compatible: samsung,exynos3250
    source: samsung/exynos3250.dtsi in Linux 7.2
    gic: 0x10481000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a15-gic", interrupts: [[0, 18, 4], [0, 19, 4]], cpus: [0x0, 0x1]}
  - compatible: samsung,exynos4210
    source: samsung/exynos4210.dtsi in Linux 7.2
    gic: 0x10490000
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2]], cpus: [0x900, 0x901]}
  - compatible: samsung,exynos4212
    source: samsung/exynos4212.dtsi in Linux 7.2
    gic: 0x10490000
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2]], cpus: [0xa00, 0xa01]}
  - compatible: samsung,exynos4412
    source: samsung/exynos4412.dtsi in Linux 7.2
    gic: 0x10490000
    pmus:
      - {core: cortex-a9, controller: "samsung,exynos4210-combiner", interrupts: [[2, 2], [3, 2], [18, 2], [19, 2]], cpus: [0xa00, 0xa01, 0xa02, 0xa03]}
  - compatible: samsung,exynos5250
    source: samsung/exynos5250.dtsi in Linux 7.2
    gic: 0x10481000
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [22, 4]], cpus: [0x0, 0x1]}
  - compatible: samsung,exynos5410
    source: samsung/exynos54xx.dtsi in Linux 7.2
    gic: 0x10481000
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: samsung,exynos5420
    source: samsung/exynos54xx.dtsi in Linux 7.2
    gic: 0x10481000
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 160, 4], [0, 161, 4], [0, 162, 4], [0, 163, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: samsung,exynos5433
    source: exynos/exynos5433.dtsi in Linux 7.2
    gic: 0x11001000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 32, 4], [0, 33, 4], [0, 34, 4], [0, 35, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 52, 4], [0, 53, 4], [0, 54, 4], [0, 55, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: samsung,exynos5800
    source: samsung/exynos54xx.dtsi in Linux 7.2
    gic: 0x10481000
    pmus:
      - {core: cortex-a15, controller: "samsung,exynos4210-combiner", interrupts: [[1, 2], [7, 0], [16, 6], [19, 2]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a7, controller: "arm,gic-400", interrupts: [[0, 160, 4], [0, 161, 4], [0, 162, 4], [0, 163, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: samsung,exynos7
    source: exynos/exynos7.dtsi in Linux 7.2
    gic: 0x11001000
    pmus:
      - {core: cortex-a57, controller: "arm,gic-400", interrupts: [[0, 56, 4], [0, 57, 4], [0, 58, 4], [0, 59, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: samsung,exynos7885
    source: exynos/exynos7885.dtsi in Linux 7.2
    gic: 0x12301000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 96, 4], [0, 97, 4], [0, 98, 4], [0, 99, 4], [0, 218, 4], [0, 219, 4]], cpus: [0x100, 0x101, 0x102, 0x103, 0x200, 0x201]}
      - {core: cortex-a73, controller: "arm,gic-400", interrupts: [[0, 82, 4], [0, 83, 4]], cpus: [0x0, 0x1]}
  - compatible: samsung,exynos850
    source: exynos/exynos850.dtsi in Linux 7.2
    gic: 0x12a01000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-400", interrupts: [[0, 89, 4], [0, 90, 4], [0, 91, 4], [0, 92, 4], [0, 108, 4], [0, 109, 4], [0, 110, 4], [0, 111, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: samsung,exynos8895
    source: exynos/exynos8895.dtsi in Linux 7.2
    gic: 0x10201000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 24, 4], [0, 25, 4], [0, 26, 4], [0, 27, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
      - {core: mongoose, controller: "arm,gic-400", interrupts: [[0, 40, 4], [0, 41, 4], [0, 42, 4], [0, 43, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: samsung,exynos9810
    source: exynos/exynos9810.dtsi in Linux 7.2
    gic: 0x10101000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-400", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: mongoose, controller: "arm,gic-400", interrupts: [[0, 167, 4], [0, 168, 4], [0, 169, 4], [0, 170, 4]], cpus: [0x100, 0x101, 0x102, 0x103]}
  - compatible: samsung,exynos990
    source: exynos/exynos990.dtsi in Linux 7.2
    gic: 0x10101000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-400", interrupts: [[0, 163, 4], [0, 164, 4], [0, 165, 4], [0, 166, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
      - {core: cortex-a76, controller: "arm,gic-400", interrupts: [[0, 167, 4], [0, 168, 4]], cpus: [0x4, 0x5]}
      - {core: mongoose, controller: "arm,gic-400", interrupts: [[0, 180, 4], [0, 181, 4]], cpus: [0x6, 0x7]}
  - compatible: samsung,exynosautov9
    source: exynos/exynosautov9.dtsi in Linux 7.2
    gic: 0x10101000
    pmus:
      - {core: cortex-a76, controller: "arm,gic-400", interrupts: [[0, 84, 4], [0, 85, 4], [0, 86, 4], [0, 87, 4], [0, 107, 4], [0, 108, 4], [0, 109, 4], [0, 110, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300]}
  - compatible: samsung,exynosautov920
    source: exynos/exynosautov920.dtsi in Linux 7.2
    gic: 0x10400000
    pmus:
      - {core: cortex-a78, controller: "arm,gic-v3", interrupts: [[1, 7, 8]], cpus: [0x0, 0x100, 0x200, 0x300, 0x10000, 0x10100, 0x10200, 0x10300, 0x20000, 0x20100]}
  - compatible: sophgo,sg2000
    source: sophgo/sg2000.dtsi in Linux 7.2
    gic: 0x1f01000
    pmus:
      - {core: cortex-a53, controller: "arm,cortex-a15-gic", interrupts: [[0, 119, 4]], cpus: [0x0]}
  - compatible: sprd,sc9860
    source: sprd/sc9860.dtsi in Linux 7.2
    gic: 0x12001000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 122, 4], [0, 123, 4], [0, 124, 4], [0, 125, 4], [0, 154, 4], [0, 155, 4], [0, 156, 4], [0, 157, 4]], cpus: [0x530000, 0x530001, 0x530002, 0x530003, 0x530100, 0x530101, 0x530102, 0x530103]}
  - compatible: sprd,sc9863a
    source: sprd/sc9863a.dtsi in Linux 7.2
    gic: 0x14000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[0, 144, 4], [0, 145, 4], [0, 146, 4], [0, 147, 4], [0, 148, 4], [0, 149, 4], [0, 150, 4], [0, 151, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500, 0x600, 0x700]}
  - compatible: sprd,ums512
    source: sprd/ums512.dtsi in Linux 7.2
    gic: 0x12000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[0, 112, 4], [0, 113, 4], [0, 114, 4], [0, 115, 4], [0, 116, 4], [0, 117, 4]], cpus: [0x0, 0x100, 0x200, 0x300, 0x400, 0x500]}
      - {core: cortex-a75, controller: "arm,gic-v3", interrupts: [[0, 118, 4], [0, 119, 4]], cpus: [0x600, 0x700]}
  - compatible: sprd,ums9620
    source: sprd/ums9620.dtsi in Linux 7.2
    gic: 0x12000000
    pmus:
      - {core: cortex-a55, controller: "arm,gic-v3", interrupts: [[0, 177, 4], [0, 178, 4], [0, 179, 4], [0, 180, 4]], cpus: [0x0, 0x100, 0x200, 0x300]}
      - {core: cortex-a76, controller: "arm,gic-v3", interrupts: [[0, 181, 4], [0, 182, 4], [0, 183, 4], [0, 184, 4]], cpus: [0x400, 0x500, 0x600, 0x700]}
  - compatible: st,spear1310
    source: st/spear13xx.dtsi in Linux 7.2
    gic: 0xec801000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 6, 4], [0, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: st,spear1340
    source: st/spear13xx.dtsi in Linux 7.2
    gic: 0xec801000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 6, 4], [0, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: st,stih410
    source: st/stih407-family.dtsi in Linux 7.2
    gic: 0x8761000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[1, 15, 4]], cpus: [0x0, 0x1]}
  - compatible: st,stih418
    source: st/stih407-family.dtsi in Linux 7.2
    gic: 0x8761000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[1, 15, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: st,stm32mp133
    source: st/stm32mp131.dtsi in Linux 7.2
    gic: 0xa0021000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 133, 4]], cpus: [0x0]}
  - compatible: st,stm32mp135
    source: st/stm32mp131.dtsi in Linux 7.2
    gic: 0xa0021000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 133, 4]], cpus: [0x0]}
  - compatible: st,stm32mp151
    source: st/stm32mp151.dtsi in Linux 7.2
    gic: 0xa0021000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4]], cpus: [0x0]}
  - compatible: st,stm32mp153
    source: st/stm32mp153.dtsi in Linux 7.2
    gic: 0xa0021000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4], [0, 201, 4]], cpus: [0x0, 0x1]}
  - compatible: st,stm32mp157
    source: st/stm32mp153.dtsi in Linux 7.2
    gic: 0xa0021000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 200, 4], [0, 201, 4]], cpus: [0x0, 0x1]}
  - compatible: st,stm32mp215
    source: st/stm32mp211.dtsi in Linux 7.2
    gic: 0x4ac10000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 368, 4]], cpus: [0x0]}
  - compatible: st,stm32mp235
    source: st/stm32mp233.dtsi in Linux 7.2
    gic: 0x4ac10000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 368, 4], [0, 369, 4]], cpus: [0x0, 0x1]}
  - compatible: st,stm32mp257
    source: st/stm32mp253.dtsi in Linux 7.2
    gic: 0x4ac00000
    pmus:
      - {core: cortex-a35, controller: "arm,gic-400", interrupts: [[0, 368, 4], [0, 369, 4]], cpus: [0x0, 0x1]}
  - compatible: st-ericsson,u8500
    source: st/ste-dbx5x0.dtsi in Linux 7.2
    gic: 0xa0411000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 7, 4]], cpus: [0x300]}
  - compatible: st-ericsson,u9500
    source: st/ste-dbx5x0.dtsi in Linux 7.2
    gic: 0xa0411000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 7, 4]], cpus: [0x300]}
  - compatible: sunplus,sp7021
    source: sunplus/sunplus-sp7021-achip.dtsi in Linux 7.2
    gic: 0x9f101000
    pmus:
      - {core: cortex-a7, controller: "arm,cortex-a7-gic", interrupts: [[0, 219, 4], [0, 220, 4], [0, 221, 4], [0, 222, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: tesla,fsd
    source: tesla/fsd.dtsi in Linux 7.2
    gic: 0x10400000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[0, 356, 4], [0, 357, 4], [0, 358, 4], [0, 359, 4], [0, 370, 4], [0, 371, 4], [0, 372, 4], [0, 373, 4], [0, 384, 4], [0, 385, 4], [0, 386, 4], [0, 387, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103, 0x200, 0x201, 0x202, 0x203]}
  - compatible: ti,am33xx
    source: ti/omap/am33xx.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "ti,am33xx-intc", interrupts: [[3]], cpus: [0x0]}
  - compatible: ti,am625
    source: ti/k3-am62.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,am62a7
    source: ti/k3-am62a.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,am62d2
    source: ti/k3-am62a.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,am62l3
    source: ti/k3-am62l.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,am62p5
    source: ti/k3-am62p.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,am642
    source: ti/k3-am64.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,am654
    source: ti/k3-am65.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x100, 0x101]}
  - compatible: ti,dm814
    source: ti/omap/dm814x.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "ti,dm814-intc", interrupts: [[3]], cpus: [0x0]}
  - compatible: ti,dm816
    source: ti/omap/dm816x.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "ti,dm816-intc", interrupts: [[3]], cpus: [0x0]}
  - compatible: ti,dra7
    source: ti/omap/dra74x.dtsi in Linux 7.2
    gic: 0x48211000
    pmus:
      - {core: cortex-a15, controller: "ti,omap5-wugen-mpu", interrupts: [[0, 131, 4], [0, 132, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,j7200
    source: ti/k3-j7200.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,j721e
    source: ti/k3-j721e.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,j721s2
    source: ti/k3-j721s2.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,j722s
    source: ti/k3-j722s.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,j742s2
    source: ti/k3-j784s4-j742s2-common.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,j784s4
    source: ti/k3-j784s4-j742s2-common.dtsi in Linux 7.2
    gic: 0x1800000
    pmus:
      - {core: cortex-a72, controller: "arm,gic-v3", interrupts: [[1, 7, 4]], cpus: [0x0, 0x1, 0x2, 0x3, 0x100, 0x101, 0x102, 0x103]}
  - compatible: ti,k2e
    source: ti/keystone/keystone.dtsi in Linux 7.2
    gic: 0x2561000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4], [0, 22, 4], [0, 23, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,k2g
    source: ti/keystone/keystone-k2g.dtsi in Linux 7.2
    gic: 0x2561000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 4, 4]], cpus: [0x0]}
  - compatible: ti,k2hk
    source: ti/keystone/keystone.dtsi in Linux 7.2
    gic: 0x2561000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4], [0, 22, 4], [0, 23, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
  - compatible: ti,k2l
    source: ti/keystone/keystone.dtsi in Linux 7.2
    gic: 0x2561000
    pmus:
      - {core: cortex-a15, controller: "arm,gic-400", interrupts: [[0, 20, 4], [0, 21, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,omap2
    source: ti/omap/omap2.dtsi in Linux 7.2
    pmus:
      - {core: arm1136, controller: "ti,omap2-intc", interrupts: [[3]], cpus: [0x0]}
  - compatible: ti,omap3
    source: ti/omap/omap3.dtsi in Linux 7.2
    pmus:
      - {core: cortex-a8, controller: "ti,omap3-intc", interrupts: [[3]], cpus: [0x0]}
  - compatible: ti,omap4430
    source: ti/omap/omap4460.dtsi in Linux 7.2
    gic: 0x48241000
    pmus:
      - {core: cortex-a9, controller: "ti,omap4-wugen-mpu", interrupts: [[0, 54, 4], [0, 55, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,omap4460
    source: ti/omap/omap4460.dtsi in Linux 7.2
    gic: 0x48241000
    pmus:
      - {core: cortex-a9, controller: "ti,omap4-wugen-mpu", interrupts: [[0, 54, 4], [0, 55, 4]], cpus: [0x0, 0x1]}
  - compatible: ti,omap5
    source: ti/omap/omap5.dtsi in Linux 7.2
    gic: 0x48211000
    pmus:
      - {core: cortex-a15, controller: "ti,omap5-wugen-mpu", interrupts: [[0, 131, 4], [0, 132, 4]], cpus: [0x0, 0x1]}
  - compatible: xlnx,zynq-7000
    source: xilinx/zynq-7000.dtsi in Linux 7.2
    gic: 0xf8f01000
    pmus:
      - {core: cortex-a9, controller: "arm,cortex-a9-gic", interrupts: [[0, 5, 4], [0, 6, 4]], cpus: [0x0, 0x1]}
  - compatible: xlnx,zynqmp
    source: xilinx/zynqmp.dtsi in Linux 7.2
    gic: 0xf9010000
    pmus:
      - {core: cortex-a53, controller: "arm,gic-400", interrupts: [[0, 143, 4], [0, 144, 4], [0, 145, 4], [0, 146, 4]], cpus: [0x0, 0x1, 0x2, 0x3]}
