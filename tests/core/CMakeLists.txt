foreach(name IN ITEMS
    tst_chapter
)
    annealscope_add_test(${name} test_support)
endforeach()
