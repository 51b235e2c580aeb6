#include "suites/conformance/bpf_objects.h"

#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "suites/probe_context.h"

namespace pmucheck {
namespace {

// The kernel refuses a request with any bit set beyond its fields.
struct BpfRequest {
  BpfRequest() { memset(&attr, 0, sizeof attr); }
  int make(bpf_cmd command) {
    return static_cast<int>(syscall(SYS_bpf, command, &attr, sizeof attr));
  }

  bpf_attr attr;
};

constexpr uint32_t kOnlyKey = 0;

Descriptor map_of_one_value(bpf_map_type type, uint32_t size) {
  BpfRequest request;
  request.attr.map_type = type;
  request.attr.key_size = sizeof kOnlyKey;
  request.attr.value_size = size;
  request.attr.max_entries = 1;
  return Descriptor(request.make(BPF_MAP_CREATE));
}

int access_value(bpf_cmd command, const Descriptor& map, void* value) {
  BpfRequest request;
  request.attr.map_fd = static_cast<uint32_t>(map.get());
  request.attr.key = address_of(&kOnlyKey);
  request.attr.value = address_of(value);
  return request.make(command) == 0 ? 0 : -errno;
}

// An operation takes `number` as its operand, unless it names another.
class BpfAssembler {
 public:
  void add(unsigned operation, unsigned to, unsigned from = 0, int32_t number = 0) {
    code.push_back({static_cast<uint8_t>(operation), static_cast<uint8_t>(to & 15),
                    static_cast<uint8_t>(from & 15), 0, number});
  }
  void set(unsigned to, int32_t number) { add(BPF_ALU64 | BPF_MOV | BPF_K, to, 0, number); }
  void copy(unsigned to, unsigned from) { add(BPF_ALU64 | BPF_MOV | BPF_X, to, from); }
  // The address of a map, or that far into its value. Either takes two instructions.
  void set_to_map(unsigned to, const Descriptor& map, std::optional<int32_t> offset = {}) {
    add(BPF_LD | BPF_DW, to, offset ? BPF_PSEUDO_MAP_VALUE : BPF_PSEUDO_MAP_FD, map.get());
    add(0, 0, 0, offset.value_or(0));
  }
  void call(bpf_func_id helper) { add(BPF_JMP | BPF_CALL, 0, 0, helper); }

  std::vector<bpf_insn> code;
};

// Register 1 holds the program's context, and a helper's arguments go from there on.
std::vector<bpf_insn> assemble(BpfProgram::Helper helper, const Descriptor& memory,
                               const Descriptor& other_event) {
  constexpr int32_t kValueAt = offsetof(BpfProgram::Memory, value);
  BpfAssembler program;
  program.set_to_map(BPF_REG_6, memory, 0);
  program.add(BPF_LDX | BPF_MEM | BPF_DW, BPF_REG_7, BPF_REG_6);
  program.add(BPF_ALU64 | BPF_ADD, BPF_REG_7, 0, 1);
  program.add(BPF_STX | BPF_MEM | BPF_DW, BPF_REG_6, BPF_REG_7);
  switch (helper) {
    case BpfProgram::Helper::none:
      break;
    case BpfProgram::Helper::read_own_event:
      program.set_to_map(BPF_REG_2, memory, kValueAt);
      program.set(BPF_REG_3, sizeof(bpf_perf_event_value));
      program.call(BPF_FUNC_perf_prog_read_value);
      break;
    case BpfProgram::Helper::read_other_event:
      program.set_to_map(BPF_REG_1, other_event);
      program.set(BPF_REG_2, kOnlyKey);
      program.set_to_map(BPF_REG_3, memory, kValueAt);
      program.set(BPF_REG_4, sizeof(bpf_perf_event_value));
      program.call(BPF_FUNC_perf_event_read_value);
      break;
    case BpfProgram::Helper::output_to_other:
      program.set_to_map(BPF_REG_2, other_event);
      program.set(BPF_REG_3, kOnlyKey);
      program.copy(BPF_REG_4, BPF_REG_6);
      program.set(BPF_REG_5, sizeof(uint64_t));
      program.call(BPF_FUNC_perf_event_output);
      break;
  }
  program.copy(BPF_REG_0, BPF_REG_7);
  program.add(BPF_ALU64 | BPF_AND | BPF_K, BPF_REG_0, 0, 1);
  program.add(BPF_JMP | BPF_EXIT, 0);
  return program.code;
}

}  // namespace

std::optional<BpfProgram> BpfProgram::load(bpf_prog_type type, Helper helper) {
  // Before Linux 5.11, programs and maps count as locked memory, even for root.
  const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
  setrlimit(RLIMIT_MEMLOCK, &unlimited);
  BpfProgram loaded;
  loaded.memory_ = map_of_one_value(BPF_MAP_TYPE_ARRAY, sizeof(Memory));
  loaded.other_event_ = map_of_one_value(BPF_MAP_TYPE_PERF_EVENT_ARRAY, sizeof(int));
  if (!loaded.memory_ || !loaded.other_event_) return std::nullopt;
  const std::vector<bpf_insn> code = assemble(helper, loaded.memory_, loaded.other_event_);
  BpfRequest request;
  request.attr.prog_type = type;
  request.attr.insns = address_of(code.data());
  request.attr.insn_cnt = static_cast<uint32_t>(code.size());
  // Only a program with a GPL-compatible licence may call perf's helpers.
  request.attr.license = address_of("Dual BSD/GPL");
  std::string_view(kName).copy(request.attr.prog_name, sizeof request.attr.prog_name - 1);
  loaded.program_ = Descriptor(request.make(BPF_PROG_LOAD));
  if (!loaded.program_) return std::nullopt;
  return loaded;
}

int BpfProgram::attach_to(const PerfEvent& event) const {
  return ioctl(event.fd(), PERF_EVENT_IOC_SET_BPF, program_.get()) == 0 ? 0 : -errno;
}

int BpfProgram::set_other_event(const PerfEvent& event) const {
  int file = event.fd();
  return access_value(BPF_MAP_UPDATE_ELEM, other_event_, &file);
}

BpfProgram::Memory BpfProgram::memory() const {
  Memory memory{};
  ensure(access_value(BPF_MAP_LOOKUP_ELEM, memory_, &memory) == 0, "read a BPF map");
  return memory;
}

bpf_prog_info BpfProgram::info() const {
  bpf_prog_info info{};
  BpfRequest request;
  request.attr.info = {static_cast<uint32_t>(program_.get()), sizeof info, address_of(&info)};
  ensure(request.make(BPF_OBJ_GET_INFO_BY_FD) == 0, "ask about a BPF program");
  return info;
}

}  // namespace pmucheck
