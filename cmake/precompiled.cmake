# Clang saves a quarter of its time by these. GCC saves next to nothing.
# share_precompiled_headers(FOLDER...): the folders have the same options, and the first uses none of the others.
function(share_precompiled_headers first)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    return()
  endif()
  target_precompile_headers(${first}-objects PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span> <vector> <fmt/format.h>)
  # Otherwise ccache would take them for stale in each new checkout.
  target_compile_options(${first}-objects PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
  foreach(folder IN LISTS ARGN)
    target_precompile_headers(${folder}-objects REUSE_FROM ${first}-objects)
  endforeach()
endfunction()
