#include "formats/symbol_table.h"

#include "core/text.h"

namespace pmucheck {
namespace {

// A line just as the kernel prints one of its own. A run reads 200,000 of them three times, and
// taking them word by word would be a tenth of its time.
std::optional<Symbol> parse_plain_line(std::string_view line) {
  const size_t digits = line.size() > 8 && line[8] == ' ' ? 8 : 16;
  if (line.size() < digits + 4 || line[digits] != ' ' || line[digits + 2] != ' ') return {};
  uint64_t address = 0;
  for (const char c : line.substr(0, digits)) {
    const bool is_letter = c >= 'a' && c <= 'f';
    if (!is_letter && (c < '0' || c > '9')) return {};
    address = address << 4 | static_cast<uint64_t>(is_letter ? c - 'a' + 10 : c - '0');
  }
  const std::string_view name = line.substr(digits + 3);
  if (line[digits + 1] <= ' ' || name.back() <= ' ' || name.find('\t') != std::string_view::npos ||
      name.find(' ') != std::string_view::npos)
    return {};
  return Symbol{address, name, line[digits + 1], false};
}

}  // namespace

std::vector<Symbol> parse_symbols(std::string_view text) {
  std::vector<Symbol> symbols;
  // No line of a symbol is shorter than 6 bytes, so blank lines cannot inflate the reservation.
  symbols.reserve(std::min(static_cast<size_t>(std::count(text.begin(), text.end(), '\n')) + 1,
                           text.size() / 6));
  for (size_t number = 1; !text.empty(); ++number) {
    std::string_view line = take_line(text);
    if (const auto symbol = parse_plain_line(line)) {
      symbols.push_back(*symbol);
      continue;
    }
    const std::string_view first = take_word(line);
    // nm prints undefined symbols without an address.
    if (first.empty() || first == "U" || first == "w") continue;
    const auto address = parse_hex(first);
    const std::string_view type = take_word(line);
    const std::string_view name = take_word(line);
    if (!address || type.size() != 1)
      throw FormatError(format_text("line {} is not 'ADDRESS TYPE NAME'", number));
    // A Thumb-2 System.map has a few symbols without a name.
    if (!name.empty())
      symbols.push_back({*address, name, type[0], take_word(line).starts_with('[')});
  }
  return symbols;
}

const Symbol* find_symbol(const std::vector<Symbol>& symbols, std::string_view name) {
  for (const Symbol& symbol : symbols) {
    if (symbol.name == name && !symbol.in_module) return &symbol;
  }
  return nullptr;
}

// The union of what Linux 3.10 to 6.12 drop, in scripts/kallsyms.c and scripts/mksysmap.
bool is_unlisted_symbol(std::string_view name) {
  static constexpr std::string_view kPrefixes[] = {
      "$",      ".L",        "__efistub_", "__pi_$", "__pi_.L", "__kvm_nvhe_$", "__kvm_nvhe_.L",
      "__crc_", "__kstrtab", "kallsyms_"};
  static constexpr std::string_view kSuffixes[] = {"_veneer", "_from_arm", "_from_thumb"};
  constexpr size_t kShortestNameLimit = 128;
  return name.size() >= kShortestNameLimit || mentions(name, "Thunk_") ||
         mentions(name, "__kcfi_typeid_") ||
         std::any_of(std::begin(kPrefixes), std::end(kPrefixes),
                     [&](auto prefix) { return name.starts_with(prefix); }) ||
         std::any_of(std::begin(kSuffixes), std::end(kSuffixes),
                     [&](auto suffix) { return name.ends_with(suffix); });
}

bool is_placeholder_map(std::string_view text) {
  return mentions(text.substr(0, 200), "The real System.map is in");
}

}  // namespace pmucheck
