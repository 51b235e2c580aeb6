# The perf_event_attr bits that each profiler sets on `cycles` by default, and those that it takes
# back when the kernel refuses them.
format: 1
profilers:
  perf-stat:
    sets: [inherit, enable_on_exec, exclude_guest]
    drops: [exclude_guest]
  perf-record:
    samples: true
    sets: [inherit, enable_on_exec, mmap, comm, task, freq, sample_id_all, exclude_guest, mmap2, comm_exec, precise_ip]
    drops: [sample_id_all, exclude_guest, mmap2, comm_exec, precise_ip]
  # OProfile 1.0 sets exclude_hv, and does not try again without it.
  operf:
    samples: true
    sets: [inherit, enable_on_exec, mmap, comm, exclude_hv]
  ocount:
    sets: [inherit, enable_on_exec, exclude_hv]
  # At perf_event_paranoid 2, a user without privileges may measure user mode only.
  unprivileged:
    sets: [exclude_kernel]
