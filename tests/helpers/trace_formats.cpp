// trace_formats DIR: compares pmucheck's reading of each format file with libtraceevent's.
extern "C" {
#include <traceevent/event-parse.h>
}

#include "core/file.h"
#include "formats/trace_format.h"

namespace pmucheck {
namespace {

Strings our_fields(const std::string& text) {
  const TraceFormat format = TraceFormat::parse(text);
  Strings fields = {format_text("{} {}", format.name, format.id)};
  for (const TraceField& field : format.fields)
    fields.push_back(format_text("{} {} {} {} {} {}", field.name, field.offset, field.size,
                                 field.is_signed, field.is_array || field.is_dynamic,
                                 field.is_dynamic));
  return fields;
}

Strings their_fields(const std::string& text) {
  tep_handle* handle = tep_alloc();
  tep_event* event = nullptr;
  tep_parse_format(handle, &event, text.data(), text.size(), "any");
  Strings fields;
  if (event) {
    fields.push_back(format_text("{} {}", event->name, event->id));
    for (const tep_format_field* list : {event->format.common_fields, event->format.fields}) {
      for (const tep_format_field* field = list; field; field = field->next)
        fields.push_back(
            format_text("{} {} {} {} {} {}", field->name, field->offset, field->size,
                        (field->flags & TEP_FIELD_IS_SIGNED) != 0,
                        (field->flags & (TEP_FIELD_IS_ARRAY | TEP_FIELD_IS_DYNAMIC)) != 0,
                        (field->flags & TEP_FIELD_IS_DYNAMIC) != 0));
    }
  }
  tep_free(handle);
  return fields;
}

int compare_formats(const std::string& folder) {
  tep_set_loglevel(TEP_LOG_NONE);
  size_t agreed = 0;
  for (const std::string& file : files_below(folder)) {
    const std::string text = read_input(format_text("{}/{}", folder, file), kMegabyte);
    if (our_fields(text) == their_fields(text))
      ++agreed;
    else
      fmt::print("{}:\n  ours   {}\n  theirs {}\n", file, join(our_fields(text)),
                 join(their_fields(text)));
  }
  fmt::print("{} agree\n", agreed);
  return 0;
}

}  // namespace
}  // namespace pmucheck

int main(int argc, char** argv) try {
  return argc == 2 ? pmucheck::compare_formats(argv[1]) : 2;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
