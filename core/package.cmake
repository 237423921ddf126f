# Installs the core as the CMake package AnnealScope, with the target AnnealScope::core.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/AnnealScope)

set_target_properties(annealscope_core PROPERTIES EXPORT_NAME core)
install(TARGETS annealscope_core EXPORT AnnealScopeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/front/annealscope TYPE INCLUDE)
install(EXPORT AnnealScopeTargets NAMESPACE AnnealScope:: DESTINATION ${package_folder})
write_basic_package_version_file(AnnealScopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/AnnealScopeConfig.cmake ${PROJECT_BINARY_DIR}/AnnealScopeConfigVersion.cmake DESTINATION ${package_folder})
