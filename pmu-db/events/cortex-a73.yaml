format: 2
extends: mainline/cortex-a73
generic: {L1-dcache-stores: l1d_cache_wr}
