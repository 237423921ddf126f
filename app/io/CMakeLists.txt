annealscope_add_layer(io ../problems/kinds.cpp)
target_include_directories(annealscope_io PUBLIC ${PROJECT_SOURCE_DIR}/app)
target_link_libraries(annealscope_io PUBLIC annealscope_core Qt6::Core)

qt_add_resources(annealscope_io fixtures PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/fixtures FILES
    ${PROJECT_SOURCE_DIR}/fixtures/multiple-9x9.sdk
    ${PROJECT_SOURCE_DIR}/fixtures/standard-9x9.sdk
    ${PROJECT_SOURCE_DIR}/fixtures/unsat-9x9.sdk
)
qt_add_resources(annealscope_io examples PREFIX /examples BASE ${PROJECT_SOURCE_DIR}/resources/examples FILES
    ${PROJECT_SOURCE_DIR}/resources/examples/hard-9x9.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/large-16x16.sdk
    ${PROJECT_SOURCE_DIR}/resources/examples/small-4x4.sdk
)

# Both programs get the Japanese through this library. The target update_translations brings the
# .ts file in step with the sources.
file(GLOB_RECURSE translatable_sources CONFIGURE_DEPENDS ../*.cpp ../*.h ../../core/*.cpp ../../core/*.h)
qt_add_translations(annealscope_io
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/annealscope_ja.ts
    SOURCES ${translatable_sources}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/app
    LUPDATE_OPTIONS -locations none -no-obsolete -tr-function-alias translate+=translatable
    LRELEASE_OPTIONS -silent
)
