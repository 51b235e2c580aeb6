#include "target/system.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/klog.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <ctime>

#include "core/file.h"

namespace pmucheck {
namespace {

double seconds_on(clockid_t clock, const char* action) {
  timespec now{};
  ensure(clock_gettime(clock, &now) == 0, action);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

char* mapped(void* address) {
  return address == MAP_FAILED ? nullptr : static_cast<char*>(address);
}

}  // namespace

void ensure(bool succeeded, const char* action) {
  const int error = errno;
  if (!succeeded) throw SystemError(action, error);
}

Fact read_fact(const std::string& path) {
  std::string bytes;
  const int error = read_file(path, 128 * kMegabyte, bytes);
  return error == 0 ? Fact::of(std::move(bytes)) : Fact::failed(error);
}

bool is_in_pid_namespace() {
  const Fact link = read_link("/proc/self/ns/pid");
  return link.known() && link.bytes != kFirstPidNamespace;
}

Strings stat_fields_of(int64_t pid) {
  const std::string stat = read_fact(format_text("/proc/{}/stat", pid)).bytes;
  return words(stat.substr(stat.rfind(')') + 1));
}

Fact read_link(const std::string& path) {
  std::error_code error;
  const fs::path target = fs::read_symlink(path, error);
  return error ? Fact::failed(error.value()) : Fact::of(target);
}

Fact read_kernel_log() {
  constexpr int kReadAll = 3;
  constexpr int kBufferSize = 10;
  const int size = klogctl(kBufferSize, nullptr, 0);
  if (size <= 0) return Fact::failed(size < 0 ? errno : ENOSYS);
  const int room = std::min(size, static_cast<int>(4 * kMegabyte));
  const Mapping buffer(static_cast<size_t>(room));
  const int length = klogctl(kReadAll, buffer.data(), room);
  if (length < 0) return Fact::failed(errno);
  const Strings topics = {"PMU",
                          "pmu",
                          "perfevents",
                          "perf:",
                          "Performance Events",
                          "hw-breakpoint",
                          "nobody cared",
                          "Disabling IRQ",
                          "genirq:",
                          "NMI watchdog",
                          "CPU: All CPU(s) started",
                          "hypervisor services detected",
                          "mismatched PPIs",
                          "type mismatch",
                          "Illegal GSI",
                          "must be homogeneous",
                          "Perf sampling/filtering",
                          "firmware and "};
  std::string kept;
  for (std::string_view rest(buffer.data(), static_cast<size_t>(length)); !rest.empty();) {
    std::string_view line = take_line(rest);
    if (line.starts_with('<')) line.remove_prefix(line.find('>') + 1);
    if (mentions_any(line, topics)) kept.append(line).append("\n");
  }
  return Fact::of(kept);
}

KernelLogFollower::KernelLogFollower()
    : kmsg_(open("/dev/kmsg", O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
  if (lseek(kmsg_.get(), 0, SEEK_END) < 0) kmsg_.close();
}

std::string KernelLogFollower::take_new() {
  constexpr int kMostMessages = 10'000;
  constexpr int64_t kFirstUserPriority = 8;
  std::string log;
  char record[8192];
  for (int taken = 0; kmsg_ && taken < kMostMessages; ++taken) {
    const ssize_t length = read(kmsg_.get(), record, sizeof record);
    // EPIPE says that older messages have been overwritten.
    if (length < 0 && errno == EPIPE) continue;
    if (length <= 0) break;
    // "PRIORITY,SEQUENCE,TIME,FLAGS;MESSAGE", and then further lines of properties.
    std::string_view rest(record, static_cast<size_t>(length));
    const std::string_view line = take_line(rest);
    if (parse_integer(line.substr(0, line.find(','))).value_or(kFirstUserPriority) <
        kFirstUserPriority)
      log.append(line.substr(line.find(';') + 1)).append("\n");
  }
  return log;
}

int write_setting(const std::string& path, std::string_view value) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
  return file ? write_all(file.get(), value) : errno;
}

std::string mount_point_of(std::string_view type, const std::string& option) {
  for (const std::string& line : lines(read_fact("/proc/mounts").bytes)) {
    const Strings fields = words(line);
    if (fields.size() > 3 && fields[2] == type &&
        (option.empty() || contains(split(fields[3], ','), option)))
      return replace_all(fields[1], "\\040", " ");
  }
  return "";
}

int try_pin_to(int cpu) {
  const auto index = static_cast<size_t>(cpu);
  std::vector<cpu_set_t> mask(index / CPU_SETSIZE + 1);
  const size_t size = mask.size() * sizeof(cpu_set_t);
  CPU_SET_S(index, size, mask.data());
  return sched_setaffinity(0, size, mask.data()) == 0 ? 0 : errno;
}

void pin_to(int cpu) {
  if (const int error = try_pin_to(cpu))
    throw SystemError(format_text("move to cpu{}", cpu), error);
}

double wall_seconds() { return seconds_on(CLOCK_MONOTONIC, "read the clock"); }
double thread_cpu_seconds() {
  return seconds_on(CLOCK_THREAD_CPUTIME_ID,
                    "read the thread's CPU time (see CONFIG_POSIX_TIMERS)");
}

ThreadUsage thread_usage() {
  rusage usage{};
  ensure(getrusage(RUSAGE_THREAD, &usage) == 0, "read the thread's usage");
  return {usage.ru_nvcsw, usage.ru_nivcsw, usage.ru_minflt, usage.ru_majflt};
}

int64_t timer_resolution_nanoseconds() {
  timespec tick{};
  clock_getres(CLOCK_MONOTONIC, &tick);
  return tick.tv_nsec;
}

int64_t ticks_per_second() {
  timespec tick{};
  ensure(clock_getres(CLOCK_MONOTONIC_COARSE, &tick) == 0, "find the length of a tick");
  return (1'000'000'000 + tick.tv_nsec / 2) / tick.tv_nsec;
}

int64_t time_of_last_tick() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return time.tv_sec * int64_t{1'000'000'000} + time.tv_nsec;
}

size_t page_size() { return static_cast<size_t>(sysconf(_SC_PAGESIZE)); }

std::string own_executable() { return read_link("/proc/self/exe").bytes; }

Mapping::Mapping(size_t size) : Mapping(size, PROT_READ | PROT_WRITE) {}

Mapping Mapping::of_zeros(size_t pages) { return {pages * page_size(), PROT_READ}; }

Mapping::Mapping(size_t size, int protection)
    : start_(mapped(mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))),
      size_(size) {
  ensure(start_ != nullptr, "allocate memory");
  // A huge page would hide the page faults and TLB misses that workloads count on.
  madvise(start_, size, MADV_NOHUGEPAGE);
}

Mapping::Mapping(int fd, uint64_t offset, size_t size, int protection)
    : start_(mapped(mmap(nullptr, size, protection, MAP_SHARED, fd, static_cast<off_t>(offset)))),
      size_(size) {}

Mapping::Mapping(Mapping&& other) noexcept
    : start_(std::exchange(other.start_, nullptr)), size_(other.size_) {}

Mapping::~Mapping() {
  if (start_) munmap(start_, size_);
}

}  // namespace pmucheck
