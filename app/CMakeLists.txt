find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 ANNEALSCOPE_VERSION="${PROJECT_VERSION}")
add_subdirectory(io)
add_subdirectory(cli)
