annealscope_add_suites(window main.cpp
    anneal_page compare_page files lesson model_page random_actions schedules_page shell workspace)
target_sources(tst_window PRIVATE keyboard_rig.cpp rig.cpp)
target_link_libraries(tst_window PRIVATE annealscope_shell)
