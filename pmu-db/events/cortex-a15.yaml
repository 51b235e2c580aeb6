format: 2
extends: armv7
counters: 6
breakpoints: 5
watchpoints: 4
has: 0x00-0x05 0x08-0x0b 0x10-0x1d 0x40-0x43 0x46-0x48 0x4c-0x4d 0x50-0x53 0x56-0x58 0x60-0x6a 0x6c-0x6e 0x70-0x76 0x78-0x7a 0x7c-0x7e
lacks: ld_retired st_retired pc_write_retired br_immed_retired br_return_retired unaligned_ldst_retired
generic: {branches: pc_write_spec}
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: taken-branches-at-least, percent: 5, approximate: true}
  loads: {event: 0x70, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x71, counts: stores, percent: 5, approximate: true}
