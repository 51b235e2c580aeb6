machine: A virtual machine on an Intel Xeon of family 6, model 207, with Linux 7.3
origin: virtual machine
why: It has no PMU of its cores, and says so in CPUID. Its msr PMU counts the real TSC. The warning is a bug of mainline's.
exit-code: 0
root-causes: []
warnings: [scheduling.child-time-lost]
