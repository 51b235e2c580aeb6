// Debian has no static fmt, so its header-only half is compiled here, once. Every other file
// includes the light <fmt/core.h>.
#include <fmt/format-inl.h>

// Without FMT_HEADER_ONLY, fmt declares these two as instantiated elsewhere.
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(
    fmt::detail::locale_ref);
template char fmt::detail::decimal_point_impl<char>(fmt::detail::locale_ref);
