// Mapping rings, and waiting for them.
#pragma once

enum { RING_PAGES = 16 };
static volatile struct perf_event_mmap_page* rings[EVENTS];
static int data_pages[EVENTS];

static long long map_with(int event, int pages_of_data, int flags) {
  void* ring = mmap(NULL, pages(1 + pages_of_data), PROT_READ | PROT_WRITE, flags, fds[event], 0);
  if (ring == MAP_FAILED) return errno;
  rings[event] = (struct perf_event_mmap_page*)ring;
  data_pages[event] = pages_of_data;
  return 0;
}

static long long map_ring(int event) { return map_with(event, RING_PAGES, MAP_SHARED); }

static long long unmap_ring(int event) {
  return munmap((void*)rings[event], pages(1 + data_pages[event]));
}

// A second mapping of the same ring takes the place of the first.
static long long map_ring_again(int event) {
  void* first = (void*)rings[event];
  const long long error = map_with(event, data_pages[event], MAP_SHARED);
  return error != 0 ? error : munmap(first, pages(1 + data_pages[event]));
}

static long long set_output(int event, int owner) {
  return errno_of(
      ioctl(fds[event], PERF_EVENT_IOC_SET_OUTPUT, owner == NO_EVENT ? -1L : (long)fds[owner]));
}

static long long count_in_page(int event) { return rings[event]->offset; }

static long long time_enabled_in_page(int event) { return (long long)rings[event]->time_enabled; }

static long long time_running_in_page(int event) { return (long long)rings[event]->time_running; }

// Those bits of `mask` that poll() gives.
static long long poll_event(int event, int mask, int milliseconds) {
  struct pollfd file = {fds[event], (short)mask, 0};
  return poll(&file, 1, milliseconds) == 1 ? file.revents & mask : 0;
}

static int epolls[EVENTS];

// Unlike a later poll(), epoll learns of records only if the kernel wakes those who wait.
static long long add_to_epoll(int event) {
  struct epoll_event wanted = {EPOLLIN, {NULL}};
  epolls[event] = epoll_create1(EPOLL_CLOEXEC);
  return errno_of(epoll_ctl(epolls[event], EPOLL_CTL_ADD, fds[event], &wanted));
}

static long long wait_in_epoll(int event, int mask, int milliseconds) {
  struct epoll_event ready;
  return epoll_wait(epolls[event], &ready, 1, milliseconds) == 1 ? (int)ready.events & mask : 0;
}
