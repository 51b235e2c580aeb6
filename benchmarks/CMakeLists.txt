find_package(benchmark REQUIRED)
add_executable(benchmarks benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE runners benchmark::benchmark_main)
