# The uninstaller removes what was installed, by name, and can reach nothing else.
file(REMOVE_RECURSE ${SCRATCH})
file(WRITE ${SCRATCH}/folder/docs/images/a.png "")
file(WRITE ${SCRATCH}/folder/program.exe "")
execute_process(COMMAND ${CMAKE_COMMAND} -DFOLDER=${SCRATCH}/folder -DOUT=${SCRATCH}/removals.nsh
    -P ${SOURCE}/list_files.cmake)
file(READ ${SCRATCH}/removals.nsh removals)
set(expected [[
Delete "$INSTDIR\program.exe"
Delete "$INSTDIR\docs\images\a.png"
RMDir "$INSTDIR\docs\images"
RMDir "$INSTDIR\docs"
]])
if(NOT removals STREQUAL expected)
    message(FATAL_ERROR "The uninstaller would run:\n${removals}")
endif()

file(STRINGS ${SOURCE}/installer.nsi sweeping REGEX "RMDir +/r|Delete .*[*?]" ENCODING UTF-8)
if(sweeping)
    message(FATAL_ERROR "This may remove the user's own files: ${sweeping}")
endif()
