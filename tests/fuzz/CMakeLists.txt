option(ANNEALSCOPE_FUZZ "Build libFuzzer targets for the readers (needs Clang)" OFF)
if(NOT ANNEALSCOPE_FUZZ)
    return()
endif()

target_compile_options(annealscope_io PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(annealscope_io INTERFACE -fsanitize=fuzzer-no-link)

# One program a reader: docs/formats.md says how to run them.
add_library(fuzz_problem OBJECT fuzz_problem.cpp)
target_link_libraries(fuzz_problem PRIVATE annealscope_io)
foreach(reader IN ITEMS experiment qubo schedule sudoku ampl cities cnf colouring distances knapsack lp maxcut mps partition qaplib
    tsplib)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/fuzz_${reader}.cpp)
        add_executable(fuzz_${reader} fuzz_${reader}.cpp)
    else()
        add_executable(fuzz_${reader} $<TARGET_OBJECTS:fuzz_problem>)
    endif()
    target_link_libraries(fuzz_${reader} PRIVATE annealscope_io)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
