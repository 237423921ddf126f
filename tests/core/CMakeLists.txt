annealscope_add_suites(core ../support/windowless_main.cpp)
target_link_libraries(tst_core PRIVATE hwy::hwy)
