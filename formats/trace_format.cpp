#include "formats/trace_format.h"

#include "core/text.h"

namespace pmucheck {
namespace {

size_t attribute(std::string_view part, std::string_view key) {
  part = trim(part);
  const auto value = part.starts_with(key) ? parse_integer(part.substr(key.size())) : std::nullopt;
  if (!value || *value < 0 || *value > 0xffffff)
    throw FormatError(format_text("a field has no valid '{}'", key));
  return static_cast<size_t>(*value);
}

// "char prev_comm[16];  offset:8;  size:16;  signed:0;"
TraceField parse_field(std::string_view line) {
  const Strings parts = split(line, ';');
  if (parts.size() < 3) throw FormatError("a field has no offset or size");
  TraceField field;
  field.offset = attribute(parts[1], "offset:");
  field.size = attribute(parts[2], "size:");
  field.is_signed = parts.size() > 3 && trim(parts[3]) == "signed:1";
  std::string_view declaration = trim(parts[0]);
  field.is_relative = declaration.starts_with("__rel_loc");
  field.is_dynamic = field.is_relative || declaration.starts_with("__data_loc");
  field.is_array = field.is_dynamic || declaration.ends_with(']');
  if (declaration.ends_with(']')) declaration = trim(declaration.substr(0, declaration.find('[')));
  field.name = declaration.substr(declaration.find_last_of(" *") + 1);
  if (field.name.empty()) throw FormatError("a field has no name");
  return field;
}

std::string_view slice(std::string_view raw, size_t offset, size_t size) {
  ByteReader reader(raw);
  reader.bytes(offset);
  return reader.bytes(size);
}

uint64_t unsigned_at(std::string_view raw, size_t offset, size_t size) {
  if (size == 0 || size > 8)
    throw FormatError(format_text("a field of {} bytes is no integer", size));
  return ByteReader(slice(raw, offset, size)).unsigned_field(size);
}

}  // namespace

TraceFormat TraceFormat::parse(std::string_view text) {
  TraceFormat format;
  std::optional<int64_t> id;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.starts_with("print fmt:")) break;
    if (line.starts_with("name:")) format.name = trim(line.substr(5));
    if (line.starts_with("ID:")) id = parse_integer(line.substr(3));
    if (line.starts_with("field:")) format.fields.push_back(parse_field(line.substr(6)));
  }
  if (format.name.empty() || !id || format.fields.empty())
    throw FormatError("a tracepoint format lacks its name, ID or fields");
  format.id = static_cast<uint64_t>(*id);
  return format;
}

const TraceField& TraceFormat::field(std::string_view field_name) const {
  for (const TraceField& candidate : fields) {
    if (candidate.name == field_name) return candidate;
  }
  throw FormatError(format_text("{} has no field '{}'", name, field_name));
}

int64_t TraceFormat::integer(std::string_view raw, std::string_view field_name) const {
  const TraceField& found = field(field_name);
  const uint64_t value = unsigned_at(raw, found.offset, found.size);
  const size_t spare_bits = found.is_signed ? 64 - 8 * found.size : 0;
  return static_cast<int64_t>(value << spare_bits) >> spare_bits;
}

uint64_t TraceFormat::element(std::string_view raw, std::string_view field_name, size_t index,
                              size_t count) const {
  const TraceField& found = field(field_name);
  const size_t size = found.size / count;
  return unsigned_at(raw, found.offset + index * size, size);
}

std::string TraceFormat::string(std::string_view raw, std::string_view field_name) const {
  const TraceField& found = field(field_name);
  size_t offset = found.offset;
  size_t size = found.size;
  if (found.is_dynamic) {
    const auto location = static_cast<size_t>(unsigned_at(raw, found.offset, 4));
    offset = (location & 0xffff) + (found.is_relative ? found.offset + found.size : 0);
    size = location >> 16;
  }
  const std::string_view bytes = slice(raw, offset, size);
  return std::string(bytes.substr(0, bytes.find('\0')));
}

std::string string_at(std::string_view raw, uint64_t data_loc) {
  const std::string_view rest = raw.substr(std::min<size_t>(data_loc & 0xffff, raw.size()));
  return std::string(rest.substr(0, rest.find('\0')));
}

}  // namespace pmucheck
