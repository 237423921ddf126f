annealscope_add_suites(core ../support/windowless_main.cpp book_engine chapter fast_engine model run search)
target_link_libraries(tst_core PRIVATE hwy::hwy)
