format: 1
judges:
  # No check has this method. `pmucheck recording` states them, in review.cpp.
  - methods: recording
    remarks: [recording.damaged, recording.lost, recording.throttled, recording.timer-fallback, recording.split-by-pmu]
    expect:
      finished: {basis: abi, finding: recording.unfinished}
      enough-samples: {basis: estimate, finding: recording.too-few-samples}
      few-are-lost: {basis: estimate, finding: recording.lost}
      most-are-kept: {basis: estimate, finding: recording.lost, always-absurd: true}
      not-throttled: {basis: estimate, finding: recording.throttled}
      event-as-asked: {basis: estimate, finding: recording.timer-fallback}
      each-cpu-sampled: {basis: estimate, finding: recording.cpu-silent}
      chains-have-callers: {basis: estimate, finding: recording.broken-stacks}
      dumps-have-bytes: {basis: abi, finding: recording.stack-dump-empty}
      dumps-have-room: {basis: estimate, finding: recording.stack-dump-full}
