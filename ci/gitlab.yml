# For .gitlab-ci.yml, on a runner that has pmucheck installed and can reach the board.
pmucheck:
  script:
    - pmucheck ssh "root@$BOARD_HOST" --board wandboard-solo --known-issues known-issues.yaml
      --junit pmucheck.xml --json pmucheck.json --html pmucheck.html
  artifacts:
    when: always
    paths: [pmucheck.json, pmucheck.html]
    reports:
      junit: pmucheck.xml
