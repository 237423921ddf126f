find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
# Qt Test's per-folder definitions would keep the folders from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Holds the precompiled Qt Test header that the windowless tests share.
add_library(test_support STATIC support/fixtures.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC ANNEALSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC annealscope_core Qt6::Test)
target_precompile_headers(test_support PRIVATE <QTest> <random> <stop_token> <thread>)

# annealscope_add_test(NAME SUPPORT [LIBRARY...]) builds NAME.cpp, labelled with its folder's name.
function(annealscope_add_test name support)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${support} ${ARGN})
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND ${name})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set_tests_properties(${name} PROPERTIES LABELS ${folder} ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()

add_subdirectory(core)
if(ANNEALSCOPE_APP)
    add_subdirectory(io)
    add_subdirectory(cli)
    add_subdirectory(fuzz)
    add_subdirectory(window)
    if(ANNEALSCOPE_BENCH)
        add_subdirectory(bench)
    endif()
endif()
