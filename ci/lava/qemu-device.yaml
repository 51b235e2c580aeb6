# For lava-run without a server, which would otherwise make this from the job's context.
available_architectures: [arm]
constants:
  failure_retry: 1
  boot_retry: 1
  spawn_maxread: "4092"
  default-shell-prompt: "lava-test: # "
  kernel-start-message: ""
  posix:
    lava_test_sh_cmd: /bin/sh
    lava_test_results_dir: /lava-%s
    lava_test_shell_file: ~/.bashrc
actions:
  deploy:
    methods:
      image:
        parameters:
          guest: {size: 16, interface: virtio}
  boot:
    connections: {serial: null}
    methods:
      qemu:
        parameters:
          command: qemu-system-arm
          options: [-machine virt, -cpu cortex-a15, -m 512, -icount shift=0, -nographic, -monitor none, -nic none]
timeouts:
  actions: {}
  connections: {}
