format: 1
issues:
  - check: dt.numbers
    code: dt.irq-number
    boards: [stored-board, qemu-*]
    kernel: {from: "6.1", before: "7"}
    reason: the tree names PPI 6
    url: https://example.com/bugs/1
    intermittent: false
