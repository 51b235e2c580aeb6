metadata:
  format: Lava-Test Test Definition 1.0
  name: pmucheck
  description: Checks that performance monitoring works, with a LAVA test case for each check.
  scope: [functional]
params:
  PMUCHECK: /pmucheck
  BOARD: ""
  OPTIONS: ""
run:
  steps:
    # Kernel messages would cut into the signals.
    - dmesg -n 1 || true
    - chmod +x "$PMUCHECK"
    - status=0
    - '"$PMUCHECK" --quiet --format lava ${BOARD:+--board "$BOARD"} $OPTIONS || status=$?'
    # A usage error prints no signal, and must not look like a job without failures.
    - lava-test-case exit-code --result "$([ "$status" = 0 ] && echo pass || echo fail)"
