# A user's project, written against release 641995c. It builds alone against an installed package, or in the tree.
cmake_minimum_required(VERSION 3.25)
project(released_641995c CXX)
if(NOT TARGET AnnealScope::core)
    find_package(AnnealScope 1.0 REQUIRED)
    enable_testing()
endif()

foreach(name interface streams)
    add_executable(${name}_641995c ${name}.cpp)
    target_link_libraries(${name}_641995c PRIVATE AnnealScope::core)
    # A new enumerator must break the exhaustive switches. Optimising would cost more than it saves.
    target_compile_options(${name}_641995c PRIVATE $<IF:$<BOOL:${MSVC}>,/we4062,-Werror=switch;-O0>)
endforeach()
add_test(NAME compatibility.641995c.interface COMMAND interface_641995c)
add_test(NAME compatibility.641995c.streams COMMAND streams_641995c ${CMAKE_CURRENT_SOURCE_DIR}/streams.txt)
