format: 2
extends: armv7
counters: 4
breakpoints: 5
watchpoints: 4
has: 0x00-0x19 0x1d 0x60-0x61 0x86-0x87
lacks: memory_error inst_spec ttbr_write_retired
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: taken-branches, percent: 0.1}
  loads: {event: 0x06, counts: loads, percent: 1}
  stores: {event: 0x07, counts: stores, percent: 1}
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
  - {code: 0xca, name: data_snooped, counts: reads served from another core's cache}
