machine: QEMU 7.2's virt with a Cortex-A15, and Linux 6.1
origin: emulator
why: Its tree was given PPI 6, and QEMU wires the PMU to PPI 7.
exit-code: 1
root-causes: [dt.irq-number]
warnings: []
