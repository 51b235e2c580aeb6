# The version from which Linux's ARM PMU driver does each thing, by the history of arm_pmu.c and
# its forerunners. Freescale's 3.10.17 and 4.1.15 were seen to agree. Vendors backport, so interrupts
# that arrive outrank what is predicted from this.
format: 1
since:
  interrupts-extended: "3.13"
  ppi: "3.15"
  # Before, /proc/device-tree takes CONFIG_PROC_DEVICETREE, and sysfs has no tree.
  tree-in-sysfs: "3.15"
  counting-without-lines: "3.16"
  interrupt-affinity: "4.1"
  several-pmus: "4.2"
  secure-reg-access: "4.6"
  # It asks for its IRQs as it probes, refuses a bad affinity, and leaves out a CPU without an IRQ.
  # Before, it asks when an event opens, and falls back to the order of the CPUs.
  strict-probe: "4.12"
  armv8-on-32-bit: "6.4"
