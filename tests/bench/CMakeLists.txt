find_package(benchmark REQUIRED)

add_executable(bench_engines bench_engines.cpp)
target_link_libraries(bench_engines PRIVATE test_support benchmark::benchmark_main hwy::hwy)

add_executable(bench_window bench_window.cpp ../window/rig.cpp)
target_link_libraries(bench_window PRIVATE annealscope_shell test_support)
add_executable(bench_marking bench_marking.cpp)
target_link_libraries(bench_marking PRIVATE test_support annealscope_io)
