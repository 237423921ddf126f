foreach(name IN ITEMS
    tst_experiment_files
    tst_qubo_files
    tst_sudoku_files
)
    annealscope_add_test(${name} test_support annealscope_io)
endforeach()
