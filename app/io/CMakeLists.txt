annealscope_add_library(io ../kinds/kinds.cpp)
target_include_directories(annealscope_io PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(annealscope_io PUBLIC annealscope_core Qt6::Core)
if(MINGW AND NOT QT6_IS_SHARED_LIBS_BUILD)
    add_library(annealscope_thread_exit OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/thread_exit.cpp)
    target_link_libraries(annealscope_io INTERFACE annealscope_thread_exit $<TARGET_OBJECTS:annealscope_thread_exit>)
endif()
# The names in windows.h must not reach other files.
set_source_files_properties(text/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

qt_add_resources(annealscope_io fixtures PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/fixtures FILES
    ${PROJECT_SOURCE_DIR}/fixtures/multiple-9x9.sdk
    ${PROJECT_SOURCE_DIR}/fixtures/standard-9x9.sdk
    ${PROJECT_SOURCE_DIR}/fixtures/unsat-9x9.sdk
)
qt_add_resources(annealscope_io examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES
    ${PROJECT_SOURCE_DIR}/resources/examples/hard-9x9.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/large-16x16.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/small-4x4.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/tiny-4x4.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/workshop.lp
)

file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/models/*.mod)
qt_add_resources(annealscope_io models PREFIX /models BASE ${PROJECT_SOURCE_DIR}/resources/models FILES ${models})

file(GLOB sheets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/teaching/*)
qt_add_resources(annealscope_io teaching PREFIX /teaching BASE ${PROJECT_SOURCE_DIR}/resources/teaching FILES ${sheets})

# Both programs get their translations through this library. The target update_translations brings the
# Japanese in step with the sources. The English file holds only plural forms.
set(translations ${PROJECT_SOURCE_DIR}/translations)
file(GLOB_RECURSE translatable_sources CONFIGURE_DEPENDS ../*.cpp ../*.h ../../core/*.cpp ../../core/*.h)
qt_add_lupdate(annealscope_io TS_FILES ${translations}/annealscope_ja.ts SOURCES ${translatable_sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/app
    OPTIONS -locations none -no-obsolete -tr-function-alias translate+=translatable
)
qt_add_lrelease(annealscope_io TS_FILES ${translations}/annealscope_en.ts ${translations}/annealscope_ja.ts
    QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent
)
qt_add_resources(annealscope_io translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
