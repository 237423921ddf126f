annealscope_add_suites(io ../support/windowless_main.cpp)
target_link_libraries(tst_io PRIVATE annealscope_io)
