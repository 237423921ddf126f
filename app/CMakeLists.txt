find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport LinguistTools)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 ANNEALSCOPE_VERSION="${PROJECT_VERSION}")

# annealscope_add_layer(NAME SOURCE...) makes the library annealscope_NAME.
function(annealscope_add_layer name)
    add_library(annealscope_${name} STATIC ${ARGN})
    set_target_properties(annealscope_${name} PROPERTIES AUTOMOC ON UNITY_BUILD ON)
endfunction()

add_subdirectory(io)
add_subdirectory(cli)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(lesson)
add_subdirectory(shell)
