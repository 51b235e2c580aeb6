// Debian has no static fmt, so its header-only half is compiled here, once. Every other file
// includes the light <fmt/core.h>.
#include <fmt/format-inl.h>
