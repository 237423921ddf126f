annealscope_add_suites(io ../support/windowless_main.cpp cli experiment_files qubo_files sudoku_files)
target_link_libraries(tst_io PRIVATE annealscope_io)
