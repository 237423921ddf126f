# The GPL asks whoever hands the program out to hand out its source too, so each package carries it.
set(source_archive ${PROJECT_BINARY_DIR}/annealscope-${PROJECT_VERSION}-source.tar.xz)
file(GLOB top_level RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/*.toml
    ${PROJECT_SOURCE_DIR}/CMake*s.* ${PROJECT_SOURCE_DIR}/.clang-*)
add_custom_target(source_archive
    COMMAND ${CMAKE_COMMAND} -E tar cJf ${source_archive} -- ${top_level} LICENSE run .ci app core docs fixtures packaging resources
        tests translations
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
