format: 2
extends: armv8
source: a sample of this format
partial: false
has: 0x01-0x05 l1i_cache l2d_*
lacks: ld_retired
adds: mine=0xc0
events:
  - {name: mine, counts: something of its own}
generations:
  Early: {models: "1:*", adds: early=0xc1}
