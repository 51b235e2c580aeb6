#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "dts-checks/tree.h"
#include "runners/remote.h"
#include "runners/tree_input.h"
#include "target/system.h"

namespace pmucheck {
namespace {

constexpr double kQemuSilence = 120;
constexpr uint32_t kVirtPmuPpi = 7;

// The kernel's "newc" format: Documentation/driver-api/early-userspace/buffer-format.rst.
void add_to_archive(std::string& archive, const std::string& name, unsigned mode,
                    std::string_view content = "", dev_t device = 0) {
  const auto pad = [&] { archive.resize((archive.size() + 3) / 4 * 4); };
  pad();
  archive += "070701";
  for (const size_t field : {size_t{0}, size_t{mode}, size_t{0}, size_t{0}, size_t{1}, size_t{0},
                             content.size(), size_t{0}, size_t{0}, size_t{major(device)},
                             size_t{minor(device)}, name.size() + 1, size_t{0}})
    archive += fmt::format("{:08x}", field);
  archive += name + '\0';
  pad();
  archive += content;
  pad();
}

std::string make_initramfs(const std::string& payload, const std::string& initrd) {
  std::string archive = initrd.empty() ? "" : read_input(initrd, 512 * kMegabyte);
  for (const char* folder : {".", "dev", "proc", "sys"})
    add_to_archive(archive, folder, S_IFDIR | 0755);
  add_to_archive(archive, "tmp", S_IFDIR | 01777);
  add_to_archive(archive, "dev/console", S_IFCHR | 0600, "", makedev(5, 1));
  add_to_archive(archive, "pmucheck", S_IFREG | 0755, payload);
  add_to_archive(archive, "TRAILER!!!", 0);
  return archive;
}

// In QEMU's option syntax a comma is written twice.
std::string as_suboption(const std::string& value) { return replace_all(value, ",", ",,"); }

int cpus_of(const Board& board, const QemuOptions& qemu) {
  return qemu.cpus != 0 ? qemu.cpus : board.qemu.cpus;
}

Strings machine_arguments(const Board& board, const QemuOptions& qemu) {
  const Emulation& model = board.qemu;
  if (model.machine.empty())
    throw InputError(fmt::format(
        "QEMU has no model of {}; 'pmucheck list boards' marks those that it has", board.name));
  const std::string program = board.arch == "arm64" ? "qemu-system-aarch64" : "qemu-system-arm";
  if (find_program(program).empty())
    throw InputError(program + " is not installed (Debian: qemu-system-arm)");
  Strings argv = {program, "-M",        model.machine, "-smp", std::to_string(cpus_of(board, qemu)),
                  "-nic",  "none",      "-display",    "none", "-monitor",
                  "none",  "-no-reboot"};
  if (!model.cpu.empty()) argv.insert(argv.end(), {"-cpu", model.cpu});
  if (model.megabytes != 0) argv.insert(argv.end(), {"-m", std::to_string(model.megabytes)});
  // One instruction is then one cycle and one nanosecond, whatever the host is doing.
  if (model.icount && !qemu.no_icount) argv.insert(argv.end(), {"-icount", "shift=0,sleep=off"});
  return argv;
}

// A raw ARM Image has no magic number, so only what is surely wrong is refused.
std::string read_kernel(const std::string& path, const Board& board) {
  std::string image = read_input(path, 1024 * kMegabyte);
  if (image.size() < 4096 || !contains(image, '\0') || image.starts_with("\xd0\x0d\xfe\xed"))
    throw InputError(path, "not a kernel image");
  const bool is_zimage = image.compare(0x24, 4, "\x18\x28\x6f\x01") == 0;
  const bool is_arm64 = image.compare(0x38, 4, "ARMd") == 0;
  if (board.arch == "arm64" ? is_zimage : is_arm64)
    throw InputError(path, fmt::format("not a kernel for {}, which is {}", board.name, board.arch));
  return image;
}

std::string dump_virt_tree(Strings argv, const ScratchDirectory& scratch) {
  const std::string file = scratch.file("dumped.dtb");
  argv.insert(argv.end(), {"-machine", "dumpdtb=" + as_suboption(file)});
  const CommandResult result = run_command({argv, "", 60, {}});
  if (!file_exists(file))
    throw InputError(fmt::format("{} does not start: {}", argv[0], trim(result.err)));
  return read_tree(file, {});
}

// Beside the kernel, where a kernel's build or a Debian package leaves it.
std::string find_board_tree(const Board& board, const std::string& kernel) {
  const std::string folder = directory_name(kernel);
  if (std::string beside = folder + "/" + board.qemu.dtb; file_exists(beside)) return beside;
  for (const std::string& root :
       {folder + "/dtbs", folder + "/dts",
        folder + "/../usr/lib/linux-image-" + replace_all(base_name(kernel), "vmlinuz-", "")}) {
    for (const std::string& file : files_below(root)) {
      if (base_name(file) == board.qemu.dtb) return fmt::format("{}/{}", root, file);
    }
  }
  throw InputError(fmt::format("{} is not beside the kernel; name it with --dtb", board.qemu.dtb));
}

std::string tree_to_boot(const Setup& setup, const Board& board, const QemuOptions& qemu,
                         const Strings& argv, const ScratchDirectory& scratch) {
  const bool is_virt = board.qemu.dtb.empty();
  if (qemu.pmu_ppi >= 0 && !is_virt)
    throw InputError("--pmu-ppi is for the virt boards; for others, give a --dtb");
  const bool dumps = is_virt && qemu.dtb.empty();
  std::string blob =
      dumps ? dump_virt_tree(argv, scratch)
            : read_tree(qemu.dtb.empty() ? find_board_tree(board, qemu.kernel) : qemu.dtb, {});
  // On 32-bit virt, QEMU leaves the node empty.
  const Core* core = board.cpus.empty() ? nullptr : setup.database.core(board.cpus.begin()->first);
  if (dumps && board.arch == "armhf" && core)
    blob = dt::with_property(blob, "/pmu", "compatible", core->pmu_compatibles.at(0) + '\0');
  if ((dumps && board.arch == "armhf") || qemu.pmu_ppi >= 0) {
    const uint32_t cpu_mask = (1U << std::min(cpus_of(board, qemu), 8)) - 1;
    blob = dt::with_property(
        blob, "/pmu", "interrupts",
        dt::encode_cells({dt::kPpi,
                          qemu.pmu_ppi >= 0 ? static_cast<uint32_t>(qemu.pmu_ppi) : kVirtPmuPpi,
                          cpu_mask << 8 | dt::kLevelHigh}));
  }
  // QEMU doubles a tree's size, and arm64 takes none above 2 MB.
  return dt::without_padding(blob);
}

// With -icount, QEMU 7.2 can give one CPU every time slice while it spins for another. Stopping it
// now and then breaks that, and the guest's clock does not notice.
Child keep_cpus_taking_turns(Strings& argv, const ScratchDirectory& scratch) {
  const std::string monitor = scratch.file("monitor");
  ensure(mkfifo((monitor + ".in").c_str(), 0600) == 0 &&
             symlink("/dev/null", (monitor + ".out").c_str()) == 0,
         "make a pipe to QEMU's monitor");
  argv.insert(argv.end(),
              {"-chardev", "pipe,id=nudge,path=" + as_suboption(monitor), "-mon", "chardev=nudge"});
  return Child([&] {
    const Descriptor pipe(open((monitor + ".in").c_str(), O_WRONLY));
    while (write_all(pipe.get(), "stop\ncont\n") == 0) usleep(100'000);
    return 0;
  });
}

}  // namespace

int qemu_command(const Options& options) {
  const QemuOptions& qemu = options.qemu;
  RemoteRun run(options);
  const Board board = run.setup().board.value_or(Board{});
  Strings argv = machine_arguments(board, qemu);
  if (qemu.kernel.empty() && qemu.dump_dtb.empty()) throw InputError("--kernel is required");
  const ScratchDirectory scratch;
  // A copy, which also shows now whether the file can be read.
  if (!qemu.kernel.empty()) write_output(scratch.file("kernel"), read_kernel(qemu.kernel, board));
  std::string tree;
  try {
    tree = tree_to_boot(run.setup(), board, qemu, argv, scratch);
  } catch (const dt::TreeError& error) {
    throw InputError(qemu.dtb.empty() ? board.qemu.dtb : qemu.dtb, error.what());
  }
  write_output(qemu.dump_dtb.empty() ? scratch.file("board.dtb") : qemu.dump_dtb, tree);
  if (!qemu.dump_dtb.empty()) return 0;
  write_output(scratch.file("initramfs"),
               make_initramfs(run.payload(board.arch == "arm64" ? Strings{"arm64", "armhf"}
                                                                : Strings{board.arch}),
                              qemu.initrd));
  argv.insert(argv.end(),
              {"-serial", "stdio", "-kernel", scratch.file("kernel"), "-dtb",
               scratch.file("board.dtb"), "-initrd", scratch.file("initramfs"), "-append",
               fmt::format("console={} earlycon oops=panic panic=-1 rdinit=/pmucheck {}",
                           board.qemu.console, qemu.append)});
  std::optional<Child> nudger;
  if (contains(argv, "-icount") && cpus_of(board, qemu) > 1)
    nudger.emplace(keep_cpus_taking_turns(argv, scratch));
  const int code = run.follow(
      {argv, "", options.remote.timeout > 0 ? options.remote.timeout : kQemuSilence, {}});
  if (nudger && !run.has_answered())
    complain(
        "a large kernel may not boot on several CPUs while QEMU counts instructions; try "
        "--no-icount");
  return code;
}

}  // namespace pmucheck
