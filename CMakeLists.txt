cmake_minimum_required(VERSION 3.21)
project(pmucheck VERSION 3.0.0 LANGUAGES CXX ASM)

option(PMUCHECK_STATIC "Link one stripped file that needs nothing on the target" OFF)
option(PMUCHECK_WERROR "Make warnings errors" OFF)
option(PMUCHECK_TESTS "Build the unit tests" OFF)
option(PMUCHECK_BENCHMARKS "Build the benchmarks" OFF)
set(PMUCHECK_SANITIZE "" CACHE STRING "For -fsanitize=")
set(PMUCHECK_SYSROOT "" CACHE PATH "Where the target's libraries are unpacked")
set(PMUCHECK_TARGETS "${PROJECT_SOURCE_DIR}/build" CACHE PATH "Holds the static builds to install for qemu and ssh")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
# Most of a file's compile time goes into the standard headers.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)

include(cmake/dependencies.cmake)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(_FILE_OFFSET_BITS=64)
add_compile_options(-Wall -Wextra -Wconversion -ffunction-sections -fdata-sections -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi> $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${PMUCHECK_WERROR}>:-Werror>)
# GCC would spend a seventh of its time on a batch of files in collecting its garbage.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
# QEMU 7.2 restarts an LDRD that faults on its second word with the first already loaded. If that is
# into its base register, it then reads elsewhere. This option keeps the two registers apart.
if(workload_arch STREQUAL "arm")
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-mfix-cortex-m3-ldrd>)
endif()
if(PMUCHECK_SANITIZE)
  add_compile_options(-fsanitize=${PMUCHECK_SANITIZE} -fno-sanitize-recover=all -g1 -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PMUCHECK_SANITIZE})
endif()

# part(FOLDER [USES...]): a folder is a library. It uses only those above it here. Its objects are
# always linked, since a method or a rule registers itself and nothing refers to it.
function(part folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/*.S ${folder}/*.inc ${folder}/*.yaml)
  set_property(GLOBAL APPEND PROPERTY versioned_files ${inputs})
  add_library(${folder}-objects OBJECT ${sources})
  target_link_libraries(${folder}-objects PUBLIC ${ARGN})
  add_library(${folder} INTERFACE)
  target_link_libraries(${folder} INTERFACE ${folder}-objects $<TARGET_OBJECTS:${folder}-objects>)
endfunction()

part(core)
part(kernels)
part(target core Threads::Threads)
part(formats core ${ELF_LIBRARY} ${ZSTD_LIBRARY} ${ZLIB_LIBRARY})
part(pmu-db formats kernels ${YAML_LIBRARY})
part(dts-checks pmu-db target ${FDT_LIBRARY})
part(machine dts-checks)
part(scenarios formats target)
part(suites machine scenarios)
part(reports formats ${PUGIXML_LIBRARY})
part(engine suites)
part(runners engine reports)
part(cli runners)

include(cmake/c_functions.cmake)
target_sources(kernels-objects PRIVATE kernels/${workload_arch}/workloads.S kernels/${workload_arch}/mixed.S)
# Only the readers and the rules of trees need speed. The rest is smaller so, and builds sooner.
set(small_folders machine scenarios suites reports engine runners cli)
# For a board, the time that the file takes to get there matters more.
if(CMAKE_CROSSCOMPILING)
  list(PREPEND small_folders core target formats pmu-db dts-checks)
elseif(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(reports/json_reader.cpp suites/recording/tally.cpp PROPERTIES
    COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
foreach(folder IN LISTS small_folders)
  target_compile_options(${folder}-objects PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()
target_compile_definitions(formats-objects PRIVATE ZLIB_CONST)
# Locales would be a fifth of the agent, and no number is written in one. fmt 11 has the second name.
target_compile_definitions(core-objects PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LOCALE=0)
# Parsing a command line needs no speed, and CLI11 takes long to optimise.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
include(cmake/precompiled.cmake)
list(REMOVE_ITEM small_folders core)
share_precompiled_headers(${small_folders})

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS pmu-db/*.yaml suites/*.yaml)
add_custom_command(OUTPUT embedded.cpp DEPENDS ${data_files} cmake/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${data_files}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
target_sources(pmu-db-objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

get_property(versioned_files GLOBAL PROPERTY versioned_files)
add_custom_command(OUTPUT version.cpp DEPENDS ${versioned_files} cmake/version.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} "-DFILES=${versioned_files}" -P ${PROJECT_SOURCE_DIR}/cmake/version.cmake)
target_sources(core-objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/version.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(PMUCHECK_STATIC)
  add_link_options(-static)
  set_source_files_properties(kernels/arm/workloads.S PROPERTIES COMPILE_DEFINITIONS PMUCHECK_KEEPS_DEBUG_FRAME)
endif()
# perf must be able to name the workloads and to unwind from them, even in a stripped file.
function(finish_program program)
  set(named_functions pmucheck_hot_60 pmucheck_hot_30 pmucheck_hot_10 pmucheck_nest)
  if(PMUCHECK_STATIC)
    target_link_options(${program} PRIVATE LINKER:--gc-sections LINKER:--eh-frame-hdr)
    list(TRANSFORM named_functions PREPEND --keep-symbol=)
    add_custom_command(TARGET ${program} POST_BUILD
      COMMAND ${CMAKE_STRIP} ${named_functions} --keep-section=.debug_frame $<TARGET_FILE:${program}>)
  else()
    list(TRANSFORM named_functions PREPEND LINKER:--export-dynamic-symbol=)
    target_link_options(${program} PRIVATE ${named_functions})
  endif()
endfunction()

add_executable(pmucheck $<TARGET_OBJECTS:cli-objects>)
target_link_libraries(pmucheck PRIVATE runners)
finish_program(pmucheck)
include(agent/agent.cmake)

include(cmake/install.cmake)
enable_testing()
add_subdirectory(tests)
if(PMUCHECK_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
