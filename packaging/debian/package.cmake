# What `cmake --install` and `cpack` deliver beside the core.
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(debian ${CMAKE_CURRENT_LIST_DIR})
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/annealscope)

install(TARGETS annealscope annealscope-cli)
install(FILES ${debian}/annealscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${debian}/annealscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${resources}/annealscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${resources}/annealscope.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
install(FILES README.md CHANGELOG.md LICENSE ${debian}/copyright ${resources}/NOTICES.txt DESTINATION ${doc_folder})
install(FILES ${source_archive} DESTINATION ${doc_folder} OPTIONAL) # ./run package makes it
install(DIRECTORY docs fixtures DESTINATION ${doc_folder})

# Debian wants these compressed, with no time in the archive.
function(install_compressed name destination)
    configure_file(${debian}/${name} debian/${name} @ONLY)
    execute_process(COMMAND gzip --best --no-name --force ${PROJECT_BINARY_DIR}/debian/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/debian/${name}.gz DESTINATION ${destination})
endfunction()
install_compressed(annealscope.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(annealscope-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${doc_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME annealscope)
set(CPACK_PACKAGE_CONTACT "The AnnealScope project <annealscope@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "AnnealScope turns a Sudoku, or takes any QUBO, anneals it, and replays
every read bit by bit, in English or Japanese.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "window and command line to see and teach QUBO annealing")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the scan of libraries does not find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-noto-cjk, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libhwy-dev)
include(CPack)
