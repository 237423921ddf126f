# How the program is linked for the page.
set(bridge ${CMAKE_CURRENT_LIST_DIR}/bridge.js)
set_target_properties(annealscope PROPERTIES LINK_DEPENDS ${bridge})
target_link_options(annealscope PRIVATE
    --js-library=${bridge}
    -sEXPORTED_FUNCTIONS=_main,_hearPage,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,UTF16ToString,stringToUTF16,stringToNewUTF8
    # The page makes the memory, with this size to begin with and at most this one: see site/loading.js.
    -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
    -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB
    # Some threads are made ready behind the first picture. More are started when they are wanted.
    -sPTHREAD_POOL_SIZE=3 -sPTHREAD_POOL_DELAY_LOAD -sPTHREAD_POOL_SIZE_STRICT=0
    -sENVIRONMENT=web,worker
    -Wno-pthreads-mem-growth -Wno-emcc
)
# Size decides everywhere but in the engines.
target_compile_options(annealscope_core PRIVATE -O3)
