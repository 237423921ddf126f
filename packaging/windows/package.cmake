# The programs' icon and manifest, and the target `installer`, which also makes the portable zip.
enable_language(RC)
set(windows ${CMAKE_CURRENT_LIST_DIR})
configure_file(${windows}/program.rc.in program.rc)
foreach(program IN ITEMS annealscope annealscope-cli)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/program.rc)
endforeach()

set(ANNEALSCOPE_LICENCES "" CACHE FILEPATH "The notices of the libraries that are linked in")
find_program(MAKENSIS makensis)
if(MAKENSIS)
    set(packages ${PROJECT_BINARY_DIR}/packages)
    set(name AnnealScope-${PROJECT_VERSION})
    set(folder ${packages}/AnnealScope)
    add_custom_target(installer
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${packages}
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/fixtures ${folder}/fixtures
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${folder}/docs
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
            ${PROJECT_SOURCE_DIR}/resources/NOTICES.txt ${ANNEALSCOPE_LICENCES} ${source_archive} ${folder}
        COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${folder}/LICENSE.txt
        COMMAND ${CMAKE_STRIP} $<TARGET_FILE:annealscope> -o ${folder}/annealscope.exe
        COMMAND ${CMAKE_STRIP} $<TARGET_FILE:annealscope-cli> -o ${folder}/annealscope-cli.exe
        COMMAND ${CMAKE_COMMAND} -E chdir ${packages} ${CMAKE_COMMAND} -E tar cf ${name}-windows.zip --format=zip AnnealScope
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUT=${packages}/removals.nsh -P ${windows}/list_files.cmake
        COMMAND ${MAKENSIS} -V2 -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DFOLDER=${folder}
            -DREMOVALS=${packages}/removals.nsh -DOUT=${packages}/${name}-setup.exe ${windows}/installer.nsi
        VERBATIM)
    add_dependencies(installer source_archive)
endif()
