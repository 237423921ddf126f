find_package(benchmark REQUIRED)

add_executable(bench_engines bench_engines.cpp)
set_target_properties(bench_engines PROPERTIES AUTOMOC OFF)
target_link_libraries(bench_engines PRIVATE test_support benchmark::benchmark_main hwy::hwy)

add_executable(bench_window bench_window.cpp)
target_link_libraries(bench_window PRIVATE window_support)
