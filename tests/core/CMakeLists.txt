foreach(name IN ITEMS book_engine chapter fast_engine model run search)
    annealscope_add_test(tst_${name} test_support)
endforeach()
target_link_libraries(tst_fast_engine PRIVATE hwy::hwy)
