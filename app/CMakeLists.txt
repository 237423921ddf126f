find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport LinguistTools)
set(ANNEALSCOPE_BUNDLE "" CACHE PATH "With a static Qt: a folder of fonts and qtbase_ja.qm to build in")
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 ANNEALSCOPE_VERSION="${PROJECT_VERSION}")

# Makes the library annealscope_NAME from this folder, the folder of that name in each kind of problem, and any
# further sources.
function(annealscope_add_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    file(GLOB of_problems CONFIGURE_DEPENDS ../kinds/*/${name}/*.cpp ../kinds/*/${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/shell/(browser|desktop)/[^/]+$")
    add_library(annealscope_${name} STATIC ${sources} ${of_problems} ${ARGN})
    set_target_properties(annealscope_${name} PROPERTIES AUTOMOC ON)
endfunction()

add_subdirectory(io)
if(NOT EMSCRIPTEN)
    add_subdirectory(cli)
endif()
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(lesson)
add_subdirectory(shell)
