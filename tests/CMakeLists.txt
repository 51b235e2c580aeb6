# Programs that the Python tests run, on the host or in a guest.
add_executable(run_workload EXCLUDE_FROM_ALL helpers/run_workload.cpp)
target_link_libraries(run_workload PRIVATE kernels)
add_executable(sandbox EXCLUDE_FROM_ALL helpers/sandbox.cpp)
add_custom_target(helpers DEPENDS run_workload sandbox)

add_executable(choose_scenarios EXCLUDE_FROM_ALL scenarios/choose.cpp scenarios/situations.cpp)
target_link_libraries(choose_scenarios PRIVATE runners)

# Second opinions. libpfm4 knows only the cores of the architecture that it is built for.
find_library(PFM_LIBRARY pfm)
if(PFM_LIBRARY)
  add_executable(pfm_events EXCLUDE_FROM_ALL helpers/pfm_events.cpp)
  target_link_libraries(pfm_events PRIVATE ${PFM_LIBRARY})
  add_dependencies(helpers pfm_events)
endif()
find_library(TRACEEVENT_LIBRARY traceevent)
if(TRACEEVENT_LIBRARY AND NOT CMAKE_CROSSCOMPILING)
  add_executable(trace_formats EXCLUDE_FROM_ALL helpers/trace_formats.cpp)
  target_link_libraries(trace_formats PRIVATE formats ${TRACEEVENT_LIBRARY})
  add_dependencies(helpers trace_formats)
endif()

if(PMUCHECK_TESTS)
  find_package(GTest REQUIRED)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp judges/*.cpp)
  add_executable(unit_tests ${unit_sources} fuzz/readers.cpp scenarios/situations.cpp)
  target_link_libraries(unit_tests PRIVATE runners GTest::gtest_main)
  # The tests need no speed, and GoogleTest's macros take long to optimise.
  target_compile_options(unit_tests PRIVATE -O0)
  add_test(NAME unit_tests COMMAND unit_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

  add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/readers.cpp)
  target_link_libraries(fuzzer PRIVATE runners)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
