find_package(PkgConfig REQUIRED)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET GLOBAL cgif)

annealscope_add_layer(shell)
target_link_libraries(annealscope_shell PUBLIC annealscope_lesson PRIVATE PkgConfig::cgif)
qt_add_resources(annealscope_shell shell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/annealscope.png
    ${PROJECT_SOURCE_DIR}/resources/NOTICES.txt
)

add_executable(annealscope WIN32 main.cpp)
target_link_libraries(annealscope PRIVATE annealscope_shell)
