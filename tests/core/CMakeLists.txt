foreach(name IN ITEMS
    tst_chapter
    tst_model
    tst_run
)
    annealscope_add_test(${name} test_support)
endforeach()
