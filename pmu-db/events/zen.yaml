# Other codes are those that older kernels take from earlier generations.
format: 2
extends: amd
measures:
  instructions: {event: instructions, counts: instructions, percent: 0.1}
  branches: {event: branches, counts: branches, percent: 0.1}
adds: L1-dcache-load-misses=0xc860 dTLB-load-misses=0xf045 iTLB-load-misses=0xff85
events:
  - {code: 0xff60, name: cache-references, other-codes: []}
  - {code: 0x0964, name: cache-misses, other-codes: []}
  - {name: branch-instructions, errata: overcounts around atomic instructions}
  - {code: 0x00a9, name: stalled-cycles-frontend, other-codes: [0x0287, 0x00d0]}
  - {code: 0x0187, name: stalled-cycles-backend, other-codes: [0x00d1], counts: cycles of back pressure on the first Zen only}
generations:
  Zen:
    models: 23:? 23:[123]? 23:4[0-7] 23:8? 23:9[0-5] 24:*
    events:
      - {code: 0x0287, name: stalled-cycles-frontend, other-codes: [0x00d0]}
  Zen 2 and 3: {models: "23:* 25:? 25:1[0-5] 25:3[2-9] 25:[4-8]? 25:9[0-5]"}
  Zen 4 and later:
    models: "2[5-9]:*"
    events:
      - {code: 0x100000120, name: ref-cycles, counts: cycles of the base clock while not halted, sysfs: true, optional: true, generic: ref-cycles}
