// The layouts are those of U-Boot's image.h and FIT documentation, and of Android's bootimg.h and
// dt_table.h.
#include "dts-checks/containers.h"

#include "formats/gzip.h"

namespace pmucheck::dt {
namespace {

using namespace std::string_view_literals;

constexpr size_t kUnpackedLimit = size_t{96} << 20;
constexpr size_t kMostTrees = 4096;
constexpr int kDeepestContainer = 6;

// One layer of a file, which names itself in its complaints.
struct Layer {
  std::string_view bytes;
  std::string place;
  int depth = 0;
  std::string_view format{};

  TreeError damaged(std::string_view cause) const {
    return TreeError(
        format_text("{}a damaged {}: {}", place.empty() ? "" : place + ": ", format, cause));
  }
  std::string_view part(uint64_t at, uint64_t size, std::string_view name) const {
    if (at > bytes.size() || size > bytes.size() - at)
      throw damaged(format_text("it is cut short, or its {} lies outside it", name));
    return bytes.substr(static_cast<size_t>(at), static_cast<size_t>(size));
  }
  uint32_t little(uint64_t at) const { return ByteReader(part(at, 4, "header")).u32(); }
  uint32_t big(uint64_t at) const { return __builtin_bswap32(little(at)); }
  Layer inner(std::string_view content, const std::string& name = "") const {
    return {content, place.empty() || name.empty() ? place + name : place + "/" + name, depth + 1};
  }
};

class Unpacker {
 public:
  void unpack(Layer layer);
  // The trees that stand anywhere in these bytes: after a kernel, or in a vendor's own table.
  void scan(const Layer& layer);
  void inflate(const Layer& layer);
  void open_blob(const Layer& layer);
  void open_zimage(const Layer& layer);
  void open_uimage(const Layer& layer);
  void open_dt_table(const Layer& layer);
  void open_boot_image(const Layer& layer);
  void open_vendor_boot(const Layer& layer);

  std::vector<PackedTree> trees;

 private:
  void open_fit(const Layer& layer, const Tree& index);
  void spend(size_t bytes);

  size_t handled_ = 0;
};

struct Format {
  std::string_view name;
  size_t magic_at;
  std::string_view magic;
  void (Unpacker::*open)(const Layer&);
};

constexpr Format kFormats[] = {
    {"device tree", 0, kBlobMagic, &Unpacker::open_blob},
    {"gzip file", 0, "\x1f\x8b", &Unpacker::inflate},
    {"Android DT image", 0, "\xd7\xb7\xab\x1e", &Unpacker::open_dt_table},
    {"Android boot image", 0, "ANDROID!", &Unpacker::open_boot_image},
    {"Android vendor boot image", 0, "VNDRBOOT", &Unpacker::open_vendor_boot},
    {"uImage", 0, "\x27\x05\x19\x56", &Unpacker::open_uimage},
    {"zImage", 0x24, "\x18\x28\x6f\x01", &Unpacker::open_zimage},
    {"arm64 Image", 0x38, "ARM\x64", &Unpacker::scan},
    {"Qualcomm DT image", 0, "QCDT", &Unpacker::scan},
    {"Samsung DT image", 0, "DTBH", &Unpacker::scan},
    {"Amlogic DT image", 0, "AML_", &Unpacker::scan},
    {"Rockchip resource image", 0, "RSCE", &Unpacker::scan},
};

const Format* format_of(std::string_view bytes) {
  for (const Format& format : kFormats) {
    if (bytes.substr(std::min(format.magic_at, bytes.size())).starts_with(format.magic))
      return &format;
  }
  return nullptr;
}

// Tables may point at the same bytes again and again, so the limit is on all work together.
void Unpacker::spend(size_t bytes) {
  handled_ += bytes;
  if (handled_ > 4 * kContainerLimit)
    throw TreeError("its parts add up to more than the limit of 1 GB");
  if (trees.size() > kMostTrees) throw TreeError("holds more trees than the limit of 4,096");
}

void Unpacker::unpack(Layer layer) {
  if (layer.depth > kDeepestContainer) throw TreeError("has more layers than the limit of 6");
  spend(layer.bytes.size());
  const Format* format = format_of(layer.bytes);
  layer.format = format ? format->name : "image";
  (this->*(format ? format->open : &Unpacker::scan))(layer);
}

void Unpacker::scan(const Layer& layer) {
  // Four bytes also occur by chance, but not with a header's version 17 or 16 after them.
  constexpr size_t kCompatibleVersionAt = 24;
  // A kernel has an empty tree built in.
  constexpr size_t kSmallestTree = 128;
  std::vector<std::string_view> found;
  for (size_t at = 0; (at = layer.bytes.find(kBlobMagic, at)) != std::string_view::npos;) {
    const std::string_view rest = layer.bytes.substr(at);
    const bool follows_a_tree = at == 0 || (!found.empty() && found.back().end() == rest.begin());
    if (!follows_a_tree &&
        !rest.substr(std::min(kCompatibleVersionAt, rest.size())).starts_with("\0\0\0\x10"sv)) {
      ++at;
      continue;
    }
    const size_t size = rest.size() < 8 ? SIZE_MAX : layer.big(at + 4);
    if (size > rest.size() && layer.place.empty() && at == 0)
      throw TreeError("the device tree is cut short");
    if (size > rest.size())
      throw layer.damaged(format_text("tree {} is cut short", found.size() + 1));
    if (size >= kSmallestTree || follows_a_tree) found.push_back(rest.substr(0, size));
    if (found.size() > kMostTrees) break;
    at += std::max<size_t>(size, 1);
  }
  for (size_t i = 0; i < found.size(); ++i) {
    if (found[i].size() > kTreeLimit) throw TreeError("a tree is larger than the limit of 16 MB");
    trees.push_back({layer.inner({}, found.size() == 1 ? "" : std::to_string(i + 1)).place,
                     std::string(found[i])});
    spend(0);
  }
}

// Android's Image.gz-dtb has its trees after the compressed kernel.
void Unpacker::inflate(const Layer& layer) {
  std::string_view rest = layer.bytes;
  std::string plain;
  try {
    plain = take_deflated(rest, kUnpackedLimit);
    while (is_gzip(rest) && plain.size() <= kUnpackedLimit)
      plain += take_deflated(rest, kUnpackedLimit);
  } catch (const FormatError& error) {
    throw TreeError((layer.place.empty() ? "" : layer.place + ": ") + error.what());
  }
  if (!mentions(rest, kBlobMagic)) return unpack(layer.inner(plain));
  // A kernel's built-in tree gives way to the appended ones. A compressed tree is one of them.
  if (plain.starts_with(kBlobMagic)) return unpack(layer.inner(plain.append(rest)));
  unpack(layer.inner(rest));
}

void Unpacker::open_blob(const Layer& layer) {
  // Only a FIT has this as the name of a node, and most trees are spared being read twice.
  constexpr std::string_view kImagesNode = "images\0"sv;
  constexpr size_t kNearTheRoot = 4096;
  if (mentions(layer.bytes.substr(0, kNearTheRoot), kImagesNode)) {
    Layer fit = layer;
    fit.format = "FIT";
    const Tree index(std::string(fit.part(0, fit.big(4), "index")));
    if (index.at("/images") && !index.at("/cpus")) return open_fit(fit, index);
  }
  scan(layer);
}

void Unpacker::open_fit(const Layer& layer, const Tree& index) {
  const uint64_t external_data = (uint64_t{layer.big(4)} + 3) / 4 * 4;
  const Node* images = index.at("/images");
  for (const Node& image : index.nodes()) {
    if (image.parent != images || image.string("type") != "flat_dt") continue;
    const std::string name(image.name);
    const auto offset = image.cell("data-offset");
    const auto position = image.cell("data-position");
    if (!image.has("data") && !offset && !position) throw layer.damaged(name + " has no data");
    const std::string_view data =
        image.has("data") ? image.find("data")->bytes
                          : layer.part(position ? *position : external_data + offset.value_or(0),
                                       image.cell("data-size").value_or(0), name);
    const std::string compression = image.string("compression");
    if (!contains(Strings{"", "none", "gzip"}, compression))
      throw TreeError(format_text(
          "{} of this FIT is compressed with {}; take it out with dumpimage, and unpack it", name,
          compression));
    const size_t before = trees.size();
    unpack(layer.inner(data, name));
    if (trees.size() == before) throw layer.damaged(name + " is no device tree");
  }
}

void Unpacker::open_zimage(const Layer& layer) {
  const uint32_t size = layer.little(0x2c) - layer.little(0x28);
  Layer appended = layer;
  appended.bytes.remove_prefix(layer.part(0, size, "kernel").size());
  scan(appended);
}

void Unpacker::open_uimage(const Layer& layer) {
  constexpr size_t kHeaderSize = 64;
  constexpr size_t kSizeAt = 12;
  unpack(layer.inner(layer.part(kHeaderSize, layer.big(kSizeAt), "content")));
}

void Unpacker::open_dt_table(const Layer& layer) {
  const uint64_t entry_size = layer.big(12);
  const uint32_t count = layer.big(16);
  const uint32_t entries_at = layer.big(20);
  const bool has_flags = layer.big(28) >= 1;
  if (count > kMostTrees) throw TreeError("holds more trees than the limit of 4,096");
  if (entry_size < 32) throw layer.damaged("its entries are too short");
  for (uint32_t index = 0; index < count; ++index) {
    const uint64_t entry = entries_at + index * entry_size;
    const std::string name = std::to_string(index + 1);
    const Layer tree =
        layer.inner(layer.part(layer.big(entry + 4), layer.big(entry), "entry " + name), name);
    const bool is_compressed = has_flags && (layer.big(entry + 16) & 0xf) != 0;
    const size_t before = trees.size();
    is_compressed ? inflate(tree) : unpack(tree);
    if (trees.size() == before)
      throw layer.damaged(format_text("entry {} is no device tree", name));
  }
}

uint64_t in_whole_pages(const Layer& layer, uint64_t size, uint64_t page) {
  if (page == 0) throw layer.damaged("its page size is 0");
  return (size + page - 1) / page * page;
}

void Unpacker::open_boot_image(const Layer& layer) {
  // Before there were versions, Qualcomm and Samsung kept the size of their table in that field.
  constexpr uint32_t kLastVersion = 16;
  const uint32_t version = layer.little(40);
  const bool is_generic = version >= 3 && version <= kLastVersion;
  const uint64_t page = is_generic ? 4096 : layer.little(36);
  std::vector<std::pair<std::string, uint32_t>> sections = {{"kernel", layer.little(8)}};
  if (!is_generic)
    sections.insert(sections.end(), {{"ramdisk", layer.little(16)}, {"second", layer.little(24)}});
  if (version == 1 || version == 2) sections.emplace_back("recovery-dtbo", layer.little(1632));
  if (version == 2) sections.emplace_back("dtb", layer.little(1648));
  if (version > kLastVersion) sections.emplace_back("dt", version);
  const size_t before = trees.size();
  uint64_t at = page;
  for (const auto& [name, size] : sections) {
    const std::string_view content = size == 0 ? "" : layer.part(at, size, name);
    if (name != "ramdisk") unpack(layer.inner(content, name));
    at += in_whole_pages(layer, size, page);
  }
  if (is_generic && trees.size() == before)
    throw TreeError(format_text(
        "an Android boot image of version {} holds no tree; give its vendor_boot.img", version));
}

void Unpacker::open_vendor_boot(const Layer& layer) {
  const uint32_t page = layer.little(12);
  const uint64_t at = in_whole_pages(layer, layer.little(2096), page) +
                      in_whole_pages(layer, layer.little(24), page);
  unpack(layer.inner(layer.part(at, layer.little(2100), "dtb"), "dtb"));
}

}  // namespace

bool is_container(std::string_view head) { return format_of(head) != nullptr; }

std::vector<PackedTree> unpack_trees(std::string_view bytes) {
  Unpacker unpacker;
  unpacker.unpack({bytes, ""});
  return std::move(unpacker.trees);
}

std::string_view foreign_compression(std::string_view bytes) {
  constexpr std::pair<std::string_view, std::string_view> kMagics[] = {{"\xfd"
                                                                        "7zXZ",
                                                                        "xz"},
                                                                       {"\x28\xb5\x2f\xfd", "zstd"},
                                                                       {"\x04\x22\x4d\x18", "lz4"},
                                                                       {"\x02\x21\x4c\x18", "lz4"},
                                                                       {"BZh", "bzip2"},
                                                                       {"\x89LZO", "lzop"},
                                                                       {"PK\x03\x04", "zip"}};
  for (const auto& [magic, name] : kMagics) {
    if (bytes.starts_with(magic)) return name;
  }
  return "";
}

}  // namespace pmucheck::dt
