format: 2
extends: armv7
counters: 2
no-mode-filter: true
sysfs: 0x00-0x12
has: 0x00-0x15 exc_irq exc_fiq
generic:
  L1-dcache-prefetches: prefetch_linefill
  L1-dcache-prefetch-misses: prefetch_linefill_dropped
  L1-icache-prefetches: prefetch_linefill
  L1-icache-prefetch-misses: prefetch_linefill_dropped
measures:
  instructions: {event: instructions, counts: instructions, percent: 1, approximate: true}
  branches: {event: branches, counts: taken-branches-at-least, percent: 1, approximate: true}
  loads: {event: 0x06, counts: loads, percent: 5, approximate: true}
  stores: {event: 0x07, counts: stores, percent: 5, approximate: true}
events:
  - {code: 0xc0, name: external_memory_request, counts: requests to external memory}
  - {code: 0xc1, name: noncache_external_memory_request, counts: uncached requests to external memory}
  - {code: 0xc2, name: prefetch_linefill, counts: line fills by the prefetcher}
  - {code: 0xc3, name: prefetch_linefill_dropped, counts: prefetches that were dropped}
  - {code: 0xc4, name: entering_read_alloc, counts: entries into read-allocate mode}
  - {code: 0xc5, name: read_alloc, counts: time in read-allocate mode}
  - {code: 0xc6, name: rc6, counts: something that Arm lists without a name}
  - {code: 0xc7, name: etm_ext_out_0, counts: the trace unit's external output 0}
  - {code: 0xc8, name: etm_ext_out_1, counts: the trace unit's external output 1}
  - {code: 0xc9, name: data_write_stall, counts: stalls on a full store buffer}
