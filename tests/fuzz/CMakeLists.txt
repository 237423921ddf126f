option(ANNEALSCOPE_FUZZ "Build libFuzzer targets for the readers (needs Clang)" OFF)
if(NOT ANNEALSCOPE_FUZZ)
    return()
endif()

target_compile_options(annealscope_io PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(annealscope_io INTERFACE -fsanitize=fuzzer-no-link)

# One program a reader: docs/formats.md says how to run them.
foreach(reader IN ITEMS experiment qubo schedule sudoku)
    add_executable(fuzz_${reader} fuzz_${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE annealscope_io)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
