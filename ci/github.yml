# For .github/workflows in a kernel tree, on a runner that has pmucheck, QEMU and a cross compiler.
name: pmucheck
# Not for pull requests: a stranger's would run its own code on your machine.
on: [push, workflow_dispatch]
permissions: {contents: read}
jobs:
  pmucheck:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v5
      - run: make ARCH=arm CROSS_COMPILE=arm-linux-gnueabihf- -j"$(nproc)" your_defconfig zImage
      - run: >-
          pmucheck qemu --board qemu-virt-a15 --kernel arch/arm/boot/zImage --vmlinux vmlinux
          --junit pmucheck.xml --json pmucheck.json --html pmucheck.html
      - run: pmucheck report pmucheck.json --format markdown >>"$GITHUB_STEP_SUMMARY"
        if: always()
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: pmucheck
          path: pmucheck.*
