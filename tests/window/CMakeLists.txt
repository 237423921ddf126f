# One program for all the window's tests: each would otherwise link the whole application again.
add_library(window_support STATIC rig.cpp)
target_link_libraries(window_support PUBLIC annealscope_shell test_support)

set(suites anneal_page compare_page files lesson model_page random_actions schedules_page shell workspace)
list(TRANSFORM suites REPLACE ".+" "tst_\\0.cpp" OUTPUT_VARIABLE sources)
add_executable(tst_window main.cpp ${sources})
target_link_libraries(tst_window PRIVATE window_support)
add_dependencies(tst_window annealscope annealscope-cli)
set_target_properties(tst_window PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
foreach(suite IN LISTS suites)
    add_test(NAME tst_${suite} COMMAND tst_window ${suite})
    set_tests_properties(tst_${suite} PROPERTIES LABELS window ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900)
endforeach()
