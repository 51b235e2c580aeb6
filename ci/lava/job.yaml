# Runs pmucheck on an emulated Cortex-A15. Put your own addresses in place of example.com.
# The ramdisk needs a shell on the console, with /proc and /sys mounted. The tree comes from:
#   pmucheck qemu --board qemu-virt-a15 --dump-dtb virt.dtb
job_name: pmucheck on qemu-virt-a15
device_type: qemu
visibility: public
priority: medium
timeouts:
  job: {minutes: 15}
  action: {minutes: 5}
context:
  arch: arm
  machine: virt
  cpu: cortex-a15
  memory: 512
  extra_options: [-icount, "shift=0"]
actions:
  - deploy:
      to: tmpfs
      images:
        kernel:
          url: https://example.com/vmlinuz
          image_arg: -kernel {kernel} -append "console=ttyAMA0 quiet"
        dtb:
          url: https://example.com/virt.dtb
          image_arg: -dtb {dtb}
        ramdisk:
          url: https://example.com/root.cpio
          image_arg: -initrd {ramdisk}
          format: cpio.newc
          overlays:
            lava: true
            pmucheck:
              url: https://example.com/armhf/pmucheck
              format: file
              path: /pmucheck
  - boot:
      method: qemu
      media: tmpfs
      prompts: ["[/~] # "]
  - test:
      definitions:
        - name: pmucheck
          from: git
          repository: https://example.com/pmucheck.git
          path: ci/lava/pmucheck.yaml
          parameters:
            BOARD: qemu-virt-a15
