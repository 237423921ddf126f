# What can be checked of the other platforms without building for them.
add_test(NAME platforms.uninstaller COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/packaging/windows
    -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/uninstaller -P ${CMAKE_CURRENT_SOURCE_DIR}/uninstaller.cmake)

find_program(NODE node)
if(NODE)
    foreach(suite IN ITEMS kept_work loading)
        add_test(NAME platforms.${suite} COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.js)
    endforeach()
endif()
