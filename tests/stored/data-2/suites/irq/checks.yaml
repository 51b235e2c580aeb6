format: 2
checks:
  irq.delivery:
    title: Overflows arrive
    method: delivery
    scope: cpu
    params: {event: cycles, period: 1000000, overflows: 40}
    limits: {percent: 10}
  irq.mine:
    title: Overflows of a raw event arrive on each PMU
    method: delivery
    scope: pmu
    needs: irq.delivery
    kconfig: {armhf: ARM_PMU}
    uses: scratch
    restores: /sys/devices/system/cpu/cpu{cpu}/online
    params: {event: "event=0x08", period: 1000000, overflows: 20}
    limits: {percent: 10}
