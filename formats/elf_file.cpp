#include "formats/elf_file.h"

#include <fcntl.h>
#include <gelf.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <memory>

#include "core/error.h"
#include "core/file.h"
#include "formats/byte_reader.h"
#include "formats/elf_code.h"

namespace pmucheck {
namespace {

constexpr size_t kTableLimit = 128 * kMegabyte;

class ElfFile {
 public:
  explicit ElfFile(const std::string& path)
      : path_(path), file_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    struct stat status{};
    if (!file_ || fstat(file_.get(), &status) != 0)
      throw InputError(path, format_text("cannot read: {}", std::strerror(errno)));
    if (!S_ISREG(status.st_mode)) throw InputError(path, "not a regular file");
    if (status.st_size == 0) throw InputError(path, "the file is empty");
    elf_version(EV_CURRENT);
    elf_.reset(elf_begin(file_.get(), ELF_C_READ, nullptr));
    if (!elf_ || !gelf_getehdr(elf_.get(), &header))
      throw InputError(path, "not an ELF file (a zImage, Image or vmlinuz is not a vmlinux)");
    const auto size = static_cast<uint64_t>(status.st_size);
    if (header.e_shoff > size ||
        uint64_t{header.e_shnum} * header.e_shentsize > size - header.e_shoff)
      throw InputError(path, "the ELF file is cut short");
  }

  Elf* get() const { return elf_.get(); }

  GElf_Shdr section_header(Elf_Scn* section) const {
    GElf_Shdr found{};
    if (!gelf_getshdr(section, &found)) throw damaged();
    return found;
  }

  Elf_Data* data(Elf_Scn* section) const {
    if (section_header(section).sh_size > kTableLimit)
      throw InputError(path_, "a table in the ELF file is larger than the limit of 128 MB");
    Elf_Data* found = elf_getdata(section, nullptr);
    if (!found) throw damaged();
    return found;
  }

  InputError damaged() const {
    return {path_, format_text("a damaged ELF file: {}", elf_errmsg(-1))};
  }
  InputError too_many_symbols() const {
    return {path_, "its symbols are larger than the limit of 128 MB"};
  }

  GElf_Ehdr header{};

 private:
  struct End {
    void operator()(Elf* elf) const { elf_end(elf); }
  };
  std::string path_;
  Descriptor file_;
  std::unique_ptr<Elf, End> elf_;
};

char type_letter(const ElfFile& elf, const GElf_Sym& symbol) {
  if (symbol.st_shndx >= SHN_LORESERVE) return 'A';
  return elf.section_header(elf_getscn(elf.get(), symbol.st_shndx)).sh_flags & SHF_EXECINSTR ? 'T'
                                                                                             : 'D';
}

std::string map_of(const ElfFile& elf, Elf_Scn* table) {
  const size_t names = elf.section_header(table).sh_link;
  const size_t name_bytes = elf.data(elf_getscn(elf.get(), names))->d_size;
  Elf_Data* entries = elf.data(table);
  std::string map;
  map.reserve(name_bytes + entries->d_size);
  GElf_Sym symbol{};
  for (int index = 0; gelf_getsym(entries, index, &symbol); ++index) {
    const int kind = GELF_ST_TYPE(symbol.st_info);
    if (symbol.st_shndx == SHN_UNDEF || kind == STT_SECTION || kind == STT_FILE) continue;
    const char* name = elf_strptr(elf.get(), names, symbol.st_name);
    if (!name) throw elf.damaged();
    // "$a", "$t", "$d" and "$x" only mark the instruction set.
    if (name[0] == '$' || trim(name).empty()) continue;
    // Bit 0 of a Thumb function's symbol is its instruction set, not part of its address.
    if (elf.header.e_machine == EM_ARM && kind == STT_FUNC) symbol.st_value &= ~uint64_t{1};
    map += format_text("{:x} {} {}\n", symbol.st_value, type_letter(elf, symbol),
                       replace_all(name, "\n", "?"));
    if (map.size() > kTableLimit) throw elf.too_many_symbols();
  }
  return map;
}

void add_functions(const ElfFile& elf, Elf_Scn* table, std::vector<ElfCode::Function>& functions) {
  const size_t names = elf.section_header(table).sh_link;
  Elf_Data* entries = elf.data(table);
  GElf_Sym symbol{};
  for (int index = 0; gelf_getsym(entries, index, &symbol); ++index) {
    const int kind = GELF_ST_TYPE(symbol.st_info);
    const char* name = elf_strptr(elf.get(), names, symbol.st_name);
    if (symbol.st_shndx == SHN_UNDEF || (kind != STT_FUNC && kind != STT_GNU_IFUNC) || !name)
      continue;
    const bool is_thumb = elf.header.e_machine == EM_ARM && (symbol.st_value & 1) != 0;
    constexpr size_t kLongestName = 200;
    functions.push_back({symbol.st_value - is_thumb,
                         symbol.st_size,
                         {name, strnlen(name, kLongestName)},
                         is_thumb});
  }
}

// GCC and Clang give each function's start as 32 bits, counted from that field.
void add_unwindable(std::string_view table, uint64_t table_address, ElfCode& code) {
  constexpr size_t kFields = 16;
  for (size_t at = 0; table.size() - at >= kFields;) {
    ByteReader entry(table.substr(at));
    const uint32_t length = entry.u32();
    const bool is_of_function = entry.u32() != 0;
    const uint64_t start =
        table_address + at + 8 + static_cast<uint64_t>(static_cast<int32_t>(entry.u32()));
    if (length > table.size() - at - 4) return;
    if (length != 0 && is_of_function) code.unwindable[start] = start + entry.u32();
    at += 4 + size_t{length};
  }
}

void add_section(const ElfFile& elf, Elf_Scn* section, ElfCode& code) {
  const GElf_Shdr header = elf.section_header(section);
  size_t names = 0;
  const char* found = elf_getshdrstrndx(elf.get(), &names) == 0
                          ? elf_strptr(elf.get(), names, header.sh_name)
                          : nullptr;
  const std::string_view name = found ? found : "";
  const auto bytes = [&] {
    const Elf_Data* data = elf.data(section);
    return data->d_buf ? std::string_view(static_cast<const char*>(data->d_buf), data->d_size) : "";
  };
  if (header.sh_type == SHT_NOBITS) return;
  if (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM)
    add_functions(elf, section, code.functions);
  if (header.sh_type == SHT_SYMTAB) code.is_stripped = false;
  if (header.sh_type == SHT_NOTE && code.build_id.empty())
    code.build_id = build_id_in_notes(bytes());

  if (name == ".gnu_debuglink") code.debug_link = bytes().substr(0, bytes().find('\0'));
  if (name == ".eh_frame") add_unwindable(bytes(), header.sh_addr, code);
  if (name == ".debug_frame") code.has_debug_frame = true;
}

}  // namespace

ElfCode read_elf_code(const std::string& path) {
  const ElfFile elf(path);
  ElfCode code;
  code.machine = elf.header.e_machine;
  GElf_Phdr segment{};
  for (int index = 0; gelf_getphdr(elf.get(), index, &segment); ++index) {
    if (segment.p_type == PT_INTERP) code.is_static = false;
    if (segment.p_type == PT_LOAD)
      code.segments.push_back({segment.p_offset, segment.p_filesz, segment.p_vaddr});
  }
  for (Elf_Scn* section = elf_nextscn(elf.get(), nullptr); section;
       section = elf_nextscn(elf.get(), section))
    add_section(elf, section, code);
  std::stable_sort(code.functions.begin(), code.functions.end(),
                   [](const auto& one, const auto& other) {
                     return std::pair(one.address, one.size) < std::pair(other.address, other.size);
                   });
  return code;
}

std::optional<uint64_t> ElfCode::address_of(uint64_t offset) const {
  for (const Segment& segment : segments) {
    if (offset - segment.offset < segment.size) return offset - segment.offset + segment.address;
  }
  return std::nullopt;
}

bool ElfCode::can_unwind(uint64_t address) const {
  const auto above = unwindable.upper_bound(address);
  return has_debug_frame || (above != unwindable.begin() && std::prev(above)->second > address);
}

const ElfCode::Function* ElfCode::function_at(uint64_t address) const {
  const auto above = std::upper_bound(
      functions.begin(), functions.end(), address,
      [](uint64_t sought, const Function& function) { return sought < function.address; });
  if (above == functions.begin()) return nullptr;
  const Function& below = *std::prev(above);
  // One that is written in assembly may have no size.
  return address - below.address < below.size || (below.size == 0 && !is_stripped) ? &below
                                                                                   : nullptr;
}

ElfSymbols read_elf_symbols(const std::string& path) {
  const ElfFile elf(path);
  ElfSymbols symbols;
  Elf_Scn* table = nullptr;
  for (Elf_Scn* section = elf_nextscn(elf.get(), nullptr); section;
       section = elf_nextscn(elf.get(), section)) {
    const GElf_Word type = elf.section_header(section).sh_type;
    if (type == SHT_SYMTAB) table = section;
    if (type == SHT_NOTE && symbols.build_id.empty()) {
      const Elf_Data* notes = elf.data(section);
      symbols.build_id = build_id_in_notes({static_cast<const char*>(notes->d_buf), notes->d_size});
    }
  }
  if (table) symbols.map = map_of(elf, table);
  return symbols;
}

std::optional<int> static_program_machine(const std::string& path) {
  const ElfFile elf(path);
  GElf_Phdr segment{};
  for (int index = 0; gelf_getphdr(elf.get(), index, &segment); ++index) {
    if (segment.p_type == PT_INTERP) return std::nullopt;
  }
  return elf.header.e_machine;
}

std::string build_id_in_notes(std::string_view notes) {
  const auto padded = [](uint64_t size) { return (size + 3) / 4 * 4; };
  ByteReader in(notes);
  while (in.left() >= sizeof(GElf_Nhdr)) {
    const uint32_t name_size = in.u32();
    const uint32_t size = in.u32();
    const uint32_t type = in.u32();
    if (padded(name_size) + padded(size) > in.left()) break;
    const std::string_view name = in.bytes(padded(name_size));
    const std::string_view content = in.bytes(padded(size)).substr(0, size);
    if (type == NT_GNU_BUILD_ID && name == std::string_view("GNU\0", 4)) return as_hex(content);
  }
  return "";
}

}  // namespace pmucheck
