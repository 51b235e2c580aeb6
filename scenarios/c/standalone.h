// What pmucheck's supervisor and its judge do, and a reproducer must see to itself.
#pragma once

static int has_found_bug;

static int expect(const char* what, long long seen, long long least, long long most) {
  if (seen >= least && seen <= most) return 1;
  dprintf(1, "BUG: %s is %lld, but should be %s%lld\n", what, seen,
          least == most ? "" : (seen < least ? "at least " : "at most "),
          seen < least ? least : most);
  has_found_bug = 1;
  return 0;
}

// The two are measured a moment apart, so the limit may be exceeded by a tenth, and then by
// `slack`.
static void expect_at_most(const char* what, long long seen, const char* limit_is, long long limit,
                           long long slack) {
  if (seen <= limit + limit / 10 + slack) return;
  dprintf(1, "BUG: %s is %lld, but should be at most %s, which is %lld\n", what, seen, limit_is,
          limit);
  has_found_bug = 1;
}

static void make_cgroups(void) {
  FILE* mounts = setmntent("/proc/mounts", "r");
  for (const struct mntent* mount; mounts && (mount = getmntent(mounts)) != NULL;) {
    const int is_unified = strcmp(mount->mnt_type, "cgroup2") == 0;
    if (hasmntopt(mount, "perf_event") || (is_unified && cgroup_path[0] == 0))
      snprintf(cgroup_path, sizeof cgroup_path, "%s/pmucheck_reproducer", mount->mnt_dir);
  }
  must(mkdir(cgroup_path, 0755) == 0 || errno == EEXIST, "make a cgroup");
  mkdirat(open_in_cgroup(OUTER_CGROUP, ".", O_RDONLY), "inner", 0755);
}

static void remove_cgroups(void) {
  enter_cgroup(MAIN, OUTSIDE);
  unlinkat(open_in_cgroup(OUTER_CGROUP, ".", O_RDONLY), "inner", AT_REMOVEDIR);
  rmdir(cgroup_path);
}

static void remove_uprobe_pair(void) {
  char path[600];
  for (int event = 0; event < EVENTS; event++) {
    if (rings[event]) unmap_ring(event);
    if (fds[event] > 0) close_event(event);
  }
  snprintf(path, sizeof path, "%s/uprobe_events", tracefs);
  dprintf(open(path, O_WRONLY | O_APPEND), "-:%s\n", uprobe_pair);
}
