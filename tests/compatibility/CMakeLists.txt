# Every folder here is a release.
file(GLOB programs CONFIGURE_DEPENDS */program/CMakeLists.txt)
foreach(program IN LISTS programs)
    cmake_path(GET program PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

if(ANNEALSCOPE_APP)
    annealscope_add_suites(compatibility ../support/windowless_main.cpp)
    target_compile_definitions(tst_compatibility PRIVATE ANNEALSCOPE_PROGRAMS_DIR="$<TARGET_FILE_DIR:annealscope-cli>")
    add_dependencies(tst_compatibility annealscope annealscope-cli)
endif()
