find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# GCC 12 takes the members of nested designated initialisers, which tests are full of, for uninitialised.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

add_library(test_support STATIC support/fixtures.cpp support/programs.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC ANNEALSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC annealscope_core Qt6::Test)

# annealscope_add_suites(FOLDER [SOURCE...]) builds the folder, with its files tst_SUITE.cpp, into one program,
# which runs as `tst_FOLDER SUITE [QT TEST ARGUMENT...]`.
function(annealscope_add_suites folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
    add_executable(tst_${folder} ${sources} ${ARGN})
    target_link_libraries(tst_${folder} PRIVATE test_support)
    set_target_properties(tst_${folder} PROPERTIES AUTOMOC ON)
    list(FILTER sources INCLUDE REGEX ^tst_)
    list(TRANSFORM sources REPLACE "^tst_(.+)[.]cpp$" "\\1")
    foreach(suite IN LISTS sources)
        add_test(NAME ${folder}.${suite} COMMAND tst_${folder} ${suite})
        set_tests_properties(${folder}.${suite} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(compatibility)
if(ANNEALSCOPE_APP)
    add_subdirectory(io)
    add_subdirectory(fuzz)
    add_subdirectory(platforms)
    add_subdirectory(window)
    if(ANNEALSCOPE_BENCH)
        add_subdirectory(bench)
    endif()
endif()
