# Linux gives it the A53's map.
format: 2
extends: mainline/cortex-a35
adds: prefetch_linefill=0xc2
optional: prefetch_linefill
generic: {L1-dcache-prefetch-misses: prefetch_linefill, node-loads: bus_access_rd, node-stores: bus_access_wr}
