cmake_minimum_required(VERSION 3.25)
project(AnnealScope VERSION 1.0.0 DESCRIPTION "See and teach QUBO annealing" LANGUAGES CXX)

option(ANNEALSCOPE_APP "Build the window and the command line, not only the core" ON)
option(ANNEALSCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ANNEALSCOPE_BENCH "Build the benchmarks (needs Google Benchmark)" OFF)
set(ANNEALSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Parsing headers is most of the cost of compiling a file, so a first build is quickest in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Sources compiled at once; 0 for all of a target's")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Told that this is C++20, Qt 6.4's moc reads <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # A fused multiply-add rounds differently, and a read must not depend on the processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror=switch -ffp-contract=off)
endif()
if(ANNEALSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${ANNEALSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${ANNEALSCOPE_SANITIZE})
endif()

include(GNUInstallDirs)

add_subdirectory(core)
include(core/package.cmake)
if(ANNEALSCOPE_APP)
    add_subdirectory(app)
endif()
if(ANNEALSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(ANNEALSCOPE_APP AND PROJECT_IS_TOP_LEVEL)
    include(resources/packaging.cmake)
endif()
