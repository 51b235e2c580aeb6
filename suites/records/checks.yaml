format: 2
verdicts:
  - subject: Records of tasks and mappings
    checks: [records.tasks, records]
    works: The records of tasks and mappings are exact.
    broken: perf record runs, but some of what it records is wrong.

checks:
  records.tasks:
    title: Each rename, thread, fork and exit has one true record
    method: task-records
    needs: samples.records
    scenario: >-
      fork main t1; open e1 dummy task=t1 cpu=0 inherit task comm; map e1; rename t1; thread t1 t2; fork t1 t3;
      exit t2; exit t3; drain e1; exec t1; drain e1
  records.tasks-cpu-wide:
    title: The same, for an event of the whole CPU
    method: task-records
    needs: records.tasks
    reveals: true
    params: {cpu-wide: true}
    scenario: >-
      fork main t1; open e1 dummy cpu=0 task comm; map e1; rename t1; thread t1 t2; fork t1 t3; exit t2; exit t3;
      drain e1
  records.mappings:
    title: Each mapping of code or data has one true MMAP record
    method: mapping-records
    needs: samples.records
    reveals: true
    scenario: >-
      fork main t1; open e1 dummy task=t1 mmap mmap_data; map e1; map-code t1; drain e1; map-data t1; drain e1;
      map-file t1; drain e1; protect-code t1; drain e1
  records.mmap2:
    title: MMAP2 adds the true device, inode, protection and sharing
    method: mapping-records
    needs: [records.mappings, samples.mmap2]
    since: "3.16"
    reveals: true
    as-finding: records.mmap2-wrong
    params: {mmap2: true}
    scenario: >-
      fork main t1; open e1 dummy task=t1 mmap mmap2 mmap_data; map e1; map-code t1; drain e1; map-data t1; drain e1;
      map-file t1; drain e1
  records.mappings-cpu-wide:
    title: An event of the whole CPU is told of mappings too
    method: mapping-records
    needs: records.mappings
    reveals: true
    params: {cpu-wide: true}
    scenario: fork main t1; open e1 dummy cpu=0 mmap mmap_data; map e1; map-code t1; drain e1; map-file t1; drain e1
  records.fields:
    title: A sample has its fault's address, instruction, task and CPU, on every CPU
    method: fields-on-each-cpu
    needs: [samples.records, samples.wrap]
    scenario: >-
      fork main t1;
      open e1 page-faults task=t1 sampled SAMPLE_IP SAMPLE_CPU SAMPLE_ID SAMPLE_STREAM_ID SAMPLE_PERIOD; map e1;
      touch-pages t1; drain e1; migrate t1 1; touch-pages t1; drain e1
  records.inherited:
    title: A thread's sample has its own tid and stream, and its parent's id
    method: inherited-fields
    needs: records.fields
    scenario: >-
      fork main t1; open e1 page-faults task=t1 cpu=0 inherit sampled SAMPLE_ID SAMPLE_STREAM_ID;
      open e2 dummy task=t1; map e1; thread t1 t2; touch-pages t2; drain e1
  records.times:
    title: The samples' times keep pace with the clock
    method: sample-times
    needs: records.fields
  records.clockid:
    title: With use_clockid, a sample has that clock's time
    method: sample-times
    needs: records.times
    since: "4.1"
    # CLOCK_REALTIME: the one that differs most from perf's own, and that no time namespace shifts.
    params: {clockid: 0}
    scenario: >-
      fork main t1; open e1 page-faults task=t1 sampled use_clockid SAMPLE_TIME; map e1; touch-pages t1; drain e1
  records.switches:
    title: Each context switch has its records, with direction and reason
    method: switch-records
    needs: samples.records
    since: "4.3"
    scenario: fork main t1; open e1 dummy task=t1 context_switch; map e1; spin t1; drain e1
  records.switches-cpu-wide:
    title: For the whole CPU, they name the other task too
    method: switch-records
    needs: records.switches
    since: "4.3"
    reveals: true
    params: {cpu-wide: true}
    scenario: fork main t1; open e1 dummy cpu=0 context_switch; map e1; spin t1; drain e1
  records.period:
    title: In frequency mode, a sample of cpu-clock claims its true period
    method: claimed-periods
    needs: samples.records
    params: {event: cpu-clock, frequency: 2000, samples: 3}
    scenario: fork main t1; open e1 cpu-clock task=t1 sampled frequency SAMPLE_PERIOD; map e1; spin-long t1; drain e1
  records.period-task-clock:
    title: In frequency mode, a sample of task-clock claims its true period
    method: claimed-periods
    needs: records.period
    params: {event: task-clock, frequency: 2000, samples: 3}
    scenario: fork main t1; open e1 task-clock task=t1 sampled frequency SAMPLE_PERIOD; map e1; spin-long t1; drain e1
  records.period-pmu:
    title: In frequency mode, a sample of cycles claims what was counted for it
    method: claimed-periods
    scope: cluster
    needs: [records.period, samples.hw-frequency]
    params: {event: cycles, frequency: 1000, samples: 60}

findings:
  records.task-wrong:
    title: A record of a fork, exit or rename is wrong
    effect: perf report and perf script name threads wrongly, or miscount them.
    fix: Look at perf_event_task and perf_event_comm. Commit d610d98b5de6 once fixed repeated EXIT records.
    confirm: perf record true; perf script --show-task-events
  records.exit-parent:
    title: An EXIT record names the wrong parent
    effect: Tools that build a process tree from EXIT records get it wrong. Profiles are not affected.
    fix: >-
      Apply commit f3bed55e8509, "perf/core: fix parent pid/tid in task exit events".
    explained-by: records.task-wrong
    confirm: perf record true; perf script --show-task-events
  records.mapping-wrong:
    title: The record of a mapping is missing or wrong
    effect: perf report gives samples to the wrong functions, or to none.
    fix: Look at perf_event_mmap. Commit 3a0304e90aa5 once fixed a file offset that was given in pages.
    follows: records.task-wrong
    confirm: perf record -d true; perf script --show-mmap-events
  records.mmap2-wrong:
    title: What MMAP2 adds to a mapping's record is wrong
    effect: perf may take code for data, as that of a JIT compiler, or mix up two files.
    fix: >-
      Look at perf_event_mmap_event. For anonymous memory, apply "perf/core: Fix PERF_RECORD_MMAP2 prot/flags for anonymous memory".
    confirm: perf record -d true; perf script --show-mmap-events
  records.field-wrong:
    title: A sample does not tell where and in whom its event happened
    effect: perf report gives samples to the wrong thread, CPU, event or address.
    fix: Look at perf_prepare_sample and __perf_event_header__init_id.
    confirm: perf record -e page-faults -c 1 -d --sample-cpu true; perf script -F tid,cpu,addr,ip
  records.time-wrong:
    title: The times in samples are wrong
    effect: Timelines are stretched, or cannot be laid beside other traces.
    fix: Look at perf_event_set_clock, and at the rate of the board's sched_clock in dmesg.
    explained-by: records.field-wrong
    confirm: perf record -k realtime true; perf script -F time; date +%s
  records.switch-wrong:
    title: The records of context switches are wrong
    effect: Off-CPU views and trace viewers show tasks as running or waiting when they were not.
    fix: Look at perf_event_switch, and at its callers in the scheduler's hooks.
    follows: [records.task-wrong, records.mapping-wrong]
    confirm: perf record --switch-events sleep 0.1; perf script --show-switch-events
  records.period-wrong:
    title: Samples claim the wrong period
    effect: perf report weighs samples wrongly, and its totals are off.
    fix: Look at where hw.last_period is set. For the software clocks, apply commit 778141e3cf0b.
    confirm: perf record -e cpu-clock -F 1000 timeout 1 yes >/dev/null; perf script -F period
