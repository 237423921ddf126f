find_package(GIF 5.1 REQUIRED GLOBAL)

set(desktop desktop/platform.cpp desktop/recovery.cpp)
set(browser browser/input_method.cpp browser/kept_work.cpp browser/platform.cpp browser/tab.cpp browser/web_page.cpp)
if(EMSCRIPTEN)
    annealscope_add_library(shell ${browser})
    add_executable(annealscope browser/main.cpp)
    include(${PROJECT_SOURCE_DIR}/packaging/web/program.cmake)
else()
    annealscope_add_library(shell ${desktop})
    add_executable(annealscope WIN32 desktop/main.cpp)
    # Never built here, but so clang-tidy sees these too.
    add_library(annealscope_browser OBJECT EXCLUDE_FROM_ALL ${browser} browser/main.cpp)
    target_link_libraries(annealscope_browser PRIVATE annealscope_lesson)
endif()
target_link_libraries(annealscope_shell PUBLIC annealscope_lesson PRIVATE GIF::GIF)
target_link_libraries(annealscope PRIVATE annealscope_shell)

qt_add_resources(annealscope_shell shell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES
    ${PROJECT_SOURCE_DIR}/resources/annealscope.png
    ${PROJECT_SOURCE_DIR}/resources/NOTICES.txt
)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(annealscope_shell manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
if(ANNEALSCOPE_BUNDLE)
    file(GLOB bundled ${ANNEALSCOPE_BUNDLE}/*)
    qt_add_resources(annealscope_shell bundle PREFIX /bundle BASE ${ANNEALSCOPE_BUNDLE} FILES ${bundled} OPTIONS --no-compress)
endif()
if(WIN32 AND NOT QT6_IS_SHARED_LIBS_BUILD)
    # Pictures are made with no screen too.
    target_link_libraries(annealscope_shell PUBLIC Qt6::QOffscreenIntegrationPlugin)
endif()
