# The application bundle. `cpack` copies Qt into it and makes a disk image.
set(icon ${CMAKE_CURRENT_LIST_DIR}/annealscope.icns)
target_sources(annealscope PRIVATE ${icon})
set_source_files_properties(${icon} TARGET_DIRECTORY annealscope PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
set_target_properties(annealscope PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
)

find_program(MACDEPLOYQT macdeployqt HINTS ${Qt6_DIR}/../../../bin)
install(TARGETS annealscope BUNDLE DESTINATION . COMPONENT application)
install(TARGETS annealscope-cli DESTINATION annealscope.app/Contents/MacOS COMPONENT application)
install(FILES LICENSE resources/NOTICES.txt ${source_archive} DESTINATION annealscope.app/Contents/Resources COMPONENT application)
install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/annealscope.app\")
    execute_process(COMMAND \"${MACDEPLOYQT}\" \"\${bundle}\" \"-executable=\${bundle}/Contents/MacOS/annealscope-cli\"
        -codesign=- COMMAND_ERROR_IS_FATAL ANY)" COMPONENT application)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} application /)
include(CPack)
